"""A screen reader on the browser that a test is driving."""

from __future__ import annotations

import json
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
        deadline = time.monotonic() + READY_SECONDS
        while True:
            screen, reasons_unready = self._screen()
            if wait_for.lower() in screen.lower() if wait_for else not reasons_unready:
                break
            if time.monotonic() > deadline:
                if wait_for:
                    raise AssertionError(f"the page did not come to say {wait_for!r}")
                raise UtterError(f"no verdict: {reasons_unready[0]}; name a text of the finished page with wait_for")
            self._pause()
        flags = [f"--{flag}={value}" for flag, value in [("within", within), ("wait-for", wait_for)] if value]
        self._snapshots.check(screen, name, *flags)

    def assert_flow(self, name: str = "flow") -> None:
        """Holds all that has been said since the test began to its snapshot."""
        __tracebackhide__ = True
        self._snapshots.check(self.recording(), name)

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

    def _screen(self) -> tuple[str, list[str]]:
        """The page's tree as it is now, and never an older one; and why it is not ready."""
        self._catch_up()
        accepted = self._send({"type": "status"}, until="done")
        if omissions := accepted.get("omissions"):
            raise UtterError(f"no verdict: {omissions[0]}")
        events = map(json.loads, reversed(self._attachment.recording.read_bytes().splitlines()))
        tree: Json = next((event["tree"] for event in events if "tree" in event), {})
        return json.dumps(tree, ensure_ascii=False), accepted["warnings"]

    def _send(self, event: Json, until: str) -> Json:
        """Gives the reply that accepts the event."""
        accepted: Json = {}
        for reply in self._attachment.send(event, until):
            if reply["type"] == "finished":
                self._unclaimed.append(reply["text"])
            elif reply["type"] in ("interrupted", "dropped"):
                self._unclaimed.lost.append(reply["text"])
            elif reply["type"] == "error":
                raise UtterError(reply["message"])
            elif reply["type"] == "accepted":
                accepted = reply
        self._unclaimed.omissions += accepted.get("omissions", [])
        # Those of a status only tell what the page is waiting for.
        for warning in [] if event.get("type") == "status" else accepted.get("warnings", []):
            warnings.warn(f"utter: {warning}", stacklevel=1)
        return accepted
