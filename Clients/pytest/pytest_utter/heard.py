"""What a listener heard, and assertions on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from .process import UtterError


class Heard(list[str]):
    """Each utterance that was heard to its end, in order. It compares equal to a list of them.

    If utter has missed some speech, whatever could rest on a phrase's absence raises `UtterError`.
    """

    def __init__(self, finished: Iterable[str] = (), lost: Iterable[str] = ()) -> None:
        super().__init__(finished)
        #: Those that were cut short, or never began.
        self.lost: list[str] = list(lost)
        #: Why utter may have missed more.
        self.omissions: list[str] = []
        #: Inside a `hearing` block, where an assertion would find nothing yet.
        self.is_pending = False

    def says(self, *phrases: str) -> Heard:
        """Asserts that these were heard, in this order. Each can be part of an utterance."""
        __tracebackhide__ = True
        self._require_filled()
        if (missing := self.first_missing(phrases)) is not None:
            self._require_whole()
            earlier = phrases[: phrases.index(missing)]
            raise AssertionError(
                f"{missing!r} was not heard{f' after {earlier[-1]!r}' if earlier else ''}{self.listing()}"
            )
        return self

    def never(self, *phrases: str) -> Heard:
        """Asserts that none of these was said, or would have been."""
        __tracebackhide__ = True
        self._require_filled()
        for phrase in phrases:
            if any(phrase in text for text in [*self._texts, *self.lost]):
                raise AssertionError(f"{phrase!r} was said{self.listing()}")
        self._require_whole()
        return self

    def first_missing(self, phrases: Iterable[str]) -> str | None:
        rest = "\n".join(self._texts)
        for phrase in phrases:
            _, found, rest = rest.partition(phrase)
            if not found:
                return phrase
        return None

    def listing(self) -> str:
        lines = [f"heard: {text}" for text in self._texts] + [f"lost:  {text}" for text in self.lost]
        return "".join(f"\n  {line}" for line in lines or ["(silence)"])

    def count(self, value: str) -> int:
        self._require_whole()
        return super().count(value)

    def __eq__(self, other: object) -> bool:
        self._require_whole()
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __contains__(self, text: object) -> bool:
        if text not in self._texts:
            self._require_whole()
        return text in self._texts

    def __iter__(self) -> Iterator[str]:
        self._require_whole()
        return super().__iter__()

    def __len__(self) -> int:
        self._require_whole()
        return super().__len__()

    @property
    def _texts(self) -> list[str]:
        return self.copy()

    def _require_whole(self) -> None:
        __tracebackhide__ = True
        if self.omissions:
            raise UtterError(f"no verdict: {self.omissions[0]}")

    def _require_filled(self) -> None:
        if self.is_pending:
            raise RuntimeError("nothing is heard until the block ends; assert after it")
