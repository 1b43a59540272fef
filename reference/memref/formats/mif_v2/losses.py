"""What another format cannot hold, found by reading back what was written to it (E18)."""

from collections import Counter
from collections.abc import Container
from typing import Any

from memref.formats.mif_v2.adapters.rows import has_made_up_time, kept_aside
from memref.formats.mif_v2.meaning import meaning
from memref.io.pointer import MISSING, Json, dig

# The fields that hold others' data. A format may add keys of its own to them.
_OPEN_FIELDS = ("metadata", "vendor_extensions")


def losses(sent: Json, back: Json, to: str, made_up: Container[tuple[str, str]]) -> list[str]:
    """A line on each field that differs.

    `made_up` has the memory's id and the key of each value that was not in the input.
    """
    lines = []
    header_back = _header(back, to)
    for key, value in _header(sent, to).items():
        if header_back.get(key) != value:
            lines.append(f"`{key}` does not survive in {to}")

    written = len(sent["memories"])
    read = len(back["memories"])
    if written != read:
        return [*lines, f"{written} records are written to {to}, but {read} can be read back"]

    lost: Counter[str] = Counter()
    for memory, memory_back in zip(sent["memories"], back["memories"], strict=True):
        fields_back = _fields(memory_back, back, to)
        for key, value in _fields(memory, sent, to).items():
            is_made_up = (memory["id"], key) in made_up
            if not is_made_up and not _survives(key, value, fields_back.get(key)):
                lost[key] += 1
    for key, count in lost.items():
        lines.append(f"`{key}` does not survive in {to}, in {count} record(s)")
    return lines


def _header(document: Json, to: str) -> Json:
    """What a document says beside its memories and the adapter's data on each of them."""
    header = {key: document[key] for key in document if key not in ("mif_version", "memories")}
    own = dig(header, ("vendor_extensions", to))
    if isinstance(own, dict) and list(own) == ["memory_metadata"]:
        header["vendor_extensions"] = dict(header["vendor_extensions"])
        del header["vendor_extensions"][to]
    return dict(meaning(header))


def _fields(memory: Json, document: Json, to: str) -> Json:
    fields: Json = meaning(memory | {"vendor_extensions": kept_aside(document, to, memory)})
    if has_made_up_time(memory):
        del fields["created_at"]
    return fields


def _survives(key: str, value: Any, value_back: Any) -> bool:
    if key in _OPEN_FIELDS and isinstance(value, dict):
        held = value_back if isinstance(value_back, dict) else {}
        return all(held.get(name, MISSING) == item for name, item in value.items())
    return bool(value == value_back)
