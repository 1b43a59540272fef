"""Rules on a memory that names an ontology (§4.2.1, §4.3)."""

from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from urllib.parse import unquote

from memref.formats.mif.ontology.library import Library, Ontology
from memref.io.parsed import Parsed
from memref.io.pointer import Json, dig
from memref.rules.findings import Report


@dataclass(slots=True)
class Reference:
    """As much of a memory as these rules need."""

    line: int
    id: str
    uri: str
    type: object
    namespace: str
    entity_type: str
    entity_keys: list[str]


def reference_in(document: Json, parsed: Parsed) -> Reference | None:
    if not isinstance(id := dig(document, ("ontology", "id")), str):
        return None
    entity = document["entity"] if isinstance(document.get("entity"), dict) else {}
    uri, namespace = str(document["ontology"].get("uri", "")), str(document.get("namespace", ""))
    entity_type, line = str(entity.get("entity_type", "")), parsed.line_of(("ontology",))
    return Reference(
        line, id, uri, document.get("conceptType"), namespace, entity_type, list(entity)
    )


class References:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.resolved = cache(lambda id: library.resolve(library.by_id[id]))

    def check(self, reference: Reference, report: Report) -> None:
        name = PurePosixPath(unquote(reference.uri)).name
        # Any project may call its file ontology.yaml, so only a fuller name shows which file is meant.
        named = [
            data
            for file, data in self.library.by_file.items()
            if file.name == name and ".ontology." in name
        ]
        if named and all(dig(data, ("ontology", "id")) != reference.id for data in named):
            message = "`ontology.id` is not the id in the file that `ontology.uri` names"
            report.error(
                "ontology/id-matches-definition", message, found=reference.id, line=reference.line
            )
        elif reference.id in self.library.by_id:
            _check_terms(reference, self.resolved(reference.id), report)
        else:
            message = "no ontology at hand has this id, so the memory was not checked against it"
            report.note(
                "ontology/terms-are-known", message, found=reference.id, line=reference.line
            )


def _check_terms(reference: Reference, ontology: Ontology, report: Report) -> None:
    line, type = reference.line, ontology.types.get(reference.entity_type)
    namespace = "/".join(reference.namespace.removeprefix("_").split("/")[:2])
    if not ontology.missing and namespace and namespace not in ontology.namespaces:
        report.note(
            "ontology/terms-are-known",
            "the ontology lacks this namespace",
            (),
            reference.namespace,
            line,
        )
    if not ontology.missing and reference.entity_type and not type:
        report.note(
            "ontology/terms-are-known",
            "the ontology lacks this entity type",
            (),
            reference.entity_type,
            line,
        )
    if type and type["base"] != reference.type:
        message = f"the memory's type should be {type['base']}, the base of its entity type"
        report.warn("ontology/entity-fits-its-type", message, line=line)
    if lacking := [
        key for key in dig(type, ("schema", "required"), []) if key not in reference.entity_keys
    ]:
        report.warn(
            "ontology/entity-fits-its-type",
            "`entity` lacks fields that its type requires",
            (),
            lacking,
            line,
        )
