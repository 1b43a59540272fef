"""Keys of `expect` on the files that an operation wrote, or should not have."""

import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memconform.api.judge import Mismatch, Observation
from memconform.formats.laplaspack import packs
from memref.formats.laplaspack import container
from memref.formats.laplaspack.tables import Pack


def sql(expected: dict[str, list[list[Any]]], seen: Observation) -> Iterator[Mismatch]:
    with container.opened(_pack_path(seen)) as connection:
        for query, wanted in expected.items():
            try:
                found: Any = [list(row) for row in connection.execute(query)]
            except sqlite3.OperationalError as error:
                found = str(error)
            if found != wanted:
                yield Mismatch(f"`{query}` differs", wanted, found)


def source_has(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    shards = container.load(seen.output).shards
    for text in texts:
        if not any(text in shard["content"] for shard in shards):
            yield Mismatch("the source lacks a text", text)


def nowhere(secrets: list[str], seen: Observation) -> Iterator[Mismatch]:
    # The bytes show free pages, and any log beside the pack.
    files = seen.output.parent.glob(f"{seen.output.name}*")
    raw = b"".join(file.read_bytes() for file in files).lower()
    # The rows show a value that is split over two pages.
    cells = []
    for table in container.load(seen.output, everything=True).tables.values():
        for row in table.rows:
            cells += [str(value) for value in row.values()]
    text = "\n".join(cells).lower()

    for given in secrets:
        secret = given.lower()
        escaped = json.dumps(secret)[1:-1]
        spellings = [secret.encode(), secret.encode("utf-16-le"), escaped.encode()]
        if secret in text or any(spelling in raw for spelling in spellings):
            yield Mismatch("the file still holds a withheld value", actual=secret)


def leaves_no_file(expected: bool, seen: Observation) -> Iterator[Mismatch]:
    pack = seen.inputs["document"]
    others = sorted(file.name for file in pack.parent.iterdir() if file != pack)
    if expected and others:
        yield Mismatch("files were left beside the pack", [], others)


def keeps_history(expected: bool, seen: Observation) -> Iterator[Mismatch]:
    old_commits = []
    heads = []
    for path in seen.inputs.values():
        pack = container.load(path)
        old_commits += pack.rows("commits")
        heads.append(pack.head)
    merged = container.load(seen.output)

    for commit in old_commits:
        if commit not in merged.rows("commits"):
            yield Mismatch("a commit is lost or changed", commit)
    added = [commit for commit in merged.rows("commits") if commit not in old_commits]
    if len(added) != 1 or not all(head in (added[0].get("parents") or "") for head in heads):
        yield Mismatch("there is not one new commit with both heads as parents", heads, added)
    if not merged.manifest.get("merged_from"):
        yield Mismatch("the manifest has no `merged_from`")


def is_sealed(expected: bool, seen: Observation) -> Iterator[Mismatch]:
    """The right seal comes from the suite's own digest, and not from the reference's."""
    manifest = container.load(_pack_path(seen)).manifest
    with container.opened(_pack_path(seen)) as connection:
        wanted = packs.seal_of(connection)
    found = {key: manifest.get(key, "").lower() for key in wanted}
    if expected and found != wanted:
        yield Mismatch("the seal differs", wanted, found)
    elif not expected and found == wanted:
        yield Mismatch("the pack is still validly sealed")


def keeps_rows(expected: bool, seen: Observation) -> Iterator[Mismatch]:
    """The input was changed in place, so its recipe is built once more."""
    original = seen.output.with_name("original")
    packs.build(seen.step.inputs["document"]["with"], original)
    before = container.load(original, everything=True)
    now = container.load(_pack_path(seen), everything=True)
    for table in before.tables:
        wanted = _rows_without_the_seal(before, table)
        found = _rows_without_the_seal(now, table)
        if wanted != found:
            yield Mismatch(f"the rows of `{table}` changed", wanted, found)


def _rows_without_the_seal(pack: Pack, table: str) -> list[str]:
    rows = pack.rows(table)
    if table == "manifest":
        rows = [row for row in rows if row.get("key") not in packs.SEAL_KEYS]
    return sorted(repr(row) for row in rows)


def _pack_path(seen: Observation) -> Path:
    """The pack that was written, or else the one that was changed in place."""
    return seen.output if seen.step.output else seen.inputs["document"]
