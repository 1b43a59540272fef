"""The fields of a Canonical record by kind.

memlink's own comparison takes text in any Unicode form, numbers within 1e-9 and times within a
second as the same (E18), so these kinds do too.
"""

from dataclasses import replace

from memconform.api.hard_values import kinds
from memconform.api.hard_values.table import HardValue
from memref.io.pointer import Json

_NUMBERS = 1e-9
_SYNTAX = "---\nname: decoy\n---\n\n## A heading\n\ntags: a, b\n\n<!-- memlink-roundtrip\n{}\n-->"


def _relationship(number: int) -> Json:
    return {"target_id": f"stop-{number}", "type": "uses"}


_IMPORTANCE = kinds.only(
    7,
    HardValue("a number of 15 digits", 7.12345678901234),
    HardValue("the number zero", 0),
)
_KINDS = {
    "body": kinds.text("trimmed", _SYNTAX),
    "name": kinds.line(),
    "summary": kinds.text("trimmed", in_yaml=True),
    "kind": kinds.label(),
    "tags": kinds.labels(is_bare=True),
    "domains": kinds.labels(is_bare=True),
    "created_at": kinds.time(tolerance=1),
    "updated_at": kinds.time(tolerance=1),
    "valence": kinds.number(0, 1, _NUMBERS),
    "arousal": kinds.number(0, 1, _NUMBERS),
    "importance_score": replace(_IMPORTANCE, tolerance=_NUMBERS),
    "importance_label": kinds.label(),
    "extensions": kinds.free_form(_NUMBERS),
    "relationships": kinds.items(_relationship, alike=[{"type": "serves"}]),
}
KINDS = {name: replace(kind, any_form=True) for name, kind in _KINDS.items()}

# For a body that stands among others in one file, where no page says how syntax is escaped.
BODY_AMONG_OTHERS = replace(kinds.text("within"), any_form=True)


def least_record(number: int) -> Json:
    """With no name and no time, since a plugin may lose either."""
    return {"schema_version": "1", "id": f"stop-{number}", "body": f"Crossing {number}"}
