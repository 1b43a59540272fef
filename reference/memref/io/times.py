"""Timestamps and durations: RFC 3339, and the wider ISO 8601 that specs like to cite."""

import re
from datetime import UTC, date, datetime, timedelta
from typing import Any, Literal

from memref.io import written_times

RFC_3339 = re.compile(
    r"\d{4}-\d\d-\d\d[Tt]([01]\d|2[0-3]):\d\d:\d\d(\.\d+)?([Zz]|[+-]\d\d:[0-5]\d)", re.ASCII
)
_ISO_8601 = re.compile(
    r"""
    (?P<date> \d{4} -? (?: \d\d-?\d\d | W\d\d-?\d | (?P<ordinal>\d{3}) ) )
    (?: [T ]
        (?P<time> \d\d (?: :?\d\d (?: :?\d\d (?: [.,](?P<fraction>\d+) )? )? )? )
        (?P<zone> Z | [+-]\d\d (?: :?[0-5]\d )? )?
    )?
    """,
    re.ASCII | re.VERBOSE,
)
_LEAP_SECOND = re.compile(r"(\d\d:?\d\d:?)60")
_MICROSECOND_DIGITS = 6  # all that `datetime` holds
_END_OF_DAY = re.compile(r"24(:?00){0,2}")

_AMOUNT = r"(\d{1,18}(?:[.,]\d+)?)"
_DURATION = re.compile(
    rf"P(?!$)(?:{_AMOUNT}Y)?(?:{_AMOUNT}M)?(?:{_AMOUNT}W)?(?:{_AMOUNT}D)?"
    rf"(?:T(?!$)(?:{_AMOUNT}H)?(?:{_AMOUNT}M)?(?:{_AMOUNT}S)?)?",
    re.ASCII,
)
_DAY = 86_400
_UNIT_SECONDS = (365 * _DAY, 30 * _DAY, 7 * _DAY, _DAY, 3600, 60, 1)


class Timestamp(str):
    """A time in UTC that remembers how it was written.

    As text it equals every other spelling of its instant. `compare` also asks for `precision`,
    because 10:00 and 10:00Z read as one instant, although the first has lost its zone.
    """

    written: str

    def precision(self) -> tuple[bool, bool, str]:
        """Whether it gives a time of day, whether it gives a zone, and its fraction of a second."""
        parts = _ISO_8601.fullmatch(self.written.upper())
        assert parts is not None
        return bool(parts["time"]), bool(parts["zone"]), (parts["fraction"] or "").rstrip("0")

    def is_exact(self) -> bool:
        """Whether its text in UTC says just what was written, no more and no less."""
        _, has_zone, fraction = self.precision()
        return has_zone and len(fraction) <= _MICROSECOND_DIGITS


def instant(value: Any) -> datetime | None:
    """The moment that ISO 8601 text names, or None.

    No zone means UTC, and a date means its midnight.
    """
    if not isinstance(value, str):
        return None
    if RFC_3339.fullmatch(value):
        try:
            return datetime.fromisoformat(value)
        except ValueError:
            pass  # a leap second or lower case, which the slower way below can read
    parts = _ISO_8601.fullmatch(value.upper())
    if parts is None:
        return None
    try:
        return _instant_of(parts)
    except (ValueError, OverflowError):
        return None


def _instant_of(parts: re.Match[str]) -> datetime:
    """Python reads neither a day of the year, nor 24:00, nor a leap second, so this does."""
    day = parts["date"]
    if parts["ordinal"]:
        day = _day_of_year(int(day[:4]), int(parts["ordinal"])).isoformat()
    time = parts["time"] or "00"
    zone = parts["zone"] or "Z"

    if _END_OF_DAY.fullmatch(time):
        return datetime.fromisoformat(f"{day}T00{zone}") + timedelta(days=1)

    leap = _LEAP_SECOND.match(time)
    if leap is None:
        return datetime.fromisoformat(f"{day}T{time}{zone}")
    second_before = datetime.fromisoformat(f"{day}T{leap[1]}59{time[leap.end() :]}{zone}")
    utc = second_before.astimezone(UTC)
    if (utc.hour, utc.minute) != (23, 59):
        raise ValueError("a leap second ends a day in UTC (RFC 3339 §5.7)")
    return second_before + timedelta(seconds=1)


def _day_of_year(year: int, number: int) -> date:
    day = date(year, 1, 1) + timedelta(days=number - 1)
    if day.year != year:
        raise ValueError("the year has no such day")
    return day


def spelling(value: Any) -> Literal["rfc3339", "iso8601", "date"] | None:
    """Which standard a timestamp follows. None for neither, or for a day that does not exist."""
    if instant(value) is None:
        return None
    if RFC_3339.fullmatch(value):
        return "rfc3339"
    return "iso8601" if len(value) > len("2026-03-01") else "date"


def in_utc(value: Any) -> Any:
    """One spelling for each instant. What is not a timestamp comes back unchanged."""
    moment = instant(value)
    if moment is None:
        return value
    try:
        return moment.astimezone(UTC).isoformat().replace("+00:00", "Z")
    except OverflowError:
        return value


def comparable(value: Any) -> Any:
    """As `in_utc`, but a `Timestamp`. Use it for a time that is to be compared, not written."""
    if isinstance(value, Timestamp) or instant(value) is None:
        return value
    timestamp = Timestamp(in_utc(value))
    timestamp.written = value
    return timestamp


def duration_seconds(value: Any) -> float | None:
    """The length of an ISO 8601 duration, or None. A month counts as 30 days and a year as 365."""
    if not isinstance(value, str):
        return None
    parts = _DURATION.fullmatch(value)
    if parts is None:
        return None
    seconds = 0.0
    for amount, unit in zip(parts.groups(), _UNIT_SECONDS, strict=True):
        if amount:
            seconds += float(amount.replace(",", ".")) * unit
    return seconds


def from_unix(value: Any) -> datetime | None:
    """The moment that a count of Unix seconds or a finer unit names, as a number or as text."""
    # Four digits in quotes are a year, and no such count.
    if isinstance(value, str) and re.fullmatch(r"(?![0-9]{4}$)-?[0-9]{1,20}(\.[0-9]+)?", value):
        value = float(value)
    if type(value) not in (int, float):
        return None
    try:
        # As seconds, 1e11 lies beyond the year 5000. In the next finer unit it is in 1973.
        for per_second in (1, 10**3, 10**6, 10**9):
            if value < 10**11 * per_second:
                return datetime.fromtimestamp(value / per_second, UTC)
    except (ValueError, OverflowError, OSError):
        pass
    return None


def from_export(value: Any) -> datetime | None:
    """The moment that a value names, in any of the unambiguous ways in which programs dump one."""
    if type(value) is int and 1000 <= value < 10**8:  # 2026 or 20260301, and no count of seconds
        return instant(str(value))
    moment = instant(value) or from_unix(value)
    if moment or not isinstance(value, str):
        return moment
    return instant(written_times.as_iso_8601(value))
