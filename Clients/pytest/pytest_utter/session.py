"""All that one listener has heard, and the waiting for more."""

from __future__ import annotations

import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .phrases import Utterance
from .process import Attachment, Json, UtterError

__tracebackhide__ = True

POLL_SECONDS = 0.02


#: An utterance, or why utter may have missed some.
Entry = Utterance | str


class Session:
    def __init__(self, attachment: Attachment, quiet: float, timeout: float) -> None:
        self.attachment = attachment
        self.quiet = quiet
        self.timeout = timeout
        self.log: list[Entry] = []
        #: How much of the log has been given out as a `Heard`.
        self.claimed = 0
        #: Where in the log each action begins, the driver's own among them.
        self.action_starts = [0]
        #: The places of what came between two actions, and that nobody asked for.
        self.strays: list[int] = []
        self._is_acting = False
        #: Each key and each utterance, for a person.
        self.transcript: list[str] = []

    @contextmanager
    def action(self) -> Iterator[None]:
        """Begins a new action. A key or a click inside the block is part of it, and does not begin another."""
        self.catch_up()
        self.strays += range(self.claimed, len(self.log))
        self.claimed = len(self.log)
        self.action_starts.append(len(self.log))
        self._is_acting = True
        try:
            yield
        finally:
            self._is_acting = False

    def catch_up(self) -> None:
        self.send({"type": "wait"})

    def wait_until(self, holds: Callable[[], bool], timeout: float | None) -> None:
        deadline = time.monotonic() + (self.timeout if timeout is None else timeout)
        while not holds() and time.monotonic() < deadline:
            self.attachment.idle()
            time.sleep(POLL_SECONDS)
            self.catch_up()

    def wait_for_quiet(self, quiet: float, timeout: float | None) -> str | None:
        """Gives why the page was not quiet, if it was not."""
        limit = self.timeout if timeout is None else timeout
        answer = self.ask({"type": "quiet", "quiet": quiet * 1000, "timeout": limit * 1000})
        self.catch_up()
        return next(iter(answer["lines"]), None)

    def ask(self, question: Json) -> Json:
        try:
            return next(reply for reply in self.send(question) if reply["type"] == "answer")
        except UtterError as error:
            raise UtterError(str(error).replace("waitFor", "wait_for").replace("--wait-for", "wait_for")) from None

    def send(self, event: Json, until: str = "done") -> list[Json]:
        replies = self.attachment.send(event, until)
        for reply in replies:
            if reply["type"] in ("finished", "interrupted", "dropped"):
                tokens = reply.get("tokens") or [reply["text"]]
                utterance = Utterance(tokens, reply["type"] != "finished", reply["kind"] == "announcement")
                self.log.append(utterance)
                self.transcript.append(f"  {utterance.text}{' (lost)' * utterance.is_lost}")
            elif reply["type"] == "used" and not self._is_acting:
                self.action_starts.append(len(self.log))
            elif reply["type"] == "error":
                raise UtterError(reply["message"])
            self.log += reply.get("omissions", [])
            for warning in reply.get("warnings", []):
                warnings.warn(f"utter: {warning}", stacklevel=1)
        return replies
