"""How implementations of MIF hand a memory to one another."""

from memconform.api.exchange import Form, Parcel, Writer
from memconform.formats.mif_1.routes import FORMS as FORM_NAMES
from memconform.formats.mif_1.routes import MINIMAL, OTHER, ROUTES, Routes
from memref.io.pointer import Json

_TIME = "2026-03-05T18:00:00+01:00"
_SKIPPER = {"@type": "EntityReference", "entity": {"@id": "urn:mif:entity:person:skipper"}}
_CITATION = {
    "@type": "Citation",
    "citationType": "website",
    "citationRole": "source",
    "title": "Timetable",
}

# The sample NAME survives by the requirement `keeps/NAME`, unless `_OTHER_RULES` names another.
SAMPLES: dict[str, Json] = {
    "id": {"id": MINIMAL["id"]},
    "type": {"type": "procedural"},
    "created": {"created": "2026-02-28T23:30:00.125-08:00"},
    "content": {"content": 'The Fähre 🚢 leaves at "nine".\n\n---\n\n- north quay\n    - berth 2'},
    "modified": {"modified": _TIME},
    "namespace": {"namespace": "_semantic/harbour"},
    "title": {"title": "Ferry: winter times"},
    "tags": {"tags": ["sea/ferry", "Travel", "2026"]},
    "aliases": {"aliases": ["Morning boat", "Fähre"]},
    "properties": {"properties": {"fare": 4.5, "decks": 0, "daily": False, "code": "007"}},
    "ontology": {
        "ontology": {"id": "harbour-base", "version": "1.2.0"},
        "entity": {"name": "North quay"},
    },
    "entities": {
        "entities": [_SKIPPER | {"entityType": "Person", "name": "Skipper", "role": "author"}]
    },
    "relationships": {
        "relationships": [{"type": "derived-from", "target": "/log.md", "strength": 0.5}],
        "content": "Nine.\n\n## Relationships\n\n- derived-from [Log](/log.md)",
    },
    "temporal": {"temporal": {"validFrom": _TIME, "recordedAt": _TIME, "accessCount": 0}},
    "decay": {"temporal": {"ttl": "P90D", "decay": {"model": "exponential", "halfLife": "P7D"}}},
    "provenance": {
        "provenance": {
            "sourceType": "agent_inferred",
            "confidence": 0.625,
            "agentVersion": "20260101",
        }
    },
    "embedding": {
        "embedding": {"model": "small-embedder", "modelVersion": "2026-01", "dimensions": 384}
    },
    "citations": {
        "citations": [_CITATION | {"url": "https://harbour.example/times", "date": "2025-11-02"}]
    },
    "documents": {
        "documents": [{"@type": "DocumentReference", "url": "https://harbour.example/times.pdf"}]
    },
    "compression": {"summary": "The ferry is at nine.", "compressedAt": _TIME},
    "extensions": {
        "extensions": {"acme": {"shelf": 4, "path": ["b", "a"], "seen": _TIME, "code": "1.50"}}
    },
    "unknown-keys": {"sidebar": {"order": 2}},
    "ambiguous-text": {"aliases": ["no", "12:30", "1e3"]},
}
_OTHER_RULES = {"ambiguous-text": "output/quotes-ambiguous-text"}


def forms(routes: Routes, samples: dict[str, Json]) -> list[Form]:
    """A converter writes a form from the other, and reads it by writing the other."""

    def inputs(form: str) -> dict[str, Json]:
        return {name: routes.source(form, MINIMAL | parts) for name, parts in samples.items()}

    parcels = []
    for name, parts in samples.items():
        rule = _OTHER_RULES.get(name, f"keeps/{name}")
        parcels.append(Parcel(name, rule, {"data": parts}))
    all_forms = []
    for form in FORM_NAMES:
        writer = Writer(routes.write(form), inputs("view"))
        converter = Writer(routes.convert(form), inputs(OTHER[form]))
        all_forms.append(Form(form, parcels, [writer, converter], routes.readers(form)))
    return all_forms


FORMS = forms(ROUTES, SAMPLES)
