"""The parts that every document has (§1, §2)."""

import hashlib
import json
import re
import uuid
from typing import Any

from memref.io import times
from memref.io.pointer import Json

VERSION = "2.0"
REQUIRED = ("id", "content", "created_at")  # of a memory
UUID = re.compile(r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")


def with_version_first(fields: Json) -> Json:
    """A document of these fields. Tools tell a format from the start of a file."""
    return {"mif_version": VERSION, **fields}


def derived_id(data: Any) -> str:
    """A UUID in the shape of version 4 that is the same at each conversion."""
    digest = hashlib.sha256(json.dumps(data).encode()).digest()
    return str(uuid.UUID(bytes=digest[:16], version=4))


def is_plain_time(text: str) -> bool:
    """Whether a real time is spelled as every reader takes it: RFC 3339, in upper case (E2)."""
    return times.RFC_3339.fullmatch(text) is not None and text.isupper()


def plain_time(text: str | None) -> str | None:
    """RFC 3339 for ISO 8601 text. An offset is kept, and a time without one is in UTC."""
    if text is None or is_plain_time(text):
        return text
    moment = times.instant(text)
    return moment.isoformat().replace("+00:00", "Z") if moment else None
