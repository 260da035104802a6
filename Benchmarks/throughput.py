"""Times `read` and `check` beside `jq -c .`, and `say` beside `espeak-ng -w`. Usage: throughput.py BINARY"""

import json
import os
import random
import statistics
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


def write_catalogue(path: Path, strings: int, utter: str) -> str:
    """A String Catalog in 20 languages, with its snapshot. One string in ten has plural forms."""
    languages = ["en", "de", "fr", "es", "it", "pt-BR", "nl", "ru", "pl", "tr"]
    languages += ["ko", "hi", "ar", "zh-Hans", "ja", "sv", "cs", "uk", "da", "fi"]

    def unit(text: str) -> dict[str, object]:
        return {"stringUnit": {"state": "translated", "value": text}}

    def localization(number: int) -> dict[str, object]:
        forms = {form: unit(f"%lld {form} in bed {number}") for form in ("one", "other")}
        return unit(f"Water %@ in bed {number}") if number % 10 else {"variations": {"plural": forms}}

    entries = {f"bed.{n}": {"localizations": dict.fromkeys(languages, localization(n))} for n in range(strings)}
    path.write_text(json.dumps({"sourceLanguage": "en", "strings": entries, "version": "1.0"}, indent=2))
    subprocess.run([utter, "check", "--update", str(path)], check=True, capture_output=True)
    return str(path)


def run_once(*command: str) -> tuple[float, float]:
    """The time in seconds, and the peak memory in MB."""
    start = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command[0]} {command[1]} failed")
    return time.monotonic() - start, usage.ru_maxrss / 1024


def compare(name: str, command: list[str], peer: list[str], runs: int = 5) -> None:
    """Medians of runs that take turns."""
    own, other = zip(*((run_once(*command), run_once(*peer)) for _ in range(runs)), strict=True)
    seconds, peer_seconds = (statistics.median(seconds for seconds, _ in results) for results in (own, other))
    memory = max(memory for _, memory in own)
    print(f"{name}: {seconds:.4f} s and {memory:.0f} MB; {seconds / peer_seconds:.2f} times {peer[0]}")


def main(utter: str) -> None:
    rng = random.Random(1)
    jq = ["jq", "-c", "."]
    with tempfile.TemporaryDirectory() as root:
        sound = f"{root}/a.wav"
        peer = ["espeak-ng", "-w", f"{sound}.peer", "Pay"]
        compare("say Pay --wav", [utter, "say", "Pay", "--wav", sound], peer, runs=51)
        small = write_screen(Path(root) / "small.json", 8, rng)
        compare("read, 8 stops", [utter, "read", small], [*jq, small], runs=51)
        for stops in (10_000, 100_000):
            file = write_screen(Path(root) / "long.json", stops, rng)
            compare(f"read --json, {stops:,} stops", [utter, "read", "--json", file], [*jq, file])
            compare(f"read, {stops:,} stops", [utter, "read", file], [*jq, file])
        folder = Path(root) / "screens"
        files = write_folder(folder, utter, rng)
        compare("check, 1,000 screens of 50 stops", [utter, "check", str(folder)], [*jq, *files])
        for strings in (1_000, 10_000):
            file = write_catalogue(Path(root) / f"{strings}.xcstrings", strings, utter)
            compare(f"check, {strings:,} strings in 20 languages", [utter, "check", file], [*jq, file])


if __name__ == "__main__":
    main(sys.argv[1])
