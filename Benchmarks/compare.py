"""Measures two builds of utter in turns, so that the machine's moods fall on both alike."""

from __future__ import annotations

import argparse
import json
import random
import statistics
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from latency import LABELS, MEASURES, trial
from rig import Utter
from throughput import run_once, write_folder, write_screen

PROSE = "The seeds that you ordered in spring are ready, and will be sent when the frost has passed. "
CHANGES = 100_000


def show(name: str, figures: list[float]) -> None:
    earlier, later = figures
    print(f"{name:48}{earlier:10.2f}{later:10.2f}{later / earlier:10.2f}")


def best_in_turns(binaries: list[str], rounds: int, measure: Callable[[str], float]) -> list[float]:
    results = [[measure(binary) for binary in binaries] for _ in range(rounds)]
    return [min(column) for column in zip(*results, strict=True)]


def write_changes(path: Path, nodes: int, changes: int) -> str:
    """A screen, and then new values for nodes all over it. None has the focus, so nothing is said."""
    tree = {"type": "tree", "tree": [{"id": f"n{number}", "label": "Row"} for number in range(nodes)]}
    rng = random.Random(1)
    events = [{"type": "valueChanged", "target": f"n{rng.randrange(nodes)}", "value": n} for n in range(changes)]
    path.write_text("\n".join(json.dumps(event) for event in [tree, *events]))
    return str(path)


def throughput(binaries: list[str], root: Path, rounds: int) -> None:
    def run(*arguments: str) -> list[float]:
        return best_in_turns(binaries, rounds, lambda binary: run_once(binary, *arguments)[0])

    rng = random.Random(1)
    show("read --json, 100,000 stops, s", run("read", "--json", write_screen(root / "long.json", 100_000, rng)))
    (root / "prose.json").write_text(json.dumps([{"label": PROSE}] * 50_000))
    show("read --json, 50,000 sentences, s", run("read", "--json", str(root / "prose.json")))

    write_folder(root / "screens", binaries[0], rng)
    show("check, 1,000 screens, s", run("check", str(root / "screens")))

    for nodes in (100, 100_000):
        quiet, busy = (run("replay", write_changes(root / "flow.jsonl", nodes, count)) for count in (0, CHANGES))
        each = [1e6 * (with_changes - without) / CHANGES for without, with_changes in zip(quiet, busy, strict=True)]
        show(f"valueChanged among {nodes:,} nodes, µs", each)


def latency(binaries: list[str], root: Path, trials: int) -> None:
    with ExitStack() as stack:
        daemons = [stack.enter_context(closing(Utter(root / str(n), binary))) for n, binary in enumerate(binaries)]
        results = [[trial(daemon, LABELS[n % len(LABELS)])[0] for daemon in daemons] for n in range(trials)]
    for measure in MEASURES:
        medians = [statistics.median(row[measure] for row in column) for column in zip(*results, strict=True)]
        show(f"{measure}, ms", medians)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", help="a release binary")
    parser.add_argument("later", help="another")
    parser.add_argument("--rounds", type=int, default=5, help="of each command; the best counts")
    parser.add_argument("--trials", type=int, default=32, help="of each latency; the median counts")
    options = parser.parse_args()

    binaries = [str(Path(binary).resolve()) for binary in (options.earlier, options.later)]
    print(f"{'':48}{'earlier':>10}{'later':>10}{'ratio':>10}")
    with tempfile.TemporaryDirectory() as root:
        throughput(binaries, Path(root), options.rounds)
        if options.trials:
            latency(binaries, Path(root), options.trials)


if __name__ == "__main__":
    main()
