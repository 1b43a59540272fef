"""Trials: the documents that a derived case sends, each with many hard values in it."""

import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

from memconform.api.hard_values.declaration import Carrier, Field, Scenario
from memconform.api.hard_values.kinds import only
from memconform.api.hard_values.markers import marker
from memconform.api.hard_values.table import HardValue, Sort
from memconform.catalogue.cases import steps_of
from memconform.model.case import Step
from memref.io.pointer import Json, dig, spell, split

_FEWEST_RECORDS = 10  # a collection that is refused is tried again smaller, down to this size
_ONE_IN = 8  # of many records is in a group of its own. That gives one large group and 150 small


@dataclass(frozen=True)
class Sample:
    """One value in one field."""

    field: Field
    value: HardValue


@dataclass(frozen=True)
class Trial:
    """Steps that are run and judged by themselves."""

    subject: str  # what it sends, for a message
    steps: list[Step]
    may_be_refused: bool
    samples: Sequence[Sample] = ()
    # Trials of less. They are run when this one is refused, which could hide a silent loss.
    smaller: Callable[[], Iterable["Trial"]] = tuple


def of_plain_values(carrier: Carrier, fields: Iterable[Field]) -> Trial:
    """Shows which fields a role carries at all."""
    samples = [Sample(field, HardValue("a plain value", field.kind.plain)) for field in fields]
    return _of_records(carrier, _packed(samples))


def of_the_least_record(carrier: Carrier) -> Trial:
    """An input with next to nothing to lose. Each of its few keys is looked for."""
    samples = []
    for key, value in carrier.record(0).items():
        field = Field(spell([key]), only(value), "", demand="if-carried")
        samples.append(Sample(field, HardValue("a plain value", value)))
    return _of_records(carrier, [samples])


def of_hard_values(
    carrier: Carrier, fields: Sequence[Field], sorts: Sequence[Sort] = get_args(Sort)
) -> Iterator[Trial]:
    """Each hard value in each field. Those that may be refused travel apart from the others."""
    samples = []
    for field in fields:
        samples += [Sample(field, value) for value in field.kind.hard_values()]
    for sort in sorts:
        records = _packed([sample for sample in samples if sample.value.sort == sort])
        if carrier.marked is None:
            for record in records:
                yield _of_records(carrier, [record])
        elif records:
            yield _of_records(carrier, records)


def of_many_records(carrier: Carrier, count: int) -> Trial:
    def smaller() -> Iterator[Trial]:
        if count // 10 >= _FEWEST_RECORDS:
            yield of_many_records(carrier, count // 10)

    sent = []
    for number in range(count):
        record = _record(carrier, number, [])
        if number % _ONE_IN == _ONE_IN - 1:
            record |= carrier.group(number // _ONE_IN)
        sent.append(record)
    arrives = [{"marker": marker(number), "values": []} for number in range(count)]
    steps = _sending(carrier, sent, arrives)
    return Trial(f"{count:,} records", steps, may_be_refused=True, smaller=smaller)


def of_twins(carrier: Carrier) -> Iterator[Trial]:
    """Pairs of records that are nearly the same. Each pair has one marker, and all one title."""
    marked = [field for field in carrier.fields if field.pointer == carrier.marked]
    if not marked or not carrier.twins:
        return
    titles = [field for field in carrier.fields if field.kind.is_title and not field.within]
    sent: list[Json] = []
    arrives = []
    for number, twins in enumerate(carrier.twins):
        for text in twins.texts:
            record = carrier.record(len(sent))
            for title in titles:
                _put(record, title.pointer, title.kind.plain)
            _put(record, marked[0].pointer, f"{marker(number)} {text}")
            sent.append(record)
        pair = f"whose `{marked[0].name}` {twins.name}"
        arrives.append({"marker": marker(number), "values": [], "twins": pair})
    steps = _sending(carrier, sent, arrives)
    yield Trial("records that are nearly the same", steps, may_be_refused=True)


def of_scenario(scenario: Scenario) -> Trial:
    steps = steps_of(scenario.route | scenario.entry())
    return Trial("a large input", steps, may_be_refused=True)


def _packed(samples: list[Sample]) -> list[list[Sample]]:
    """The samples as few records. Each goes into the first that has room for its field."""
    records: list[list[Sample]] = []
    for sample in samples:
        for record in records:
            if not any(_overlap(sample.field, other.field) for other in record):
                record.append(sample)
                break
        else:
            records.append([sample])
    return records


def _overlap(one: Field, other: Field) -> bool:
    """Whether they are the same field, or one lies inside the other."""
    shorter, longer = sorted((f"{one.pointer}/", f"{other.pointer}/"), key=len)
    return longer.startswith(shorter)


def _of_records(carrier: Carrier, records: list[list[Sample]]) -> Trial:
    samples = []
    for record in records:
        samples += record

    def smaller() -> Iterator[Trial]:
        if len(samples) > 1:
            for sample in samples:
                yield _of_records(carrier, [[sample]])

    subject = "several hard values at once"
    if len(samples) == 1:
        subject = f"{samples[0].value.name} in `{samples[0].field.name}`"
    may_be_refused = all(_may_be_refused(sample) for sample in samples)
    return Trial(subject, _steps(carrier, records), may_be_refused, samples, smaller)


def _may_be_refused(sample: Sample) -> bool:
    return sample.value.sort != "ordinary" or sample.field.demand != "always"


def _steps(carrier: Carrier, records: list[list[Sample]]) -> list[Step]:
    sent = []
    arrives = []
    for number, samples in enumerate(records):
        record = _record(carrier, number, samples)
        sent.append(record)
        expected = carrier.expected(record)
        wanted: Json = {"values": [_wanted(sample, expected) for sample in samples]}
        if carrier.marked:
            wanted["marker"] = marker(number)
        arrives.append(wanted)
    return _sending(carrier, sent, arrives)


def _sending(carrier: Carrier, sent: list[Json], arrives: list[Json]) -> list[Step]:
    """The carrier's route with these records as its input, and with what its last step expects."""
    expect = {"records": arrives, "marked": carrier.marked, "in_order": carrier.is_ordered}
    *earlier, last = steps_of(carrier.route | carrier.send(sent))
    return [*earlier, replace(last, expect=last.expect | {"arrives": expect})]


def _record(carrier: Carrier, number: int, samples: list[Sample]) -> Json:
    record = carrier.record(number)
    for sample in samples:
        _fill(record, copy.deepcopy(sample.field.within))
    for sample in samples:
        _put(record, sample.field.pointer, sample.value.value)
    if carrier.marked:
        # After any padding, and so early that a text which is cut still has it.
        text = dig(record, split(carrier.marked))
        rest = text.lstrip()
        padding = text.removesuffix(rest)
        _put(record, carrier.marked, f"{padding}{marker(number)} {rest}")
    return record


def _fill(record: Json, needed: Json) -> None:
    """Add what the record lacks, at any depth."""
    for key, value in needed.items():
        if isinstance(record.get(key), dict) and isinstance(value, dict):
            _fill(record[key], value)
        else:
            record.setdefault(key, value)


def _put(record: Json, pointer: str, value: Any) -> None:
    *parents, last = split(pointer)
    owner: Any = record
    for key in parents:
        owner = owner[int(key)] if isinstance(owner, list) else owner.setdefault(key, {})
    owner[last] = value


def _wanted(sample: Sample, record: Json) -> Json:
    field = sample.field
    return {
        "at": field.pointer,
        "field": field.name,
        "name": sample.value.name,
        "pieces": dict(sample.value.pieces),
        "value": dig(record, split(field.pointer)),
        "match": field.kind.match,
        "tolerance": field.kind.tolerance,
        "any_form": field.kind.any_form,
        "demand": field.demand,
    }
