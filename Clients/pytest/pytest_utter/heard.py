"""What a listener heard, and assertions on it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from . import phrases as matching
from .phrases import Phrase, Utterance
from .process import UtterError
from .session import Session, Speech

__tracebackhide__ = True

#: Whether something is absent from these.
Absence = Callable[[list[Utterance]], bool]


class Heard(list[str]):
    """Each utterance that was heard to its end, in order. It compares equal to a list of them.

    Until the listener's next action, an assertion of speech waits for that, and one of silence waits for the page to be
    quiet. If utter has missed some speech, whatever could rest on a phrase's absence raises `UtterError`.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._action = session.action_count
        self._first_stray = len(session.strays)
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
        if not self._stays(lambda said: not matching.why_heard(phrases, said), quiet, timeout):
            raise AssertionError(matching.why_heard(phrases, self._speech.utterances))
        if doubt := matching.why_unknown(self._speech.utterances):
            raise UtterError(f"no verdict: {doubt}")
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
        return not self._stays(lambda said: text not in _texts(said))

    def __len__(self) -> int:
        self._stays(lambda said: not _texts(said))
        self._require_whole()
        return super().__len__()

    def __iter__(self) -> Iterator[str]:
        self._stays(lambda said: not _texts(said))
        self._require_whole()
        return super().__iter__()

    def _require_ended(self) -> None:
        if self._claimed is None:
            raise RuntimeError("nothing is heard until the block ends; assert after it")

    def _is_open(self) -> bool:
        self._require_ended()
        return self._action == self._session.action_count and self._session.attachment.is_open

    def _wait_until(self, holds: Callable[[], bool], timeout: float | None) -> None:
        def is_over() -> bool:
            return not self._is_open() or bool(self.claim().omissions) or holds()

        if self._is_open() and not holds():
            self._session.wait_until(is_over, timeout)

    def _stays(self, holds: Absence, quiet: float | None = None, timeout: float | None = None) -> bool:
        """What is said meanwhile is left for the listener's next question too."""
        session, noise, doubtful = self._session, None, []
        quiet = session.quiet if quiet is None else quiet
        self._require_ended()
        if session.attachment.is_open and holds(self._speech.utterances) and quiet > self._quiet:
            noise = session.wait_for_quiet(quiet, timeout)
            if self._is_open():
                self._show((self._claimed or Speech()) + session.unclaimed)
            else:
                doubtful = session.strays[self._first_stray :] + session.unclaimed.utterances
            self._quiet = 0 if noise or doubtful else quiet
        if not holds(self._speech.utterances):
            return False
        self._require_whole()
        if not holds(doubtful):
            noise = "it was said late, and a later action may be the cause; assert before that action"
        if noise:
            raise UtterError(f"no verdict: {noise}")
        return True

    def _show(self, speech: Speech) -> None:
        self._speech = speech
        self[:] = _texts(speech.utterances)

    def _require_whole(self) -> None:
        if self.omissions:
            raise UtterError(f"no verdict: {self.omissions[0]}")


def _texts(utterances: list[Utterance]) -> list[str]:
    return [utterance.text for utterance in utterances if not utterance.is_lost]
