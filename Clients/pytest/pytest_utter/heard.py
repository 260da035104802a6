"""What a listener heard, and assertions on it."""

from __future__ import annotations

from collections.abc import Iterable


class Heard(list[str]):
    """Each utterance that was heard to its end, in order. It compares equal to a list of them."""

    def __init__(self, finished: Iterable[str] = (), lost: Iterable[str] = ()) -> None:
        super().__init__(finished)
        #: Those that were cut short, or never began.
        self.lost: list[str] = list(lost)

    def says(self, *phrases: str) -> Heard:
        """Asserts that these were heard, in this order. Each can be part of an utterance."""
        __tracebackhide__ = True
        if (missing := self.first_missing(phrases)) is not None:
            raise AssertionError(
                f"{missing!r} was not heard{' in that order' if len(phrases) > 1 else ''}{self.listing()}"
            )
        return self

    def never(self, *phrases: str) -> Heard:
        """Asserts that none of these was said, or would have been."""
        __tracebackhide__ = True
        for phrase in phrases:
            if any(phrase in text for text in [*self, *self.lost]):
                raise AssertionError(f"{phrase!r} was said{self.listing()}")
        return self

    def first_missing(self, phrases: Iterable[str]) -> str | None:
        rest = "\n".join(self)
        for phrase in phrases:
            _, found, rest = rest.partition(phrase)
            if not found:
                return phrase
        return None

    def listing(self) -> str:
        lines = [f"heard: {text}" for text in self] + [f"lost:  {text}" for text in self.lost]
        return "".join(f"\n  {line}" for line in lines or ["(silence)"])
