"""Lists the functions that the daemon and `say` call, for the linker to place side by side. Usage: link_order.py BINARY

Those that every event calls come first. They then take a few pages where they took hundreds, and the kernel maps little
of the rest.
"""

import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from rig import Utter

REPEATS = 12
# Under Valgrind, everything takes some thirty times as long.
PAUSE = 0.5
UNTIL_DEVICE_IS_RELEASED = 4


def traced(folder: Path) -> list[str]:
    flags = ["--tool=callgrind", "--demangle=no", "--compress-strings=no", f"--callgrind-out-file={folder}/calls.%p"]
    return ["valgrind", *flags]


class TracedUtter(Utter):
    def command(self) -> list[str]:
        folder = self.card.folder
        return [*traced(folder), *super().command(), "--ssip", str(folder / "ssip")]


def exercise(utter: Utter) -> None:
    with closing(utter.connect(utter.card.folder / "ssip")) as ssip:
        for _ in range(REPEATS):
            for request in (b"SPEAK\r\nSettings\r\n.\r\n", b"CANCEL self\r\n"):
                ssip.sendall(request)
                time.sleep(PAUSE)
            utter.send(type="focus", node={"label": "Total", "value": "$19.99", "traits": ["button"]})
            time.sleep(PAUSE)
            utter.stop()
    utter.speak("合计 20")
    time.sleep(2 * UNTIL_DEVICE_IS_RELEASED)
    utter.process.terminate()
    utter.process.wait()


def calls(trace: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for name, count in re.findall(r"^cfn=([^'\n]*).*\ncalls=(\d+)", trace.read_text(), re.MULTILINE):
        counts[name] += int(count)
    return counts


def main(binary: str) -> None:
    with tempfile.TemporaryDirectory() as root:
        # Valgrind cannot read the compiler's debugging information.
        stripped, folder = f"{root}/utter", Path(root) / "u"
        subprocess.run(["strip", "--strip-debug", "-o", stripped, binary], check=True)
        with closing(TracedUtter(folder, stripped)) as utter:
            exercise(utter)
        subprocess.run([*traced(folder), stripped, "say", "Pay", "--wav", f"{root}/a"], check=True, capture_output=True)

        of_daemon = calls(folder / f"calls.{utter.process.pid}")
        of_any = {name for trace in folder.glob("calls.*") for name in calls(trace)}
        own = set(subprocess.check_output(["nm", "--defined-only", "--just-symbols", stripped], text=True).split())
    for name in sorted(of_any & own, key=lambda name: (of_daemon[name] < REPEATS, name not in of_daemon, name)):
        print(name)


if __name__ == "__main__":
    main(sys.argv[1])
