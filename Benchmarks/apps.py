"""Measures utter on a GTK window, beside real Orca. Usage: apps.py BINARY

From a press of Tab to the first sound, Orca speaks through utter's SSIP, so both have the same engine and card.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from desktop import PYTHON, Desktop
from orca import onsets
from rig import ROOT, Utter, UtterOverSSIP, proportional_memory, spread

PRESSES = 16
SIZES = (1000, 10_000)


def silence_key_echo(desktop: Desktop) -> None:
    """Otherwise Orca's first sound is the word "tab"."""
    general = {"enableKeyEcho": False}
    profiles = {"default": general | {"profile": ["Default", "default"]}}
    file = desktop.folder / ".local/share/orca/user-settings.conf"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps({"general": general, "profiles": profiles, "pronunciations": {}, "keybindings": {}}))


def follow_focus(binary: str, folder: Path) -> None:
    with Desktop(folder / "desktop") as desktop:
        desktop.open_window(*(f"Bed {number}" for number in range(100)))
        print(f"{'':14}{'Tab to sound, ms':>20}{'memory, MB':>14}")
        began = time.monotonic()
        with closing(Utter(folder / "utter", binary, "--attach", "desktop", env=desktop.env)) as utter:
            print(f"{'utter':14}{spread(list(onsets(desktop, utter, began, PRESSES))):>20}{utter.memory():>14.0f}")
        with closing(UtterOverSSIP(folder / "ssip", binary)) as server:
            silence_key_echo(desktop)
            began = time.monotonic()
            orca = desktop.start_orca(SPEECHD_ADDRESS=f"unix_socket:{server.path}")
            times = list(onsets(desktop, server, began, PRESSES))
            memory = proportional_memory(Path(f"/proc/{orca.pid}")) + server.memory()
            print(f"{'Orca':14}{spread(times):>20}{memory:>14.0f}")


def read_window(binary: str, folder: Path, size: int) -> float:
    with Desktop(folder / f"desktop{size}") as desktop:
        desktop.start(PYTHON, str(ROOT / "Tests/Desktop/apps/rows.py"), str(size))
        desktop.wait_for_focus("Greenhouse")
        began = time.monotonic()
        lines = subprocess.check_output([binary, "read", "--app", "rows.py"], env=desktop.env).splitlines()
        if len(lines) < size:
            raise SystemExit(f"{len(lines)} of {size} buttons were read")
        return time.monotonic() - began


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        follow_focus(sys.argv[1], Path(folder))
        for size in SIZES:
            print(f"read --app, {size} buttons: {read_window(sys.argv[1], Path(folder), size):.2f} s")


if __name__ == "__main__":
    main()
