"""What a listener heard, and assertions on it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from . import phrases as matching
from .phrases import Phrase
from .process import UtterError
from .session import Session, Speech

__tracebackhide__ = True


class Heard(list[str]):
    """Each utterance that was heard to its end, in order. It compares equal to a list of them.

    Until the listener's next action, an assertion of speech waits for that, and one of silence waits for the page to be
    quiet. If utter has missed some speech, whatever could rest on a phrase's absence raises `UtterError`.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._action = session.action_count
        #: `None` inside a `hearing` block, where an assertion would find nothing yet.
        self._claimed: Speech | None = None
        self._speech = Speech()
        #: For how long the page is known to have been quiet since.
        self._quiet: float = 0

    @property
    def lost(self) -> list[str]:
        """Those that were cut short, or never began."""
        return [utterance.text for utterance in self._speech.utterances if utterance.is_lost]

    @property
    def omissions(self) -> list[str]:
        """Why utter may have missed more."""
        return self._speech.omissions

    def says(self, *phrases: Phrase, timeout: float | None = None) -> Heard:
        """Asserts that these are heard, in this order. Each is a regular expression, or whole words of an utterance."""
        matching.require(phrases)
        self._wait_until(lambda: not matching.why_unheard(phrases, self._speech.utterances), timeout)
        if fault := matching.why_unheard(phrases, self._speech.utterances):
            self._require_whole()
            raise AssertionError(fault)
        return self

    def never(self, *phrases: Phrase, quiet: float | None = None, timeout: float | None = None) -> Heard:
        """Asserts that none of these is said, or would have been, by the time that the page has been quiet."""
        matching.require(phrases)
        if not self._stays(lambda: not matching.why_heard(phrases, self._speech.utterances), quiet, timeout):
            raise AssertionError(matching.why_heard(phrases, self._speech.utterances))
        return self

    def claim(self) -> Heard:
        """Takes all that has been said since the listener was last asked."""
        self._claimed = (self._claimed or Speech()) + self._session.claim()
        self._show(self._claimed)
        return self

    def count(self, value: str) -> int:
        return self.copy().count(value) if value in self else 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, list):
            return NotImplemented
        if not other:
            return not self
        self._wait_until(lambda: len(texts := self.copy()) >= len(other) or texts != other[: len(texts)], None)
        self._require_whole()
        return self.copy() == list(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __contains__(self, text: object) -> bool:
        return not self._stays(lambda: text not in self.copy())

    def __len__(self) -> int:
        self._stays(lambda: not self.copy())
        self._require_whole()
        return super().__len__()

    def __iter__(self) -> Iterator[str]:
        self._require_whole()
        return super().__iter__()

    def _is_open(self) -> bool:
        if self._claimed is None:
            raise RuntimeError("nothing is heard until the block ends; assert after it")
        return self._action == self._session.action_count and self._session.attachment.is_open

    def _wait_until(self, holds: Callable[[], bool], timeout: float | None) -> None:
        if self._is_open() and not holds():
            self._session.wait_until(lambda: bool(self.claim().omissions) or holds(), timeout)

    def _stays(self, holds: Callable[[], bool], quiet: float | None = None, timeout: float | None = None) -> bool:
        """What is said meanwhile is left for the listener's next question too."""
        quiet, noise = self._session.quiet if quiet is None else quiet, None
        if self._is_open() and holds() and quiet > self._quiet:
            noise = self._session.wait_for_quiet(quiet, timeout)
            self._show((self._claimed or Speech()) + self._session.unclaimed)
            self._quiet = 0 if noise else quiet
        if not holds():
            return False
        self._require_whole()
        if noise:
            raise UtterError(f"no verdict: {noise}; give it a longer timeout, or if it never rests, quiet=0")
        return True

    def _show(self, speech: Speech) -> None:
        self._speech = speech
        self[:] = [utterance.text for utterance in speech.utterances if not utterance.is_lost]

    def _require_whole(self) -> None:
        if self.omissions:
            raise UtterError(f"no verdict: {self.omissions[0]}")
