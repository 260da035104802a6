"""A screen reader on the page that a test is driving."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from .browsers import Target, point_at
from .heard import Heard
from .phrases import Phrase
from .process import Attachment, Json, Utter, UtterError
from .session import Session
from .snapshots import Snapshots

__tracebackhide__ = True

#: Stands for the element that has just been pointed at.
POINTED = object()


class Listener:
    """Its clock moves only when it is asked what it heard, so a test gives the same speech on any machine.

    Times are in seconds. An `element` is a Playwright locator or a Selenium element.
    """

    def __init__(self, target: Target, utter: Utter, snapshots: Snapshots, quiet: float, timeout: float) -> None:
        self._snapshots = snapshots
        self.session = Session(Attachment(utter, target.arguments, target.idle), quiet, timeout)
        try:
            self.session.catch_up()
        except UtterError:
            self.close()
            raise

    def heard(self, until: Phrase | None = None, timeout: float | None = None) -> Heard:
        """All since it was last asked. With `until`, it waits for that phrase, and asserts it."""
        self.session.catch_up()
        return self._end(Heard(self.session), until, timeout)

    def during(self, action: Callable[[], object], until: Phrase | None = None, timeout: float | None = None) -> Heard:
        """What an action causes, and nothing from before it."""
        with self.hearing(until, timeout) as heard:
            action()
        return heard

    @contextmanager
    def hearing(self, until: Phrase | None = None, timeout: float | None = None) -> Iterator[Heard]:
        """The same, for a block. The result is filled when the block ends."""
        with self._action() as heard:
            yield heard
            self.session.catch_up()
        self._end(heard, until, timeout)

    def press(self, *keys: str) -> Heard:
        """Presses keys as the screen reader's user does, and hears each out."""
        with self._action() as heard:
            for key in keys:
                line = len(self.session.transcript)
                self.session.transcript.insert(line, f"press {self._press(key)}")
        return heard.claim()

    def type(self, text: str) -> Heard:
        """Presses a key for each character. The transcript leaves them out, since they may be a password."""
        with self._action("type") as heard:
            for key in text:
                self._press(key)
        return heard.claim()

    def move(self, to: str = "next", by: str = "element") -> Heard:
        """Moves the screen reader's own cursor, as a swipe does."""
        return self.send({"type": "move", "to": to, "by": by})

    def move_to(self, element: Any) -> Heard:
        """Puts the cursor on an element, and the page's focus too if that can go there."""
        self._point_at(element)
        with self._action("move to an element") as heard:
            self.session.ask({"type": "moveTo"})
            self.session.catch_up()
        return heard.claim()

    def activate(self, label: str | None = None) -> Heard:
        """Double-taps what the cursor is on, or what has that label."""
        return self.send({"type": "activate", "target": label and {"label": label}})

    def send(self, event: Json) -> Heard:
        """Sends any of utter's events, and gives what that causes."""
        with self._action(f"send {event.get('type')}") as heard:
            self.session.send(event, until="accepted")
            self.session.catch_up()
        return heard.claim()

    def assert_screen(
        self, name: str = "screen", within: Any = None, wait_for: str | None = None, timeout: float | None = None
    ) -> None:
        """Holds the page, or a part, to its snapshot once its requests have ended, or else once it says `wait_for`."""
        self._check(name, self._screen(within, wait_for, timeout))

    def assert_flow(self, name: str = "flow") -> None:
        """Holds all that has been said since the test began to its snapshot."""
        self._check(name, {"of": "flow", "retry": self.session.timeout * 1000})

    def assert_audit(self, within: Any = None, wait_for: str | None = None, timeout: float | None = None) -> None:
        """Asserts that the audit finds no error on the page, once that is ready as for `assert_screen`."""
        answer = self._ask({"type": "audit", **self._screen(within, wait_for, timeout)})
        if not answer["passes"]:
            raise AssertionError("\n".join(answer["lines"]))

    def recording(self) -> str:
        """The events so far, as a script for `utter replay`, `audit` and `report`."""
        self.session.catch_up()
        return self.session.attachment.recording.read_text(encoding="utf-8")

    def close(self) -> None:
        self.session.attachment.close()

    @contextmanager
    def _action(self, *steps: str) -> Iterator[Heard]:
        """The steps are for the transcript."""
        with self.session.action():
            self.session.transcript += steps
            yield Heard(self.session)

    def _end(self, heard: Heard, until: Phrase | None, timeout: float | None) -> Heard:
        return heard.claim().says(until, timeout=timeout) if until else heard.claim()

    def _press(self, key: str) -> str:
        """Gives the key as it may be shown."""
        replies = self.session.send({"type": "key", "key": key}, until="accepted")
        self.session.catch_up()
        return "•" if {"type": "secretKey"} in replies else key

    def _point_at(self, element: Any) -> None:
        if element is not POINTED:
            point_at(element)

    def _screen(self, within: Any, wait_for: str | None, timeout: float | None) -> Json:
        retry = self.session.timeout if timeout is None else timeout
        keys: Json = {"waitFor": wait_for, "retry": retry * 1000}
        if isinstance(within, str | None):
            return keys | {"within": within}
        self._point_at(within)
        return keys | {"pointed": True}

    def _check(self, name: str, keys: Json) -> None:
        if not isinstance(name, str):
            raise TypeError("a snapshot's name comes first; give a part of the page as within=")
        answer = self._ask({"type": "check", **self._snapshots.keys(name), **keys})
        self._snapshots.note(name, answer.get("snapshot"))
        if not answer["passes"]:
            advice = ["to accept: pytest --utter-update"] if "snapshot" in answer else []
            raise AssertionError("\n".join(answer["lines"] + advice))

    def _ask(self, question: Json) -> Json:
        self.session.catch_up()
        return self.session.ask(question | {"quiet": self.session.quiet * 1000})
