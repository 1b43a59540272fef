"""Finds the formats. Each is a package named by a `memconform.formats` entry point.

The package's modules are loaded only when needed. docs/architecture.md lists them.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, cast

from memconform.catalogue.spec import Spec
from memconform.errors import UsageError
from memref.core.data import FIXTURES, SPEC

if TYPE_CHECKING:
    from memconform.catalogue.cases import Case
    from memconform.plugins.faults import Fault
    from memconform.plugins.judge import Judge


@dataclass(frozen=True)
class Format:
    id: str
    package: str

    def module(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.{name}")

    def has_module(self, name: str) -> bool:
        return find_spec(f"{self.package}.{name}") is not None

    @cached_property
    def spec(self) -> Spec:
        return Spec(self.id, SPEC / self.id)

    @property
    def fixtures(self) -> Path:
        return FIXTURES / self.id

    @cached_property
    def cases(self) -> "list[Case]":
        from memconform.catalogue.cases import load_cases

        return load_cases(self.spec, self.fixtures)

    @property
    def judge(self) -> "Judge":
        return cast("Judge", self.module("judge").JUDGE)

    @property
    def faults(self) -> "list[Fault]":
        return cast("list[Fault]", self.module("faults").FAULTS)


@cache
def all_formats() -> dict[str, Format]:
    points = sorted(entry_points(group="memconform.formats"), key=lambda point: point.name)
    return {point.name: Format(point.name, point.value) for point in points}


def format_named(id: str) -> Format:
    if id not in all_formats():
        raise UsageError(f"there is no format {id!r}; the formats are {', '.join(all_formats())}")
    return all_formats()[id]


def formats_named(ids: list[str] | None) -> list[Format]:
    """All formats when none is named."""
    return [format_named(id) for id in dict.fromkeys(ids or all_formats())]
