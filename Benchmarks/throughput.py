"""Times `utter read` and `utter check` beside `jq -c .` on the same files. Usage: throughput.py BINARY"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def write_screen(path: Path, stops: int, rng: random.Random) -> str:
    rows = [
        {
            "id": f"row{number}",
            "label": f"Order placed {rng.randint(1, 12):02}/{rng.randint(1, 28):02}/{rng.randint(2015, 2026)}",
            "value": f"${rng.randint(1, 9999)}.{rng.randint(0, 99):02}",
            "traits": ["button"],
        }
        for number in range(stops)
    ]
    path.write_text(json.dumps({"children": rows}))
    return str(path)


def write_folder(folder: Path, utter: str, rng: random.Random) -> list[str]:
    """A thousand screens of 50 stops, with their snapshots."""
    folder.mkdir()
    files = [write_screen(folder / f"{number}.json", 50, rng) for number in range(1000)]
    subprocess.run([utter, "check", "--update", str(folder)], check=True, capture_output=True)
    return files


def run_once(*command: str) -> tuple[float, float]:
    """The time in seconds, and the peak memory in MB."""
    start = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command[0]} {command[1]} failed")
    return time.monotonic() - start, usage.ru_maxrss / 1024


def measure(*command: str) -> tuple[float, float]:
    """The best of three runs."""
    return min(run_once(*command) for _ in range(3))


def compare(name: str, command: list[str], files: list[str]) -> None:
    (seconds, memory), (peer, _) = measure(*command), measure("jq", "-c", ".", *files)
    print(f"{name}: {seconds:.2f} s and {memory:.0f} MB; jq {peer:.2f} s; {seconds / peer:.1f} times jq")


def main(utter: str) -> None:
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as root:
        for stops in (10_000, 100_000):
            file = write_screen(Path(root) / "long.json", stops, rng)
            compare(f"read --json, {stops:,} stops", [utter, "read", "--json", file], [file])
        folder = Path(root) / "screens"
        files = write_folder(folder, utter, rng)
        compare("check, 1,000 screens of 50 stops", [utter, "check", str(folder)], files)


if __name__ == "__main__":
    main(sys.argv[1])
