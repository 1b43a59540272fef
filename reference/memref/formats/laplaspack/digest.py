"""Digest v1: the 32 bytes that a seal signs (§3.7, as E12 spells it out)."""

import hashlib

from memref.formats.laplaspack.tables import SEAL_KEYS, Pack
from memref.io.errors import InputError

# The digest puts these before each table, before each row and between the fields of a row.
TABLE_MARK = "\x1d"
ROW_MARK = "\x1e"
FIELD_MARK = "\x1f"

_HASHED = {
    "manifest": ("key", "value"),
    "lmd_source": ("shard_id", "content"),
    "entities": ("id", "label", "type", "layer", "fields_json", "stable_id"),
    "edges": ("src", "dst", "role", "kind"),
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
        "deleted",
    ),
    "commits": ("sha", "time", "author", "parents"),
}
TABLES = tuple(_HASHED)


def digest_of(pack: Pack) -> bytes:
    """SHA-256 over the six tables in their order, each with its name and its sorted rows."""
    hashed = hashlib.sha256()
    for table in TABLES:
        if table in pack.unreadable or table in pack.others:
            raise InputError(f"has no digest, since `{table}` is not a readable table", pack.path)
        hashed.update((TABLE_MARK + table).encode())
        # Rows sort field by field. Sorting the joined text would give another order.
        for fields in sorted(hashed_rows(pack, table)):
            hashed.update((ROW_MARK + FIELD_MARK.join(fields)).encode())
    return hashed.digest()


def hashed_rows(pack: Pack, table: str) -> list[list[str]]:
    """The fields that the digest takes from each row. NULL counts as empty text."""
    if skips(pack, table):
        return []
    columns = hashed_columns(table)
    rows = []
    for row in pack.rows(table):
        if table != "manifest" or not is_seal_key(row["key"]):
            rows.append([row[column] or "" for column in columns])
    return rows


def hashed_columns(table: str) -> tuple[str, ...]:
    return _HASHED[table]


def is_seal_key(key: str) -> bool:
    """Whether a manifest key is part of the seal. A key such as `signal` is not."""
    return key in SEAL_KEYS


def skips(pack: Pack, table: str) -> bool:
    """Whether a table has rows that the digest leaves out, because it lacks a hashed column."""
    lacking = set(pack.lacks(table)).intersection(hashed_columns(table))
    return bool(lacking and pack.rows(table))
