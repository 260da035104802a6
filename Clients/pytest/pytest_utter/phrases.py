"""Finding a phrase in what was said, and showing why it was or was not found."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

Phrase = str | re.Pattern[str]
Span = tuple[int, int]

#: Of the pairs of letters that two texts share, the share below which one is no near miss of the other.
LEAST_LIKENESS = 0.3


@dataclass(frozen=True, eq=False)
class Utterance:
    #: Its text, in the pieces that a phrase may not split. utter decides what those are.
    tokens: Sequence[str]
    is_lost: bool = False
    is_announcement: bool = False

    @property
    def text(self) -> str:
        return "".join(self.tokens)

    def find(self, phrase: Phrase, start: int = 0) -> Span | None:
        if isinstance(phrase, re.Pattern):
            return match.span() if (match := phrase.search(self.text, start)) else None
        phrase = phrase.strip()
        edges = [0, *accumulate(map(len, self.tokens))]
        spans = ((edge, edge + len(phrase)) for edge in edges if edge >= start and self.text.startswith(phrase, edge))
        return next((span for span in spans if span[1] in edges), None)

    def clauses(self, count: int) -> Iterator[Span]:
        """Each run of so many of the pieces between its commas."""
        pieces = [match.span() for match in re.finditer(r"[^,\s][^,]*", self.text)]
        return ((start, pieces[index : index + count][-1][1]) for index, (start, _) in enumerate(pieces))


def require(phrases: Sequence[Phrase]) -> None:
    are_usable = (each.strip() if isinstance(each, str) else isinstance(each, re.Pattern) for each in phrases)
    if not phrases or not all(are_usable):
        raise TypeError("give one or more phrases, each a regular expression or a string that is not empty")


def why_unheard(phrases: Sequence[Phrase], said: Sequence[Utterance]) -> str | None:
    """`None` if they were all heard out, in this order."""
    rest, start = [utterance for utterance in said if not utterance.is_lost], 0
    for index, phrase in enumerate(phrases):
        while rest and not (span := rest[0].find(phrase, start)):
            rest, start = rest[1:], 0
        if not rest or not span:
            after = f" after {_quoted(phrases[index - 1])}" if index else ""
            return f"{_quoted(phrase)} was not heard{after}{_listing(said, _nearest(phrase, said), ' nearest')}"
        start = span[1]
    return None


def why_heard(phrases: Sequence[Phrase], said: Sequence[Utterance]) -> str | None:
    """`None` if none was said, or would have been."""
    for phrase in phrases:
        for utterance in said:
            if span := utterance.find(phrase):
                return f"{_quoted(phrase)} was said{_listing(said, (utterance, span))}"
    return None


def why_unknown(said: Sequence[Utterance]) -> str | None:
    """Why a phrase could be among these, although it is not found."""
    is_hidden = any(utterance.is_announcement and "[private]" in utterance.text for utterance in said)
    return "an announcement repeats a secret, so its words are hidden" if is_hidden else None


def _nearest(phrase: Phrase, said: Sequence[Utterance]) -> tuple[Utterance, Span] | None:
    def pairs(text: str) -> set[str]:
        return {text.lower()[index : index + 2] for index in range(max(1, len(text) - 1))}

    def likeness(place: tuple[Utterance, Span]) -> float:
        own = pairs(place[0].text[slice(*place[1])])
        return 2 * len(own & pairs(wanted)) / (len(own) + len(pairs(wanted)))

    wanted = phrase if isinstance(phrase, str) else phrase.pattern
    places = [(utterance, span) for utterance in said for span in utterance.clauses(wanted.count(",") + 1)]
    best = max(places, key=likeness, default=None)
    return best if best and likeness(best) >= LEAST_LIKENESS else None


def _listing(said: Sequence[Utterance], marked: tuple[Utterance, Span] | None, note: str = "") -> str:
    lines = []
    for utterance in said:
        lines.append(f"{'lost: ' if utterance.is_lost else 'heard:'} {utterance.text}")
        if marked and marked[0] is utterance:
            start, end = marked[1]
            lines.append(" " * (len("heard: ") + start) + "^" * (end - start) + note)
    return "".join(f"\n  {line}" for line in lines or ["(silence)"])


def _quoted(phrase: Phrase) -> str:
    return f'"{phrase}"' if isinstance(phrase, str) else f"/{phrase.pattern}/"
