"""A store that holds one document, into which each import is merged (§6)."""

import json
import uuid
from datetime import UTC, datetime
from typing import Any

from memref.formats.mif_v2 import importing
from memref.formats.mif_v2.document import VERSION, with_version_first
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
    return import_document(with_version_first({"memories": [memory]}))


def import_document(data: Any) -> Json:
    """Returns the import result."""
    held = export()
    known_hashes = {importing.content_hash(memory["content"]) for memory in held["memories"]}
    imported = importing.import_document(data, known_hashes)
    taken = {memory["id"].lower() for memory in held["memories"]}
    for memory in imported.document["memories"]:
        if memory["id"].lower() in taken:  # other content under a known id is another memory
            memory["id"] = str(uuid.uuid4())
        taken.add(memory["id"].lower())
    shelf.save(_NAME, _merged(held, imported.document))
    return imported.summary()


def export() -> Json:
    document = with_version_first(shelf.load(_NAME))
    document["mif_version"] = VERSION  # whichever 2.x was imported
    document.setdefault("memories", [])
    return document


def _merged(held: Json, new: Json) -> Json:
    merged = held | new
    merged["memories"] = held["memories"] + new["memories"]
    if "vendor_extensions" in held:
        new_extensions = new.get("vendor_extensions", {})
        merged["vendor_extensions"] = _overlaid(held["vendor_extensions"], new_extensions)
    if held.get("knowledge_graph"):
        graph = dict(held["knowledge_graph"])
        new_graph = new.get("knowledge_graph") or {}
        for key, part in new_graph.items():
            graph[key] = _joined(key, graph.get(key), part)
        merged["knowledge_graph"] = graph
    return merged


def _overlaid(held: Any, new: Any) -> Any:
    """Merges objects at every depth, since a vendor keeps its data by each memory's id (§4)."""
    if not isinstance(held, dict) or not isinstance(new, dict):
        return new
    merged = dict(held)
    for key, value in new.items():
        merged[key] = _overlaid(held.get(key), value)
    return merged


def _joined(key: str, held: Any, new: Any) -> Any:
    """A part of the graph. Only its two known lists are sure to have ids."""
    if not isinstance(held, list) or not isinstance(new, list):
        return _overlaid(held, new)
    if key in ("entities", "relationships"):
        by_id = {item["id"]: item for item in held + new}
        return list(by_id.values())
    known = {json.dumps(item, sort_keys=True) for item in held}
    return held + [item for item in new if json.dumps(item, sort_keys=True) not in known]
