"""Units, lengths of time, and the times relative to now."""

from __future__ import annotations

from locales import Entries, Locale
from money import magnitudes
from nouns import COUNT, Noun, bare, noun, with_rate

# The units that interfaces show. CLDR has many more, whose symbols are more often something else: "A", "K", "ct".
MEASURES = {
    "length": "kilometer meter centimeter millimeter micrometer nanometer mile yard foot inch",
    "area": "square-kilometer square-meter square-centimeter square-foot square-mile hectare",
    "volume": "liter milliliter centiliter deciliter cubic-meter cubic-centimeter gallon fluid-ounce tablespoon "
    "teaspoon",
    "mass": "kilogram gram milligram microgram metric-ton pound ounce",
    "speed": "kilometer-per-hour mile-per-hour meter-per-second",
    "angle": "degree",
    "temperature": "celsius fahrenheit",
    "pressure": "hectopascal kilopascal pascal millibar millimeter-ofhg",
    "energy": "kilocalorie calorie kilojoule kilowatt-hour",
    "power": "watt milliwatt kilowatt megawatt horsepower",
    "electric": "volt milliampere ohm",
    "frequency": "hertz kilohertz megahertz gigahertz",
    "digital": "byte kilobyte megabyte gigabyte terabyte petabyte megabit gigabit",
    "graphics": "pixel megapixel",
    "duration": "second nanosecond microsecond",
    "concentr": "percent permille",
}
TIMES = ["millisecond", "second", "minute", "hour", "day", "week", "month", "year"]
TENSES = ("past", "future")
# The grammar looks for the parts of a clock under these.
CLOCK_KEYS = {"hour": "h", "minute": "min", "second": "s"}
GENDERS = {"masculine": "masculine", "inanimate": "masculine", "feminine": "feminine", "neuter": "neuter"}
# The symbols that CLDR falls back on for these, such as "m" for a month, are not understood everywhere.
ONLY_IN_OWN_SPELLING = [
    "digital-byte", "mass-metric-ton", "duration-day", "duration-week", "duration-month", "duration-year",
]
UNIVERSAL = {"speed-mile-per-hour": ["mph"]}
HINDI_ABBREVIATION_MARK = "॰"
FIRST_IDEOGRAPH = "\u3400"


def patterns(locale: Locale, unit: str, length: str) -> dict[str, str]:
    return locale.counted(f"units/unitLength[{length}]/unit[{unit}]/unitPattern[#]")


def rate(locale: Locale) -> Entries:
    pattern = locale.get("units/unitLength[long]/compoundUnit[per]/compoundUnitPattern")
    return {} if "/" in pattern else {"per": pattern.format("{amount}", "{unit}")}


def unit_noun(locale: Locale, unit: str) -> Noun:
    """A period has its own wording of "per hour", where the language's usual one would be wrong."""
    names = patterns(locale, unit, "long")
    per = locale.get(f"units/unitLength[long]/unit[{unit}]/perUnitPattern").format("{amount}")
    usual = rate(locale).get("per", "").replace("{unit}", bare(names.get("one", names["other"])))
    is_own = unit.startswith("duration") and per not in ("", usual) and "/" not in per and locale.language != "zh"
    return with_rate(noun(names), per) if is_own else noun(names)


def spellings(locale: Locale, unit: str, lengths: tuple[str, ...]) -> list[str]:
    """A unit's abbreviations. A name that is written in full needs no putting into words."""
    sources = [patterns(Locale(locale.name, inherits_root=False), unit, length) for length in lengths]
    if unit not in ONLY_IN_OWN_SPELLING:
        sources.append(patterns(Locale("root"), unit, "short"))
    in_full = patterns(locale, unit, "long")
    # Arabic writes a unit's singular after any number, and says the form that agrees.
    names = {bare(pattern) for category, pattern in in_full.items() if "two" not in in_full or category != "one"}
    after_count = [bare(pattern) for source in sources for pattern in source.values() if pattern.startswith(COUNT)]
    after_count += [written.replace(HINDI_ABBREVIATION_MARK, "") for written in after_count] + UNIVERSAL.get(unit, [])
    abbreviations = [written for written in after_count if written not in names and written < FIRST_IDEOGRAPH]
    # A rate is read from its parts, each of which a user can rename.
    return [written for written in abbreviations if "/" not in written]


def table(locale: Locale, units: list[str], lengths: tuple[str, ...]) -> Entries:
    """A spelling that two units share belongs to the one whose short form it is."""
    found: Entries = {}
    for count in range(1, len(lengths) + 1):
        for unit in units:
            for spelling in spellings(locale, unit, lengths[:count]) if patterns(locale, unit, "long") else ():
                found.setdefault(spelling, unit_noun(locale, unit))
    return found


def measure_units() -> list[str]:
    return [f"{kind}-{name}" for kind, names in MEASURES.items() for name in names.split()]


def measures(locale: Locale) -> Entries:
    short, narrow = (table(locale, measure_units(), lengths) for lengths in (("short",), ("short", "narrow")))
    # The narrow "mb" of a millibar is more often a megabyte, and Portuguese "mi" is millions before it is miles.
    taken = {spelling.lower() for spelling in short}
    found = short | {spelling: unit for spelling, unit in narrow.items() if len(spelling) > 1 and spelling not in taken}
    large = [spelling for spelling in magnitudes(locale) if len(spelling) > 1]
    return {spelling: unit for spelling, unit in found.items() if spelling not in large}


def time_units(locale: Locale) -> Entries:
    """The units of time, less any spelling that is also a measure's. "m" needs "ago" or the like to be a time."""
    found = table(locale, [f"duration-{name}" for name in TIMES], ("short", "narrow"))
    found = {spelling.rstrip("."): unit for spelling, unit in found.items()} | found
    others = measures(locale)
    clear = {spelling: unit for spelling, unit in found.items() if others.get(spelling.rstrip("."), unit) == unit}
    return clear | {key: unit_noun(locale, f"duration-{name}") for name, key in CLOCK_KEYS.items()}


def genders(locale: Locale) -> Entries:
    """The units' names, so that a number agrees with one that is written in full."""
    found: dict[str, list[str]] = {}
    for unit in measure_units() + [f"duration-{name}" for name in TIMES]:
        if gender := GENDERS.get(locale.get(f"units/unitLength[long]/unit[{unit}]/gender")):
            relative = inside(locale, unit.removeprefix("duration-"), "past")
            names = {bare(text).lower() for text in (*patterns(locale, unit, "long").values(), *relative.values())}
            found[gender] = sorted({*found.get(gender, []), *filter(str.isalpha, names)})
    return found


def relative_times(locale: Locale) -> Entries:
    """The words around a count, as in "3 days ago", and the units that are written or said otherwise between them."""
    frames = {tense: frame(locale, tense) for tense in TENSES}
    before, after = (sorted({words[side] for words in frames.values()} - {""}) for side in (0, 1))
    if not before + after:
        return {}
    plain = time_units(locale)
    units: Entries = {}
    for name in reversed(TIMES[1:]):
        units |= relative_unit(locale, name, plain)
    return {"relativeTimeUnits": units, "cues": {"relative": before, "relativeAfter": after}}


def relative_unit(locale: Locale, name: str, plain: Entries) -> Entries:
    said = inside(locale, name, "past")
    short = [inside(locale, name + width, tense) for width in ("-short", "-narrow") for tense in TENSES]
    written = [bare(pattern) for forms in short for pattern in forms.values() if pattern.startswith(COUNT)]
    usual = [spelling for spelling, unit in plain.items() if unit == unit_noun(locale, f"duration-{name}")]
    is_said_as_usual = said == patterns(locale, f"duration-{name}", "long")
    needless = [*map(bare, said.values()), *(usual if is_said_as_usual else [])]
    return {spelling: noun(said) for spelling in written + usual if "other" in said and spelling not in needless}


def relative_patterns(locale: Locale, field: str, tense: str) -> dict[str, str]:
    return locale.counted(f"dates/fields/field[{field}]/relativeTime[{tense}]/relativeTimePattern[#]")


def frame(locale: Locale, tense: str) -> tuple[str, str]:
    """What stands before the count, and what stands after the unit."""
    before, _, minutes = relative_patterns(locale, "minute", tense)["other"].partition(COUNT)
    years = relative_patterns(locale, "year", tense)["other"]
    last = minutes.split()[-1]
    return before.strip(), last if years.endswith(last) else ""


def inside(locale: Locale, field: str, tense: str) -> dict[str, str]:
    """The patterns, without the words that frame them."""
    before, after = frame(locale, tense)
    return {
        category: pattern.removeprefix(before).removesuffix(after).strip()
        for category, pattern in relative_patterns(locale, field, tense).items()
        if pattern.startswith(before) and pattern.endswith(after)
    }
