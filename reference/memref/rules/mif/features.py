"""Which of each level's features a memory uses (§13)."""

from memref.io.pointer import Json, Place, dig

# A feature's level, and the places that show it in use.
_FEATURES: dict[str, tuple[str, list[Place]]] = {
    "namespace": ("2", [("namespace",)]),
    "entities": ("2", [("entities",), ("entity",)]),
    "relationships": ("2", [("relationships",)]),
    "modified": ("2", [("modified",)]),
    "title": ("2", [("title",)]),
    "tags": ("2", [("tags",)]),
    "aliases": ("2", [("aliases",)]),
    "ontology": ("2", [("ontology",)]),
    "properties": ("2", [("properties",)]),
    "bi-temporal": (
        "3",
        [("temporal", "validFrom"), ("temporal", "validUntil"), ("temporal", "recordedAt")],
    ),
    "decay": ("3", [("temporal", "decay"), ("temporal", "ttl")]),
    "provenance": ("3", [("provenance",)]),
    "embedding": ("3", [("embedding",)]),
    "citations": ("3", [("citations",)]),
    "documents": ("3", [("documents",)]),
    "compression": ("3", [("summary",), ("compressedAt",)]),
    "extensions": ("3", [("extensions",)]),
}

LEVELS = {"markdown": "1", "jsonld": "1"} | {name: level for name, (level, _) in _FEATURES.items()}


LEGACY_LEVELS = {
    name: level for name, level in LEVELS.items() if name not in ("properties", "documents")
}


def used_by(document: Json) -> list[str]:
    return [
        name
        for name, (_, places) in _FEATURES.items()
        if any(place[0] in document and dig(document, place, None) for place in places)
    ]
