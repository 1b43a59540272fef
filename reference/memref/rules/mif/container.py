"""Rules on a corpus container: one `*.corpus.json` file that carries a bundle (1.3)."""

from collections import Counter
from dataclasses import replace
from functools import cache

from memref.formats.mif.links import fold
from memref.formats.mif.meaning import meaning
from memref.io.data import SPEC
from memref.io.parsed import Parsed
from memref.io.pointer import Json, Place, objects, spell
from memref.io.schema import Schema, label
from memref.rules.findings import Report
from memref.rules.mif import features, fields, syntax, targets
from memref.rules.validator import Inspection

SCHEMA = Schema(SPEC / "mif-1" / "schemas" / "container.schema.json")


def check(parsed: Parsed, report: Report) -> Inspection:
    report.line_of = parsed.line_of
    syntax.check_quirks(parsed, report)
    for violation in SCHEMA.violations(parsed.data):
        report.add_violation(violation)
    targets.check_fields({"provenance": parsed.data.get("provenance")}, report)
    records = objects(parsed.data.get("records"))
    used: Counter[str] = Counter()
    first_by_id: dict[str, Json] = {}
    for index, record in records:
        payload = record.get("payload")
        if not isinstance(payload, dict):
            continue
        at = ("records", index, "payload")
        _check_payload(record.get("kind"), payload, at, parsed, report)
        if record.get("kind") != "memory":
            continue
        used.update(["jsonld", *features.used_by(payload)])
        first = first_by_id.setdefault(fold(str(payload.get("@id", index))), payload)
        if first is not payload and meaning(first) != meaning(payload):
            message = "an earlier, different memory has the same id"
            report.error("bundle/ids-are-unique", message, (*at, "@id"))
    return Inspection(records=len(records), documents=1, features=used)


def _check_payload(kind: object, payload: Json, at: Place, parsed: Parsed, report: Report) -> None:
    """Apply the rules for a file of its own, and place their findings in the container."""
    inner = Report(report.format, report.path)
    inner.line_of = lambda place: parsed.line_of((*at, *place))
    if kind == "memory":
        fields.check(payload, inner)
        syntax.check_jsonld(payload, inner)
        targets.check_fields(payload, inner)
        targets.check_content(payload, inner)
    elif kind == "document":
        for violation in _document_schema().violations(payload):
            inner.add_violation(violation)
    for finding in inner.findings:
        message = f"in {label(at)}, {finding.message}"
        pointer = spell(at) + (finding.pointer or "")
        report.findings.append(replace(finding, message=message, pointer=pointer))


@cache
def _document_schema() -> Schema:
    return Schema({"$ref": "#/$defs/document", "$defs": fields.SCHEMA.document["$defs"]})
