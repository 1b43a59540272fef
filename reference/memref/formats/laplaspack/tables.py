"""A pack's tables as plain data, and what its hashes say of them."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from memref.io.times import instant

Row = dict[str, Any]

STAMP = ("commit_sha", "time")
CANONICAL = {
    "manifest": ("key", "value"),
    "lmd_source": ("shard_id", "content", *STAMP),
    "commits": ("sha", "time", "author", "parents"),
}
DERIVED = {
    "entities": (
        "id",
        "label",
        "type",
        "sigil",
        "layer",
        "refs",
        "fields_json",
        *STAMP,
        "stable_id",
    ),
    "edges": ("src", "dst", "role", "kind", *STAMP),
    "thinks": (
        *("host", "think_id", "type", "title", "body", "author", "at", "status", "due"),
        *("mentions_json", "then_json", "deleted", *STAMP),
    ),
    "schema_types": ("key", "label", "sigil", "color", "layer"),
}
COLUMNS = CANONICAL | DERIVED
GRAPH_TABLES = ("entities", "edges", "thinks")
SHA_DIGITS = 16

_DISPENSABLE = {
    "sigil",
    "layer",
    "refs",
    "stable_id",
    "title",
    "mentions_json",
    "then_json",
    *STAMP,
}


@dataclass
class Table:
    columns: list[str]
    rows: list[Row]  # in a column of the spec, a value is text or None
    sql: str | None = None  # how it was created


@dataclass
class Pack:
    path: Path
    tables: dict[str, Table] = field(default_factory=dict)
    others: dict[str, str] = field(
        default_factory=dict
    )  # views, triggers and virtual tables, which are never run
    unreadable: dict[str, str] = field(default_factory=dict)  # the cause, by table
    is_wal: bool = False

    def rows(self, table: str) -> list[Row]:
        return self.tables[table].rows if table in self.tables else []

    def lacks(self, table: str) -> list[str]:
        present = self.tables[table].columns if table in self.tables else []
        return [column for column in COLUMNS[table] if column not in present]

    def can_use(self, table: str) -> bool:
        return _DISPENSABLE.issuperset(self.lacks(table))

    @cached_property
    def manifest(self) -> dict[str, str]:
        return {
            row["key"]: row.get("value") or "" for row in self.rows("manifest") if row.get("key")
        }

    @cached_property
    def shards(self) -> list[Row]:
        return [row for row in self.rows("lmd_source") if row.get("content") is not None]

    @property
    def is_merged(self) -> bool:
        return "merged_from" in self.manifest

    @cached_property
    def is_fresh(self) -> bool:
        """Whether a hash shows that the tables were built from this source (E3)."""
        whole = source_hash(self.shards)
        if head := self.manifest.get("head_sha"):
            return _abbreviates(head, whole)
        return any(
            _abbreviates(commit.get("sha"), whole) for commit in self.rows("commits")
        ) or all(
            _abbreviates(sha, source_hash(shards)) for sha, shards in builds_of(self.shards).items()
        )

    @property
    def head(self) -> str:
        last = self.rows("commits")[-1].get("sha") if self.rows("commits") else None
        return self.manifest.get("head_sha") or last or source_hash(self.shards)[:SHA_DIGITS]


def source_hash(shards: Iterable[Row]) -> str:
    ordered = sorted(shards, key=lambda shard: shard.get("shard_id") or "")
    return hashlib.sha256("".join(shard["content"] for shard in ordered).encode()).hexdigest()


def builds_of(shards: list[Row]) -> dict[str | None, list[Row]]:
    """The shards, by the commit that brought them."""
    builds: dict[str | None, list[Row]] = {}
    for shard in shards:
        builds.setdefault(shard.get("commit_sha"), []).append(shard)
    return builds


def moment(time: str | None) -> datetime:
    """What a time sorts by. One that is missing or unreadable is the oldest (E11)."""
    return instant(time) or datetime.min.replace(tzinfo=UTC)


def is_accelerator(table: str) -> bool:
    return table in ("entities_fts", "sparse_postings", "embeddings") or table.startswith(
        "entities_fts_"
    )


def _abbreviates(sha: str | None, whole: str) -> bool:
    digits = (sha or "").lower().removeprefix("sha256:")
    return len(digits) >= SHA_DIGITS and whole.startswith(digits)
