"""Measures how long one client's `stop` waits while another client sends the worst that it legally can."""

from __future__ import annotations

import json
import socket
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from rig import Utter

SECONDS = 6
BACKTRACKING = "lexicon: {en: [{pattern: '(.+)+[!?]', say: x}]}"


def lines(*events: object) -> bytes:
    return b"".join(json.dumps(event).encode() + b"\n" for event in events)


def rows(count: int, **keys: object) -> list[dict[str, object]]:
    return [{"label": f"Row {number}", **keys} for number in range(count)]


def aliases() -> bytes:
    copies = "".join(f"- &n{level + 1} {{children: [{','.join([f'*n{level}'] * 10)}]}}\n" for level in range(5))
    return lines({"type": "tree", "source": "children:\n- &n0 {label: Row}\n" + copies})


def alert() -> bytes:
    children = rows(1000, value="Paid $4.20 on 9 June. " * 90)
    return lines({"type": "screenChanged", "tree": {"container": "alert", "children": children}})


def live_nodes() -> bytes:
    return lines(*({"type": "layoutChanged", "tree": rows(1000, live="polite", value=turn)} for turn in range(2)))


def marked_message() -> bytes:
    return b"SET self SSML_MODE on\r\nSPEAK\r\n<speak>" + b'<mark name="m"/>12 ' * 30_000 + b"</speak>\r\n.\r\n"


LOADS: dict[str, Callable[[], bytes]] = {
    "nothing": lambda: b"",
    "100 KB of small numbers": lambda: lines({"type": "announcement", "text": "12 7 " * 19_000}),
    "an alert of 1,000 long rows": alert,
    "1,000 live nodes that all change": live_nodes,
    "100,000 nodes": lambda: lines({"type": "screenChanged", "tree": rows(100_000)}),
    "YAML aliases for 100,000 nodes": aliases,
    "a line of 120 MB": lambda: b" " * (120 << 20) + b"\n",
    "a flood of focus events": lambda: lines(*({"type": "focus", "node": row} for row in rows(2000))),
    "a pattern that backtracks": lambda: lines({"type": "announcement", "text": "Your order is on its way to you now"}),
    "SSIP: 30,000 marked numbers": marked_message,
    "SSIP: a flood of keys": lambda: b"KEY shift_a\r\n" * 2000,
}


def keep_sending(client: socket.socket, load: bytes) -> None:
    with suppress(OSError):
        while load:
            client.sendall(load)
            time.sleep(0.05)


def keep_reading(client: socket.socket) -> None:
    with suppress(OSError):
        while client.recv(1 << 20):
            pass


def waits(utter: Utter, load: bytes, path: Path) -> list[float]:
    """In milliseconds."""
    times = []
    with utter.connect() as stopper, socket.socket(socket.AF_UNIX) as busy:
        busy.connect(str(path))
        threading.Thread(target=keep_sending, args=(busy, load), daemon=True).start()
        threading.Thread(target=keep_reading, args=(busy,), daemon=True).start()
        stopper.settimeout(5 * SECONDS)
        replies = stopper.makefile("rb")
        end = time.monotonic() + SECONDS
        while time.monotonic() < end:
            time.sleep(0.01)
            sent = time.monotonic()
            stopper.sendall(lines({"type": "stop"}))
            replies.readline()
            times.append(1000 * (time.monotonic() - sent))
            replies.readline()
        busy.shutdown(socket.SHUT_RDWR)
    return times


def main() -> None:
    """Takes one binary, or several to set side by side."""
    names = "".join(f"{Path(binary).parent.name:>22}" for binary in sys.argv[1:])
    print(f"{'ms: median, 99 of 100, worst':36}{names}")
    for name, make in LOADS.items():
        load, cells = make(), []
        for binary in sys.argv[1:]:
            with tempfile.TemporaryDirectory() as folder:
                configuration = Path(folder) / "utter.yaml"
                ssip = Path(folder) / "ssip" if "SSIP" in name else None
                lexicon = BACKTRACKING if "pattern" in name else ""
                configuration.write_text(f"ssip: {ssip}" if ssip else lexicon)
                with closing(Utter(Path(folder) / "u", binary, "--config", str(configuration))) as utter:
                    try:
                        times = waits(utter, load, ssip or utter.path)
                        nearly_worst = sorted(times)[len(times) * 99 // 100]
                        cells.append(f"{statistics.median(times):.2f}, {nearly_worst:.1f}, {max(times):.1f}")
                    except TimeoutError:
                        cells.append("no answer")
        print(f"{name:36}" + "".join(f"{cell:>22}" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
