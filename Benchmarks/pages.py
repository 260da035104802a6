"""Measures `attach` on a page of 5,000 elements. Usage: pages.py BINARY"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rig import Card

TRIALS = 40


def rows(count: int) -> str:
    """A list's items, of five elements each."""
    row = "<li><b>Bed {0}</b> <i>north</i> <a href=#>Plan {0}</a> <button>Water {0}</button></li>"
    return "".join(map(row.format, range(count)))


# Each Start button moves the focus again and again, and then announces when it did.
PAGE = f"""<!doctype html><html lang=en><title>Garden</title>
<button onclick="run(false)">Start</button><button onclick="run(true)">Start renaming</button>
<ul>{rows(1000)}</ul>
<script>
async function run(renames) {{
  const times = [];
  for (const button of [...document.querySelectorAll("li button")].slice(0, {TRIALS})) {{
    await new Promise((resolve) => setTimeout(resolve, 250));
    if (renames) button.ariaLabel = `${{button.textContent}} again`;
    button.onfocus = () => times.push(performance.timeOrigin + performance.now());
    button.focus();
  }}
  setTimeout(() => document.ariaNotify(JSON.stringify(times), {{ priority: "high" }}), 250);
}}
</script>"""


class Attachment:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin and process.stdout
        self.input, self.output = process.stdin, process.stdout

    def send(self, **event: Any) -> None:
        print(json.dumps(event), file=self.input, flush=True)

    def next(self, kind: str, **keys: Any) -> dict[str, Any]:
        wanted = {"type": kind, **keys}.items()
        reply: dict[str, Any] = next(reply for reply in map(json.loads, self.output) if reply.items() >= wanted)
        return reply

    def time_wait(self) -> float:
        start = time.perf_counter()
        self.send(type="wait", tag="wait")
        self.next("done", tag="wait")
        return (time.perf_counter() - start) * 1000

    def time_announcement(self, bed: int) -> float:
        time.sleep(0.25)
        start = time.perf_counter()
        self.send(type="announcement", text=f"Water {bed}", tag="said")
        self.next("started", tag="said")
        return (time.perf_counter() - start) * 1000

    def time_focus(self, button: str) -> list[float]:
        self.send(type="activate", target={"label": button})
        starts: list[float] = []
        while (reply := self.next("started"))["kind"] != "announcement":
            starts += [time.time() * 1000] if "Water" in reply["text"] else []
        self.send(type="stop")
        return [start - focus for start, focus in zip(starts, json.loads(reply["text"]), strict=True)]


@contextmanager
def attach(binary: str, card: Card, *flags: str) -> Iterator[Attachment]:
    (card.folder / "page.html").write_text(PAGE)
    command = [binary, "attach", "--open", str(card.folder / "page.html"), "--json", *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=card.env) as process:
        attachment = Attachment(process)
        attachment.time_wait()
        yield attachment
        process.terminate()
        process.communicate()


def report(name: str, times: list[float]) -> None:
    print(f"{name:<52} median {statistics.median(times):6.1f} ms, worst {max(times):6.1f} ms")


def main(binary: str) -> None:
    with tempfile.TemporaryDirectory() as root:
        card = Card(Path(root) / "card")
        with attach(binary, card, "--speak", "--policy", "voiceover") as aloud:
            report("an announcement on standard input, to started", [*map(aloud.time_announcement, range(TRIALS))])
            aloud.send(type="stop")
            report("the page's focus event, to started", aloud.time_focus("Start"))
            report("the same, on an element that has just changed", aloud.time_focus("Start renaming"))
        with attach(binary, card) as silent:
            report("wait, on a quiet page", [silent.time_wait() for _ in range(TRIALS)])


if __name__ == "__main__":
    main(sys.argv[1])
