"""The exports of two memory services, Mem0 and Zep. Neither has a name field, so a name travels in `metadata`."""

from typing import Any

from memref.formats.memlink.fields import (
    Fields,
    as_mapping,
    as_text,
    as_texts,
    as_time,
    filled,
    with_extensions,
)
from memref.formats.memlink.plugin import Files, Reading
from memref.formats.memlink.plugins import exports
from memref.formats.memlink.record import TIMES, original, value
from memref.io import strict_json
from memref.io.pointer import Json

_NAME_KEY = "_memlink_name"


def gather_mem0(reading: Reading) -> None:
    exports.gather(reading, "mem0", "memories.json", lambda data: data.get("results"), _from_mem0)


def gather_zep(reading: Reading) -> None:
    exports.gather(reading, "zep", "facts.json", _zep_facts, _from_zep)


def _zep_facts(data: Json) -> Any:
    return data.get("facts", [data["summary"]] if "summary" in data else None)


def _from_mem0(fields: Fields) -> Json:
    record = _common(
        fields, exports.required(fields, "id"), exports.required(fields, "memory"), "mem0_metadata"
    )
    return record | {"tags": fields.take(as_texts, "categories", default=[])}


def _from_zep(fields: Fields) -> Json:
    id, body = exports.required(fields, "uuid", "id"), exports.required(fields, "fact", "content")
    record = _common(fields, id, body, "zep_metadata")
    record["extensions"] |= filled({"zep_session_id": fields.take(as_text, "session_id")})
    return record


def _common(fields: Fields, id: str, body: str, extension: str) -> Json:
    metadata = dict(fields.take(as_mapping, "metadata", default={}))
    name = as_text(metadata.pop(_NAME_KEY, None)) or body[: exports.NAME_LENGTH]
    times = {field: fields.take(as_time, field) for field in TIMES}
    return {
        "id": id,
        "name": name,
        "body": body,
        **times,
        "extensions": filled({extension: metadata}),
    }


def render_mem0(memories: list[Json]) -> Files:
    results = []
    for record in filter(_text_of, memories):
        native = {
            "id": record["id"],
            "memory": _text_of(record),
            "user_id": original(record, "user_id"),
        }
        native |= {"categories": value(record, "tags"), **_shared_keys(record, "mem0_metadata")}
        results.append(with_extensions(native, record, "mem0_metadata"))
    return {"memories.json": strict_json.dump({"results": results})}


def render_zep(memories: list[Json]) -> Files:
    facts = []
    for record in filter(_text_of, memories):
        native = {
            "uuid": record["id"],
            "fact": _text_of(record),
            **_shared_keys(record, "zep_metadata"),
        }
        native["session_id"] = value(record, "extensions").get("zep_session_id")
        facts.append(with_extensions(native, record, "zep_metadata", "zep_session_id"))
    return {"facts.json": strict_json.dump({"facts": facts})}


def _text_of(record: Json) -> Any:
    return value(record, "body") or value(record, "name")


def _shared_keys(record: Json, extension: str) -> Json:
    metadata, name = (
        as_mapping(value(record, "extensions").get(extension)) or {},
        value(record, "name"),
    )
    if name and name != _text_of(record)[: exports.NAME_LENGTH]:
        metadata = metadata | {_NAME_KEY: name}
    return {**{field: value(record, field) for field in TIMES}, "metadata": metadata}
