"""A store that holds one document, into which each import is merged (§6)."""

import uuid
from datetime import UTC, datetime
from typing import Any

from memref.core import shelf
from memref.core.pointer import Json
from memref.formats.mif_v2 import importing

_NAME = "mif-v2"


def reset() -> None:
    shelf.save(_NAME, {})


def add(content: str) -> Json:
    memory = {"id": str(uuid.uuid4()), "content": content, "created_at": datetime.now(UTC).isoformat()}
    return import_document({"mif_version": "2.0", "memories": [memory]})


def import_document(data: Any) -> Json:
    """Returns the import result."""
    held = export()
    imported = importing.import_document(data, {importing.content_hash(one["content"]) for one in held["memories"]})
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
    for key in ("vendor_extensions", "knowledge_graph"):
        if held.get(key):
            merged[key] = held[key] | (new.get(key) or {})
    if held.get("knowledge_graph") and new.get("knowledge_graph"):
        for key in ("entities", "relationships"):
            items = [*held["knowledge_graph"].get(key, []), *new["knowledge_graph"].get(key, [])]
            merged["knowledge_graph"][key] = list({item["id"]: item for item in items}.values())
    return merged
