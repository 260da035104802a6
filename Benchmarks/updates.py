"""Measures how `attach` follows a page's changes, beside Playwright's `aria_snapshot`. Usage: updates.py BINARY"""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pages import Attachment, rows
from playwright.sync_api import Page, sync_playwright
from pytest_utter.browsers import LAUNCH_ARGUMENT, target_of

ROWS = 1000
CHANGES = 40
READINGS = 5
EDITS = {
    "new words": "button.textContent = `Weed ${row}`",
    "a new element": "button.insertAdjacentHTML('beforebegin', `<button>Weed ${row}</button>`)",
}


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


@contextmanager
def opened(content: str) -> Iterator[Page]:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[LAUNCH_ARGUMENT])
        file = Path(folder) / "page.html"
        file.write_text(f"<!doctype html><html lang=en><title>Garden</title>{content}")
        page = browser.new_page()
        page.goto(file.as_uri())
        yield page
        browser.close()


@contextmanager
def attach(binary: str, address: str, *flags: str) -> Iterator[tuple[Attachment, int]]:
    """Gives the attachment, once it has read the page, and its process's id."""
    command = [binary, "attach", address, "--json", *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        attachment = Attachment(process)
        attachment.time_wait()
        yield attachment, process.pid
        process.communicate()


def renew(page: Page) -> None:
    """Gives a document that has settled, and that nobody has read yet."""
    page.reload()
    time.sleep(0.5)


def first_reading(binary: str, count: int) -> tuple[float, float, float]:
    """The peer's time, utter's from its start until it answers a `wait`, and its peak memory in MB."""
    peers, times = [], []
    peaks: list[int] = []
    with opened(f"<ul>{rows(count)}</ul>") as page:
        address = target_of(page).arguments[0]
        for _ in range(READINGS):
            renew(page)
            peers.append(milliseconds(page.locator("body").aria_snapshot))
            renew(page)
            start = time.perf_counter()
            with attach(binary, address) as (_, pid):
                times.append((time.perf_counter() - start) * 1000)
                peaks += map(int, re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()))
    return statistics.median(peers), statistics.median(times), max(peaks) / 1024


def small_change(binary: str, script: str) -> tuple[float, float]:
    """The peer's time, and utter's from the return of the call that runs the script until the `wait` is answered."""
    with opened(f"<ul>{rows(ROWS)}</ul>") as page:
        peer = statistics.median(milliseconds(page.locator("body").aria_snapshot) for _ in range(READINGS))
        times = []
        with attach(binary, target_of(page).arguments[0]) as (attachment, _):
            for row in range(CHANGES):
                time.sleep(0.05)
                page.evaluate(f"row => {{ const button = document.querySelectorAll('button')[row]; {script} }}", row)
                start = time.perf_counter()
                attachment.send(type="move", to="next", by="formField", tag="move")
                attachment.send(type="wait", tag="wait")
                said = attachment.next("started", tag="move")["text"]
                attachment.next("done", tag="wait")
                times.append((time.perf_counter() - start) * 1000)
                assert f"Weed {row}" in said, said
    return peer, statistics.median(times)


def recording_size(binary: str, messages: int) -> int:
    with opened("<h1>Notes</h1><div id=notes role=log></div>") as page, tempfile.TemporaryDirectory() as folder:
        recording = Path(folder) / "notes.jsonl"
        with attach(binary, target_of(page).arguments[0], "--record", str(recording)) as (attachment, _):
            for number in range(messages):
                page.evaluate("number => notes.insertAdjacentHTML('beforeend', `<p>Row ${number} is sown`)", number)
                attachment.time_wait()
        return recording.stat().st_size


def report(name: str, own: float, peer: float) -> None:
    print(f"{name:<45} {own:7.1f} ms, peer {peer:7.1f} ms: {own / peer:.2f} times")


def main(binary: str) -> None:
    for name, script in EDITS.items():
        peer, own = small_change(binary, script)
        report(f"{name}, a move and a wait", own, peer)
    for count in ROWS, 10 * ROWS:
        peer, own, memory = first_reading(binary, count)
        report(f"the first reading of {count:,} rows, in {memory:.0f} MB", own, peer)
    few, many = recording_size(binary, 100), recording_size(binary, 200)
    print(f"a recording of 200 messages has {many:,} bytes, and one of 100 has {few:,}: {many / few:.2f} times")


if __name__ == "__main__":
    main(sys.argv[1])
