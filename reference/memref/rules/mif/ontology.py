"""Rules on an ontology: its shape, its traits and its subtypes."""

from pathlib import Path

from memref.formats.mif import storage
from memref.formats.mif.ontology import traits
from memref.formats.mif.ontology.library import SCHEMA, Library, Ontology, names
from memref.formats.mif.versions import Version
from memref.io import yaml12
from memref.io.pointer import Json, Place, dig
from memref.rules.findings import Report
from memref.rules.mif import context, syntax

_ONLY_IN_1 = ("subtypes/", "ontologies/example-lists")


def check_file(file: Path, report: Report, version: Version) -> None:
    is_export = storage.is_json(file)
    parsed = storage.read_json(file) if is_export else yaml12.read(file)
    report.line_of = parsed.line_of
    syntax.check_quirks(parsed, report)
    if not is_export:
        for violation in SCHEMA.violations(parsed.data):
            if version == "1" or not violation.rule.startswith(_ONLY_IN_1):
                violation.add_to(report)
    elif "@context" not in parsed.data:
        report.error("ontologies/export-expands", "`@context` is missing")
    elif fault := context.expansion_fault(parsed.data, version):
        hint = "a field named `id` or `type` is the usual cause"
        report.error(
            "ontologies/export-expands", f"the export is not valid JSON-LD 1.1 ({fault}); {hint}"
        )


def check_inheritance(file: Path, library: Library, report: Report, version: Version) -> None:
    data = library.by_file[file]
    ontology, report.line_of = library.resolve(data), yaml12.read(file).line_of
    if ontology.missing:
        message = "an ontology that this one extends is not beside it, so what it inherits was not checked"
        report.note(
            "ontologies/parents-are-at-hand", message, ("ontology", "extends"), ontology.missing
        )
    for name, trait in data.get("traits", {}).items():
        _check_known(trait.get("extends", []), ("traits", name, "extends"), ontology, report)
        if name in traits.ancestors(name, ontology.traits, "extends"):
            report.warn(
                "traits/are-defined",
                "this trait extends itself in the end",
                ("traits", name, "extends"),
            )
    for index, type in enumerate(data.get("entity_types", [])):
        _check_known(type.get("traits", []), ("entity_types", index, "traits"), ontology, report)
        _check_conflicts(type, ("entity_types", index, "traits"), data, ontology, report)
        if version == "1":
            _check_subtype(type, ("entity_types", index, "subtype_of"), ontology, report)


def _check_known(used: list[str], at: Place, ontology: Ontology, report: Report) -> None:
    if not ontology.missing and (unknown := [name for name in used if name not in ontology.traits]):
        report.warn(
            "traits/are-defined",
            "neither this ontology nor one it extends has this trait",
            at,
            unknown,
        )


def _check_conflicts(type: Json, at: Place, data: Json, ontology: Ontology, report: Report) -> None:
    for field, rivals in traits.sources(type, ontology).items():
        if len(rivals) == 1:
            continue
        message = "unrelated traits define one field; define it in the entity type's own `schema.properties`"
        # An ancestor that is not at hand could replace an inherited trait.
        sure = [name for name in rivals if not ontology.missing or name in data.get("traits", {})]
        if sure and traits.disagree(field, sure, ontology):
            report.error("traits/do-not-conflict", message, at, {field: rivals})
        else:
            report.warn("traits/do-not-overlap", message, at, {field: rivals})


def _check_subtype(type: Json, at: Place, ontology: Ontology, report: Report) -> None:
    if type["name"] in traits.ancestors(type["name"], ontology.types, "subtype_of"):
        report.error(
            "subtypes/have-no-cycle",
            "this type is its own subtype, directly or through its parents",
            at,
        )
    for parent in names(type.get("subtype_of")):
        if parent in ontology.types:
            required = set(dig(ontology.types[parent], ("schema", "required"), []))
            if dropped := sorted(required - set(dig(type, ("schema", "required"), []))):
                message = "a subtype must require all that its parent requires; add these to `schema.required`"
                report.error("subtypes/keep-required-fields", message, at, dropped)
        elif ontology.missing:
            message = "this parent may be in an ontology that is not at hand; put that file beside this one"
            report.warn("subtypes/parents-are-at-hand", message, at, parent)
        else:
            report.error(
                "subtypes/parents-exist",
                "neither this ontology nor one it extends has this type",
                at,
                parent,
            )
