"""How the suite judges an implementation of memlink. docs/formats/memlink.md lists these keys of `expect`."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from memconform.api.judge import Check, Judge, Mismatch, Observation
from memref.rules.memlink.validator import MemlinkValidator

_CHECKS = {
    "reading": (
        "memories mentions somewhere name_cut_from name_shortened_from sound sourced warns same_as then_spoil "
        "issue no_issue"
    ),
    "writing": "native_keys native_lists native_sorted native_within holds contained",
    "audit": "accounted unaltered survives truthful counted gated native_survives native_accounted notices",
}


def _lazy(module: str, name: str) -> Check:
    """`memconform check` needs only the validator, and should not pay for the rest."""

    def check(expected: Any, seen: Observation) -> Iterable[Mismatch]:
        loaded: Check = getattr(import_module(f"{__package__}.{module}"), name)
        return loaded(expected, seen)

    return check


JUDGE = Judge(
    validator=MemlinkValidator,
    checks={
        name: _lazy(module, name) for module, names in _CHECKS.items() for name in names.split()
    },
)
