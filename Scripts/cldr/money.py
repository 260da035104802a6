"""Currencies, and the compact forms of large numbers."""

from __future__ import annotations

import re
import unicodedata

from locales import Entries, Locale, document
from nouns import COUNT, bare, noun

# Every language knows these, and a region its own as well. A sign that several share is the first one's.
WIDELY_USED = [
    "USD", "EUR", "GBP", "JPY", "CNY", "INR", "BRL", "MXN", "CAD", "AUD", "NZD", "CHF", "KRW", "RUB", "TRY", "PLN",
    "SEK", "NOK", "DKK", "CZK", "HUF", "UAH", "HKD", "TWD", "SGD", "THB", "VND", "IDR", "MYR", "PHP", "ILS", "SAR",
    "AED", "EGP", "ZAR", "NGN", "ARS", "CLP", "COP",
]
# These codes are also words, or the names of other things.
UNCLEAR_CODES = [
    "TRY", "PHP", "COP", "CUP", "BOB", "PEN", "MAD", "MOP", "TOP", "SOS", "SHP", "SCR", "SDG", "CVE", "STN", "ERN",
    "DOP", "ILS",
]
POWERS_OF_TEN = range(3, 15)


def own_currency(region: str) -> list[str]:
    """The code of a region's currency, or none for an area such as Latin America."""
    listed = document("supplemental/supplementalData").iterfind(f"currencyData/region[@iso3166='{region}']/currency")
    in_use = [entry.attrib["iso4217"] for entry in listed if "to" not in entry.attrib and "tender" not in entry.attrib]
    return in_use[:1]


def currencies(locale: Locale, region: str) -> Entries:
    own, root = own_currency(region), Locale("root")
    codes = [code for code in dict.fromkeys(own + WIDELY_USED) if names(locale, code)]
    signs: Entries = {}
    for source, width in ((locale, ""), (root, ""), (root, "[narrow]"), (locale, "[narrow]")):
        for code in codes:
            sign = source.get(f"numbers/currencies/currency[{code}]/symbol{width}")
            # A narrow sign of letters, such as "kr", says which currency it is only at home.
            is_telling = not width or code in own or (len(sign) == 1 and unicodedata.category(sign) == "Sc")
            if sign and sign != code and is_telling:
                signs.setdefault(sign, code)
    letters = [sign for sign in signs if re.fullmatch("[A-Za-z]", sign)]
    return {
        "currencies": {code: [noun(names(locale, code))] for code in sorted(codes)},
        "currencySigns": signs,
        "unclearCurrencies": sorted(letters + [code for code in codes if code in UNCLEAR_CODES]),
    }


def names(locale: Locale, code: str) -> dict[str, str]:
    path = f"numbers/currencies/currency[{code}]/displayName"
    forms = {"other": locale.get(path)} | locale.counted(path + "[#]")
    patterns = {category: f"{COUNT} {name}" for category, name in forms.items() if name}
    has_dual = forms.get("two", forms["other"]) != forms["other"]
    return patterns | {"two": forms["two"]} if has_dual else patterns


def magnitudes(locale: Locale) -> Entries:
    """Each short and long spelling, with the long name of the same power of ten."""
    long = compact(locale, "long")
    found: Entries = {}
    for power, patterns in (*compact(locale, "short").items(), *long.items()):
        for pattern in patterns.values() if power in long else ():
            # Spanish "mil M" keeps its capital, which tells it from a thousand metres.
            spelling = bare(pattern) if " " in bare(pattern) else bare(pattern).lower()
            found[spelling] = found[spelling.rstrip(".")] = noun(long[power])
    return found


def spaces_magnitudes(locale: Locale) -> bool:
    """Whether even a single letter stands apart from its number, as in "12 M"."""
    return any(re.fullmatch(r"\{0\} [A-Za-z]", patterns["other"]) for patterns in compact(locale, "short").values())


def compact(locale: Locale, length: str) -> dict[int, dict[str, str]]:
    formats = f"numbers/decimalFormats[latn]/decimalFormatLength[{length}]/decimalFormat"
    found: dict[int, dict[str, str]] = {}
    for power in POWERS_OF_TEN:
        patterns = locale.counted(f"{formats}/pattern[{10**power},#]")
        other = patterns.get("other", "0")
        if other.strip("0"):
            with_digits = {name: text.replace("'", "") for name, text in patterns.items() if "0" in text}
            counted = {name: re.sub("0+", COUNT, text) for name, text in with_digits.items()}
            found.setdefault(power - other.count("0") + 1, counted)
    return found
