"""Sends a million mixed events over both protocols, amid faults. Usage: soak.py BINARY [page | app]

Half go to a daemon that is attached to a page, and half to one that follows a GTK window. Keys are pressed in both.
It fails unless every utterance ends exactly once, and memory and descriptors stay flat.
"""

import json
import os
import random
import re
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from desktop import Desktop
from rig import Utter

ROUNDS, BURSTS, EVENTS_IN_BURST, MESSAGES_IN_BURST = 10, 1000, 40, 10
BURSTS_BETWEEN_LULLS, BURSTS_BETWEEN_FAULTS = 10, 70
SHARE_THAT_ASKS = 0.002
KEYS = ["ArrowDown", "ArrowUp", "Tab", "b", "Shift+b", "Control+Home"]
SECONDS_BETWEEN_TABS = 0.05
# A fault can leave a worker more or fewer for a moment.
MOST_GROWTH_MB, MOST_MORE_DESCRIPTORS = 4, 2
ENDINGS = ("finished", "interrupted", "dropped")
QUEUED, END, CANCELED = b"225-", b"702-", b"703-"
PAGE = """<!doctype html><html lang=en><title>Garden</title><button>Sow</button><button>Reap</button><p role=status></p>
<script>
let count = 0;
setInterval(() => {
  document.querySelectorAll("button")[count++ % 2].focus();
  document.querySelector("p").textContent = `Bed ${count}`;
  if (count === 300) location.reload();
}, 50);
</script>"""

#: What to attach to, and the environment that it needs.
Source = tuple[str, dict[str, str]]


def event(rng: random.Random) -> dict[str, Any]:
    number, target = rng.randrange(10**6), f"n{rng.randrange(12)}"
    tree = [{"id": f"n{row}", "label": f"Row {number + row}", "hint": "Opens", "live": "polite"} for row in range(10)]
    events: list[dict[str, Any]] = [
        {"type": rng.choice(["tree", "screenChanged", "layoutChanged"]), "tree": tree},
        {"type": "focus", "node": {"label": rng.choice(["Code", "验证码"]), "value": number}},
        {"type": "valueChanged", "target": target, "value": f"${number}"},
        {"type": "announcement", "text": f"Saved {number}", "priority": rng.choice(["low", "default", "high"])},
        {"type": "typed", "text": "a"},
        {"type": rng.choice(["stop", "pause", "resume", "resume", "nonsense"])},
    ]
    # Each of these has the daemon ask the page for its news first.
    asking: list[dict[str, Any]] = [
        {"type": "focus", "target": target},
        {"type": "move", "to": rng.choice(["next", "previous"]), "by": rng.choice(["element", "word"])},
        {"type": rng.choice(["readAll", "repeat", "status"])},
        {"type": "key", "key": rng.choice(KEYS)},
    ]
    return rng.choice(asking if rng.random() < SHARE_THAT_ASKS else events)


def message(rng: random.Random) -> str:
    priority = rng.choice(["important", "message", "text", "notification", "progress"])
    speech = f"SET self PRIORITY {priority}\r\nSPEAK\r\nBed {rng.randrange(1000)}\r\n.\r\n"
    return rng.choice([speech, speech, "KEY shift_a\r\n", "CHAR b\r\n", "CANCEL self\r\n"])


@contextmanager
def page(folder: Path) -> Iterator[Source]:
    (folder / "page.html").write_text(PAGE)
    flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", f"--user-data-dir={folder}/profile"]
    command = ["chromium", *flags, (folder / "page.html").as_uri()]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        assert process.stderr
        try:
            port = next(match for line in process.stderr if (match := re.search(r"ws://[\d.]+:(\d+)", line)))[1]
            threading.Thread(target=process.stderr.read, daemon=True).start()
            yield port, {}
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def app(folder: Path) -> Iterator[Source]:
    is_over = threading.Event()

    def keep_tabbing() -> None:
        while not is_over.wait(SECONDS_BETWEEN_TABS):
            desktop.keyboard.press("Tab")

    with Desktop(folder / "desktop") as desktop:
        desktop.open_window("Sow", "Reap")
        typist = threading.Thread(target=keep_tabbing)
        typist.start()
        try:
            yield "desktop", desktop.env
        finally:
            is_over.set()
            typist.join()


SOURCES = {"page": page, "app": app}


def follow(client: socket.socket, take: Callable[[bytes], None]) -> None:
    def read() -> None:
        with suppress(OSError):
            for line in client.makefile("rb"):
                take(line)

    threading.Thread(target=read, daemon=True).start()


class Ledger:
    """What a subscriber and an SSIP client have been told."""

    def __init__(self) -> None:
        self.started: set[int] = set()
        self.ended: Counter[int] = Counter()
        self.queued: set[bytes] = set()
        self.notified: Counter[bytes] = Counter()
        self.tally: Counter[str] = Counter()
        self.previous = b""

    def take_report(self, line: bytes) -> None:
        reply = json.loads(line)
        if reply["type"] == "started":
            self.started.add(reply["utterance"])
        elif reply["type"] in ENDINGS:
            self.ended[reply["utterance"]] += 1
            self.tally["from the source"] += any(word in reply.get("text", "") for word in ("Sow", "Reap"))
            self.tally["cut by a fault"] += reply.get("reason") in ("engineFailed", "deviceLost")

    def take_answer(self, line: bytes) -> None:
        """A notification's first line has its message's number, and the second its client's."""
        code, number = line[:4], line[4:].strip()
        if code == QUEUED:
            self.queued.add(number)
        elif code in (END, CANCELED) and code != self.previous:
            self.notified[number] += 1
        self.previous = code

    def check(self) -> None:
        if max(self.ended.values()) > 1 or max(self.notified.values()) > 1:
            raise SystemExit("an utterance ended twice")
        if self.started - self.ended.keys() or self.queued != self.notified.keys():
            raise SystemExit("an utterance never ended")
        if not all(self.tally.values()):
            raise SystemExit(f"the soak was too gentle: {dict(self.tally)}")


def cause_fault(utter: Utter, rng: random.Random) -> None:
    unplugged = Path(f"{utter.card.recordings['default']}.unplugged")
    fault = rng.choice(["engine", "device", "reload"])
    if unplugged.exists():
        unplugged.unlink()
    elif fault == "device":
        unplugged.touch()
    elif fault == "reload":
        utter.process.send_signal(signal.SIGHUP)
    else:
        with suppress(IndexError, ProcessLookupError):
            os.kill(int(rng.choice(utter.processes()[1:]).name), signal.SIGKILL)


def play_round(utter: Utter, ssip: socket.socket, rng: random.Random) -> None:
    for burst in range(1, BURSTS + 1):
        for _ in range(EVENTS_IN_BURST):
            utter.send(**event(rng))
        ssip.sendall("".join(message(rng) for _ in range(MESSAGES_IN_BURST)).encode())
        if burst % BURSTS_BETWEEN_LULLS == 0:
            # Speech gets as far as the card only in a lull.
            utter.connect().close()
            utter.send(type="resume")
            utter.finish()
        if burst % BURSTS_BETWEEN_FAULTS == 0:
            cause_fault(utter, rng)
    utter.send(type="resume")
    ssip.sendall(b"CANCEL self\r\n")
    utter.stop()
    utter.finish()
    time.sleep(1)
    types = Counter(reply["type"] for reply in utter.replies)
    utter.replies.clear()
    if types["accepted"] != types["done"]:
        raise SystemExit("a line was left open")


def has_grown(figures: list[float], by: float) -> bool:
    """From the first half to the second."""
    half = len(figures) // 2
    return statistics.median(figures[half:]) > statistics.median(figures[:half]) + by


def soak(binary: str, source: str) -> None:
    rng, ledger = random.Random(1), Ledger()
    memories: list[float] = []
    descriptors: list[float] = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as root, SOURCES[source](Path(root)) as (target, env):
        ssip_path = Path(root) / "ssip"
        flags = ["--ssip", str(ssip_path), "--attach", target, "--style", "nvda"]
        daemon = Utter(Path(root) / "u", binary, *flags, env=env)
        with closing(daemon) as utter, utter.connect() as subscriber, utter.connect(ssip_path) as ssip:
            subscriber.sendall(b'{"type": "subscribe"}\n')
            ssip.sendall(b"SET self NOTIFICATION all on\r\n")
            follow(subscriber, ledger.take_report)
            follow(ssip, ledger.take_answer)
            for number in range(1, ROUNDS + 1):
                play_round(utter, ssip, rng)
                memories.append(utter.memory())
                descriptors.append(len(list(utter.processes()[0].glob("fd/*"))))
                count = number * BURSTS * (EVENTS_IN_BURST + MESSAGES_IN_BURST)
                print(f"{source}, {count:>7,} events: {memories[-1]:.1f} MB, {descriptors[-1]} descriptors", flush=True)
            utter.process.terminate()
            utter.process.wait()
            time.sleep(1)
    ledger.check()
    print(f"{len(ledger.ended):,} utterances ended once; {len(ledger.started):,} were heard; {dict(ledger.tally)}")
    if has_grown(memories, by=MOST_GROWTH_MB) or has_grown(descriptors, by=MOST_MORE_DESCRIPTORS):
        raise SystemExit("memory or descriptors grew")


if __name__ == "__main__":
    for name in sys.argv[2:] or SOURCES:
        soak(sys.argv[1], name)
