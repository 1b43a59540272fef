"""The exports of two memory services, Mem0 and Zep.

Neither has a field for a name, so one that is not the start of the text travels in `metadata`.
"""

from memref.formats.memlink import archive
from memref.formats.memlink.fields import (
    as_mapping,
    as_text,
    as_texts,
    as_time,
    filled,
    with_extensions,
)
from memref.formats.memlink.plugin import Files
from memref.formats.memlink.plugins import exports
from memref.formats.memlink.reading import Reading
from memref.formats.memlink.record import checksum, original, value
from memref.io import strict_json
from memref.io.pointer import Json, dig
from memref.products import mem0, zep
from memref.products.entry import Entry

_NAME_KEY = "_memlink_name"


def gather_mem0(reading: Reading) -> None:
    export = exports.Export(reading, "mem0")
    files = exports.open_files(reading, "memories.json", ["memory"])
    for memory in mem0.memories(reading.account, files, takes_blank=_takes_blank(reading)):
        fields = _shared_fields(memory, "mem0_metadata")
        fields["tags"] = memory.entry.take_as(as_texts, "categories")
        export.add(memory.entry, fields)


def gather_zep(reading: Reading) -> None:
    export = exports.Export(reading, "zep")
    keys = ["facts", "fact", "content", "nodes", "summary", "communities"]
    for file in exports.open_files(reading, "facts.json", keys):
        items = zep.items(reading.account, file, takes_blank=_takes_blank(reading))
        if reading.is_version_2 and {item.kind for item in items} == {"message", "summary"}:
            items = [_summary_with_messages(items)]
        for item in items:
            export.add(item.entry, _zep_fields(item))


def _takes_blank(reading: Reading) -> bool:
    """memlink 2 writes a record with no body as an empty text, and archives the rest of it."""
    return reading.is_version_2 or archive.is_in(reading.root)


def _summary_with_messages(items: list[zep.Item]) -> zep.Item:
    """To memlink 2 a session is one record. Its messages stay in that record's extensions."""
    [summary] = [item for item in items if item.kind == "summary"]
    file = summary.entry.file
    summary.entry.rest["zep_messages"] = file.data.get("messages")
    file.carried(summary.entry.rest["zep_messages"], ("messages",))
    return summary


def _session_of(entry: Entry) -> str | None:
    """A record's own session, or else the one that its file names for all."""
    own: str | None = entry.take_as(as_text, "session_id")
    if own is not None:
        return own
    shared = as_text(dig(entry.file.data, ("session_id",), None))
    entry.file.carried(shared, ("session_id",))
    return shared


def _zep_fields(item: zep.Item) -> Json:
    fields = _shared_fields(item, "zep_metadata")
    extras = {
        "zep_session_id": _session_of(item.entry),
        "zep_kind": None if item.kind == "fact" else item.kind,
    }
    fields["extensions"].update(filled(extras))
    # The page demands a fact's uuid. A bare sentence or a message may have none to give.
    is_bare_sentence = isinstance(dig(item.entry.file.data, item.entry.place), str)
    if item.id is None and (is_bare_sentence or item.kind != "fact"):
        fields["id"] = checksum(item.text)[:12]
    return fields


def _shared_fields(native: mem0.Memory | zep.Item, metadata_key: str) -> Json:
    metadata = dict(native.entry.take_as(as_mapping, "metadata") or {})
    name = as_text(metadata.pop(_NAME_KEY, None))
    return {
        "id": native.id,
        "name": name or exports.short_name(native.text),
        "body": native.text,
        "created_at": as_time(native.created),
        "updated_at": as_time(native.updated),
        "extensions": filled({metadata_key: metadata}),
    }


def render_mem0(memories: list[Json]) -> Files:
    results = []
    for record in filter(_can_be_held, memories):
        native = {
            "id": record["id"],
            "memory": _text_of(record),
            "user_id": original(record, "user_id"),
            "categories": value(record, "tags"),
            **_shared_keys(record, "mem0_metadata"),
        }
        results.append(with_extensions(native, record, "mem0_metadata"))
    return {"memories.json": strict_json.dump({"results": results})}


def render_zep(memories: list[Json]) -> Files:
    facts = []
    for record in filter(_can_be_held, memories):
        native = {
            "uuid": record["id"],
            "fact": _text_of(record),
            **_shared_keys(record, "zep_metadata"),
            "session_id": value(record, "extensions").get("zep_session_id"),
        }
        facts.append(with_extensions(native, record, "zep_metadata", "zep_session_id"))
    return {"facts.json": strict_json.dump({"facts": facts})}


def _can_be_held(record: Json) -> bool:
    """A service needs an id and a text. The loss report names a record that is left out."""
    return bool(record["id"] and _text_of(record))


def _text_of(record: Json) -> str:
    return str(value(record, "body") or value(record, "name") or "")


def _shared_keys(record: Json, metadata_key: str) -> Json:
    metadata = dict(as_mapping(value(record, "extensions").get(metadata_key)) or {})
    name = value(record, "name")
    if name and name != exports.short_name(_text_of(record)):
        metadata[_NAME_KEY] = name
    return {
        "created_at": value(record, "created_at"),
        "updated_at": value(record, "updated_at"),
        "metadata": metadata,
    }
