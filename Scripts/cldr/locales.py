"""Reads CLDR's XML, as Debian's unicode-cldr-core lays it out."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

Entries = dict[str, Any]

COMMON = Path("/usr/share/unicode/cldr/common")
PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
UNVETTED = ("unconfirmed", "provisional")
INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f]")
SECTIONS = ("numbers", "dates", "units")


def version() -> str:
    found = re.search(r'cldrVersion CDATA #FIXED "(\d+)"', (COMMON / "dtd/ldml.dtd").read_text())
    return found.group(1) if found else "unknown"


@cache
def document(path: str) -> ElementTree.Element:
    """The root of one of CLDR's files, or an empty element if there is no such file."""
    file = COMMON / f"{path}.xml"
    return ElementTree.parse(file).getroot() if file.exists() else ElementTree.Element("ldml")


def visible(text: str | None) -> str:
    """Without soft hyphens and marks of direction, and with plain spaces."""
    return re.sub(r"\s", " ", INVISIBLE.sub("", text or ""))


@cache
def ancestry(name: str) -> list[str]:
    """The locale, and then each that it inherits from."""
    if name == "root":
        return [name]
    for entry in document("supplemental/supplementalData").iter("parentLocale"):
        if name in entry.attrib["locales"].split():
            return [name, *ancestry(entry.attrib["parent"])]
    return [name, *ancestry(name.rpartition("_")[0] or "root")]


@cache
def own_values(name: str) -> dict[str, str]:
    """A locale's own values, by paths such as `numbers/currencies/currency[EUR]/displayName[one]`."""
    values: dict[str, str] = {}

    def visit(element: ElementTree.Element, parent: str) -> None:
        keys = [value for key, value in element.attrib.items() if key not in ("draft", "references")]
        path = parent + element.tag + (f"[{','.join(keys)}]" if keys else "")
        if len(element) == 0 and element.get("draft") not in UNVETTED:
            values[path] = visible(element.text)
        for child in element:
            visit(child, path + "/")

    for section in document(f"main/{name}"):
        if section.tag in SECTIONS:
            visit(section, "")
    return values


class Locale:
    def __init__(self, name: str, inherits_root: bool = True) -> None:
        self.name = name
        self.language = name.partition("_")[0]
        self.sources = [source for source in ancestry(name) if inherits_root or source != "root"]

    def get(self, path: str) -> str:
        """The value at a path. It is empty if neither this locale nor an ancestor has one."""
        return next((own_values(name)[path] for name in self.sources if path in own_values(name)), "")

    def counted(self, path: str) -> dict[str, str]:
        """The value for each plural category that has one. The category takes the place of `#` in the path."""
        values = {category: self.get(path.replace("#", category)) for category in PLURAL_CATEGORIES}
        return {category: value for category, value in values.items() if value}


def languages() -> list[str]:
    return sorted(file.stem for file in (COMMON / "main").glob("*.xml") if file.stem.isalpha() and file.stem != "root")


def regions(language: str) -> dict[str, Locale]:
    """The language's locale in each region. Of two scripts, the one that is usual there."""
    found: dict[str, Locale] = {}
    for file in sorted((COMMON / "main").glob(f"{language}_*.xml")):
        *start, region = file.stem.split("_")
        is_region = re.fullmatch(r"[A-Z]{2}|\d{3}", region) is not None
        if is_region and start[1:] in ([], [likely(f"{language}_{region}")[1]]):
            found[region] = Locale(file.stem)
    return found


@cache
def likely(name: str) -> list[str]:
    """The language, script and region that a locale most likely stands for."""
    table = document("supplemental/likelySubtags").iter("likelySubtag")
    full = {entry.attrib["from"]: entry.attrib["to"] for entry in table}
    return (full.get(name) or full[name.partition("_")[0]]).split("_")
