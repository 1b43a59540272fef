"""The JSON exports of Mem0, Zep, Letta and Subcog, in the shapes that MIF's guides give (E37).

Each reader takes out of a record what MIF has a place for. The rest goes under the vendor's name in `extensions`.
"""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from memref.formats.mif.legacy.edges import target_of
from memref.formats.mif.links import slug
from memref.frontends.mif.migration.draft import Draft
from memref.io import strict_json, times
from memref.io.errors import InputError
from memref.io.files import read_bytes
from memref.io.parsed import Parsed
from memref.io.pointer import Json, dig, objects
from memref.io.schema import label

_ENVELOPE_KEYS = ("results", "memories", "facts", "edges", "blocks")
_BASE_TYPES = {
    "episodic": "blocker conversation episode event incident progress session",
    "procedural": "migration pattern procedure runbook workflow",
}
_PLURALS = "blocker decision incident migration pattern preference runbook session"
_FACT_END = re.compile(r"\n+|(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!Mrs\.) +(?=[A-Z])")


def drafts(vendor: str, source: Path, remarks: list[str]) -> list[Draft]:
    found = []
    for number, record in enumerate(_records(source, remarks), 1):
        origin = f"{source.name}, record {number}"
        try:
            memories = list(READERS[vendor](record))
        except InputError as error:
            raise InputError(
                f"record {number} {error.cause}; is this an export of {vendor}?", source
            ) from None
        if not memories:
            remarks.append(f"{origin}: is empty, and was left behind")
        rest = {key: value for key, value in record.items() if value not in (None, {}, [])}
        for part, memory in enumerate(memories, 1):
            memory = {key: value for key, value in memory.items() if value is not None}
            id = memory["id"] = str(memory.get("id", f"{vendor}-{source.stem}-{number}-{part}"))
            draft = Draft(origin, f"{memory['type']}/{slug(id)[:100] or number}", memory)
            memory["provenance"] = {"sourceType": "external_import"} | memory.get("provenance", {})
            if rest:
                memory["extensions"] = {vendor: rest}
                draft.remarks += [
                    f"`{key}` has no place in MIF, and is kept in `extensions.{vendor}`"
                    for key in rest
                ]
            date(draft, source)
            found.append(draft)
    return found


def date(draft: Draft, source: Path) -> None:
    """MIF needs a creation time, which not every source has."""
    if "created" not in draft.memory:
        draft.memory["created"] = _time(source.stat().st_mtime // 1)
        draft.remarks.append("has no creation time, so `created` is when its file was last changed")


def sound(parsed: Parsed, source: Path) -> Any:
    """The data, unless reading it dropped a value or gave one that JSON cannot hold."""
    for quirk in parsed.quirks:
        if quirk.kind in ("duplicate-key", "non-finite"):
            cause = "is given twice" if quirk.kind == "duplicate-key" else "is not a finite number"
            raise InputError(f"{label(quirk.place)} {cause}", source)
    return parsed.data


def classified(category: Any) -> Json:
    """The base type and the namespace for a vendor's category."""
    name = "-".join(re.findall(r"[a-z0-9]+", str(category or "").lower())) or "knowledge"
    type = next(
        (
            type
            for type, words in _BASE_TYPES.items()
            if name.removesuffix("s") in [type, *words.split()]
        ),
        None,
    )
    type = type or "semantic"
    return {
        "type": type,
        "namespace": f"_{type}/{name}s" if name in _PLURALS.split() else f"_{type}/{name}",
    }


def _mem0(record: Json) -> Iterator[Json]:
    category = dig(record, ("metadata", "category"), dig(record, ("categories", 0), None))
    yield {
        "id": _take(record, "id"),
        **classified(category),
        **_times(record),
        "content": _text(record, "memory"),
    }


def _zep(record: Json) -> Iterator[Json]:
    memory = {"id": _take(record, "uuid"), **classified(None), **_times(record)}
    temporal = {
        "validFrom": _time(_take(record, "t_valid", "temporal.t_valid", "valid_at")),
        "validUntil": _time(_take(record, "t_invalid", "temporal.t_invalid", "invalid_at")),
        "recordedAt": memory["created"],
    }
    edges = [
        edge
        for _, edge in objects(record.get("entity_edges"))
        if isinstance(edge.get("target"), str)
    ]
    if edges == record.get("entity_edges"):
        del record["entity_edges"]
    yield memory | {
        "content": _text(record, "content", "fact"),
        "temporal": {key: value for key, value in temporal.items() if value} or None,
        "relationships": [_zep_edge(dict(edge)) for edge in edges] or None,
    }


def _zep_edge(edge: Json) -> Json:
    type, target = str(edge.pop("relation", "relates-to")), edge.pop("target")
    return {"type": type, "target": target_of(target)} | ({"metadata": edge} if edge else {})


def _letta(block: Json) -> Iterator[Json]:
    """One memory for each line or sentence of a block."""
    if not isinstance(value := _take(block, "value"), str):
        raise InputError("has no `value` text")
    shared = classified(_take(block, "label")) | _times(block)
    facts = (fact.strip() for fact in _FACT_END.split(value))
    yield from ({**shared, "content": fact} for fact in facts if fact)


def _subcog(record: Json) -> Iterator[Json]:
    confidence = _take(record, "metadata.confidence")
    yield {
        "id": _take(record, "id"),
        **classified(_take(record, "namespace")),
        **_times(record),
        "tags": _take(record, "tags"),
        "provenance": None if confidence is None else {"confidence": confidence},
        "content": _text(record, "content"),
    }


READERS: dict[str, Callable[[Json], Iterator[Json]]] = {
    "mem0": _mem0,
    "zep": _zep,
    "letta": _letta,
    "subcog": _subcog,
}


def _records(source: Path, remarks: list[str]) -> list[Json]:
    """One record, a list of them, JSON lines, or a list or Letta's blocks inside an envelope."""
    if source.suffix.lower() in (".jsonl", ".ndjson"):
        lines = read_bytes(source, document=True).splitlines()
        data = [sound(strict_json.parse(line, source), source) for line in lines if line.strip()]
    else:
        data = sound(strict_json.read(source), source)
    if isinstance(envelope := data, dict):
        blocks = dig(envelope, ("agent_state", "memory"))
        key = next((key for key in _ENVELOPE_KEYS if isinstance(envelope.get(key), list)), None)
        if isinstance(blocks, dict):
            key, data = "agent_state", blocks.get("blocks", list(blocks.values()))
            remarks += [
                f"{source.name}: `{key}.{name}` was left behind"
                for name in envelope[key]
                if name != "memory"
            ]
        else:
            data = envelope[key] if key else [envelope]
        remarks += [
            f"{source.name}: `{name}` was left behind" for name in envelope if key and name != key
        ]
    if not isinstance(data, list) or len(objects(data)) != len(data):
        raise InputError("holds something other than records, each a JSON object", source)
    return data


def _take(record: Json, *places: str) -> Any:
    """Removes and gives the first of these that the record has."""
    for place in places:
        *parents, key = place.split(".")
        if isinstance(owner := dig(record, parents), dict) and owner.get(key) is not None:
            return owner.pop(key)
    return None


def _text(record: Json, *places: str) -> str:
    if not isinstance(text := _take(record, *places), str) or not text.strip():
        raise InputError(f"has no `{places[0]}` text")
    return text


def _times(record: Json) -> Json:
    created, modified = (
        _take(record, "created_at", "metadata.created_at"),
        _take(record, "updated_at"),
    )
    return {"created": _time(created), "modified": _time(modified)}


def _time(value: Any) -> Any:
    """Unix seconds become a date-time."""
    if type(value) in (int, float) and 0 <= value < 1e11:
        return times.in_utc(datetime.fromtimestamp(value, UTC).isoformat())
    return value
