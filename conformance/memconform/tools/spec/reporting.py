"""What the results of the `spec` commands share: our rules for a spec itself, and tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from memconform.api import Format
from memconform.model.context import Context
from memconform.model.export import CheckedExport
from memconform.model.result import Cell, Table
from memconform.model.spec import Requirement, Strength
from memconform.results.context import new_context
from memref.rules.findings import Finding

Row = Sequence[str | int]

_MOST_ROWS = 60


@dataclass(frozen=True)
class _Rule:
    strength: Strength
    statement: str
    fix: str


_RULES = {
    "examples-are-well-formed": _Rule(
        "MUST",
        "An example can be read in the language that it is marked as.",
        "Repair it.",
    ),
    "examples-obey-the-schema": _Rule(
        "MUST",
        "An example passes the schema.",
        "Change the example, or else the schema.",
    ),
    "valid-stays-valid": _Rule(
        "MUST",
        "A document that the old schema accepts is accepted by the new one.",
        "Allow the old form as well, or release the change as a new major version.",
    ),
    "nothing-is-tightened": _Rule(
        "SHOULD",
        "No rule is stricter than it was.",
        "The search found no document that this breaks, and cannot rule one out. "
        "Look at it by hand.",
    ),
    "terms-keep-their-meaning": _Rule(
        "SHOULD",
        "A term of a JSON-LD context expands as it did.",
        "Keep the old definition, or publish the context under a new URL.",
    ),
    "context-maps-every-field": _Rule(
        "SHOULD",
        "The JSON-LD context has a term for each field of the schema, "
        "so that expansion loses none.",
        "Add the term. For free-form data, give its owner `@type: @json`.",
    ),
    "statements-have-requirements": _Rule(
        "MUST",
        "Each normative statement has a requirement in the catalogue.",
        "Add its fingerprint to the requirement that states it, "
        "or to `informative.yaml` with a reason.",
    ),
    "requirements-have-statements": _Rule(
        "MUST",
        "The statement that a requirement rests on still stands in the spec.",
        "Read the new text, and revise the requirement and its fingerprints.",
    ),
}


def rule_id(format: Format, rule: str) -> str:
    return f"{format.id}/spec/{rule}"


def context(kind: str, format: Format, command: Sequence[str]) -> Context:
    """The context of a result of this kind, which carries our rules beside the format's."""
    plain = new_context(command, [format])
    requirements = dict(plain.requirements)
    for name, rule in _RULES.items():
        id = rule_id(format, name)
        requirements[id] = Requirement(
            id=id,
            statement=rule.statement,
            strength=rule.strength,
            basis="ruling",
            level="spec",
            section=f"memconform {kind}",
            fix=rule.fix,
        )
    return replace(plain, requirements=requirements)


def verdicts(
    format: Format, counts: Mapping[Path, int], findings: Sequence[Finding], *, is_judged: bool
) -> list[CheckedExport]:
    """A verdict on each file or folder. `counts` says how many things were checked in it."""
    faulty = {Path(finding.path) for finding in findings if finding.severity == "error"}
    found = []
    for path, count in counts.items():
        is_valid = not any(file.is_relative_to(path) for file in faulty)
        found.append(
            CheckedExport(str(path), format.id, is_valid if is_judged else None, count, ())
        )
    return found


def table(title: str, columns: Sequence[str], rows: Sequence[Row]) -> Table:
    if len(rows) > _MOST_ROWS:
        title += f" (the first {_MOST_ROWS} of {len(rows):,}; --json FILE has all)"
    cells = []
    for row in rows[:_MOST_ROWS]:
        cells.append([Cell(str(value)) for value in row])
    return Table(title, columns, cells)


def non_empty(*tables: Table) -> list[Table]:
    return [one for one in tables if one.rows]


def place(path: str, line: int | None) -> str:
    return f"{path}:{line or 1}"
