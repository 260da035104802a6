"""What a listener heard, and assertions on it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from . import phrases as matching
from .phrases import Phrase, Utterance
from .process import UtterError
from .session import Entry, Session

__tracebackhide__ = True

#: Whether something is absent from these.
Absence = Callable[[list[Utterance]], bool]

_ALL = slice(None)


class Heard(list[str]):
    """Each utterance that was heard to its end, in order. It compares equal to a list of them.

    Until the listener's next action, an assertion of speech waits for that. One of silence, a loop and a length wait
    for the page to be quiet. If utter has missed some speech, whatever could rest on a phrase's absence raises
    `UtterError`.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._next_action = len(session.action_starts)
        self._start = session.claimed
        #: `None` inside a `hearing` block, where an assertion would find nothing yet.
        self._entries: list[Entry] | None = None
        #: For how long the page is known to have been quiet since.
        self._quiet: float = 0

    @property
    def lost(self) -> list[str]:
        """Those that were cut short, or never began."""
        return [utterance.text for utterance in self._said if utterance.is_lost]

    @property
    def omissions(self) -> list[str]:
        """Why utter may have missed more."""
        return [entry for entry in self._entries or [] if isinstance(entry, str)]

    def says(self, *phrases: Phrase, timeout: float | None = None) -> Heard:
        """Asserts that these are heard, in this order. Each is a regular expression, or whole words of an utterance."""
        matching.require(phrases)
        self._wait_until(lambda: not matching.why_unheard(phrases, self._said), timeout)
        if fault := matching.why_unheard(phrases, self._said):
            self._require_whole()
            raise AssertionError(fault + "\n  (a later action has closed what was heard)" * self._is_closed)
        return self

    def never(self, *phrases: Phrase, quiet: float | None = None, timeout: float | None = None) -> Heard:
        """Asserts that none of these is said, or would have been, by the time that the page has been quiet."""
        matching.require(phrases)
        if not self._stays(lambda said: not matching.why_heard(phrases, said), quiet, timeout):
            raise AssertionError(matching.why_heard(phrases, self._said))
        return self

    def claim(self) -> Heard:
        """Takes all that has been said up to now, or up to the next action."""
        self._session.claimed = max(self._session.claimed, self._extend())
        return self

    def count(self, value: str) -> int:
        return self.copy().count(value) if value in self else 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, list):
            return NotImplemented
        if not other:
            return not self
        self._wait_until(lambda: len(texts := _texts(self._said)) >= len(other) or texts != other[: len(texts)], None)
        self._require_whole()
        return self.copy() == list(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __contains__(self, text: object) -> bool:
        return not self._stays(lambda said: text not in _texts(said))

    def __bool__(self) -> bool:
        return not self._stays(lambda said: not _texts(said))

    def __len__(self) -> int:
        return len(self._whole())

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole())

    def __reversed__(self) -> Iterator[str]:
        return reversed(self._whole())

    def __getitem__(self, index: Any) -> Any:
        return self._whole(index) if isinstance(index, slice) else self.copy()[index]

    def _whole(self, part: slice = _ALL) -> list[str]:
        """The texts, for whatever could rest on there being no more."""
        is_bounded = part.stop is not None and min(part.start or 0, part.stop, part.step or 1) >= 0
        if not is_bounded or len(_texts(self._said)) < part.stop:
            doubt = self._wait_for_quiet(self._session.quiet, None)
            self._extend()
            if doubt:
                raise UtterError(f"no verdict: {doubt}")
        self._stays(lambda said: not _texts(said)[part])
        self._require_whole()
        return self.copy()[part]

    @property
    def _said(self) -> list[Utterance]:
        if self._entries is None:
            raise RuntimeError("nothing is heard until the block ends; assert after it")
        return _utterances(self._entries)

    @property
    def _is_closed(self) -> bool:
        return len(self._session.action_starts) > self._next_action

    def _extend(self) -> int:
        """Takes in the newer entries of the log, and gives the index at which this now ends."""
        end = self._session.action_starts[self._next_action] if self._is_closed else len(self._session.log)
        self._entries = self._session.log[self._start : end]
        self[:] = _texts(self._said)
        return end

    def _wait_until(self, holds: Callable[[], bool], timeout: float | None) -> None:
        def is_over() -> bool:
            self.claim()
            return holds() or self._is_closed or not self._session.attachment.is_open

        if not holds():
            self._session.wait_until(is_over, timeout)

    def _wait_for_quiet(self, quiet: float, timeout: float | None) -> str | None:
        """Gives the reason if the page was never quiet."""
        if not self._session.attachment.is_open or quiet <= self._quiet:
            return None
        doubt = self._session.wait_for_quiet(quiet, timeout)
        self._quiet = 0 if doubt else quiet
        return doubt

    def _stays(self, holds: Absence, quiet: float | None = None, timeout: float | None = None) -> bool:
        """Whether an absence holds once the page is quiet. What is said meanwhile is left for the next question too."""
        session = self._session
        if not holds(self._said):
            return False
        doubt = self._wait_for_quiet(session.quiet if quiet is None else quiet, timeout)
        end = self._extend()
        if not holds(self._said):
            return False
        self._require_whole()
        unasked = [*session.strays, *range(session.claimed, len(session.log))]
        if not holds(_utterances([session.log[place] for place in unasked if place >= end])):
            doubt = "it was said late, and a later action may be the cause; assert before that action"
        if doubt := doubt or matching.why_unknown(self._said):
            raise UtterError(f"no verdict: {doubt}")
        return True

    def _require_whole(self) -> None:
        if self.omissions:
            raise UtterError(f"no verdict: {self.omissions[0]}")


def _utterances(entries: list[Entry]) -> list[Utterance]:
    return [entry for entry in entries if isinstance(entry, Utterance)]


def _texts(utterances: list[Utterance]) -> list[str]:
    return [utterance.text for utterance in utterances if not utterance.is_lost]
