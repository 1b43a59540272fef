"""Finds the installed formats. Each is a `Format` that a `memconform.formats` entry point names."""

import sys
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from memconform.api import Format
from memconform.errors import UsageError
from memref.io.display import one_line


@dataclass(frozen=True)
class _Installed:
    formats: dict[str, Format]
    broken: dict[str, str]  # by format id, why its plugin cannot be used


def all_formats() -> dict[str, Format]:
    """The formats that can be used, by id."""
    return _installed().formats


def format_named(id: str) -> Format:
    installed = _installed()
    if id in installed.formats:
        return installed.formats[id]
    if id in installed.broken:
        raise UsageError(installed.broken[id])
    raise UsageError(f"there is no format {id!r}; the formats are {', '.join(installed.formats)}")


def formats_named(ids: list[str] | None) -> list[Format]:
    """The formats with these ids, or all that can be used when none is named."""
    if ids:
        return [format_named(id) for id in dict.fromkeys(ids)]
    return list(all_formats().values())


@cache
def _installed() -> _Installed:
    installed = _Installed({}, {})
    for point in sorted(entry_points(group="memconform.formats"), key=_loading_order):
        try:
            if point.name in installed.formats:
                raise ValueError("another plugin has this id already")
            installed.formats[point.name] = _load(point)
        except (Exception, SystemExit) as error:  # someone else's code can fail in any way
            cause = f"{type(error).__name__}: {error}"
            problem = f"the format plugin {point.name} ({point.value}) is broken: {cause}"
            installed.broken[point.name] = problem
            print(f"warning: {one_line(problem)}", file=sys.stderr)
    return installed


def _loading_order(point: EntryPoint) -> tuple[bool, str]:
    """The formats that come with the suite are first, so that no plugin takes one's place."""
    return not _is_built_in(point), point.name


def _is_built_in(point: EntryPoint) -> bool:
    return point.module.startswith("memconform.")


def _load(point: EntryPoint) -> Format:
    format = point.load()
    if not isinstance(format, Format):
        raise TypeError("the entry point must name an instance of memconform.api.Format")
    if format.id != point.name:
        raise ValueError(f"its entry point must have the name of its id, {format.id}")
    if not _is_built_in(point):
        _try_out(format)
    return format


def _try_out(format: Format) -> None:
    """Load what other commands need of every format, so that a fault shows here and not there.

    Our tests do this for the formats that come with the suite, which keeps `check` quick.
    """
    format.validator()
    format.reference()
    format.judge()
    format.faults()
    if not format.cases:
        raise ValueError(f"there is no case in {format.cases_folder}")
