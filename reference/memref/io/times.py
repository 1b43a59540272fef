"""Timestamps and durations: RFC 3339, and the wider ISO 8601 that specs like to cite."""

import re
from datetime import UTC, date, datetime, timedelta
from typing import Any, Literal

RFC_3339 = re.compile(
    r"\d{4}-\d\d-\d\d[Tt]([01]\d|2[0-3]):\d\d:\d\d(\.\d+)?([Zz]|[+-]\d\d:[0-5]\d)", re.ASCII
)
_ISO_8601 = re.compile(
    r"(?P<date>\d{4}-?(?:\d\d-?\d\d|W\d\d-?\d|(?P<ordinal>\d{3})))"
    r"(?:[T ](?P<time>\d\d(?::?\d\d(?::?\d\d(?:[.,]\d+)?)?)?)(?P<zone>Z|[+-]\d\d(?::?[0-5]\d)?)?)?",
    re.ASCII,
)
_AMOUNT = r"(?:(\d{1,18}(?:[.,]\d+)?)%s)?"
_DURATION = re.compile(
    "P(?!$)"
    + "".join(_AMOUNT % unit for unit in "YMWD")
    + f"(?:T(?!$){''.join(_AMOUNT % unit for unit in 'HMS')})?",
    re.ASCII,
)
_DAY = 86_400
_UNIT_SECONDS = (365 * _DAY, 30 * _DAY, 7 * _DAY, _DAY, 3600, 60, 1)


def instant(value: Any) -> datetime | None:
    """The moment that ISO 8601 text names, or None. No zone means UTC, and a date means its midnight."""
    if isinstance(value, str) and RFC_3339.fullmatch(value):
        try:
            return datetime.fromisoformat(value)
        except ValueError:
            pass  # a leap second or lower case, which the slower way below can read
    if not isinstance(value, str) or not (parts := _ISO_8601.fullmatch(value.upper())):
        return None
    day, time, carry = parts["date"], parts["time"] or "00", timedelta()
    # Python knows neither a leap second, nor 24:00, nor a day of the year.
    if re.match(r"\d\d:?59:?60", time):
        time, carry = re.sub(r"(?<=59)(:?)60", r"\g<1>59", time, count=1), timedelta(seconds=1)
    elif re.fullmatch(r"24(:?00){0,2}", time):
        time, carry = "00", timedelta(days=1)
    try:
        if parts["ordinal"]:
            day = (date(int(day[:4]), 1, 1) + timedelta(int(parts["ordinal"]) - 1)).isoformat()
            if day[:4] != parts["date"][:4]:
                return None
        return datetime.fromisoformat(f"{day}T{time}{parts['zone'] or 'Z'}") + carry
    except (ValueError, OverflowError):
        return None


def spelling(value: Any) -> Literal["rfc3339", "iso8601", "date"] | None:
    """Which standard a timestamp follows. None when it follows neither, or names a day that does not exist."""
    if instant(value) is None:
        return None
    if RFC_3339.fullmatch(value):
        return "rfc3339"
    return "iso8601" if len(value) > 10 else "date"


def in_utc(value: Any) -> Any:
    """One spelling for each instant. What is not a timestamp comes back unchanged."""
    moment = instant(value)
    try:
        return moment.astimezone(UTC).isoformat().replace("+00:00", "Z") if moment else value
    except OverflowError:
        return value


def duration_seconds(value: Any) -> float | None:
    """The length of an ISO 8601 duration, or None. A month counts as 30 days and a year as 365."""
    if not isinstance(value, str) or not (parts := _DURATION.fullmatch(value)):
        return None
    amounts = (float(amount.replace(",", ".")) if amount else 0.0 for amount in parts.groups())
    return sum(amount * unit for amount, unit in zip(amounts, _UNIT_SECONDS, strict=True))
