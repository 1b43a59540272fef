"""MIF v2, which is unrelated to MIF 0.1 and 1.x."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from memconform.api import Format, Sample
from memconform.formats.mif_v2 import detect
from memref.io.data import FIXTURES, SPEC

if TYPE_CHECKING:
    from memconform.api.exchange import Form
    from memconform.api.faults import Fault
    from memconform.api.fixes import Fix
    from memconform.api.hard_values import Declaration
    from memconform.api.judge import Judge
    from memconform.api.properties import Property
    from memconform.api.records import Record
    from memconform.api.upstream import Upstream
    from memconform.api.variants import Variant
    from memref.frontends.protocol import Adapter
    from memref.io.pointer import Json
    from memref.rules.validator import Validator


class MifV2(Format):
    id = "mif-v2"
    spec_folder = SPEC / id
    cases_folder = FIXTURES / id
    targets_folder = Path(__file__).with_name("targets")

    def confidence(self, sample: Sample) -> int:
        return detect.confidence(sample)

    def lookalike(self, sample: Sample) -> str | None:
        return detect.lookalike(sample)

    def validator(self) -> type[Validator]:
        from memref.rules.mif_v2.validator import MifV2Validator

        return MifV2Validator

    def fixes(self) -> Mapping[str, Fix]:
        from memconform.formats.mif_v2.fixes import FIXES

        return FIXES

    def reference(self) -> Adapter:
        from memref.frontends.mif_v2.adapter import ADAPTER

        return ADAPTER

    def judge(self) -> Judge:
        from memconform.formats.mif_v2.judge import JUDGE

        return JUDGE

    def hard_values(self) -> Sequence[Declaration]:
        from memconform.formats.mif_v2.hard_values import DECLARATIONS

        return DECLARATIONS

    def faults(self) -> Sequence[Fault]:
        from memconform.formats.mif_v2.faults import FAULTS

        return FAULTS

    def variants(self) -> Sequence[Variant]:
        from memconform.formats.mif_v2.variants import VARIANTS

        return VARIANTS

    def errata_without_a_variant(self) -> Mapping[str, str]:
        from memconform.formats.mif_v2.variants import WITHOUT_A_VARIANT

        return WITHOUT_A_VARIANT

    def records(self, path: Path) -> Iterable[Record]:
        from memconform.formats.mif_v2.records import records

        return records(path)

    def properties(self) -> Sequence[Property]:
        from memconform.formats.mif_v2.generate import PROPERTIES

        return PROPERTIES

    def exchange_forms(self) -> Sequence[Form]:
        from memconform.formats.mif_v2.exchange import FORMS

        return FORMS

    def upstream(self) -> Upstream:
        from memconform.formats.mif_v2.upstream import UPSTREAM

        return UPSTREAM

    def upgrade_expect(self, expect: Json) -> Json:
        renamed = {
            "holds": "has_contents",
            "texts": "only_contents",
            "count": "distinct_contents",
            "says_so": "reports_a_fault",
        }
        return {renamed.get(key, key): value for key, value in expect.items()}


FORMAT = MifV2()
