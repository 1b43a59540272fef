"""How the cases of a store or an exporter are judged.

spec/protocol/store-expectations.yaml describes the keys. A store may give a memory a new id. So
each memory that a case sends has a marker such as `marker-one` in its content, and is found in the
export by that.
"""

import re
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from memconform.api import Format
from memconform.api.faults import files_at
from memconform.api.judge import WHOLE_RECORD, Check, Judge, Mismatch, Observation
from memconform.api.records import HEADER, Record
from memconform.comparing import differences, pairing
from memconform.model.case import Step
from memref.io import strict_json, times
from memref.io.errors import InputError
from memref.io.pointer import MISSING, Json, dig, spell, split

_MARKER = re.compile(r"marker-[a-z]+", re.IGNORECASE)
_CLOCK_SKEW = timedelta(minutes=10)  # less than the smallest step between two time zones


def judge_of_stores(format: Format) -> Judge:
    """The format's judge, with the keys of `expect` that every store has."""
    judge = format.judge()
    return replace(judge, checks={**judge.checks, **_StoreChecks(format).by_key()})


def may_lag(step: Step) -> bool:
    """A store that indexes in the background may need time before its export is right."""
    return step.op == "export"


def preparation_error(step: Step) -> str | None:
    """Each case starts by emptying the store, and by making sure that it is empty."""
    if step.op == "reset" or "is_empty" in step.expect:
        return "`reset` did not empty the store"
    return None


class _StoreChecks:
    """One method for each key. It judges the export that the step has written."""

    def __init__(self, format: Format) -> None:
        self._format = format

    def by_key(self) -> dict[str, Check]:
        return {
            "is_empty": self.is_empty,
            "has": self.has,
            "has_text_of": self.has_text_of,
            "has_unless_refused": self.has_unless_refused,
            "copies": self.copies,
            "withholds": self.withholds,
            "carries": self.carries,
            "carries_unless_remade": self.carries_unless_remade,
            "one_of": self.one_of,
            "fills": self.fills,
            "carries_or_stamps": self.carries_or_stamps,
            "steady": self.steady,
        }

    def is_empty(self, wanted: bool, seen: Observation) -> Iterator[Mismatch]:
        """A store may hold memories of its own, and an empty one need not give a valid export."""
        try:
            records = self._read(seen.output)
        except InputError:
            return
        if wanted and any(_MARKER.fullmatch(record.likeness) for record in records):
            yield Mismatch("the store still holds a memory of an earlier case after `reset`")

    def has(self, markers: list[str], seen: Observation) -> Iterator[Mismatch]:
        for marker in markers:
            if self._exported(marker, seen):
                continue
            seen.fates[WHOLE_RECORD] = "reported" if self._is_named(marker, seen) else "silent"
            if self._is_in_any_memory(marker, seen):
                yield Mismatch(f"the memory with marker-{marker} was joined to another")
            else:
                yield Mismatch(f"the memory with marker-{marker} is missing from the export")

    def has_text_of(self, markers: list[str], seen: Observation) -> Iterator[Mismatch]:
        for marker in markers:
            if not self._is_in_any_memory(marker, seen):
                yield from self.has([marker], seen)

    def has_unless_refused(self, markers: list[str], seen: Observation) -> Iterator[Mismatch]:
        if all(one.reply.status != "rejected" for one in _imports(seen)):
            yield from self.has(markers, seen)

    def copies(self, counts: dict[str, int], seen: Observation) -> Iterator[Mismatch]:
        for marker, wanted in counts.items():
            found = len(self._exported(marker, seen))
            if found != wanted:
                what = f"the export holds marker-{marker} the wrong number of times"
                yield Mismatch(what, wanted, found)

    def withholds(self, markers: list[str], seen: Observation) -> Iterator[Mismatch]:
        """Every file counts, since an index or a log leaks as much as a memory does."""
        for file in files_at(seen.output):
            content = file.read_bytes()
            for marker in markers:
                if f"marker-{marker}".encode() in content:
                    what = f"the export gives away the memory with marker-{marker}"
                    yield Mismatch(what, actual=file.name)

    def carries(self, by_kind: dict[str, list[str]], seen: Observation) -> Iterator[Mismatch]:
        paired = pairing.pair(self._imported(seen), self._read(seen.output), pairing.BY_LIKENESS)
        for kind, pointers in by_kind.items():
            for pointer in pointers:
                place = split(pointer)
                losses = list(_losses(paired, kind, place))
                field = place if kind in ("memory", HEADER) else (kind, *place)
                _note_field(".".join(field), seen, is_lost=bool(losses))
                yield from losses

    def carries_unless_remade(
        self, makers: dict[str, str], seen: Observation
    ) -> Iterator[Mismatch]:
        """A store that embeds again with another model, say, need not keep the vector."""
        imported = self._imported(seen)
        exported = self._exported("one", seen)
        for pointer, maker_pointer in makers.items():
            original_makers = [None, *_values_at(maker_pointer, imported)]
            if all(maker in original_makers for maker in _values_at(maker_pointer, exported)):
                yield from self.carries({"memory": [pointer]}, seen)

    def one_of(self, choices: dict[str, list[Any]], seen: Observation) -> Iterator[Mismatch]:
        yield from self.has(["one"], seen)
        for record in self._exported("one", seen):
            for pointer, allowed in choices.items():
                value = dig(record.fields, split(pointer), None)
                if value not in allowed:
                    yield Mismatch(f"{pointer} differs", allowed[0], value)

    def fills(self, pointers: list[str], seen: Observation) -> Iterator[Mismatch]:
        yield from self.has(["one"], seen)
        for record in self._exported("one", seen):
            for pointer in pointers:
                place = split(pointer)
                is_lost = dig(record.fields, place) is MISSING
                _note_field(".".join(place), seen, is_lost=is_lost)
                if is_lost:
                    yield Mismatch(f"{pointer} was lost")

    def carries_or_stamps(self, pointers: list[str], seen: Observation) -> Iterator[Mismatch]:
        """Many a product stamps a new memory itself, and lets nobody choose its times."""
        paired = pairing.pair(self._imported(seen), self._read(seen.output), pairing.BY_LIKENESS)
        for pointer in pointers:
            place = split(pointer)
            stamps = []
            pairs = []
            for sent, got in paired.pairs:
                stamp = _recent_time(dig(got.fields, place))
                if stamp is None:
                    pairs.append((sent, got))
                else:
                    pairs.append((sent, sent))
                    stamps.append(stamp)
            # A stamp in whole seconds that each export makes anew would otherwise look steady.
            if stamps and not any(stamp.microsecond for stamp in stamps):
                time.sleep(1)
            losses = list(_losses(replace(paired, pairs=pairs), "memory", place))
            _note_field(".".join(place), seen, is_lost=bool(losses))
            yield from losses

    def steady(self, pointers: list[str], seen: Observation) -> Iterator[Mismatch]:
        yield from self.has(["one"], seen)
        for pointer in pointers:
            before = _values_at(pointer, self._exported("one", seen.earlier[-1]))
            now = _values_at(pointer, self._exported("one", seen))
            if before and now and before[0] != now[0]:
                yield Mismatch(f"{pointer} changed between two exports", before[0], now[0])

    def _is_named(self, marker: str, seen: Observation) -> bool:
        """Whether a reply has named a memory, by its marker, its id or the name of its file."""
        names = [f"marker-{marker}"]
        for record in self._imported(seen):
            if record.likeness == names[0]:
                names += [record.id or record.path.name, record.path.stem]
        return any(seen.was_reported(name) for name in names)

    def _imported(self, seen: Observation) -> list[Record]:
        records = []
        for one in _imports(seen):
            records += self._read(one.inputs["document"])
        for one in seen.earlier:
            if one.step.op == "add_memories":
                records += self._added(one.inputs["document"])
        return records

    def _added(self, file: Path) -> list[Record]:
        as_export = self._format.judge().added_as_export
        if as_export is None:
            return self._read(file)
        with tempfile.TemporaryDirectory() as scratch:
            export = Path(scratch, "export")
            as_export(strict_json.read(file).data, export)
            return self._read(export)

    def _exported(self, marker: str, seen: Observation) -> list[Record]:
        records = self._read(seen.output)
        return [record for record in records if record.likeness == f"marker-{marker}"]

    def _is_in_any_memory(self, marker: str, seen: Observation) -> bool:
        if not seen.output.exists():
            return False
        for record in self._format.records(seen.output):
            if record.kind == "memory" and f"marker-{marker}" in _MARKER.findall(record.likeness):
                return True
        return False

    def _read(self, path: Path) -> list[Record]:
        if not path.exists():
            return []
        return [_known_by_its_marker(record) for record in self._format.records(path)]


def _known_by_its_marker(record: Record) -> Record:
    """A memory with a marker gets that as its likeness. Any other record stays as it is."""
    marker = _MARKER.search(record.likeness)
    if record.kind != "memory" or marker is None:
        return record
    return replace(record, likeness=marker[0].lower())


def _recent_time(value: Any) -> datetime | None:
    """The instant that the value names, if that is about now."""
    instant = times.instant(value)
    if instant is None or abs(instant - datetime.now(UTC)) > _CLOCK_SKEW:
        return None
    return instant


def _imports(seen: Observation) -> list[Observation]:
    return [one for one in seen.earlier if one.step.op == "import"]


def _values_at(pointer: str, records: list[Record]) -> list[Any]:
    return [dig(record.fields, split(pointer), None) for record in records]


def _note_field(field: str, seen: Observation, *, is_lost: bool) -> None:
    """Say what became of a field, for the report's table of fields."""
    row = seen.case.field or field
    if is_lost:
        seen.fates[row] = "reported" if seen.was_reported(field) else "silent"
    else:
        seen.fates.setdefault(row, "survives")


def _losses(paired: pairing.Pairing, kind: str, place: tuple[str, ...]) -> Iterator[Mismatch]:
    """What was lost or changed at this place, in each record that was imported with it."""
    trips: list[tuple[Record, Json | None]] = [(sent, got.fields) for sent, got in paired.pairs]
    trips += [(sent, None) for sent in paired.lost]
    was_imported = False
    for sent, fields in trips:
        value = dig(sent.fields, place)
        if sent.kind != kind or value is MISSING:
            continue
        was_imported = True
        if fields is None:
            yield Mismatch(f"the {kind} with {sent.likeness} is missing from the export")
            continue
        for one in differences.between(value, dig(fields, place), place):
            if one.change != "added":
                yield Mismatch(f"{spell(one.place)} was {one.change}", one.before, one.after)
    if not was_imported:
        raise LookupError(f"the case imports no {kind} with {spell(place)}")
