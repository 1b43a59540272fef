"""What `check --fix` repairs in MIF v2."""

import re
from collections.abc import Callable, Iterable, Sequence

from memconform.api.fixes import Fix, Repair, Source, in_rfc_3339, respelling
from memref.rules.findings import Finding

# Where a word starts in the middle, as in CodeEdit, lower case alone would lose that.
_ONLY_ITS_CASE_IS_WRONG = re.compile(r"[A-Z][a-z0-9]*(_[A-Za-z][a-z0-9]*)*|[A-Z0-9_]+")


def _unless_sealed(right_spelling: Callable[[str], str | None]) -> Fix:
    """The spec does not say what a checksum covers (E8), so any edit might break one."""

    def fix(source: Source, findings: Sequence[Finding]) -> Iterable[Repair]:
        if source.at("/export_meta/checksum"):
            return ()
        return respelling(right_spelling)(source, findings)

    return fix


def _in_lower_case(type: str) -> str | None:
    return type.lower() if _ONLY_ITS_CASE_IS_WRONG.fullmatch(type) else None


FIXES: dict[str, Fix] = {
    "memory/created-is-time": _unless_sealed(in_rfc_3339),
    "memory/updated-is-time": _unless_sealed(in_rfc_3339),
    "memory/times-are-rfc-3339": _unless_sealed(in_rfc_3339),
    "document/other-times-are-times": _unless_sealed(in_rfc_3339),
    "memory/type-is-snake-case": _unless_sealed(_in_lower_case),
}
