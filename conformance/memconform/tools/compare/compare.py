"""Compares two exports, and makes the result."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from memconform.api import Format
from memconform.api.records import HEADER, Record
from memconform.comparing.differences import Difference, between
from memconform.comparing.pairing import Pairing, pair
from memconform.errors import UsageError
from memconform.model.export import CheckedExport
from memconform.model.result import ChangeFinding, ComparedSide, CompareResult
from memconform.results.context import new_context
from memconform.tools.compare import files, findings, sides
from memconform.tools.compare.findings import Described
from memconform.tools.compare.sides import Side


def compare(
    before: Path, after: Path, named: Format | None = None, command: Sequence[str] = ()
) -> CompareResult:
    """What was lost, changed or added. `named` is the format that the user named, if any."""
    with sides.opened(before, named) as old, sides.opened(after, named) as new:
        formats = _formats(old, new)
        by_format = {format: list(_of_records(format, old, new)) for format in formats}
        for change in files.changes(old, new):
            by_format[formats[0]].append(findings.of_file(formats[0], change))

    described = []
    exports = []
    requirements = {}
    for format, found in by_format.items():
        described += found
        exports.append(_summary(format, old, new, found))
        requirements.update(findings.requirements(format))
    if not described and not (_has_content(old) or _has_content(new)):
        raise _nothing_to_compare(old, new)

    all_findings = [one.finding for one in described]
    return CompareResult(
        context=replace(new_context(command, formats, only=()), requirements=requirements),
        headline=_headline(all_findings),
        tables=[findings.table(described)] if described else [],
        exports=exports,
        findings=all_findings,
        before=ComparedSide(str(before), _count(old.all_records())),
        after=ComparedSide(str(after), _count(new.all_records())),
    )


def _formats(old: Side, new: Side) -> list[Format]:
    """The formats of both sides. They must have one in common, unless one holds no export."""
    if not old.records and not new.records:
        raise _nothing_to_compare(old, new)
    if old.records and new.records and old.records.keys().isdisjoint(new.records):
        first = " and ".join(format.id for format in old.records)
        second = " and ".join(format.id for format in new.records)
        raise UsageError(
            f"{old.path} is {first} and {new.path} is {second}; "
            "only exports of one format can be compared"
        )
    return list(dict.fromkeys([*old.records, *new.records]))


def _nothing_to_compare(old: Side, new: Side) -> UsageError:
    cause = f"neither {old.path} nor {new.path} holds a record, so there is nothing to compare"
    return UsageError(cause)


def _of_records(format: Format, old: Side, new: Side) -> Iterator[Described]:
    """A loss points into the earlier side, and anything else into the later."""
    paired = _pair_exports(old.records.get(format, {}), new.records.get(format, {}))

    def describe(side: Side, record: Record, difference: Difference) -> Described:
        return findings.of_record(format, record, side.survey.shown(record.path), difference)

    for record in paired.lost:
        yield describe(old, record, Difference("lost", ()))
    for earlier, later in paired.pairs:
        for difference in between(earlier.fields, later.fields):
            if difference.change == "lost":
                yield describe(old, earlier, difference)
            else:
                yield describe(new, later, difference)
    for record in paired.added:
        yield describe(new, record, Difference("added", ()))


def _pair_exports(old: dict[Path, list[Record]], new: dict[Path, list[Record]]) -> Pairing:
    """Exports in the same place are paired first, so that no other's record stands in for one."""
    pairs = []
    unpaired_old = []
    unpaired_new = []
    for place in dict.fromkeys([*old, *new]):
        paired = pair(old.get(place, []), new.get(place, []))
        pairs += paired.pairs
        unpaired_old += paired.lost
        unpaired_new += paired.added
    moved = pair(unpaired_old, unpaired_new)
    return Pairing(pairs + moved.pairs, moved.lost, moved.added)


def _summary(format: Format, old: Side, new: Side, found: list[Described]) -> CheckedExport:
    return CheckedExport(
        path=f"{old.path} → {new.path}",
        format=format.id,
        valid=all(one.finding.change == "added" for one in found),
        records=sum(map(_count, old.records.get(format, {}).values())),
        features=[],
    )


def _count(records: Iterable[Record]) -> int:
    return sum(record.kind != HEADER for record in records)


def _has_content(side: Side) -> bool:
    return any(record.kind != HEADER or record.fields for record in side.all_records())


def _headline(found: list[ChangeFinding]) -> str:
    changes = {finding.change for finding in found}
    harms = [change for change in ("lost", "changed") if change in changes]
    if harms:
        return f"Data was {' and '.join(harms)}"
    return "Only additions" if changes else "No difference"
