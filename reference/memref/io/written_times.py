"""Times as people and programs write them outside ISO 8601, where only one reading is possible.

So 01/03/2026 is not read, and nor is a zone such as CST that gives no offset.
"""

import re

_MONTHS = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_DATES = (
    r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)",  # 2026/03/01
    rf"{_WEEKDAY}(?P<month>[a-z]{{3,9}})\.?\s{_DAY},?\s(?P<year>\d{{4}})",  # March 1st, 2026
    rf"{_WEEKDAY}{_DAY}\s(?P<month>[a-z]{{3,9}}),?\s(?P<year>\d{{4}})",  # Sun, 01 Mar 2026
)
_CLOCK = r"""
    (?: (?: T | ,?\s(?:at\s)? )
        (?P<hour>\d\d?) : (?P<minute>\d\d) (?P<seconds> :\d\d (?:\.\d+)? )?
        (?: \s? (?P<half>[ap]m) )?
        (?: \s? (?: UTC | GMT | Z )
          | \s? [a-z]{0,5} (?P<sign>[+-]) (?P<hours>\d\d?) (?: :? (?P<minutes>\d\d) )?
            (?: \s[a-z]{3,5} | \s\([^()]+\) )?  # the zone's name, which adds nothing
        )?
    )?
"""
_PATTERNS = [re.compile(date + _CLOCK, re.IGNORECASE | re.VERBOSE) for date in _DATES]
_LONGEST = 80  # characters


def as_iso_8601(text: str) -> str | None:
    """The same time in ISO 8601, or None. Whether there is such a day is not checked."""
    if len(text) > _LONGEST:
        return None
    for pattern in _PATTERNS:
        parts = pattern.fullmatch(text)
        if parts:
            return _respelled(parts)
    return None


def _respelled(parts: re.Match[str]) -> str | None:
    month = _month(parts["month"].lower())
    if month is None:
        return None
    day = f"{parts['year']}-{month:02}-{int(parts['day']):02}"
    if parts["hour"] is None:
        return day

    hour = int(parts["hour"])
    if parts["half"]:
        if not 1 <= hour <= 12:
            return None
        hour %= 12
        if parts["half"].lower() == "pm":
            hour += 12
    offset = "Z"
    if parts["sign"]:
        offset = f"{parts['sign']}{int(parts['hours']):02}:{parts['minutes'] or '00'}"
    return f"{day}T{hour:02}:{parts['minute']}{parts['seconds'] or ':00'}{offset}"


def _month(word: str) -> int | None:
    if word.isdecimal():
        return int(word)
    for number, name in enumerate(_MONTHS, 1):
        if name.startswith(word):
            return number
    return None
