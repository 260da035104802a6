"""Measures the keys that a reader keeps, on a page of 5,000 elements, beside real Orca. Usage: keys.py BINARY

Each figure is from the key to the first sound on the simulated card. Orca speaks through utter's SSIP, so both have the
same engine. Orca and its style echo the letter of a quick key first, so for them only lines are compared.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from desktop import PATIENCE, Desktop
from pages import rows
from rig import Card, UtterOverSSIP, spread

PRESSES = 8
QUIET, LOAD = 0.3, 15
PAGE = f"<!doctype html><html lang=en><title>Garden</title><h1>Beds</h1><ul>{rows(1000)}</ul><p>Done</p>"
# What is measured: the key that goes to one end of the page, and the key that is then pressed.
RUNS = {
    "a line, at the start": ("Control+Home", "ArrowDown"),
    "a line, at the end": ("Control+End", "ArrowUp"),
    "a button, at the start": ("Control+Home", "b"),
    "a button, at the end": ("Control+End", "Shift+b"),
}
Press = Callable[[str], float]


def onset(card: Card, pressed: float) -> float:
    """In milliseconds. It returns once the card has been quiet for a moment."""
    while not (sound := card.heard(pressed, time.monotonic())) or time.monotonic() - sound.end < QUIET:
        if time.monotonic() > pressed + PATIENCE:
            raise SystemExit("a key was not answered")
        time.sleep(0.05)
    return 1000 * (sound.start - pressed)


def measure(card: Card, press: Press) -> Iterator[list[float]]:
    for to_end, key in RUNS.values():
        onset(card, press(to_end))
        yield [onset(card, press(key)) for _ in range(PRESSES)]


@contextmanager
def utter(binary: str, page: Path, style: str) -> Iterator[tuple[Card, Press]]:
    card = Card(page.with_name(style))
    command = [binary, "attach", "--open", str(page), "--speak", "--style", style, "--rate", "900"]
    with subprocess.Popen(command, env=card.env, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as child:

        def press(key: str) -> float:
            pressed = time.monotonic()
            print(json.dumps({"type": "key", "key": key}), file=child.stdin, flush=True)
            return pressed

        onset(card, time.monotonic())
        yield card, press
        child.communicate()


@contextmanager
def orca(binary: str, page: Path) -> Iterator[tuple[Card, Press]]:
    folder = page.parent
    with Desktop(folder / "desktop") as desktop, closing(UtterOverSSIP(folder / "ssip", binary)) as server:

        def press(key: str) -> float:
            *held, last = key.replace("Arrow", "").split("+")
            return desktop.keyboard.press(last, holding=[f"{name}_L" for name in held])

        desktop.start_orca(SPEECHD_ADDRESS=f"unix_socket:{server.path}")
        onset(server.card, time.monotonic())
        desktop.open_page(page, "Garden")
        # Orca reads a new page through, unless a key stops it.
        time.sleep(LOAD)
        press("Control_L")
        time.sleep(QUIET)
        yield server.card, press


def main() -> None:
    binary = sys.argv[1]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        page = Path(folder, "garden.html")
        page.write_text(PAGE)
        readers = {f"utter, {style}": utter(binary, page, style) for style in ("nvda", "jaws", "orca")}
        print("From a key to the first sound, in ms: median (worst)")
        print(" " * 14 + "".join(f"{name:>24}" for name in RUNS))
        for name, reader in (readers | {"real Orca": orca(binary, page)}).items():
            with reader as (card, press):
                print(f"{name:14}" + "".join(f"{spread(times):>24}" for times in measure(card, press)), flush=True)


if __name__ == "__main__":
    main()
