"""The Open Knowledge Format."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from memconform.api import Format, Sample
from memconform.formats.okf import detect
from memref.io.data import FIXTURES, SPEC

if TYPE_CHECKING:
    from memconform.api.exchange import Form
    from memconform.api.faults import Fault
    from memconform.api.fixes import Fix
    from memconform.api.folder import Folder, Root
    from memconform.api.hard_values import Declaration
    from memconform.api.judge import Judge
    from memconform.api.properties import Property
    from memconform.api.records import Record
    from memconform.api.upstream import Upstream
    from memconform.api.variants import Variant
    from memref.frontends.protocol import Adapter
    from memref.rules.validator import Validator


class Okf(Format):
    id = "okf"
    spec_folder = SPEC / id
    cases_folder = FIXTURES / id
    targets_folder = Path(__file__).with_name("targets")

    def confidence(self, sample: Sample) -> int:
        return detect.confidence(sample)

    def lookalike(self, sample: Sample) -> str | None:
        return detect.lookalike(sample)

    def roots(self, top: Folder) -> Iterable[Root]:
        return detect.roots(top)

    def validator(self) -> type[Validator]:
        from memref.rules.okf.validator import OkfValidator

        return OkfValidator

    def reference(self) -> Adapter:
        from memref.frontends.okf.adapter import ADAPTER

        return ADAPTER

    def judge(self) -> Judge:
        from memconform.formats.okf.judge import JUDGE

        return JUDGE

    def fixes(self) -> Mapping[str, Fix]:
        from memconform.formats.okf.fixes import FIXES

        return FIXES

    def hard_values(self) -> Sequence[Declaration]:
        from memconform.formats.okf.hard_values import DECLARATIONS

        return DECLARATIONS

    def faults(self) -> Sequence[Fault]:
        from memconform.formats.okf.faults import FAULTS

        return FAULTS

    def variants(self) -> Sequence[Variant]:
        from memconform.formats.okf.variants import VARIANTS

        return VARIANTS

    def errata_without_a_variant(self) -> Mapping[str, str]:
        from memconform.formats.okf.variants import WITHOUT_A_VARIANT

        return WITHOUT_A_VARIANT

    def records(self, path: Path) -> Iterable[Record]:
        from memconform.formats.okf.records import records

        return records(path)

    def properties(self) -> Sequence[Property]:
        from memconform.formats.okf.generate import PROPERTIES

        return PROPERTIES

    def upstream(self) -> Upstream:
        from memconform.formats.okf.upstream import UPSTREAM

        return UPSTREAM

    def exchange_forms(self) -> Sequence[Form]:
        from memconform.formats.okf.exchange import FORMS

        return FORMS


FORMAT = Okf()
