"""Measures what a listener waits for, from the socket write to the simulated card.

  onset  briefly idle, then a label: until its first audible sample
  swap   mid-speech, a new label: until its first audible sample
  stop   mid-speech, a stop: until the last audible sample

Speech Dispatcher's underruns may be this card's doing: quote only utter's.
Servers take turns in one run. Then utter alone is given harder work.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from rig import DRONE, Floor, Server, SpeechDispatcher, Utter, UtterOverSSIP, spread

LABELS = ["Add to cart", "Back", "Settings", "Delete message", "Pay now", "Close", "Volume", "Inbox"]
WAIT = 0.3
MEASURES = ["onset", "swap", "stop"]


class Missed(Exception):
    """A trial that gave no figures."""


def trial(server: Server, label: str) -> tuple[dict[str, float], int]:
    """One of each measure, in milliseconds, and the underruns inside speech."""

    def say(text: str) -> float:
        sent = time.monotonic()
        server.speak(text)
        time.sleep(WAIT)
        return sent

    def hush() -> float:
        sent = time.monotonic()
        server.stop()
        time.sleep(WAIT / 2)
        return sent

    say("Ready")  # wakes a server that released the device while the others had their turn
    hush()
    idle = say(label)
    hush()
    say(DRONE)
    swapped = say(label)
    hush()
    droning = say(DRONE)
    stopped = hush()

    cut = server.card.first_cut(swapped, swapped + WAIT)
    if cut is None:
        raise Missed("a new label neither dropped nor rewound the buffered speech")
    spans = [(idle, idle + WAIT), (cut, swapped + WAIT), (droning, stopped + WAIT / 2)]
    first, second, drone = (server.card.heard(*span) for span in spans)
    if not (first and second and drone):
        raise Missed(f"nothing audible within {WAIT} s")
    seconds = [first.start - idle, second.start - swapped, max(0.0, drone.end - stopped)]
    figures = dict(zip(MEASURES, (1000 * s for s in seconds), strict=True))
    return figures, first.underruns + second.underruns + drone.underruns


def onset(utter: Utter, trials: int, **event: object) -> float:
    times = []
    for _ in range(trials):
        sent = time.monotonic()
        utter.send(**event)
        time.sleep(WAIT / 2)
        utter.stop()
        time.sleep(WAIT / 3)
        sound = utter.card.heard(sent, sent + WAIT)
        times.append(1000 * (sound.start - sent) if sound else float("inf"))
    return statistics.median(times)


def harder_work(utter: Utter, trials: int) -> None:
    paragraph = ("All of your 3 orders were sent on time, and nothing more is due. " * 80)[:5000]
    for name, label in {"a short label": "All orders", "Mandarin": "阿姨的订单", "5,000 characters": paragraph}.items():
        print(f"onset, {name}: {onset(utter, trials, type='focus', node={'label': label}):.2f} ms")

    rows = [{"id": f"row{number}", "label": "All orders"} for number in range(100_000)]
    tree = json.dumps({"type": "tree", "tree": rows}).encode() + b"\n"
    stops = []
    with utter.connect() as other:
        for _ in range(5):
            utter.speak(DRONE)
            other.sendall(tree)
            time.sleep(0.05)
            sent = time.monotonic()
            utter.stop()
            other.recv(4096)
            time.sleep(WAIT)
            stops.append(1000 * ((utter.card.first_cut(sent, sent + 5) or float("inf")) - sent))
    print(f"stop, while another client's 100,000 nodes are parsed: {statistics.median(stops):.2f} ms")
    print(f"onset, a focus among 100,000 nodes: {onset(utter, trials, type='focus', target='row90000'):.2f} ms")

    spin = "import time\nend = time.time() + 12\nwhile time.time() < end: pass"
    spinners = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(2 * (os.cpu_count() or 1))]
    sent = time.monotonic()
    utter.speak(paragraph)
    for spinner in spinners:
        spinner.wait()
    sound = utter.card.heard(sent, time.monotonic())
    print(f"underruns in 12 s of speech with every core busy: {sound.underruns if sound else 'nothing was heard'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("utter", help="the release binary")
    parser.add_argument("--trials", type=int, default=16)
    options = parser.parse_args()

    with ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        makers: dict[str, Callable[[Path], Server]] = {
            "floor": Floor,
            "speechd": SpeechDispatcher,
            "speechd-tuned": lambda folder: SpeechDispatcher(folder, chunk_ms=10),
            "utter": lambda folder: Utter(folder, options.utter),
            "utter-ssip": lambda folder: UtterOverSSIP(folder, options.utter),
        }
        servers = {name: stack.enter_context(closing(make(root / name))) for name, make in makers.items()}
        for server in servers.values():
            server.speak("Ready")
        time.sleep(1.5)
        samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        underruns: dict[str, int] = defaultdict(int)
        for number in range(options.trials):
            for name, server in servers.items():
                try:
                    figures, gaps = trial(server, LABELS[number % len(LABELS)])
                except Missed as why:
                    if name.startswith("utter"):
                        sys.exit(f"{name}: {why}")
                    print(f"{name}: a trial is left out: {why}", file=sys.stderr)
                    continue
                underruns[name] += gaps
                for measure, value in figures.items():
                    samples[name][measure].append(value)

    print(f"{'ms, median (worst)':20}" + "".join(f"{m:>16}" for m in MEASURES) + f"{'underruns':>11}")
    for name, row in samples.items():
        cells = (spread(row[measure]) for measure in MEASURES)
        print(f"{name:20}" + "".join(f"{cell:>16}" for cell in cells) + f"{underruns[name]:>11}")

    with tempfile.TemporaryDirectory() as folder, closing(Utter(Path(folder) / "u", options.utter)) as utter:
        harder_work(utter, options.trials)


if __name__ == "__main__":
    main()
