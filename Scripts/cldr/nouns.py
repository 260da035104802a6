"""Turns CLDR's patterns for a count, such as "{0} metres", into a language file's nouns."""

from __future__ import annotations

from locales import Entries

Noun = str | Entries
COUNT = "{0}"


def bare(pattern: str) -> str:
    return pattern.replace(COUNT, "").strip()


def noun(patterns: dict[str, str]) -> Noun:
    """`metre/metres` where that says it all, and otherwise a form for each plural category."""
    forms = {category: form(pattern) for category, pattern in patterns.items()}
    # A language with a dual says "two hours" in one word. Elsewhere, a pattern without its count is a slip.
    alone = [category for category, pattern in patterns.items() if COUNT not in pattern and "two" in patterns]
    one, other = forms.get("one", forms["other"]), forms["other"]
    further = {text for category, text in forms.items() if category != "one"}
    if further == {other} and not alone and not set("{/") & set(one + other):
        return other if one == other else f"{one}/{other}"
    return {**forms, "alone": alone} if alone else forms


def form(pattern: str) -> str:
    return bare(pattern) if pattern.startswith(COUNT) else pattern.replace(COUNT, "{amount}")


def with_rate(plain: Noun, per: str) -> Entries:
    if isinstance(plain, dict):
        return {**plain, "per": per}
    one, _, other = plain.partition("/")
    return {"one": one, "other": other or one, "per": per}
