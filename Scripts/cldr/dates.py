"""Months, weekdays, and the order of a date's parts."""

from __future__ import annotations

import re

from locales import Entries, Locale, regions

GREGORIAN = "dates/calendars/calendar[gregorian]"
MONTHS = [str(number) for number in range(1, 13)]
WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
FIELDS = {"d": "{day}", "M": "{month}", "L": "{month}", "y": "{year}"}


def name(locale: Locale, kind: str, key: str, context: str = "format", width: str = "wide") -> str:
    return locale.get(f"{GREGORIAN}/{kind}s/{kind}Context[{context}]/{kind}Width[{width}]/{kind}[{key}]")


def spellings(locales: list[Locale], kind: str, key: str) -> list[str]:
    """Every spelling of a month's or a weekday's name, with its full stop and without."""
    written = [
        name(locale, kind, key, context, width).lower()
        for locale in locales
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
    ]
    is_name = re.compile(r"[^\d]+").fullmatch
    return sorted({form for text in written for form in (text, text.rstrip(".")) if is_name(form)})


def names(locale: Locale) -> Entries:
    """Every region's spellings are understood everywhere."""
    everywhere = [Locale(locale.language), *regions(locale.language).values()]
    found: Entries = {
        "weekdays": [[name(locale, "day", day), *spellings(everywhere, "day", day)] for day in WEEKDAYS],
    }
    months = [name(locale, "month", month) for month in MONTHS]
    # Where a month is written with digits, its name is the language file's to give.
    if any(map(str.isdigit, "".join(months))) or locale.language == "zh":
        return found
    alone = [name(locale, "month", month, "stand-alone") or said for month, said in zip(MONTHS, months, strict=True)]
    found["months"] = [[said] for said in months]
    found["monthsAlone"] = alone if alone != months else []
    found["monthSpellings"] = {text: int(month) for month in MONTHS for text in spellings(everywhere, "month", month)}
    return found


def pattern(locale: Locale, skeleton: str) -> str:
    return locale.get(f"{GREGORIAN}/dateTimeFormats/availableFormats/dateFormatItem[{skeleton}]")


def standard_pattern(locale: Locale, length: str) -> str:
    return locale.get(f"{GREGORIAN}/dateFormats/dateFormatLength[{length}]/dateFormat/pattern")


def terms(locale: Locale) -> Entries:
    day_and_month = template(pattern(locale, "MMMMd"))
    whole = template(standard_pattern(locale, "long"))
    found = {"dayMonth": day_and_month, "monthYear": template(pattern(locale, "yMMMM"))}
    if day_and_month in whole:
        found["withYear"] = whole.replace(day_and_month, "{date}")
    return found


def template(date_pattern: str) -> str:
    """A full stop after the day only marks it as an ordinal."""

    def gap(piece: re.Match[str]) -> str:
        return piece.group(1) or FIELDS[piece.group(0)[0]]

    return re.sub(r"'([^']+)'|d+\.?|[ML]+|y+", gap, date_pattern)


def order(locale: Locale) -> Entries:
    fields = "".join(re.findall(r"([dMy])\1*", standard_pattern(locale, "short")))
    # A year that leads with all its digits says nothing of how "07/04" is meant.
    has_short_year_first = standard_pattern(locale, "short").startswith("yy")
    return {"monthFirstRegions": ["all"] if fields == "Mdy" else [], "shortYearFirst": has_short_year_first}
