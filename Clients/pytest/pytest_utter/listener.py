"""A screen reader on the browser that a test is driving."""

from __future__ import annotations

import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from .browsers import address_of, idler_for
from .heard import Heard
from .process import POLL_SECONDS, Attachment, Json, UtterError
from .snapshots import Snapshots

READY_SECONDS = 20


class Listener:
    """Its clock moves only when it is asked what it heard, so a test gives the same speech on any machine."""

    def __init__(self, driver: Any, snapshots: Snapshots) -> None:
        self._snapshots = snapshots
        self._idle = idler_for(driver)
        self._attachment = Attachment(snapshots.utter, address_of(driver), self._idle)
        self._unclaimed = Heard()
        try:
            self._catch_up()
        except UtterError:
            self.close()
            raise

    def heard(self, until: str | None = None, timeout: float = 5) -> Heard:
        """All since it was last asked. With `until`, it waits so many seconds for that phrase, and asserts it."""
        __tracebackhide__ = True
        deadline = time.monotonic() + timeout
        self._catch_up()
        while until and self._unclaimed.first_missing([until]) and time.monotonic() < deadline:
            self._pause()
            self._catch_up()
        heard, self._unclaimed = self._unclaimed, Heard()
        return heard.says(until) if until else heard

    def during(self, action: Callable[[], object], until: str | None = None, timeout: float = 5) -> Heard:
        """What an action causes, and nothing from before it."""
        __tracebackhide__ = True
        self.heard()
        action()
        return self.heard(until, timeout)

    @contextmanager
    def hearing(self, until: str | None = None, timeout: float = 5) -> Iterator[Heard]:
        """The same, for a block. The result is filled when the block ends."""
        __tracebackhide__ = True
        self.heard()
        result = Heard()
        result.is_pending = True
        yield result
        heard = self.heard(until, timeout)
        result[:], result.lost, result.omissions, result.is_pending = heard.copy(), heard.lost, heard.omissions, False

    def move(self, to: str = "next", by: str = "element") -> Heard:
        """Moves the screen reader's own cursor, as a swipe does."""
        return self.send({"type": "move", "to": to, "by": by})

    def activate(self, label: str | None = None) -> Heard:
        """Double-taps what the cursor is on, or what has that label."""
        return self.send({"type": "activate", "target": label and {"label": label}})

    def send(self, event: Json) -> Heard:
        """Sends any of utter's events, and gives what that causes."""
        return self.during(lambda: self._send(event, until="accepted"))

    def assert_screen(self, name: str = "screen", within: str | None = None, wait_for: str | None = None) -> None:
        """Holds the page to its snapshot, once its requests have ended, or else once it says `wait_for`."""
        __tracebackhide__ = True
        self._check(name, {"within": within, "waitFor": wait_for, "timeout": READY_SECONDS * 1000})

    def assert_flow(self, name: str = "flow") -> None:
        """Holds all that has been said since the test began to its snapshot."""
        __tracebackhide__ = True
        self._check(name, {"of": "flow"})

    def assert_audit(self, within: str | None = None, wait_for: str | None = None) -> None:
        """Asserts that the audit finds no error on the page, once that is ready as for `assert_screen`."""
        __tracebackhide__ = True
        answer = self._ask({"type": "audit", "within": within, "waitFor": wait_for, "timeout": READY_SECONDS * 1000})
        if not answer["passes"]:
            raise AssertionError("\n".join(answer["lines"]))

    def recording(self) -> str:
        """The events so far, as a script for `utter replay`, `audit` and `report`."""
        self._catch_up()
        return self._attachment.recording.read_text(encoding="utf-8")

    def close(self) -> None:
        self._attachment.close()

    def _catch_up(self) -> None:
        self._send({"type": "wait"}, until="done")

    def _pause(self) -> None:
        self._idle()
        time.sleep(POLL_SECONDS)

    def _check(self, name: str, keys: Json) -> None:
        __tracebackhide__ = True
        file = str(self._snapshots.path(name))
        answer = self._ask({"type": "check", "file": file, "update": self._snapshots.updates, **keys})
        self._snapshots.names.add(name)
        if not answer["passes"]:
            advice = ["to accept: pytest --utter-update"] if "snapshot" in answer else []
            raise AssertionError("\n".join(answer["lines"] + advice))

    def _ask(self, question: Json) -> Json:
        self._catch_up()
        try:
            return next(reply for reply in self._send(question, until="done") if reply["type"] == "answer")
        except UtterError as error:
            raise UtterError(str(error).replace("waitFor", "wait_for").replace("--wait-for", "wait_for")) from None

    def _send(self, event: Json, until: str) -> list[Json]:
        replies = self._attachment.send(event, until)
        for reply in replies:
            if reply["type"] == "finished":
                self._unclaimed.append(reply["text"])
            elif reply["type"] in ("interrupted", "dropped"):
                self._unclaimed.lost.append(reply["text"])
            elif reply["type"] == "error":
                raise UtterError(reply["message"])
            self._unclaimed.omissions += reply.get("omissions", [])
            for warning in reply.get("warnings", []):
                warnings.warn(f"utter: {warning}", stacklevel=1)
        return replies
