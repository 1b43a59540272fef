"""Seeded faults for MIF v2's adapters."""

from collections.abc import Callable, Iterator
from typing import Any

from memconform.api.faults import Fault, Flaw, alters, replaces, without_empty_values, wraps
from memconform.formats.mif_v2.flaws import (
    changed,
    drops,
    to_ascii,
    without_offset,
)
from memref.formats.mif_v2 import document, shapes
from memref.formats.mif_v2.adapters import markdown, rows
from memref.formats.mif_v2.adapters.base import FormatAdapter
from memref.formats.mif_v2.adapters.crewai import CrewAI
from memref.formats.mif_v2.adapters.generic import Generic
from memref.formats.mif_v2.adapters.langchain import LangChain
from memref.formats.mif_v2.adapters.markdown import Markdown
from memref.formats.mif_v2.adapters.mem0 import Mem0
from memref.formats.mif_v2.registry import Registry
from memref.io.pointer import Json
from memref.products.entry import Entry

_Adapter = type[Mem0 | CrewAI | LangChain | Generic | Markdown]
_JSON_ADAPTERS: tuple[_Adapter, ...] = (Mem0, CrewAI, LangChain, Generic)


def _maps(adapter: _Adapter, key: str, change: Callable[[Any], Any]) -> Flaw:
    """An adapter changes one field on the way into MIF."""
    return alters(adapter.memory_from, lambda memory: changed(memory, key, change))


def _forgets(adapter: _Adapter, key: str) -> Flaw:
    return _maps(adapter, key, lambda value: None)


def _searches_for(name: str, *markers: str) -> Fault:
    """The flawed adapter is the only one to be asked, so that no sound one answers before it."""

    def detect(registry: Registry, text: str) -> FormatAdapter | None:
        return registry.named(name) if all(marker in text for marker in markers) else None

    description = "Detection searches the text, and so finds values too."
    return Fault(f"{name}/detection", description, replaces(Registry.detect, detect))


def _text_as_content(row: Json) -> Json:
    return row | {"memory": None, "content": row["memory"]}


def _text_is_one_tag(as_tags: Callable[[Any], Any], value: Any) -> Any:
    return [value] if isinstance(value, str) else as_tags(value)


def _takes_no_string(entry: Entry, key: str) -> Any:
    return entry.take(dict, key)


def _of_content_and_time() -> Iterator[Fault]:
    for adapter in _JSON_ADAPTERS:
        flaw = _maps(adapter, "content", to_ascii)
        yield Fault(f"{adapter.id}/content", "Text is read as ASCII.", flaw)
    for adapter in (*_JSON_ADAPTERS, Markdown):
        flaw = _maps(adapter, "created_at", without_offset)
        yield Fault(f"{adapter.id}/created", "Fractions and offsets are cut off.", flaw)


FAULTS = [
    Fault(
        "adapters/output-is-valid",
        "Ids are row numbers.",
        replaces(document.derived_id, lambda data: "1"),
    ),
    Fault(
        "adapters/content-returns",
        "Dashes in the content are not escaped.",
        replaces(markdown.escaped, str),
    ),
    Fault(
        "adapters/time-returns",
        "An export cuts the offset off.",
        alters(Generic.row_from, lambda row: changed(row, "timestamp", without_offset)),
    ),
    Fault(
        "adapters/mapped-fields-return",
        "An export has no tags.",
        alters(Generic.row_from, lambda row: row | {"tags": None}),
    ),
    Fault(
        "adapters/detects-own-output",
        "An export starts with a heading.",
        alters(Markdown.write_rows, lambda text: f"# Memories\n\n{text}"),
    ),
    Fault(
        "adapters/writes-documented-shape",
        "The text is exported under MIF's key.",
        alters(Mem0.row_from, _text_as_content),
    ),
    _searches_for("shodh", '"mif_version"'),
    _searches_for("mem0", '"memory"'),
    _searches_for("crewai", '"task_description"'),
    _searches_for("langchain", '"namespace"', '"value"'),
    _searches_for("generic", '"content"'),
    _searches_for("markdown", "---"),
    Fault("shodh/native", "Tags are dropped.", drops("memories", "tags")),
    Fault("shodh/imports-v1", "Only v2 is read.", replaces(shapes.is_shodh_v1, lambda data: False)),
    *_of_content_and_time(),
    Fault("mem0/id", "The original id is not kept.", _forgets(Mem0, "external_id")),
    Fault("mem0/category", "The category is not mapped.", _forgets(Mem0, "memory_type")),
    Fault("mem0/tags", "Text with commas is one tag.", wraps(rows.as_tags, _text_is_one_tag)),
    Fault(
        "mem0/user",
        "The user is dropped.",
        alters(Mem0.read, lambda data: data | {"export_meta": {}}),
    ),
    Fault(
        "crewai/metadata", "The JSON is not parsed.", replaces(Entry.take_object, _takes_no_string)
    ),
    Fault(
        "crewai/score", "A score of 0 is dropped.", _maps(CrewAI, "metadata", without_empty_values)
    ),
    Fault(
        "langchain/kind", "A kind keeps its capital.", _maps(LangChain, "memory_type", str.title)
    ),
    Fault(
        "langchain/namespace",
        "The labels become one path.",
        _maps(LangChain, "tags", lambda labels: ["/".join(labels)]),
    ),
    Fault("langchain/key", "The key is dropped.", _forgets(LangChain, "external_id")),
    Fault("langchain/updated", "The update time is dropped.", _forgets(LangChain, "updated_at")),
    Fault(
        "langchain/score",
        "A score of 0 is dropped.",
        _maps(LangChain, "metadata", without_empty_values),
    ),
    Fault(
        "generic/type",
        "Every type is `observation`.",
        _maps(Generic, "memory_type", lambda kind: "observation"),
    ),
    Fault(
        "generic/tags",
        "Tags are put in lower case.",
        _maps(Generic, "tags", lambda tags: [tag.lower() for tag in tags]),
    ),
    Fault(
        "markdown/blocks",
        "A body ends at a blank line.",
        _maps(Markdown, "content", lambda text: text.split("\n\n")[0]),
    ),
    Fault("markdown/type", "The type is not read.", _forgets(Markdown, "memory_type")),
    Fault(
        "markdown/tags",
        "Tags are split at each comma.",
        _maps(Markdown, "tags", lambda tags: ",".join(tags).split(",")),
    ),
]
