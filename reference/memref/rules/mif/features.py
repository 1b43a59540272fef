"""Which of each level's features a memory uses (§13)."""

from collections.abc import Iterable

from memref.io.pointer import Json, Place, dig

# Each feature, and the places that show it in use.
_LEVEL_2: dict[str, list[Place]] = {
    "namespace": [("namespace",)],
    "entities": [("entities",)],
    "entity": [("entity",)],
    "relationships": [("relationships",)],
    "modified": [("modified",)],
    "title": [("title",)],
    "tags": [("tags",)],
    "aliases": [("aliases",)],
    "ontology": [("ontology",)],
    "properties": [("properties",)],
}
_LEVEL_3: dict[str, list[Place]] = {
    "bi-temporal": [
        ("temporal", "validFrom"),
        ("temporal", "validUntil"),
        ("temporal", "recordedAt"),
    ],
    "decay": [("temporal", "decay")],
    "ttl": [("temporal", "ttl")],
    "provenance": [("provenance",)],
    "embedding": [("embedding",)],
    "citations": [("citations",)],
    "documents": [("documents",)],
    "compression": [("summary",), ("compressedAt",)],
    "extensions": [("extensions",)],
}
_PLACES = _LEVEL_2 | _LEVEL_3
_NEW_IN_1 = ("properties", "documents")

LEVELS = {
    "markdown": "1",
    "jsonld": "1",
    **dict.fromkeys(_LEVEL_2, "2"),
    **dict.fromkeys(_LEVEL_3, "3"),
}
LEGACY_LEVELS = {name: level for name, level in LEVELS.items() if name not in _NEW_IN_1}


def used_by(document: Json) -> list[str]:
    used = []
    for name, places in _PLACES.items():
        for place in places:
            if place[0] in document and dig(document, place, None):
                used.append(name)
                break
    return used


def highest_level(features: Iterable[str]) -> str:
    return max(LEVELS[name] for name in features)
