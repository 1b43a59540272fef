"""Ed25519 keys, and DSSE envelopes signed with them."""

import hashlib
import json
import os
from base64 import b64decode, b64encode
from pathlib import Path

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from memconform.errors import UsageError
from memref.io.files import read_bytes
from memref.io.output import Writer, write_private_key
from memref.io.pointer import Json

PAYLOAD_TYPE = "application/vnd.in-toto+json"


def write_key_pair(private: Path, public: Path) -> None:
    if os.path.lexists(public):
        raise UsageError("exists already, and a key is never overwritten", public)
    key = Ed25519PrivateKey.generate()
    write_private_key(private, key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    public_pem = key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    Writer(inputs=[private]).write_text(public, public_pem.decode())


def private_key(path: Path) -> Ed25519PrivateKey:
    key = _load(path)
    if not isinstance(key, Ed25519PrivateKey):
        raise UsageError("is a public key, and signing needs the private one", path)
    return key


def public_key(path: Path) -> Ed25519PublicKey:
    """The key in a file, or the public half of it."""
    key = _load(path)
    if isinstance(key, Ed25519PrivateKey):
        return key.public_key()
    return key


def key_id(key: Ed25519PublicKey) -> str:
    """The id that securesystemslib derives, by which in-toto's and TUF's tools look for a key."""
    public = key.public_bytes_raw().hex()
    described = {"keytype": "ed25519", "keyval": {"public": public}, "scheme": "ed25519"}
    canonical = json.dumps(described, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def is_envelope(data: object) -> bool:
    return isinstance(data, dict) and "payload" in data


def sign(payload: bytes, key: Ed25519PrivateKey) -> Json:
    """The envelope around a payload."""
    signature = {
        "keyid": key_id(key.public_key()),
        "sig": b64encode(key.sign(_signed_bytes(payload))).decode(),
    }
    return {
        "payloadType": PAYLOAD_TYPE,
        "payload": b64encode(payload).decode(),
        "signatures": [signature],
    }


def unverified_payload(envelope: Json, path: Path) -> bytes:
    try:
        return b64decode(envelope["payload"], b"-_")
    except (TypeError, ValueError):
        raise UsageError("has a payload that is not Base64", path) from None


def opened(envelope: Json, key: Ed25519PublicKey) -> bytes | None:
    """The payload, if this key signed it. A key id is only a hint, and 0.1.0 had another."""
    signatures = envelope.get("signatures")
    if envelope.get("payloadType") != PAYLOAD_TYPE or not isinstance(signatures, list):
        return None
    for signature in signatures:
        try:
            # DSSE allows the URL-safe alphabet too.
            payload = b64decode(envelope["payload"], b"-_")
            key.verify(b64decode(signature["sig"], b"-_"), _signed_bytes(payload))
        except (InvalidSignature, LookupError, TypeError, ValueError):
            continue
        return payload
    return None


def _signed_bytes(payload: bytes) -> bytes:
    """DSSE's pre-authentication encoding."""
    return f"DSSEv1 {len(PAYLOAD_TYPE)} {PAYLOAD_TYPE} {len(payload)} ".encode() + payload


def _load(path: Path) -> Ed25519PrivateKey | Ed25519PublicKey:
    pem = read_bytes(path)
    key: object
    try:
        if b"PRIVATE KEY" in pem:
            key = serialization.load_pem_private_key(pem, password=None)
        else:
            key = serialization.load_pem_public_key(pem)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey | Ed25519PublicKey):
        raise UsageError(
            "is not an unencrypted Ed25519 key in PEM form; `memconform keygen` makes one", path
        )
    return key
