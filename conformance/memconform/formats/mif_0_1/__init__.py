"""MIF 0.1."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from memconform.api import Format, Sample
from memconform.formats.mif_0_1 import detect
from memref.io.data import FIXTURES, SPEC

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
    from memconform.api.upstream import Upstream
    from memconform.api.variants import Variant
    from memref.frontends.protocol import Adapter
    from memref.io.pointer import Json
    from memref.rules.validator import Validator


class Mif01(Format):
    id = "mif-0.1"
    spec_folder = SPEC / id
    cases_folder = FIXTURES / id
    targets_folder = Path(__file__).with_name("targets")

    def confidence(self, sample: Sample) -> int:
        return detect.confidence(sample)

    def roots(self, top: Folder) -> Iterable[Root]:
        return detect.roots(top)

    def lookalike(self, sample: Sample) -> str | None:
        return detect.lookalike(sample)

    def validator(self) -> type[Validator]:
        from memref.rules.mif.legacy import Mif01Validator

        return Mif01Validator

    def export_levels(self, revision: str) -> Sequence[LevelNeed]:
        from memconform.formats.mif_0_1.levels import NEEDS

        return NEEDS

    def fixes(self) -> Mapping[str, Fix]:
        from memconform.formats.mif_0_1.fixes import FIXES

        return FIXES

    def reference(self) -> Adapter:
        from memref.frontends.mif.adapter import MIF_0_1

        return MIF_0_1

    def judge(self) -> Judge:
        from memconform.formats.mif_0_1.judge import JUDGE

        return JUDGE

    def hard_values(self) -> Sequence[Declaration]:
        from memconform.formats.mif_0_1.hard_values import DECLARATIONS

        return DECLARATIONS

    def faults(self) -> Sequence[Fault]:
        from memconform.formats.mif_0_1.faults import FAULTS

        return FAULTS

    def variants(self) -> Sequence[Variant]:
        from memconform.formats.mif_0_1.variants import VARIANTS

        return VARIANTS

    def errata_without_a_variant(self) -> Mapping[str, str]:
        from memconform.formats.mif_0_1.variants import WITHOUT_A_VARIANT

        return WITHOUT_A_VARIANT

    def records(self, path: Path) -> Iterable[Record]:
        from memconform.formats.mif_0_1.records import records

        return records(path)

    def properties(self) -> Sequence[Property]:
        from memconform.formats.mif_0_1.generate import PROPERTIES

        return PROPERTIES

    def exchange_forms(self) -> Sequence[Form]:
        from memconform.formats.mif_0_1.exchange import FORMS

        return FORMS

    def upstream(self) -> Upstream:
        from memconform.formats.mif_0_1.upstream import UPSTREAM

        return UPSTREAM

    def upgrade_expect(self, expect: Json) -> Json:
        from memconform.formats.mif_1.upgrade import upgrade_expect

        return upgrade_expect(expect)


FORMAT = Mif01()
