"""Cases that show that a role loses nothing, at the sizes and with the values of real use.

A format declares its fields by kind in `Format.hard_values`. The suite holds one table of hard
values for each kind, and derives the cases from the two (docs/hard-values.md).
"""

from memconform.api.hard_values import kinds, stores
from memconform.api.hard_values.declaration import (
    Carrier,
    Declaration,
    Field,
    Scenario,
    late_fault,
)
from memconform.api.hard_values.markers import markers_in, uuid
from memconform.api.hard_values.table import LATE_TWINS, MANY_ITEMS, MANY_RECORDS, NEAR_TWINS

__all__ = [
    "LATE_TWINS",
    "MANY_ITEMS",
    "MANY_RECORDS",
    "NEAR_TWINS",
    "Carrier",
    "Declaration",
    "Field",
    "Scenario",
    "kinds",
    "late_fault",
    "markers_in",
    "stores",
    "uuid",
]
