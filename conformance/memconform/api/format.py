"""The one object that describes a format to the suite."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from memconform.catalogue.spec import Spec
from memconform.errors import UsageError

if TYPE_CHECKING:
    from memconform.api.exchange import Form
    from memconform.api.faults import Fault
    from memconform.api.fixes import Fix
    from memconform.api.folder import Folder, Root
    from memconform.api.hard_values import Declaration
    from memconform.api.judge import Judge
    from memconform.api.levels import LevelNeed
    from memconform.api.properties import Property
    from memconform.api.records import Record
    from memconform.api.sample import Sample
    from memconform.api.upstream import Upstream
    from memconform.api.variants import Variant
    from memconform.model.case import Case
    from memref.frontends.protocol import Adapter
    from memref.io.pointer import Json
    from memref.rules.validator import Validator


class Format(ABC):
    """A format's data, validator, reference and expectations.

    A `memconform.formats` entry point names an instance of a subclass. `check` loads every
    installed format, so a method imports what it needs when it is called, and not before.
    """

    id: str
    spec_folder: Path  # format.yaml, errata.yaml, expectations.yaml and requirements/
    cases_folder: Path
    targets_folder: Path | None = None  # ready-made manifests for real implementations

    # What every format gives

    @abstractmethod
    def confidence(self, sample: Sample) -> int:
        """How sure it is that a file is its own, from 0 (not at all) to 100."""

    @abstractmethod
    def validator(self) -> type[Validator]:
        """The rules that `check` applies."""

    @abstractmethod
    def reference(self) -> Adapter:
        """The reference implementation, as it answers the adapter protocol."""

    @abstractmethod
    def faults(self) -> Sequence[Fault]:
        """Flawed versions of the reference. `selftest` wants one for each MUST."""

    # What a format may give

    def judge(self) -> Judge:
        """How to read and compare what an implementation hands back."""
        from memconform.api.judge import Judge

        return Judge(self.validator())

    def roots(self, top: Folder) -> Iterable[Root]:
        """The folders, from `top` down, that are one export each. By default each file is one."""
        return ()

    def lookalike(self, sample: Sample) -> str | None:
        """Words for a file that is often mistaken for this format, such as "mem0 output"."""
        return None

    def export_levels(self, revision: str) -> Sequence[LevelNeed]:
        """What an export must show at each level, the lowest first, if exports have levels."""
        return ()

    def fixes(self) -> Mapping[str, Fix]:
        """For `check --fix`, by rule: a requirement's id without the format in front."""
        return {}

    def hard_values(self) -> Sequence[Declaration]:
        """Its fields and the roles that carry them, from which cases of hard values are derived."""
        return ()

    def variants(self) -> Sequence[Variant]:
        """Correct versions of the reference, which no case may fail."""
        return ()

    def errata_without_a_variant(self) -> Mapping[str, str]:
        """For each erratum that has no second fair reading, the reason why."""
        return {}

    def records(self, path: Path) -> Iterable[Record]:
        """An export as records, for `compare` and for the store cases."""
        raise UsageError(f"exports of {self.id} cannot be compared")

    def properties(self) -> Sequence[Property]:
        """The cases that `fuzz` draws."""
        return ()

    def exchange_forms(self) -> Sequence[Form]:
        """The kinds of file that `interop` has implementations hand to each other."""
        return ()

    def upstream(self) -> Upstream:
        """What the examples and schemas of its spec look like, for `spec`."""
        raise UsageError(f"{self.id} does not say what the examples of its spec look like")

    def upgrade_expect(self, expect: Json) -> Json:
        """An `expect` from a case file of version 1, in today's keys."""
        return expect

    # What the suite works out from the above

    @cached_property
    def spec(self) -> Spec:
        return Spec(self.id, self.spec_folder)

    @cached_property
    def cases(self) -> list[Case]:
        from memconform.api.hard_values.cases import derive
        from memconform.catalogue.cases import load_cases

        return load_cases(self.spec, self.cases_folder) + derive(self.spec, self.hard_values())
