"""Measures the time from a press of Tab in a GTK window to the first sound on the simulated card, with real Orca.

Only one Orca can run, so the servers take turns, each with an Orca of its own.
"""

from __future__ import annotations

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from desktop import PATIENCE, Desktop
from rig import Server, SpeechDispatcher, UtterOverSSIP, spread

ROUNDS, PRESSES = 2, 8
QUIET, WAIT = 0.6, 0.5


def hear_out(server: Server, since: float) -> None:
    while not (sound := server.card.heard(since, time.monotonic())) or time.monotonic() - sound.end < QUIET:
        if time.monotonic() > since + PATIENCE:
            raise SystemExit(f"{type(server).__name__}: Orca was not heard")
        time.sleep(0.1)


def onsets(desktop: Desktop, server: Server, began: float, presses: int) -> Iterator[float]:
    """`began` is when the reader was started, since its greeting is heard out first."""
    pressed = began
    for _ in range(presses):
        hear_out(server, pressed)
        pressed = desktop.keyboard.press("Tab")
        time.sleep(WAIT)
        if sound := server.card.heard(pressed, pressed + WAIT):
            yield 1000 * (sound.start - pressed)


def main() -> None:
    with ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        desktop = stack.enter_context(Desktop(root / "desktop"))
        desktop.open_window(*(f"Bed {number}" for number in range(100)))
        servers = {
            "speechd": stack.enter_context(closing(SpeechDispatcher(root / "speechd"))),
            "speechd-tuned": stack.enter_context(closing(SpeechDispatcher(root / "tuned", chunk_ms=10))),
            "utter": stack.enter_context(closing(UtterOverSSIP(root / "utter", sys.argv[1]))),
        }
        times: dict[str, list[float]] = {name: [] for name in servers}
        for _ in range(ROUNDS):
            for name, server in servers.items():
                began = time.monotonic()
                orca = desktop.start_orca(SPEECHD_ADDRESS=f"unix_socket:{server.path}")
                times[name] += onsets(desktop, server, began, PRESSES)
                desktop.end(orca)
    print("Orca, from a key to the first sound, in ms: median (worst)")
    for name, figures in times.items():
        print(f"{name:20}{spread(figures):>16}   of {len(figures)}")


if __name__ == "__main__":
    main()
