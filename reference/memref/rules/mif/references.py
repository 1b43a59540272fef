"""Rules on a memory that names an ontology (§4.2.1, §4.3)."""

from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import unquote

from memref.formats.mif.ontology.library import Ontology, id_of
from memref.io.parsed import Parsed
from memref.io.pointer import Json, dig
from memref.rules.findings import Report
from memref.rules.mif.ontology_files import FileLibrary

_TERMS_RULE = "ontology/terms-are-known"
_ENTITY_RULE = "ontology/entity-fits-its-type"


@dataclass(frozen=True, slots=True)
class Reference:
    """As much of a memory as these rules need."""

    line: int
    id: str  # the ontology's
    uri: str
    memory_type: object
    namespace: str
    entity_type: str
    entity_keys: list[str]


def reference_in(document: Json, parsed: Parsed) -> Reference | None:
    id = dig(document, ("ontology", "id"))
    if not isinstance(id, str):
        return None
    entity = document["entity"] if isinstance(document.get("entity"), dict) else {}
    return Reference(
        line=parsed.line_of(("ontology",)),
        id=id,
        uri=str(document["ontology"].get("uri", "")),
        memory_type=document.get("conceptType"),
        namespace=str(document.get("namespace", "")),
        entity_type=str(entity.get("entity_type", "")),
        entity_keys=list(entity),
    )


class References:
    """Checks memories against the ontologies at hand."""

    def __init__(self, library: FileLibrary) -> None:
        self._library = library
        self._resolved: dict[str, Ontology] = {}
        self._ids_by_file_name: dict[str, set[str | None]] = {}
        for file, data in library.by_file.items():
            # Any project may have an ontology.yaml. Only a fuller name shows which file is meant.
            if ".ontology." in file.name:
                self._ids_by_file_name.setdefault(file.name, set()).add(id_of(data))

    def check(self, reference: Reference, report: Report) -> None:
        id = reference.id
        ids_in_named_file = self._ids_by_file_name.get(PurePosixPath(unquote(reference.uri)).name)
        if ids_in_named_file and id not in ids_in_named_file:
            message = "`ontology.id` is not the id in the file that `ontology.uri` names"
            report.error("ontology/id-matches-definition", message, found=id, line=reference.line)
            return
        if id not in self._library.by_id:
            message = "no ontology at hand has this id, so the memory was not checked against it"
            report.note(_TERMS_RULE, message, found=id, line=reference.line)
            return
        if id not in self._resolved:
            self._resolved[id] = self._library.resolve(self._library.by_id[id])
        ontology = self._resolved[id]
        if not ontology.missing:
            _check_terms(reference, ontology, report)
        if reference.entity_type in ontology.types:
            _check_entity(reference, ontology.types[reference.entity_type], report)


def _check_terms(reference: Reference, ontology: Ontology, report: Report) -> None:
    # The levels below the second are the user's own.
    levels = reference.namespace.removeprefix("_").split("/")
    namespace = "/".join(levels[:2])
    if namespace and namespace not in ontology.namespaces:
        message = "the ontology lacks this namespace"
        report.note(_TERMS_RULE, message, found=reference.namespace, line=reference.line)
    if reference.entity_type and reference.entity_type not in ontology.types:
        message = "the ontology lacks this entity type"
        report.note(_TERMS_RULE, message, found=reference.entity_type, line=reference.line)


def _check_entity(reference: Reference, type: Json, report: Report) -> None:
    if type["base"] != reference.memory_type:
        message = f"the memory's type should be {type['base']}, the base of its entity type"
        report.warn(_ENTITY_RULE, message, line=reference.line)
    required = dig(type, ("schema", "required"), [])
    lacking = [key for key in required if key not in reference.entity_keys]
    if lacking:
        message = "`entity` lacks fields that its type requires"
        report.warn(_ENTITY_RULE, message, found=lacking, line=reference.line)
