"""The examples in MIF's spec, and a memory as its schema sees it. 0.1 shares most of this."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memconform.api.upstream import Reading, Snippet, Upstream, is_mostly
from memref.formats.mif import projection, storage
from memref.io.errors import InputError
from memref.io.front_matter import trim_blank_lines
from memref.io.pointer import Json
from memref.rules.mif import fields

_LEAST = {
    "id": "550e8400-e29b-41d4-a716-446655440000",
    "type": "semantic",
    "created": "2026-01-15T10:30:00Z",
}
_CONTENT = {"content": "A memory."}
_FIELDS = {"type", "blocks", *projection.ALIASES, *fields.SCHEMA.document["properties"]}
_CITATION = {
    "@type": "Citation",
    "citationType": "article",
    "citationRole": "supports",
    "title": "A source",
    "url": "https://example.com/",
}
# What else the spec has examples of, each with the keys that tell it from a memory.
_OTHERS = {
    "ontology": {"entity_types", "relationship_types", "traits", "discovery"},
    "configuration": {
        "conformance_level",
        "reserved_prefixes",
        "namespaces",
        "default_ttl",
        "default_tags",
    },
    "entity definition": {"name"},
}


@dataclass(frozen=True)
class Edition:
    """One version's spec: how its examples are named as files, and projected to JSON-LD."""

    markdown_name: str
    json_name: str
    to_jsonld: Callable[[Json], Json]  # takes the front matter, with the body as `content`

    def classify(self, snippet: Snippet) -> Reading | str | None:
        data = snippet.data
        if not isinstance(data, dict):
            return "part of a body" if snippet.language in ("markdown", "md") else None
        if list(data) == ["@context"]:
            return "context"
        if not snippet.body and "content" not in data:
            for name, keys in _OTHERS.items():
                if not keys.isdisjoint(data):
                    return name
        if snippet.syntax == "json":
            return self._json(snippet)
        return self._markdown(snippet)

    def instances(self, path: Path) -> list[Any]:
        if storage.is_json(path):
            return [storage.read_json(path).data]
        note = storage.read_note(path)
        if note.front is None:
            raise InputError("has no front matter", path, 1)
        return [self.to_jsonld(note.front.data | {"content": trim_blank_lines(note.body)})]

    def _json(self, snippet: Snippet) -> Reading | None:
        data = snippet.data
        name = self.json_name
        least = self.to_jsonld(_LEAST | _CONTENT)
        if data.get("@type") == "Citation":
            citing = least | {"citations": [data]}
            return Reading("fragment", {"name": name, "json": citing}, ("citations", 0))
        is_another_vendors = "id" in data and "@context" not in data
        if is_another_vendors or not is_mostly(data, _FIELDS):
            return None
        if "@id" in data or {"@type", "content"} <= data.keys():
            return Reading("document", {"name": name, "text": snippet.text})
        return Reading("fragment", {"name": name, "json": least | data})

    def _markdown(self, snippet: Snippet) -> Reading | None:
        data = snippet.data
        name = self.markdown_name
        least = _LEAST | _CONTENT
        if list(data) == ["author"]:
            citing = least | {"citations": [_CITATION | data]}
            return Reading("fragment", {"name": name, "markdown": citing}, ("citations", 0))
        if not is_mostly(data, {"id", *_FIELDS}):
            return None
        if snippet.body:
            return Reading("document", {"name": name, "text": snippet.text})
        if "id" in data and snippet.syntax == "front-matter":
            return Reading("document", {"name": name, "markdown": _CONTENT | data})
        return Reading("fragment", {"name": name, "markdown": least | data})


def upstream(edition: Edition) -> Upstream:
    return Upstream(
        edition.classify, edition.instances, "mif.schema.json", excused=["bundle/links-resolve"]
    )


UPSTREAM = upstream(Edition("example.md", "example.jsonld", projection.project))
