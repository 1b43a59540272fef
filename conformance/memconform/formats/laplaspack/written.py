"""Keys of `expect` on the files that an operation wrote, or should not have."""

import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memconform.api.judge import Mismatch, Observation
from memconform.formats.laplaspack import contents, packs
from memref.formats.laplaspack import container, seal, union
from memref.io.pointer import Json
from memref.io.times import in_utc
from memref.rules.laplaspack.validator import PackValidator


def sql(expected: dict[str, list[list[Any]]], seen: Observation) -> Iterator[Mismatch]:
    """The rows that each query gives."""
    with container.opened(_pack(seen)) as connection:
        for query, wanted in expected.items():
            try:
                found: Any = [list(row) for row in connection.execute(query)]
            except sqlite3.OperationalError as error:
                found = str(error)
            if found != wanted:
                yield Mismatch(f"`{query}` differs", wanted, found)


def source_has(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    shards = [shard["content"] for shard in container.load(seen.output).shards]
    yield from (
        Mismatch("the source lacks a text", text)
        for text in texts
        if not any(text in one for one in shards)
    )


def nowhere(secrets: list[str], seen: Observation) -> Iterator[Mismatch]:
    """Not in the pack's bytes or those of a log beside it, nor in a value that is split over pages."""
    raw = b"".join(
        file.read_bytes() for file in seen.output.parent.glob(f"{seen.output.name}*")
    ).lower()
    tables = container.load(seen.output, everything=True).tables.values()
    values = "\n".join(
        str(value) for table in tables for row in table.rows for value in row.values()
    ).lower()
    for secret in map(str.lower, secrets):
        spellings = [secret.encode(), secret.encode("utf-16-le"), json.dumps(secret)[1:-1].encode()]
        if secret in values or any(spelling in raw for spelling in spellings):
            yield Mismatch("the file still holds a withheld value", actual=secret)


def alone(expected: bool, seen: Observation) -> Iterator[Mismatch]:
    pack = seen.inputs["document"]
    if expected and (others := sorted(file.name for file in pack.parent.iterdir() if file != pack)):
        yield Mismatch("files were left beside the pack", [], others)


def writes_nothing(expected: bool, seen: Observation) -> Iterator[Mismatch]:
    if expected and seen.output.exists():
        yield Mismatch("an output was written despite the refusal")


def lacks_findings(rules: list[str], seen: Observation) -> Iterator[Mismatch]:
    for finding in PackValidator(seen.output).run().findings:
        if finding.requirement.partition("/")[2] in rules:
            yield Mismatch(f"the output breaks {finding.requirement}: {finding.message}")


def conflicts(expected: dict[str, list[Json]], seen: Observation) -> Iterator[Mismatch]:
    """By label: each losing `value`, and its `time` where that is fixed. How `from` names a pack is free."""
    for label, wanted in expected.items():
        records = [record for _, record in union.conflicts_of(_fields(label, seen))]
        found = {
            str(one.get("value")): in_utc(one.get("time")) for one in records if one.get("from")
        }
        if found != {
            one["value"]: in_utc(one.get("time", found.get(one["value"]))) for one in wanted
        }:
            yield Mismatch(f"the `_conflicts` of {label} differ", wanted, records)


def aka(expected: dict[str, list[str]], seen: Observation) -> Iterator[Mismatch]:
    for label, former in expected.items():
        held = _fields(label, seen).get("aka")
        yield from (
            Mismatch(f"the `aka` of {label} lacks a name", name, held)
            for name in former
            if name not in str(held)
        )


def keeps_history(expected: bool, seen: Observation) -> Iterator[Mismatch]:
    """The inputs' commits are unchanged, and one more has their heads as parents."""
    inputs, output = (
        [container.load(path) for path in seen.inputs.values()],
        container.load(seen.output),
    )
    old, now = (
        [commit for pack in inputs for commit in pack.rows("commits")],
        output.rows("commits"),
    )
    yield from (
        Mismatch("a commit is lost or changed", commit) for commit in old if commit not in now
    )
    added, heads = [commit for commit in now if commit not in old], [pack.head for pack in inputs]
    if len(added) != 1 or not all(head in (added[0].get("parents") or "") for head in heads):
        yield Mismatch("there is not one new commit with both heads as parents", heads, added)
    if not output.manifest.get("merged_from"):
        yield Mismatch("the manifest has no `merged_from`")


def same_head_as(index: int, seen: Observation) -> Iterator[Mismatch]:
    if not _head(seen) or _head(seen) != _head(seen.earlier[index]):
        yield Mismatch(
            "`head_sha` is absent, or differs for the same source",
            _head(seen.earlier[index]),
            _head(seen),
        )


def other_head_than(index: int, seen: Observation) -> Iterator[Mismatch]:
    if _head(seen) == _head(seen.earlier[index]):
        yield Mismatch("`head_sha` is absent, or the same for another source", actual=_head(seen))


def is_sealed(expected: bool, seen: Observation) -> Iterator[Mismatch]:
    """Whether the pack has a valid seal by the key of the cases."""
    manifest = container.load(_pack(seen)).manifest
    with container.opened(_pack(seen)) as connection:
        wanted = packs.seal_of(connection)
    found = {key: manifest.get(key, "").lower() for key in wanted}
    if expected and found != wanted:
        yield Mismatch("the seal differs", wanted, found)
    elif not expected and found == wanted:
        yield Mismatch("the pack is still validly sealed")


def keeps_rows(expected: bool, seen: Observation) -> Iterator[Mismatch]:
    """But for the seal, the pack has the rows that its recipe gives."""
    packs.build(seen.step.inputs["document"]["with"], original := seen.output.with_name("original"))
    before, now = (container.load(path, everything=True) for path in (original, _pack(seen)))
    for name in before.tables:
        wanted, found = (
            sorted(
                repr(row)
                for row in pack.rows(name)
                if name != "manifest" or row["key"] not in seal.KEYS
            )
            for pack in (before, now)
        )
        if wanted != found:
            yield Mismatch(f"the rows of `{name}` changed", wanted, found)


def _pack(seen: Observation) -> Path:
    return seen.output if seen.step.output else seen.inputs["document"]


def _fields(label: str, seen: Observation) -> Json:
    return next(
        (one["fields"] for one in contents.came_back(seen)["entities"] if one["label"] == label), {}
    )


def _head(seen: Observation) -> str | None:
    return container.load(seen.output).manifest.get("head_sha")
