"""Makes the packs of the cases, without the reference. docs/formats/laplaspack.md lists the keys of a recipe.

Source and rows are both spelled out from the recipe, so no parser takes part.
"""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from memref.io.pointer import Json

CAUSAL = ("derived-from", "supports", "raises", "closes", "supersedes", "contradicts")
PRIVATE_KEY = bytes(range(32))

_SCHEMA = """
PRAGMA synchronous = OFF;
PRAGMA secure_delete = OFF;
CREATE TABLE manifest (key TEXT PRIMARY KEY, value TEXT);
CREATE TABLE lmd_source (shard_id TEXT PRIMARY KEY, content TEXT NOT NULL, commit_sha TEXT, time TEXT);
CREATE TABLE commits (sha TEXT PRIMARY KEY, time TEXT, author TEXT, parents TEXT);
CREATE TABLE entities (id TEXT PRIMARY KEY, label TEXT NOT NULL, type TEXT, sigil TEXT, layer TEXT,
    refs INTEGER DEFAULT 0, fields_json TEXT, commit_sha TEXT, time TEXT, stable_id TEXT);
CREATE TABLE edges (src TEXT, dst TEXT, role TEXT, kind TEXT NOT NULL, commit_sha TEXT, time TEXT);
CREATE TABLE thinks (host TEXT, think_id TEXT, type TEXT, title TEXT, body TEXT, author TEXT, at TEXT, status TEXT,
    due TEXT, mentions_json TEXT, then_json TEXT, deleted INTEGER DEFAULT 0, commit_sha TEXT, time TEXT);
CREATE TABLE schema_types (key TEXT PRIMARY KEY, label TEXT, sigil TEXT, color TEXT, layer TEXT);
"""
DIGESTED = {
    "manifest": "key, value",
    "lmd_source": "shard_id, content",
    "entities": "id, label, type, layer, fields_json, stable_id",
    "edges": "src, dst, role, kind",
    "thinks": "host, think_id, type, title, body, author, at, status, due, deleted",
    "commits": "sha, time, author, parents",
}
_WITHOUT_WAITING = (
    "PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY"  # neither is stored in the file
)
_SEAL_KEYS = ("sig", "sig_alg", "sig_pubkey", "sig_digest_v")


def build(recipe: Json, path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.create_collation("x_vendor", lambda one, other: (one < other) - (one > other))
        connection.executescript(f"{_WITHOUT_WAITING}; {recipe.get('pragmas', '')}; {_SCHEMA}")
        for table, rows in _rows(recipe).items():
            for row in rows:
                connection.execute(
                    f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})",
                    [*row.values()],
                )
        connection.executescript(recipe.get("sql", ""))
        if recipe.get("sealed"):
            connection.executemany(
                "INSERT INTO manifest (key, value) VALUES (?, ?)", seal_of(connection).items()
            )
        connection.executescript(recipe.get("then", ""))
    if "cut" in recipe:
        path.write_bytes(path.read_bytes()[: -recipe["cut"]])
    if "garble" in recipe:
        with path.open("r+b") as file:
            file.seek(recipe["garble"])
            file.write(b"\xff" * 64)


def digest(connection: sqlite3.Connection) -> bytes:
    message = b""
    for table, columns in DIGESTED.items():
        try:
            found = connection.execute(f"SELECT {columns} FROM {table}").fetchall()
        except sqlite3.OperationalError:
            found = []
        rows = [[b"" if value is None else str(value).encode() for value in row] for row in found]
        rows = [row for row in rows if table != "manifest" or row[0].decode() not in _SEAL_KEYS]
        message += (
            b"\x1d" + table.encode() + b"".join(b"\x1e" + b"\x1f".join(row) for row in sorted(rows))
        )
    return hashlib.sha256(message).digest()


def seal_of(connection: sqlite3.Connection) -> dict[str, str]:
    """Ed25519 is deterministic, so there is one right seal for each content."""
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    key = Ed25519PrivateKey.from_private_bytes(PRIVATE_KEY)
    values = (
        key.sign(digest(connection)).hex(),
        "ed25519",
        key.public_key().public_bytes_raw().hex(),
        "1",
    )
    return dict(zip(_SEAL_KEYS, values, strict=True))


def slug(label: str) -> str:
    return label.lower().replace(" ", "_")


def _rows(recipe: Json) -> dict[str, list[Json]]:
    nodes, links, thinks = (
        recipe.get("nodes", {}),
        recipe.get("links", []),
        recipe.get("thinks", []),
    )
    source = recipe.get("lmd", source_text(nodes, links, thinks) + recipe.get("more", ""))
    shards = source if isinstance(source, dict) else {"notes.lmd": source}
    head = _hash("".join(shards[id] for id in sorted(shards)))
    stamp = {"commit_sha": head, "time": recipe.get("time", "2026-03-09T08:00:00Z")}
    stamps = dict.fromkeys(shards, stamp)
    manifest = {"format_version": "3", "head_sha": head, "name": "Harbour"}
    parents = []
    if recipe.get("merged"):
        stamps = {
            id: {"commit_sha": _hash(shards[id]), "time": f"2026-03-0{day}T08:00:00Z"}
            for day, id in enumerate(shards, 1)
        }
        parents = [_commit(one, []) for one in stamps.values()]
        manifest["merged_from"] = json.dumps([*shards])
    manifest |= recipe.get("manifest", {})
    return {
        "manifest": [
            {"key": key, "value": value} for key, value in manifest.items() if value is not None
        ],
        "lmd_source": [
            {"shard_id": id, "content": text} | stamps[id] for id, text in shards.items()
        ],
        "commits": [*parents, _commit(stamp, [parent["sha"] for parent in parents])],
        "entities": [_entity(label, fields) | stamp for label, fields in nodes.items()],
        "edges": [
            {
                "src": src,
                "dst": dst,
                "role": role,
                "kind": "knowing" if role in CAUSAL else "subject",
            }
            | stamp
            for src, role, dst in links
        ],
        "thinks": [_think(think) | stamp for think in thinks],
    }


def source_text(nodes: Json, links: list[list[str]], thinks: list[Json]) -> str:
    blocks = [
        f"## {label}\n[[{label}]]\n"
        + "".join(f">>{key}: {value}\n" for key, value in fields.items())
        for label, fields in nodes.items()
    ]
    blocks += (f"[[{src}]] →({role}) [[{dst}]]\n" for src, role, dst in links)
    for think in thinks:
        given = "".join(
            f" {key}={think[key]}"
            for key in ("id", "at", "status", "due", "deleted")
            if key in think
        )
        blocks.append(
            f'@@{think.get("type", "note")} on="{think["host"]}" by=@mate{given}\n{think["body"]}\n@@\n'
        )
    return "\n".join(blocks)


def _entity(label: str, fields: Json) -> Json:
    own = {
        "id": slug(label),
        "label": label,
        "type": fields.get("type"),
        "stable_id": fields.get("id"),
    }
    return own | {"layer": "subject", "fields_json": json.dumps(fields, ensure_ascii=False)}


def _think(think: Json) -> Json:
    own: dict[str, Any] = {key: think.get(key) for key in ("body", "at", "status", "due")}
    own |= {
        "host": slug(think["host"]),
        "think_id": think.get("id"),
        "type": think.get("type", "note"),
    }
    own |= {
        "title": think["body"].partition("\n")[0],
        "author": "mate",
        "deleted": int("deleted" in think),
    }
    return own | {"mentions_json": "[]", "then_json": "[]"}


def _commit(stamp: Json, parents: list[str]) -> Json:
    return {
        "sha": stamp["commit_sha"],
        "time": stamp["time"],
        "author": "mate",
        "parents": json.dumps(parents),
    }


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
