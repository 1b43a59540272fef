"""The record that a merge must keep of each losing value (step 2 of §3.9, and E16)."""

from typing import Any

from memref.formats.laplaspack import names, union
from memref.formats.laplaspack.graph import Entity, as_text
from memref.formats.laplaspack.tables import Pack, builds_of, moment
from memref.io.pointer import Place
from memref.io.times import instant
from memref.rules.findings import Report
from memref.rules.laplaspack import history


def builds_are_rivals(pack: Pack) -> bool:
    """Whether every build came in by a merge.

    With more builds than the merges explain, one is an edit of another, and may replace its values.
    """
    return len(builds_of(pack.shards)) <= history.count_merges(pack) + 1


def check_nothing_erased(entity: Entity, declared: Entity, at: Place, report: Report) -> None:
    """Where the sources disagree, the row has both values, as a field or as a record."""
    kept = {("type", as_source_text(entity.type))} if "type" not in entity.fields else set()
    for key, value in entity.fields.items():
        kept.add((key, as_source_text(value)))
    for key, record in union.conflicts_of(entity.fields):
        kept.add((key, as_source_text(record.get("value"))))

    for key, record in union.conflicts_of(declared.fields):
        for value in (as_source_text(record["value"]), as_source_text(declared.fields[key])):
            # A listed record need not name its field.
            if value and (key, value) not in kept and ("", value) not in kept:
                message = (
                    "the merged sources disagree on a field; "
                    "keep the losing value under `_conflicts`"
                )
                report.error("merged/keeps-conflicts", message, at, {entity.id: {key: value}})


def check_records(entity: Entity, at: Place, report: Report) -> None:
    records = [record for _, record in union.conflicts_of(entity.fields)]
    found = entity.fields.get(names.CONFLICTS)
    if not all({"value", "from", "time"}.issubset(record) for record in records):
        message = "each record under `_conflicts` needs `value`, `from` and `time`"
        report.error("merged/keeps-conflicts", message, at, found)
    won_at = instant(entity.row.get("time"))
    if won_at and any(moment(record.get("time")) > won_at for record in records):
        message = "a value under `_conflicts` is later than the row, so it should have won"
        report.error("merged/later-won", message, at, found)


def as_source_text(value: Any) -> str:
    """A value of `fields_json` as LMD would spell it, since a writer may store 7 for "7"."""
    if value is None:
        return ""
    return value.strip() if isinstance(value, str) else as_text(value)
