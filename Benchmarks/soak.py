"""Sends 200,000 mixed events, and shows whether memory and descriptors stay flat. Usage: soak.py BINARY"""

import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

from rig import Utter

ROUNDS, BURSTS, BURST = 10, 400, 50
ENDINGS = ("finished", "interrupted", "dropped")


def event(rng: random.Random) -> dict[str, Any]:
    number, target = rng.randrange(10**6), f"n{rng.randrange(12)}"
    tree = [{"id": f"n{row}", "label": f"Row {number + row}", "hint": "Opens", "live": "polite"} for row in range(10)]
    events: list[dict[str, Any]] = [
        {"type": rng.choice(["tree", "screenChanged", "layoutChanged"]), "tree": tree},
        {"type": "focus", "target": target},
        {"type": "focus", "node": {"label": rng.choice(["Code", "验证码"]), "value": number}},
        {"type": "move", "to": rng.choice(["next", "previous"]), "by": rng.choice(["element", "word"])},
        {"type": "valueChanged", "target": target, "value": f"${number}"},
        {"type": "announcement", "text": f"Saved {number}", "priority": rng.choice(["low", "default", "high"])},
        {"type": "typed", "text": "a"},
        {"type": rng.choice(["stop", "pause", "resume", "readAll", "repeat", "status", "nonsense"])},
    ]
    return rng.choice(events)


def main(binary: str) -> None:
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as root, closing(Utter(Path(root) / "u", binary)) as utter:
        for number in range(1, ROUNDS + 1):
            for _ in range(BURSTS):
                for _ in range(BURST):
                    utter.send(**event(rng))
                utter.connect().close()
                time.sleep(0.005)
            utter.stop()
            utter.finish()
            time.sleep(0.3)
            types = Counter(reply["type"] for reply in utter.replies)
            ended = Counter(reply["utterance"] for reply in utter.replies if reply["type"] in ENDINGS)
            utter.replies.clear()
            if types["accepted"] != types["done"] or max(ended.values()) > 1:
                raise SystemExit("a line was left open, or an utterance ended twice")
            descriptors = len(list(utter.processes()[0].glob("fd/*")))
            print(f"{number * BURSTS * BURST:>7,} events: {utter.memory():.1f} MB, {descriptors} descriptors")


if __name__ == "__main__":
    main(sys.argv[1])
