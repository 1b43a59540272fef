"""The result of a `spec` command. It has the shape of `check`'s, and rules of its own on the spec itself."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from memconform.api import Format
from memconform.results import document
from memref.io.pointer import Json
from memref.rules.findings import Finding

if TYPE_CHECKING:
    from memconform.api.upstream import Upstream

_SHOWN_ROWS = 60
_RULES = {
    "examples-are-well-formed": (
        "MUST",
        "An example can be read in the language that it is marked as.",
        "Repair it.",
    ),
    "examples-obey-the-schema": (
        "MUST",
        "An example passes the schema.",
        "Change the example, or else the schema.",
    ),
    "valid-stays-valid": (
        "MUST",
        "A document that the old schema accepts is accepted by the new one.",
        "Allow the old form as well, or release the change as a new major version.",
    ),
    "nothing-is-tightened": (
        "SHOULD",
        "No rule is stricter than it was.",
        "The search found no document that this breaks, and cannot rule one out. Look at it by hand.",
    ),
    "terms-keep-their-meaning": (
        "SHOULD",
        "A term of a JSON-LD context expands as it did.",
        "Keep the old definition, or publish the context under a new URL.",
    ),
    "context-maps-every-field": (
        "SHOULD",
        "The JSON-LD context has a term for each field of the schema, so that expansion loses none.",
        "Add the term. For free-form data, give its owner `@type: @json`.",
    ),
    "statements-have-requirements": (
        "MUST",
        "Each normative statement has a requirement in the catalogue.",
        "Add its fingerprint to the requirement that states it, or to `informative.yaml` with a reason.",
    ),
    "requirements-have-statements": (
        "MUST",
        "The statement that a requirement rests on still stands in the spec.",
        "Read the new text, and revise the requirement and its fingerprints.",
    ),
}


def upstream_of(format: Format) -> "Upstream":
    return format.upstream()


def new(
    kind: str, format: Format, command: list[str], records: dict[Path, int], findings: list[Finding]
) -> Json:
    result = document.new(f"spec {kind}", command, [format])
    for name, (strength, statement, fix) in _RULES.items():
        rule = {
            "statement": statement,
            "strength": strength,
            "basis": "ruling",
            "level": "spec",
            "fix": fix,
        }
        result["requirements"][f"{format.id}/spec/{name}"] = rule | {
            "section": f"memconform spec {kind}"
        }
    faulty = {finding.path for finding in findings if finding.severity == "error"}
    subjects = [
        {"path": str(path), "format": format.id, "records": count, "features": []}
        | {"valid": not any(Path(other).is_relative_to(path) for other in faulty)}
        for path, count in records.items()
    ]
    return result | {
        "verdict": "does-not-conform" if faulty else "conforms",
        "subjects": subjects,
        "findings": [finding.as_json() for finding in dict.fromkeys(findings)],
        "tables": [],
    }


def refuse(result: Json, problem: str) -> None:
    result["problems"].append(problem)
    result["verdict"] = "could-not-run"
    for subject in result["subjects"]:
        subject["valid"] = None


def add_table(
    result: Json, title: str, columns: list[str], rows: Iterable[Iterable[object]]
) -> None:
    if cells := [[{"text": str(cell)} for cell in row] for row in rows]:
        title += f" (the first {_SHOWN_ROWS} of {len(cells):,}; --json FILE has all)" * (
            len(cells) > _SHOWN_ROWS
        )
        result["tables"].append({"title": title, "columns": columns, "rows": cells[:_SHOWN_ROWS]})
