"""The native adapter: MIF v2 as it stands, and shodh's v1 brought up to date (E14)."""

from typing import Any

from memref.formats.mif_v2 import shapes
from memref.formats.mif_v2.adapters.base import AccountingAdapter, Reading, json_or_none, parse
from memref.formats.mif_v2.document import UUID, VERSION, derived_id
from memref.io import strict_json
from memref.io.accounting import InputFile
from memref.io.pointer import Json, dig


class Shodh(AccountingAdapter):
    id = "shodh"

    def detect(self, text: str) -> bool:
        data = json_or_none(text)
        is_marked = isinstance(data, dict) and ("mif_version" in data or "shodh-memory" in data)
        return is_marked and not shapes.is_other_mif(data)

    def read(self, text: str, reading: Reading) -> Json:
        data = reading.parse_json(text)
        if shapes.is_shodh_v1(data):
            return reading.valid_part(_from_v1(reading.file))
        reading.file.translated(())  # all of it is taken over, but for the faults that are named
        return reading.valid_part(data)

    def from_mif(self, document: Json) -> str:
        return strict_json.dump(document)


def unwrapped(text: str, reading: Reading) -> str:
    """The export in a text that holds it as a JSON string. Any other text is given back.

    shodh's server sends a foreign format as `{"format": ..., "data": TEXT}`. A client that saves
    a reply with a second `dumps` gives the bare string.
    """
    is_string = text.lstrip().startswith('"')
    if not is_string and not ('"format"' in text and '"data"' in text):  # to spare the parsing
        return text
    data = json_or_none(text)
    if isinstance(data, str):
        return data
    if not isinstance(dig(data, ["format"]), str) or not isinstance(dig(data, ["data"]), str):
        return text
    if "mif_version" in data:
        return text
    reading.envelope.holds_data(parse(text))
    reading.envelope.translated(("format",))
    reading.envelope.translated(("data",))
    return str(data["data"])


def _from_v1(file: InputFile) -> Json:
    """What v2 has no name for keeps its old one, as an unknown field."""
    header = _renamed(file.data, export="export_meta")
    old_memories = header.pop("memories")
    header["mif_version"] = VERSION
    header.pop("$schema", None)
    file.translated(("mif_version",))
    file.translated(("$schema",))
    file.carried(header)

    memories = []
    for index, old in enumerate(old_memories):
        memory = _memory(old) if isinstance(old, dict) else old
        file.carried(memory, ("memories", index))
        memories.append(memory)
    return {**header, "memories": memories}


def _memory(old: Json) -> Json:
    memory: Json = dict(old)
    if isinstance(old.get("type"), str):
        memory = _renamed(memory, type="memory_type")
    memory["id"] = _id(old.get("id") or old)
    if type(old.get("id")) in (str, int):
        memory.setdefault("external_id", str(old["id"]))
    if isinstance(memory.get("memory_type"), str):
        memory["memory_type"] = memory["memory_type"].lower()
    if "source" in old:
        memory["source"] = _renamed(old["source"], type="source_type", agent="agent_name")
    if isinstance(old.get("entities"), list):
        memory["entities"] = [_entity(entity) for entity in old["entities"]]
    related = dig(old, ("relations", "related_memories"))
    if isinstance(related, list):
        memory.setdefault("related_memory_ids", [_id(id) for id in related])
    vector = dig(old, ("embedding", "vector"))
    if isinstance(vector, list) and len(vector) == old["embedding"].get("dimensions"):
        memory = _renamed(memory, embedding="embeddings")
    return memory


def _entity(old: Any) -> Any:
    entity = _renamed(old, text="name", type="entity_type")
    if isinstance(dig(entity, ["entity_type"]), str):
        entity["entity_type"] = entity["entity_type"].lower()
    return entity


def _id(old: Any) -> str:
    """Version 1 puts `mem_` before a UUID."""
    bare = str(old).removeprefix("mem_")
    return bare if UUID.fullmatch(bare) else derived_id(old)


def _renamed(value: Any, **new_names: str) -> Any:
    """A copy of an object with other keys. A key stays as it is when its new name is taken."""
    if not isinstance(value, dict):
        return value
    renamed = {}
    for key, item in value.items():
        new_name = new_names.get(key, key)
        renamed[key if new_name in value else new_name] = item
    return renamed
