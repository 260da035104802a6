"""`utter attach`, as a child process."""

from __future__ import annotations

import json
import os
import queue
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

__tracebackhide__ = True

Json = dict[str, Any]

#: Longer than all of utter's own limits on a page together.
REPLY_SECONDS = 120
IDLE_SECONDS = 0.05
EXIT_SECONDS = 5


class UtterError(Exception):
    """utter could not do what was asked. It says nothing about the page's speech."""


def find_program(start: Path) -> str:
    """`UTTER`, or the one that was installed with this plugin, or the one on the PATH. A path is taken from `start`."""
    if chosen := os.environ.get("UTTER"):
        return str(start / chosen) if os.sep in chosen else chosen
    with suppress(metadata.PackageNotFoundError):
        for file in metadata.files("utter-cli") or []:
            if file.name == "utter" and os.path.exists(file.locate()):
                return str(file.locate())
    return "utter"


@dataclass(frozen=True)
class Utter:
    """How to run the program."""

    program: str
    flags: Sequence[str]
    #: Where the search for utter.yaml begins.
    folder: Path
    #: Where each attachment leaves what the suite's report needs, if there is to be one.
    keep: Path | None = None

    def start(self, *arguments: str, **streams: Any) -> subprocess.Popen[str]:
        # The same on every machine, so without the user's own settings.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("UTTER_")}
        environment["XDG_CONFIG_HOME"] = os.devnull
        command = [self.program, arguments[0], *self.flags, *arguments[1:]]
        try:
            return subprocess.Popen(command, cwd=self.folder, env=environment, encoding="utf-8", **streams)
        except OSError as error:
            raise UtterError(f"cannot run {self.program}: {error.strerror}; install utter, or set UTTER") from None


class Attachment:
    """Sends one event at a time. `idle` is called while a reply is late, to let the driver do its work."""

    def __init__(self, utter: Utter, target: Sequence[str], idle: Callable[[], None]) -> None:
        self.idle = idle
        self.is_open = True
        self.folder = Path(tempfile.mkdtemp(prefix="utter-", dir=utter.keep))
        self.recording = self.folder / "flow.jsonl"
        self._log = self.folder / "log"
        self._is_kept = utter.keep is not None
        keeping = ["--keep", str(self.folder)] if self._is_kept else []
        with self._log.open("w") as log:
            self._process = utter.start(
                "attach", *target, "--json", "--record", str(self.recording), *keeping,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log,
            )  # fmt: skip
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._line_count = 0
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, event: Json, until: str) -> list[Json]:
        """Gives all the replies up to the event's own of that type."""
        assert self._process.stdin
        # If it has ended, the reading says why.
        with suppress(BrokenPipeError):
            print(json.dumps(event), file=self._process.stdin, flush=True)
        self._line_count += 1
        replies = [self._next_reply()]
        while replies[-1].get("line") != self._line_count or replies[-1]["type"] not in (until, "error"):
            replies.append(self._next_reply())
        return replies

    def close(self) -> None:
        self.is_open = False
        self._process.terminate()
        try:
            self._process.wait(EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
        assert self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.close()
        if not self._is_kept:
            shutil.rmtree(self.folder, ignore_errors=True)

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line)
        self._lines.put("")

    def _next_reply(self) -> Json:
        deadline = time.monotonic() + REPLY_SECONDS
        while time.monotonic() < deadline:
            try:
                line = self._lines.get(timeout=IDLE_SECONDS)
            except queue.Empty:
                self.idle()
                continue
            if not line:
                self._lines.put(line)
                raise UtterError(self._log.read_text().strip() or "utter has ended")
            reply: Json = json.loads(line)
            return reply
        raise UtterError(f"utter did not answer within {REPLY_SECONDS} s")
