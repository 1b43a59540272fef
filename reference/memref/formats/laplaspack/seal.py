"""Level 3: Ed25519 seals over digest v1 (§3.7, E12)."""

import hashlib
import os
from pathlib import Path
from typing import Literal

from memref.formats.laplaspack import container, store
from memref.formats.laplaspack.tables import Pack
from memref.io.errors import InputError
from memref.io.files import read_text

State = Literal["valid", "invalid", "unsigned", "unknown"]

SCHEME = {"sig_alg": "ed25519", "sig_digest_v": "1"}
KEYS = ("sig", "sig_pubkey", *SCHEME)
SEALED = {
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


def digest(pack: Pack) -> bytes:
    hashed, left_out = hashlib.sha256(), uncovered(pack)
    for table, columns in SEALED.items():
        if table in pack.unreadable or table in pack.others:
            raise InputError(f"has no digest, since `{table}` is not a readable table", pack.path)
        rows = [] if table in left_out else pack.rows(table)
        hashed.update(f"\x1d{table}".encode())
        for row in sorted([row[column] or "" for column in columns] for row in rows):
            if table != "manifest" or row[0] not in KEYS:
                hashed.update(("\x1e" + "\x1f".join(row)).encode())
    return hashed.digest()


def uncovered(pack: Pack) -> list[str]:
    """The tables whose rows the digest leaves out, because they lack one of its columns."""
    return [
        table
        for table, columns in SEALED.items()
        if pack.rows(table) and set(pack.lacks(table)) & set(columns)
    ]


def state(pack: Pack) -> State:
    if not pack.manifest.get("sig"):
        return "unsigned"
    if not SCHEME.items() <= pack.manifest.items():
        return "unknown"
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(pack.manifest.get("sig_pubkey", "")))
        key.verify(bytes.fromhex(pack.manifest["sig"]), digest(pack))
    except (InvalidSignature, ValueError, InputError):
        return "invalid"
    return "valid"


def load(path: Path) -> Pack:
    pack = container.load(path)
    if pack.lacks("manifest"):
        raise InputError("has no readable `manifest` table, where a seal is kept", path)
    return pack


def sign(path: Path, key_file: Path) -> str:
    """Seal the pack in place, and return the public key."""
    secret, pack = _read_key(key_file), load(path)
    if tables := uncovered(pack):
        raise InputError(
            f"lacks a column of `{tables[0]}`, so a seal would not cover it; build it again", path
        )
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    key = Ed25519PrivateKey.from_private_bytes(secret)
    public = key.public_key().public_bytes_raw().hex()
    store.set_manifest(path, SCHEME | {"sig_pubkey": public, "sig": key.sign(digest(pack)).hex()})
    return public


def keygen(key_file: Path) -> str:
    """Write a new private key that only its owner can read, and return the public key."""
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    key = Ed25519PrivateKey.generate()
    try:
        with os.fdopen(
            os.open(key_file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb"
        ) as file:
            file.write(f"{key.private_bytes_raw().hex()}\n".encode())
    except FileExistsError:
        raise InputError("exists, and a key is never overwritten", key_file) from None
    return key.public_key().public_bytes_raw().hex()


def _read_key(key_file: Path) -> bytes:
    try:
        secret = bytes.fromhex(read_text(key_file))
    except ValueError:
        secret = b""
    if len(secret) != 32:
        raise InputError(
            "is not a private key, which is 64 hex digits; `keygen` makes one", key_file
        )
    return secret
