"""Makes the packs of the cases. docs/formats/laplaspack.md lists the keys of a recipe.

Nothing here comes from the reference, on purpose: source and rows are both spelled out from the
recipe, and the digest is a second implementation. A mistake in either then shows as a failure.
"""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from memref.io.pointer import Json

CAUSAL = ("derived-from", "supports", "raises", "closes", "supersedes", "contradicts")
PRIVATE_KEY = bytes(range(32))
SEAL_KEYS = ("sig", "sig_alg", "sig_pubkey", "sig_digest_v")
DIGESTED = {
    "manifest": "key, value",
    "lmd_source": "shard_id, content",
    "entities": "id, label, type, layer, fields_json, stable_id",
    "edges": "src, dst, role, kind",
    "thinks": "host, think_id, type, title, body, author, at, status, due, deleted",
    "commits": "sha, time, author, parents",
}

# SQLite stores this text in the file, so even its line breaks are part of each case's input.
_SCHEMA = (
    "PRAGMA synchronous = OFF;"
    "PRAGMA secure_delete = OFF;"
    "CREATE TABLE manifest (key TEXT PRIMARY KEY, value TEXT);"
    "CREATE TABLE lmd_source (shard_id TEXT PRIMARY KEY, content TEXT NOT NULL, "
    "commit_sha TEXT, time TEXT);"
    "CREATE TABLE commits (sha TEXT PRIMARY KEY, time TEXT, author TEXT, parents TEXT);"
    "CREATE TABLE entities (id TEXT PRIMARY KEY, label TEXT NOT NULL, type TEXT, sigil TEXT, "
    "layer TEXT,\n    refs INTEGER DEFAULT 0, fields_json TEXT, commit_sha TEXT, time TEXT, "
    "stable_id TEXT);"
    "CREATE TABLE edges (src TEXT, dst TEXT, role TEXT, kind TEXT NOT NULL, "
    "commit_sha TEXT, time TEXT);"
    "CREATE TABLE thinks (host TEXT, think_id TEXT, type TEXT, title TEXT, body TEXT, "
    "author TEXT, at TEXT, status TEXT,\n    due TEXT, mentions_json TEXT, then_json TEXT, "
    "deleted INTEGER DEFAULT 0, commit_sha TEXT, time TEXT);"
    "CREATE TABLE schema_types (key TEXT PRIMARY KEY, label TEXT, sigil TEXT, color TEXT, "
    "layer TEXT);"
)
# Neither of these is stored in the file.
_WITHOUT_WAITING = "PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY"


def build(recipe: Json, path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.create_collation("x_vendor", _in_reverse)
        connection.executescript(f"{_WITHOUT_WAITING}; {recipe.get('pragmas', '')}; {_SCHEMA}")
        connection.execute("BEGIN")
        for table, rows in _rows(recipe).items():
            for row in rows:
                _insert(connection, table, row)
        connection.commit()
        connection.executescript(recipe.get("sql", ""))
        if recipe.get("sealed"):
            for key, value in seal_of(connection).items():
                _insert(connection, "manifest", {"key": key, "value": value})
        connection.executescript(recipe.get("then", ""))
    if "cut" in recipe:
        path.write_bytes(path.read_bytes()[: -recipe["cut"]])
    if "garble" in recipe:
        with path.open("r+b") as file:
            file.seek(recipe["garble"])
            file.write(b"\xff" * 64)
    if "log" in recipe:
        Path(f"{path}-wal").write_bytes(bytes(recipe["log"]))


def digest(connection: sqlite3.Connection) -> bytes:
    """Digest v1, straight from SQL."""
    message = bytearray()
    for table, columns in DIGESTED.items():
        try:
            found = connection.execute(f"SELECT {columns} FROM {table}").fetchall()
        except sqlite3.OperationalError:  # the table or a column is absent
            found = []
        rows = []
        for values in found:
            if table != "manifest" or values[0] not in SEAL_KEYS:
                rows.append([b"" if value is None else str(value).encode() for value in values])
        message += b"\x1d" + table.encode()
        for row in sorted(rows):
            message += b"\x1e" + b"\x1f".join(row)
    return hashlib.sha256(message).digest()


def seal_of(connection: sqlite3.Connection) -> dict[str, str]:
    """Ed25519 is deterministic, so there is one right seal for each content."""
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    key = Ed25519PrivateKey.from_private_bytes(PRIVATE_KEY)
    return {
        "sig": key.sign(digest(connection)).hex(),
        "sig_alg": "ed25519",
        "sig_pubkey": key.public_key().public_bytes_raw().hex(),
        "sig_digest_v": "1",
    }


def slug(label: str) -> str:
    return label.lower().replace(" ", "_")


def kind_of(role: str | None) -> str:
    return "knowing" if role in CAUSAL else "subject"


def source_text(recipe: Json) -> str:
    """The LMD of a recipe's nodes, links and thinks."""
    blocks = []
    for label, fields in recipe.get("nodes", {}).items():
        properties = "".join(f">>{key}: {value}\n" for key, value in fields.items())
        blocks.append(f"## {label}\n[[{label}]]\n{properties}")
    for src, role, dst in recipe.get("links", []):
        blocks.append(f"[[{src}]] →({role}) [[{dst}]]\n")
    for think in recipe.get("thinks", []):
        opener = f'@@{think.get("type", "note")} on="{think["host"]}" by=@mate'
        for key in ("id", "at", "status", "due", "deleted"):
            if key in think:
                opener += f" {key}={think[key]}"
        blocks.append(f"{opener}\n{think['body']}\n@@\n")
    return "\n".join(blocks)


def _rows(recipe: Json) -> dict[str, list[Json]]:
    source = recipe.get("lmd", source_text(recipe) + recipe.get("more", ""))
    shards = source if isinstance(source, dict) else {"notes.lmd": source}
    head = _hash("".join(shards[id] for id in sorted(shards)))
    stamp = {"commit_sha": head, "time": recipe.get("time", "2026-03-09T08:00:00Z")}

    manifest = {"format_version": "3", "head_sha": head, "name": "Harbour"}
    if recipe.get("merged"):
        manifest["merged_from"] = json.dumps(list(shards))
    manifest.update(recipe.get("manifest", {}))

    rows: dict[str, list[Json]] = {"manifest": [], "lmd_source": [], "commits": []}
    for key, value in manifest.items():
        if value is not None:
            rows["manifest"].append({"key": key, "value": value})
    for day, (id, text) in enumerate(shards.items(), 1):
        own_stamp = stamp
        if recipe.get("merged"):
            own_stamp = {"commit_sha": _hash(text), "time": f"2026-03-0{day}T08:00:00Z"}
            rows["commits"].append(_commit(own_stamp, []))
        rows["lmd_source"].append({"shard_id": id, "content": text, **own_stamp})
    parents = [commit["sha"] for commit in rows["commits"]]
    rows["commits"].append(_commit(stamp, parents))

    nodes = recipe.get("nodes", {})
    rows["entities"] = [_entity(label, fields, stamp) for label, fields in nodes.items()]
    rows["edges"] = [_edge(link, stamp) for link in recipe.get("links", [])]
    rows["thinks"] = [_think(think, stamp) for think in recipe.get("thinks", [])]
    return rows


def _entity(label: str, fields: Json, stamp: Json) -> Json:
    return {
        "id": slug(label),
        "label": label,
        "type": fields.get("type"),
        "stable_id": fields.get("id"),
        "layer": "subject",
        "fields_json": json.dumps(fields, ensure_ascii=False),
        **stamp,
    }


def _edge(link: list[str], stamp: Json) -> Json:
    src, role, dst = link
    return {"src": src, "dst": dst, "role": role, "kind": kind_of(role), **stamp}


def _think(think: Json, stamp: Json) -> Json:
    return {
        "host": slug(think["host"]),
        "think_id": think.get("id"),
        "type": think.get("type", "note"),
        "title": think["body"].partition("\n")[0],
        "body": think["body"],
        "author": "mate",
        "at": think.get("at"),
        "status": think.get("status"),
        "due": think.get("due"),
        "mentions_json": "[]",
        "then_json": "[]",
        "deleted": int("deleted" in think),
        **stamp,
    }


def _commit(stamp: Json, parents: list[str]) -> Json:
    return {
        "sha": stamp["commit_sha"],
        "time": stamp["time"],
        "author": "mate",
        "parents": json.dumps(parents),
    }


def _insert(connection: sqlite3.Connection, table: str, row: Json) -> None:
    columns = ", ".join(row)
    places = ", ".join("?" for _ in row)
    connection.execute(f"INSERT INTO {table} ({columns}) VALUES ({places})", list(row.values()))


def _in_reverse(one: str, other: str) -> int:
    """A collation that no reader has."""
    if one == other:
        return 0
    return 1 if one < other else -1


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
