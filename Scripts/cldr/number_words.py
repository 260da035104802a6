"""Separators, plural rules, and the rules that spell numbers."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from locales import Entries, Locale, ancestry, document, regions, visible

# utter spells English and Mandarin itself, and leaves Arabic's digits to the engine.
WITHOUT_RULES = ("en", "zh", "ar")
# Swiss German differs from German only in how it writes one sound.
SAME_SOUND = ("de_CH",)
# The rule sets that each of utter's forms can come from, the best first.
FORMS = {
    "plain": ["cardinal-sinokorean", "numbering"],
    "masculine": ["cardinal-masculine"],
    "feminine": ["cardinal-feminine"],
    "neuter": ["cardinal-neuter"],
    "native": ["cardinal-native-attributive"],
    "ordinal": ["ordinal-masculine", "ordinal-r", "ordinal"],
    "shortOrdinal": ["ordinal-masculine-adjective"],
    "feminineOrdinal": ["ordinal-feminine"],
    "neuterOrdinal": ["ordinal-neuter", "ordinal-s"],
    "obliqueOrdinal": ["ordinal-n"],
}
OWN_FORMS: dict[str, dict[str, list[str]]] = {
    "de": {"feminineOrdinal": ["ordinal"], "day": ["ordinal-r"]},
    "ru": {
        "day": ["ordinal-neuter"],
        "obliqueOrdinal": ["ordinal-masculine-genitive"],
        "yearInDate": ["ordinal-masculine-genitive"],
    },
}
SUBSTITUTION = re.compile(r"([←→=])%*(?:spellout-)?([\w-]*)\1")
PARTS = {"←": "head", "→": "rest", "=": "whole"}
PLURAL = re.compile(r"\$\(cardinal,(.*?)\)\$")
IN_DIGITS = re.compile(r"[←→=][#0]")


def separators(locale: Locale) -> Entries:
    symbols = "numbers/symbols[latn]"
    marks = {"decimalMark": "," if locale.get(f"{symbols}/decimal") == "," else "."}
    # Where the comma is decimal, people group with spaces too, whatever CLDR prefers.
    groups_with_spaces = locale.get(f"{symbols}/group") == " " or marks["decimalMark"] == ","
    return {**marks, "groupsWithSpaces": groups_with_spaces}


def decimal_marks(locale: Locale) -> Entries:
    """Where the comma is usual, the regions that use the point are a list, which a user's file can replace."""
    usual = separators(Locale(locale.language))
    if usual["decimalMark"] == ".":
        return separators(locale)
    listed = [name for name, own in regions(locale.language).items() if separators(own)["decimalMark"] == "."]
    return separators(locale) | {"decimalMark": ",", "decimalPointRegions": listed}


def plural_rules(locale: Locale) -> Entries:
    for rules in document("supplemental/plurals").iter("pluralRules"):
        if locale.language in rules.attrib["locales"].split():
            conditions = {rule.attrib["count"]: (rule.text or "").partition("@")[0].strip() for rule in rules}
            return {category: condition for category, condition in conditions.items() if condition}
    return {}


def terms(locale: Locale) -> Entries:
    """The words for a minus sign and a decimal mark."""
    found: Entries = {}
    for listed in rule_sets(locale).values():
        rules = {rule.attrib["value"]: text(rule) for rule in listed}
        if minus := re.fullmatch(r"([^→]+?) ?→→", rules.get("-x", "")):
            found.setdefault("minus", f"{minus.group(1)} {{amount}}")
        if point := re.fullmatch(r"←← ?([^←→$]+?) ?→+", rules.get("x.x", "")):
            found.setdefault("decimal", f"{{whole}} {point.group(1)} {{fraction}}")
    return found


def number_rules(locale: Locale) -> Entries:
    """Each form's rules, and those of the sets that they draw on."""
    if locale.language in WITHOUT_RULES:
        return {}
    sets = rule_sets(locale)
    forms: Entries = {}
    for form, names in (FORMS | OWN_FORMS.get(locale.language, {})).items():
        if name := next((name for name in names if name in sets), None):
            forms[form] = name
    return with_rules(forms, sets)


def plain_rules(locale: Locale) -> Entries:
    """For a language whose other words are a user's own. It has CLDR's plurals only if its rules need them."""
    sets = rule_sets(locale)
    found = with_rules({"plain": "numbering"}, sets) if "numbering" in sets else {}
    return found | ({"plurals": plural_rules(locale)} if "|other " in str(found) else {})


def with_rules(forms: Entries, sets: dict[str, list[Element]]) -> Entries:
    wanted, rules = list(forms.values()), {}
    for name in wanted:
        if name not in rules:
            rules[name] = {key(rule): wording(rule, name) for rule in sets[name] if rule.attrib["value"].isdigit()}
            wanted += re.findall(r"\{(?:head|rest|whole) ([\w-]+)\}", " ".join(filter(None, rules[name].values())))
    return {"numberForms": forms, "numberRules": rules}


def rule_sets(locale: Locale) -> dict[str, list[Element]]:
    sets: dict[str, list[Element]] = {}
    for name in ancestry(locale.name)[:-1]:
        for group in document(f"rbnf/{name}").iterfind("rbnf/rulesetGrouping[@type='SpelloutRules']"):
            if not sets and name not in SAME_SOUND:
                sets = {rules.attrib["type"].removeprefix("spellout-"): list(rules) for rules in group}
    return sets


def text(rule: Element) -> str:
    return visible(rule.text).removesuffix(";").removeprefix("'")


def key(rule: Element) -> str:
    return "/".join(filter(None, (rule.get("value"), rule.get("radix")))).replace(",", "")


def wording(rule: Element, own_set: str) -> str | None:
    """A rule with gaps for CLDR's arrows. `None` if it falls back on digits, or has an arrow that utter lacks."""
    if IN_DIGITS.search(text(rule)) or "→→→" in text(rule):
        return None

    def choice(plural: re.Match[str]) -> str:
        return "{" + "|".join(f"{name} {word}" for name, word in re.findall(r"(\w+)\{(.*?)\}", plural.group(1))) + "}"

    def gap(arrows: re.Match[str]) -> str:
        return f"{{{PARTS[arrows.group(1)]} {arrows.group(2) or own_set}}}"

    return SUBSTITUTION.sub(gap, PLURAL.sub(choice, text(rule)))
