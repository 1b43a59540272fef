"""A store that holds one document, into which each import is merged (§6)."""

import uuid
from datetime import UTC, datetime
from typing import Any

from memref.formats.mif_v2 import importing
from memref.frontends import shelf
from memref.io.pointer import Json

_NAME = "mif-v2"


def reset() -> None:
    shelf.save(_NAME, {})


def add(content: str) -> Json:
    memory = {
        "id": str(uuid.uuid4()),
        "content": content,
        "created_at": datetime.now(UTC).isoformat(),
    }
    return import_document({"mif_version": "2.0", "memories": [memory]})


def import_document(data: Any) -> Json:
    """Returns the import result."""
    held = export()
    imported = importing.import_document(
        data, {importing.content_hash(one["content"]) for one in held["memories"]}
    )
    taken = {memory["id"].lower() for memory in held["memories"]}
    for memory in imported.document["memories"]:
        if memory["id"].lower() in taken:  # other content under a known id is another memory
            memory["id"] = str(uuid.uuid4())
        taken.add(memory["id"].lower())
    shelf.save(_NAME, _merged(held, imported.document))
    return imported.summary()


def export() -> Json:
    return {"memories": []} | shelf.load(_NAME) | {"mif_version": "2.0"}


def _merged(held: Json, new: Json) -> Json:
    merged = held | new | {"memories": held["memories"] + new["memories"]}
    if "vendor_extensions" in held:
        merged["vendor_extensions"] = _overlaid(
            held["vendor_extensions"], new.get("vendor_extensions", {})
        )
    if graph := held.get("knowledge_graph"):
        added = new.get("knowledge_graph") or {}
        merged["knowledge_graph"] = graph | {
            key: _joined(key, graph.get(key), part) for key, part in added.items()
        }
    return merged


def _overlaid(held: Any, new: Any) -> Any:
    """Objects are merged at every depth, since a vendor keeps its data on each memory under that memory's id (§4)."""
    if not (isinstance(held, dict) and isinstance(new, dict)):
        return new
    return held | {key: _overlaid(held.get(key), value) for key, value in new.items()}


def _joined(key: str, held: Any, new: Any) -> Any:
    """A part of the graph. Only its two known lists are sure to have ids."""
    if not (isinstance(held, list) and isinstance(new, list)):
        return _overlaid(held, new)
    if key in ("entities", "relationships"):
        return list({item["id"]: item for item in held + new}.values())
    return held + [item for item in new if item not in held]
