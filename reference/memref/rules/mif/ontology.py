"""Rules on an ontology: its shape, its traits and its subtypes (§10.8)."""

from pathlib import Path

from memref.formats.mif import storage
from memref.formats.mif.ontology import traits
from memref.formats.mif.ontology.library import Ontology, names
from memref.formats.mif.versions import Version
from memref.io import yaml12
from memref.io.pointer import Json, Place, dig
from memref.rules.findings import Report
from memref.rules.mif import context, syntax
from memref.rules.mif.ontology_files import SCHEMA, FileLibrary

_ONLY_IN_1 = ("subtypes/", "ontologies/example-lists")


def check_file(file: Path, report: Report, version: Version) -> None:
    """The rules that need no other file."""
    is_export = storage.is_json(file)
    parsed = storage.read_json(file) if is_export else yaml12.read(file)
    report.line_of = parsed.line_of
    syntax.check_quirks(parsed, report)
    if is_export:
        _check_export(parsed.data, report, version)
        return
    for violation in SCHEMA.violations(parsed.data):
        if version == "1" or not violation.rule.startswith(_ONLY_IN_1):
            report.add_violation(violation)


def check_inheritance(file: Path, library: FileLibrary, report: Report, version: Version) -> None:
    data = library.by_file[file]
    ontology = library.resolve(data)
    report.line_of = yaml12.read(file).line_of
    if ontology.missing:
        message = (
            "an ontology that this one extends is not beside it, "
            "so what it inherits was not checked"
        )
        at: Place = ("ontology", "extends")
        report.note("ontologies/parents-are-at-hand", message, at, ontology.missing)
    for name, trait in data.get("traits", {}).items():
        at = ("traits", name, "extends")
        _check_defined(trait.get("extends", []), at, ontology, report)
        if name in traits.ancestors(name, ontology.traits, "extends"):
            report.warn("traits/are-defined", "this trait extends itself in the end", at)
    for index, type in enumerate(data.get("entity_types", [])):
        at = ("entity_types", index, "traits")
        _check_defined(type.get("traits", []), at, ontology, report)
        _check_conflicts(type, at, data.get("traits", {}), ontology, report)
        if version == "1":
            _check_subtype(type, ("entity_types", index, "subtype_of"), ontology, report)


def _check_export(document: Json, report: Report, version: Version) -> None:
    rule = "ontologies/export-expands"
    if "@context" not in document:
        report.error(rule, "`@context` is missing")
        return
    fault = context.expansion_fault(document, version)
    if fault:
        hint = "a field named `id` or `type` is the usual cause"
        report.error(rule, f"the export is not valid JSON-LD 1.1 ({fault}); {hint}")


def _check_defined(used: list[str], at: Place, ontology: Ontology, report: Report) -> None:
    unknown = [name for name in used if name not in ontology.traits]
    if unknown and not ontology.missing:
        message = "neither this ontology nor one it extends has this trait"
        report.warn("traits/are-defined", message, at, unknown)


def _check_conflicts(
    type: Json, at: Place, own_traits: Json, ontology: Ontology, report: Report
) -> None:
    message = (
        "unrelated traits define one field; define it in the entity type's own `schema.properties`"
    )
    for field, rivals in traits.sources(type, ontology).items():
        if len(rivals) == 1:
            continue
        certain = rivals
        if ontology.missing:  # an ancestor that is not at hand could replace an inherited trait
            certain = [name for name in rivals if name in own_traits]
        if certain and traits.disagree(field, certain, ontology):
            report.error("traits/do-not-conflict", message, at, {field: rivals})
        else:
            report.warn("traits/do-not-overlap", message, at, {field: rivals})


def _check_subtype(type: Json, at: Place, ontology: Ontology, report: Report) -> None:
    if type["name"] in traits.ancestors(type["name"], ontology.types, "subtype_of"):
        message = "this type is its own subtype, directly or through its parents"
        report.error("subtypes/have-no-cycle", message, at)
    for parent in names(type.get("subtype_of")):
        if parent in ontology.types:
            _check_required_fields(type, ontology.types[parent], at, report)
        elif ontology.missing:
            message = (
                "this parent may be in an ontology that is not at hand; "
                "put that file beside this one"
            )
            report.warn("subtypes/parents-are-at-hand", message, at, parent)
        else:
            message = "neither this ontology nor one it extends has this type"
            report.error("subtypes/parents-exist", message, at, parent)


def _check_required_fields(type: Json, parent: Json, at: Place, report: Report) -> None:
    required = ("schema", "required")
    dropped = set(dig(parent, required, [])) - set(dig(type, required, []))
    if dropped:
        message = (
            "a subtype must require all that its parent requires; add these to `schema.required`"
        )
        report.error("subtypes/keep-required-fields", message, at, sorted(dropped))
