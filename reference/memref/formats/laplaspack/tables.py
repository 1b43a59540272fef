"""A pack's tables as plain data (§2), and the hash that ties them to the source (§5)."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from memref.io.times import instant

# By column. A row may have columns that the spec does not know, and they must survive a merge.
Row = dict[str, Any]

STAMP = ("commit_sha", "time")  # which build made a row, and when (§3.6)
CANONICAL = {  # §2.1
    "manifest": ("key", "value"),
    "lmd_source": ("shard_id", "content", *STAMP),
    "commits": ("sha", "time", "author", "parents"),
}
DERIVED = {  # §2.2, with `stable_id` (E2)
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
        "host",
        "think_id",
        "type",
        "title",
        "body",
        "author",
        "at",
        "status",
        "due",
        "mentions_json",
        "then_json",
        "deleted",
        *STAMP,
    ),
    "schema_types": ("key", "label", "sigil", "color", "layer"),
}
COLUMNS = CANONICAL | DERIVED
GRAPH_TABLES = ("entities", "edges", "thinks")
# The manifest keys that count the rows of a table (§2.4).
COUNTS = {"entity_count": "entities", "edge_count": "edges", "thinks_count": "thinks"}
SEAL_KEYS = ("sig", "sig_alg", "sig_pubkey", "sig_digest_v")  # §3.7
# The keys that describe one build (§2.4), with those that upstream's writers add.
MANIFEST_KEYS = (
    *("format_version", "head_sha", "dense_model", "owner", "merged_from"),
    *("name", "created_at", "writer_version", "engine_version"),
    *COUNTS,
    *SEAL_KEYS,
)
SHA_DIGITS = 16

# A table that lacks only these can still be read.
_OPTIONAL = {"sigil", "layer", "refs", "stable_id", "title", "mentions_json", "then_json", *STAMP}
_OLDEST = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Table:
    """One table as the file has it, which may lack columns of the spec or have further ones."""

    columns: list[str]
    rows: list[Row]  # in a column of the spec, a value is text or None
    sql: str | None = None  # how it was created
    generated: tuple[str, ...] = ()  # columns that an expression fills, which are never read


@dataclass(frozen=True)
class Pack:
    """What was found in one file. Any table may be absent or incomplete."""

    path: Path
    is_wal: bool = False
    tables: dict[str, Table] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)  # the cause, by table
    # "view", "trigger" or "virtual table", by name. None of them is ever run.
    others: dict[str, str] = field(default_factory=dict)
    # The accelerators and unknown tables that have rows, whether they were read or not.
    filled_extras: list[str] = field(default_factory=list)

    def rows(self, table: str) -> list[Row]:
        return self.tables[table].rows if table in self.tables else []

    def lacks(self, table: str) -> list[str]:
        """The spec's columns that this table does not have."""
        present = self.tables[table].columns if table in self.tables else []
        return [column for column in COLUMNS[table] if column not in present]

    def can_use(self, table: str) -> bool:
        """Whether the table is there, with every column that a reader needs."""
        return _OPTIONAL.issuperset(self.lacks(table))

    @cached_property
    def manifest(self) -> dict[str, str]:
        manifest = {}
        for row in self.rows("manifest"):
            if row.get("key"):
                manifest[row["key"]] = row.get("value") or ""
        return manifest

    @cached_property
    def shards(self) -> list[Row]:
        """The rows of `lmd_source` that have content."""
        return [row for row in self.rows("lmd_source") if row.get("content") is not None]

    @property
    def is_merged(self) -> bool:
        return "merged_from" in self.manifest

    @property
    def has_seal(self) -> bool:
        """Whether there is a signature, right or wrong."""
        return bool(self.manifest.get("sig"))

    @cached_property
    def is_fresh(self) -> bool:
        """Whether a hash shows that the tables were built from this source (E3)."""
        whole = source_hash(self.shards)
        # §5 compares `head_sha`. Upstream's writer sets none, and has the hash in its commit.
        if self.manifest.get("head_sha"):
            return abbreviates(self.manifest["head_sha"], whole)
        if any(abbreviates(commit.get("sha"), whole) for commit in self.rows("commits")):
            return True
        # Upstream's merge hashes nothing anew, so each build must match its own commit.
        builds = builds_of(self.shards)
        return all(abbreviates(sha, source_hash(shards)) for sha, shards in builds.items())

    @property
    def head(self) -> str:
        """The hash of the latest commit."""
        commits = self.rows("commits")
        last = commits[-1].get("sha") if commits else None
        return self.manifest.get("head_sha") or last or source_hash(self.shards)[:SHA_DIGITS]


def source_hash(shards: Iterable[Row]) -> str:
    """The SHA-256 of the shards, joined in the order of their ids (E3)."""
    ordered = sorted(shards, key=shard_id)
    text = "".join(shard["content"] for shard in ordered)
    return hashlib.sha256(text.encode()).hexdigest()


def abbreviates(sha: str | None, whole: str) -> bool:
    """Whether a stored hash is enough leading digits of a whole one."""
    digits = (sha or "").lower().removeprefix("sha256:")
    return len(digits) >= SHA_DIGITS and whole.startswith(digits)


def shard_id(shard: Row) -> str:
    return shard.get("shard_id") or ""


def stamp_of(row: Row) -> Row:
    return {column: row.get(column) for column in STAMP}


def builds_of(shards: list[Row]) -> dict[str | None, list[Row]]:
    """The shards, by the commit that brought them."""
    builds: dict[str | None, list[Row]] = {}
    for shard in shards:
        builds.setdefault(shard.get("commit_sha"), []).append(shard)
    return builds


def moment(time: str | None) -> datetime:
    """What a time sorts by. One that is missing or unreadable is the oldest (E11)."""
    return instant(time) or _OLDEST


def is_accelerator(table: str) -> bool:
    """Whether this is a search index of §2.3, or a table in which SQLite keeps one."""
    if table in ("entities_fts", "sparse_postings", "embeddings"):
        return True
    return table.startswith("entities_fts_")
