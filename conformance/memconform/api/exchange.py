"""How implementations hand data to one another, for `interop` (docs/interop.md).

A format lists the ways in `Format.exchange_forms`. `api.routes` says what a route is.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from memref.io.pointer import Json


@dataclass(frozen=True)
class Parcel:
    """One field, sent by itself so that its loss hides no other."""

    field: str
    rule: str  # the requirement by which it should survive, without the format in front
    expect: Json  # of the reader's step
    otherwise: Sequence[Json] = ()  # of that step: a loss that the format allows


@dataclass(frozen=True)
class Writer:
    """One way to have a target write a form."""

    route: Json  # of one step
    inputs: dict[str, Json]  # by field. A field that is not here cannot be written in this way


@dataclass(frozen=True)
class Form:
    """A kind of file. A target writes and reads it in the first of these ways that it claims."""

    name: str
    parcels: list[Parcel]
    writers: list[Writer]
    readers: list[Json]  # routes of one step
