"""Compares Piper with eSpeak NG: how soon a label is heard, and how soon it stops. Run it under Scripts/with-piper."""

from __future__ import annotations

import os
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from latency import LABELS
from rig import DRONE, Utter, spread

TRIALS = 16
# Longer than Piper takes to start on the longest text here.
WAIT = 1.5


def natural_voice(folder: Path) -> list[str]:
    """The flags for a voice that has the model of Scripts/with-piper."""
    (folder / "voices").mkdir()
    (folder / "voices/natural.yaml").write_text(f"piper: {os.environ['PIPER_MODEL']}")
    (folder / "utter.yaml").write_text("voice: natural")
    return ["--config", str(folder / "utter.yaml")]


def trial(utter: Utter, label: str) -> dict[str, float]:
    figures = {}
    for measure, text in ("label", label), ("sentence", DRONE):
        sent = time.monotonic()
        utter.speak(text)
        time.sleep(WAIT)
        stopped = time.monotonic()
        utter.stop()
        time.sleep(WAIT / 10)
        sound = utter.card.heard(sent, time.monotonic())
        if sound is None:
            raise SystemExit(f"nothing was heard of {text}")
        figures[f"onset of a {measure}"] = 1000 * (sound.start - sent)
    figures["stop"] = 1000 * max(0.0, sound.end - stopped) if sound else 0.0
    return figures


def main(binary: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with (
            closing(Utter(folder / "formant", binary)) as formant,
            closing(Utter(folder / "natural", binary, *natural_voice(folder))) as natural,
        ):
            engines = {"eSpeak NG": formant, "Piper": natural}
            times: dict[tuple[str, str], list[float]] = defaultdict(list)
            time.sleep(3 * WAIT)  # the model loads
            for index in range(TRIALS):
                for engine, utter in engines.items():
                    for measure, figure in trial(utter, LABELS[index % len(LABELS)]).items():
                        times[measure, engine].append(figure)
            for (measure, engine), figures in sorted(times.items()):
                print(f"{measure}, {engine}: {spread(figures)} ms")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
