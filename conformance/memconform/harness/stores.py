"""The keys of `expect` for a store's export (docs/guides/certify-a-store.md).

A store may give a memory a new id, so each one that a case sends has a marker in its content, and is found by that.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from memconform.api import Format
from memconform.api.judge import Judge, Mismatch, Observation
from memconform.api.records import HEADER, Record
from memconform.comparing import differences, pairing
from memref.io.errors import InputError
from memref.io.pointer import MISSING, Json, dig, spell, split

_MARKER = re.compile(r"marker-([a-z]+)", re.IGNORECASE)


def judge_of_stores(format: Format) -> Judge:
    checks = _Checks(
        lambda path: (
            [_marked(record) for record in list(format.records(path))] if path.exists() else []
        )
    )
    own = {
        key: check
        for key in vars(_Checks)
        if not key.startswith("_") and callable(check := getattr(checks, key))
    }
    return replace(format.judge(), checks={**format.judge().checks, **own})


def _marked(record: Record) -> Record:
    """The record, known by its marker or its likeness alone."""
    marker = _MARKER.search(record.likeness) if record.kind == "memory" else None
    return replace(record, likeness=marker[0].lower()) if marker else record


@dataclass(frozen=True)
class _Checks:
    _read: Callable[[Path], list[Record]]

    def is_empty(self, wanted: bool, seen: Observation) -> Iterator[Mismatch]:
        """Nothing is left of an earlier case. A store may hold memories of its own, and need not export nothing."""
        try:
            left = [
                record for record in self._read(seen.output) if _MARKER.fullmatch(record.likeness)
            ]
        except InputError:
            return
        if wanted and left:
            yield Mismatch("the store still holds a memory of an earlier case after `reset`")

    def has(self, markers: list[str], seen: Observation) -> Iterator[Mismatch]:
        yield from (_missing(marker) for marker in markers if not self._copies(marker, seen))

    def has_unless_refused(self, markers: list[str], seen: Observation) -> Iterator[Mismatch]:
        if not any(
            one.reply.status == "rejected" for one in seen.earlier if one.step.op == "import"
        ):
            yield from self.has(markers, seen)

    def copies(self, counts: dict[str, int], seen: Observation) -> Iterator[Mismatch]:
        for marker, wanted in counts.items():
            if (found := len(self._copies(marker, seen))) != wanted:
                yield Mismatch(
                    f"the export holds marker-{marker} the wrong number of times", wanted, found
                )

    def withholds(self, markers: list[str], seen: Observation) -> Iterator[Mismatch]:
        """Every file counts, since an index or a log leaks as much as a memory does."""
        for file in sorted(
            file for file in (seen.output, *seen.output.rglob("*")) if file.is_file()
        ):
            for marker in (
                marker for marker in markers if f"marker-{marker}".encode() in file.read_bytes()
            ):
                yield Mismatch(
                    f"the export gives away the memory with marker-{marker}", actual=file.name
                )

    def carries(self, pointers: dict[str, list[str]], seen: Observation) -> Iterator[Mismatch]:
        """By kind of record, the fields that come back from whatever was imported with them."""
        paired = pairing.pair(self._sent(seen), self._read(seen.output), pairing.BY_LIKENESS)
        for kind, pointer in ((one, other) for one in pointers for other in pointers[one]):
            place = split(pointer)
            losses = list(_losses(paired, kind, place))
            _note_fate(place if kind in ("memory", HEADER) else (kind, *place), bool(losses), seen)
            yield from losses

    def carries_unless_remade(
        self, makers: dict[str, str], seen: Observation
    ) -> Iterator[Mismatch]:
        """Fields of marker-one, each with the place in it that names its maker. Another maker's value may stand."""
        sent = self._sent(seen)
        for pointer, maker in makers.items():
            known = [None, *(dig(record.fields, split(maker), None) for record in sent)]
            if all(
                dig(record.fields, split(maker), None) in known
                for record in self._copies("one", seen)
            ):
                yield from self.carries({"memory": [pointer]}, seen)

    def one_of(self, choices: dict[str, list[Any]], seen: Observation) -> Iterator[Mismatch]:
        """The values that each field of marker-one may have. Null stands for none."""
        yield from self.has(["one"], seen)
        for record in self._copies("one", seen):
            for pointer, allowed in choices.items():
                if (value := dig(record.fields, split(pointer), None)) not in allowed:
                    yield Mismatch(f"{pointer} differs", allowed[0], value)

    def fills(self, pointers: list[str], seen: Observation) -> Iterator[Mismatch]:
        """Fields that marker-one has, with the value that was sent or one of the store's own."""
        yield from self.has(["one"], seen)
        for record in self._copies("one", seen):
            for pointer in pointers:
                _note_fate(
                    split(pointer), is_lost := dig(record.fields, split(pointer)) is MISSING, seen
                )
                if is_lost:
                    yield Mismatch(f"{pointer} was lost")

    def _sent(self, seen: Observation) -> list[Record]:
        return [
            record
            for one in seen.earlier
            if one.step.op == "import"
            for record in self._read(one.inputs["document"])
        ]

    def _copies(self, marker: str, seen: Observation) -> list[Record]:
        return [
            record for record in self._read(seen.output) if record.likeness == f"marker-{marker}"
        ]


def _note_fate(place: tuple[str, ...], is_lost: bool, seen: Observation) -> None:
    name = seen.case.field or ".".join(place)
    if is_lost:
        seen.fates[name] = "reported" if seen.was_reported(".".join(place)) else "silent"
    seen.fates.setdefault(name, "survives")


def _missing(marker: str) -> Mismatch:
    return Mismatch(f"the memory with marker-{marker} is missing from the export")


def _losses(paired: pairing.Pairing, kind: str, place: tuple[str, ...]) -> Iterator[Mismatch]:
    both: list[tuple[Record, Json | None]] = [(sent, got.fields) for sent, got in paired.pairs]
    both += [(sent, None) for sent in paired.lost]
    if not (
        both := [
            (one, got)
            for one, got in both
            if one.kind == kind and dig(one.fields, place) is not MISSING
        ]
    ):
        raise LookupError(f"the case imports no {kind} with {spell(place)}")
    for sent, got in both:
        if got is None:
            yield Mismatch(f"the {kind} with {sent.likeness} is missing from the export")
            continue
        for one in differences.between(dig(sent.fields, place), dig(got, place), place):
            if one.change != "added":
                yield Mismatch(f"{spell(one.place)} was {one.change}", one.before, one.after)
