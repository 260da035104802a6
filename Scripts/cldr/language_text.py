"""Writes entries as a language file."""

from __future__ import annotations

import json
import re
from typing import Any

from locales import Entries

# One key of these may list several spellings.
BY_SPELLING = ("currencySigns", "magnitudes", "units", "timeUnits", "relativeTimeUnits", "monthSpellings")
LISTS_OF_SPELLINGS = ("months", "weekdays")
NEEDS_QUOTES = re.compile(r"""^$|^[-\s%@`~*&!|>=?]|\s$|[\[\]{}#:,"'\u00a0]|^(null|true|false|no|on|off)$""")


def text(entries: Entries, indent: str = "") -> str:
    """The entries as YAML, with a line for each entry of a table."""
    lines = []
    for key, value in entries.items():
        if isinstance(value, dict):
            lines.append(f"{indent}{flow(key)}:")
            lines += [f"{indent}  {flow(name)}: {flow(entry)}" for name, entry in folded(key, value).items()]
        else:
            lines.append(f"{indent}{flow(key)}: {flow(folded(key, value))}")
    return "".join(line + "\n" for line in lines)


def folded(key: str, value: Any) -> Any:
    if key in LISTS_OF_SPELLINGS:
        return [listed(spellings) for spellings in value]
    if key not in BY_SPELLING:
        return value
    alike: dict[str, list[str]] = {}
    for spelling, entry in value.items():
        alike.setdefault(json.dumps(entry), []).append(spelling)
    return {listed(spellings): json.loads(entry) for entry, spellings in alike.items()}


def listed(spellings: list[str]) -> str:
    """A plain space parts two spellings, so one inside a spelling is a no-break space."""
    return " ".join(spelling.replace(" ", "\u00a0") for spelling in spellings)


def flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(entry)}" for key, entry in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, str) and not NEEDS_QUOTES.search(value):
        return value
    return json.dumps(value, ensure_ascii=False).replace("\u00a0", "\\_")
