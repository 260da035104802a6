"""Measures a daemon that has spoken and is left alone. Usage: idle.py BINARY"""

import re
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from rig import Utter


def wake_ups(utter: Utter) -> int:
    statuses = (status.read_text() for process in utter.processes() for status in process.glob("task/*/status"))
    return sum(int(count) for status in statuses for count in re.findall(r"ctxt_switches:\s+(\d+)", status))


def main(binary: str) -> None:
    with tempfile.TemporaryDirectory() as root, closing(Utter(Path(root) / "u", binary)) as utter:
        utter.speak("Total 合计 $19.99")
        time.sleep(14)  # The speech ends, the device is released, and then its thread ends.
        before = wake_ups(utter)
        time.sleep(5)
        is_held = any(link.resolve() == utter.card.recordings["default"] for link in utter.processes()[0].glob("fd/*"))
        print(f"idle: {wake_ups(utter) - before} wake-ups in 5 s; device {'held' if is_held else 'released'}; ", end="")
        print(f"{utter.memory():.0f} MB of proportional memory in {len(utter.processes())} processes")


if __name__ == "__main__":
    main(sys.argv[1])
