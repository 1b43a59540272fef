"""Takes Canonical values out of native data. What is not taken stays, and becomes the record's extensions."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from memref.formats.memlink.record import is_number
from memref.io import times
from memref.io.pointer import Json

Convert = Callable[[Any], Any]  # gives None for a value that it cannot use


class Fields:
    def __init__(self, data: Json, warn: Callable[[str], None]) -> None:
        self.rest, self._warn = dict(data), warn

    def take(self, convert: Convert, *keys: str, default: Any = None, quietly: bool = False) -> Any:
        """The first usable value under these keys."""
        for key in (key for key in keys if key in self.rest):
            if self.rest[key] is None:
                del self.rest[key]
            elif (taken := convert(self.rest[key])) is not None:
                del self.rest[key]
                return taken
            elif not quietly:
                self._warn(
                    f"`{key}` has a value that Canonical cannot take, so it is kept in `extensions`"
                )
        return default


def text(data: Any) -> str | None:
    return str(data) if isinstance(data, str) or is_number(data) else None


def texts(data: Any) -> list[str] | None:
    """A list, or text with commas."""
    if isinstance(data, list):
        return (
            [str(item) for item in data] if all(text(item) is not None for item in data) else None
        )
    return (
        None
        if text(data) is None
        else [part.strip() for part in str(data).split(",") if part.strip()]
    )


def number(data: Any) -> Any:
    return data if is_number(data) else None


def unit(data: Any) -> Any:
    return data if is_number(data) and 0 <= data <= 1 else None


def flag(data: Any) -> bool | None:
    return data if isinstance(data, bool) else None


def mapping(data: Any) -> Json | None:
    return data if isinstance(data, dict) else None


def time(data: Any) -> str | None:
    """A time with no offset keeps its wall-clock value."""
    return moment if times.spelling(moment := times.in_utc(data)) == "rfc3339" else None


def unix_time(data: Any) -> str | None:
    try:
        return time(datetime.fromtimestamp(data, UTC).isoformat()) if is_number(data) else None
    except (ValueError, OverflowError, OSError):
        return None


def one_of(*choices: str) -> Convert:
    return lambda data: data if data in choices else None
