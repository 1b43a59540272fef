"""Level 3: Ed25519 seals (§3.7).

`cryptography` is imported where it is used, since a check of an unsealed pack should not load it.
"""

from pathlib import Path
from typing import Literal

from memref.formats.laplaspack import container, coverage, digest, store
from memref.formats.laplaspack.tables import Pack
from memref.io.errors import InputError
from memref.io.files import read_text
from memref.io.output import Writer, write_private_key

# "partial": the signature matches, but the pack holds more than it covers (E12).
# "unknown": the seal is of another scheme, so it cannot be verified (E13).
State = Literal["valid", "partial", "invalid", "unknown", "unsigned"]

_SCHEME = {"sig_alg": "ed25519", "sig_digest_v": "1"}
_KEY_BYTES = 32


def load(path: Path) -> Pack:
    """An index that disagrees with its table would serve unsigned rows, so the file is checked."""
    pack = container.load(path, check_integrity=True)
    if pack.lacks("manifest"):
        raise InputError("has no readable `manifest` table, where a seal is kept", path)
    return pack


def state(pack: Pack) -> State:
    """The pack carries its own public key, so "valid" does not say whose key that is."""
    if not pack.has_seal:
        return "unsigned"
    if any(pack.manifest.get(key) != value for key, value in _SCHEME.items()):
        return "unknown"
    if not _signature_matches(pack):
        return "invalid"
    return "partial" if coverage.examine(pack).gaps else "valid"


def _signature_matches(pack: Pack) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(pack.manifest.get("sig_pubkey", "")))
        key.verify(bytes.fromhex(pack.manifest["sig"]), digest.digest_of(pack))
    except (InvalidSignature, ValueError, InputError):
        return False
    return True


def sign(pack: Pack, key_file: Path) -> str:
    """Seal the pack's file in place, and return the public key."""
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    key = Ed25519PrivateKey.from_private_bytes(_read_key(key_file))
    for table in digest.TABLES:
        if digest.skips(pack, table):
            cause = f"lacks a column of `{table}`, so a seal would not cover it; build it again"
            raise InputError(cause, pack.path)
    public = key.public_key().public_bytes_raw().hex()
    signature = key.sign(digest.digest_of(pack)).hex()
    entries = {**_SCHEME, "sig_pubkey": public, "sig": signature}
    store.set_manifest(pack.path, entries, Writer(inputs=[key_file], overwrite=True))
    return public


def keygen(key_file: Path) -> str:
    """Write a new private key that only its owner can read, and return the public key."""
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    key = Ed25519PrivateKey.generate()
    write_private_key(key_file, f"{key.private_bytes_raw().hex()}\n".encode())
    return key.public_key().public_bytes_raw().hex()


def _read_key(key_file: Path) -> bytes:
    try:
        secret = bytes.fromhex(read_text(key_file))
    except ValueError:
        secret = b""
    if len(secret) != _KEY_BYTES:
        cause = "is not a private key, which is 64 hex digits; `keygen` makes one"
        raise InputError(cause, key_file)
    return secret
