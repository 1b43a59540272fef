"""Ed25519 keys, and DSSE envelopes signed with them."""

import hashlib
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
from memref.io.pointer import Json

PAYLOAD_TYPE = "application/vnd.in-toto+json"


def write_key_pair(private: Path, public: Path) -> None:
    for path in (private, public):
        if path.exists():
            raise UsageError("exists already, and a key is never overwritten", path)
    key = Ed25519PrivateKey.generate()
    with os.fdopen(os.open(private, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    public.write_bytes(
        key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    )


def private_key(path: Path) -> Ed25519PrivateKey:
    if not isinstance(key := _load(path), Ed25519PrivateKey):
        raise UsageError("is a public key, and signing needs the private one", path)
    return key


def public_key(path: Path) -> Ed25519PublicKey:
    return key.public_key() if isinstance(key := _load(path), Ed25519PrivateKey) else key


def sign(payload: bytes, key: Ed25519PrivateKey) -> Json:
    signature = {
        "keyid": hashlib.sha256(key.public_key().public_bytes_raw()).hexdigest(),
        "sig": b64encode(key.sign(_signed_bytes(payload))).decode(),
    }
    return {
        "payloadType": PAYLOAD_TYPE,
        "payload": b64encode(payload).decode(),
        "signatures": [signature],
    }


def opened(envelope: Json, key: Ed25519PublicKey) -> bytes | None:
    """The payload, if this key signed it."""
    signatures = envelope.get("signatures") if envelope.get("payloadType") == PAYLOAD_TYPE else None
    for signature in signatures if isinstance(signatures, list) else []:
        try:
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
    try:
        is_private = b"PRIVATE KEY" in pem
        key = (
            serialization.load_pem_private_key(pem, None)
            if is_private
            else serialization.load_pem_public_key(pem)
        )
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey | Ed25519PublicKey):
        raise UsageError(
            "is not an unencrypted Ed25519 key in PEM form; `memconform keygen` makes one", path
        )
    return key
