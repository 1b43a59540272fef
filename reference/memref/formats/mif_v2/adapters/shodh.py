"""The native adapter: MIF v2 as it stands, and shodh's v1 brought up to date (E14)."""

from typing import Any

from memref.formats.mif_v2 import importing, shapes
from memref.formats.mif_v2.adapters.base import FormatAdapter, derived_id, json_or_none, parse_json
from memref.io import strict_json
from memref.io.pointer import Json, dig
from memref.rules.mif_v2 import rules


class Shodh(FormatAdapter):
    id = "shodh"

    def detect(self, text: str) -> bool:
        data = json_or_none(text)
        is_marked = isinstance(data, dict) and ("mif_version" in data or "shodh-memory" in data)
        return is_marked and not shapes.is_other_mif(data)

    def to_mif(self, text: str, warnings: list[str]) -> Json:
        data = parse_json(text, warnings)
        document, errors = importing.usable_part(
            _from_v1(data) if shapes.is_shodh_v1(data) else data
        )
        warnings += errors
        return document

    def from_mif(self, document: Json) -> str:
        return strict_json.dump(document)


def _from_v1(old: Json) -> Json:
    """What v2 has no name for keeps its old one, as an unknown field."""
    document: Json = _renamed(old, export="export_meta") | {"mif_version": "2.0"}
    document.pop("$schema", None)
    return document | {
        "memories": [_memory(one) if isinstance(one, dict) else one for one in old["memories"]]
    }


def _memory(old: Json) -> Json:
    memory: Json = _renamed(old, type="memory_type") | {"id": _id(old.get("id") or old)}
    if isinstance(old.get("id"), str):
        memory.setdefault("external_id", old["id"])
    if isinstance(memory.get("memory_type"), str):
        memory["memory_type"] = memory["memory_type"].lower()
    if "source" in old:
        memory["source"] = _renamed(old["source"], type="source_type", agent="agent_name")
    if isinstance(old.get("entities"), list):
        memory["entities"] = [_entity(entity) for entity in old["entities"]]
    if isinstance(related := dig(old, ("relations", "related_memories")), list):
        memory["related_memory_ids"] = [_id(id) for id in related]
    vector = dig(old, ("embedding", "vector"))
    if isinstance(vector, list) and len(vector) == old["embedding"].get("dimensions"):
        memory["embeddings"] = memory.pop("embedding")
    return memory


def _entity(old: Any) -> Any:
    entity = _renamed(old, text="name", type="entity_type")
    kind = dig(entity, ["entity_type"])
    return entity | {"entity_type": kind.lower()} if isinstance(kind, str) else entity


def _id(old: Any) -> str:
    bare = str(old).removeprefix("mem_")
    return bare if rules.UUID.fullmatch(bare) else derived_id(old)


def _renamed(value: Any, **names: str) -> Any:
    if not isinstance(value, dict):
        return value
    return {
        names[key] if key in names and names[key] not in value else key: item
        for key, item in value.items()
    }
