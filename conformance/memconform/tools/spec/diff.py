"""Compares two versions of a spec: its schemas, its JSON-LD contexts and its normative statements."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

from memconform.api import Format
from memconform.model.case import Case
from memconform.tools.spec import diff_tables, impact, outcome, pinned
from memconform.tools.spec.changes import changes
from memconform.tools.spec.contexts import Context, changed_terms
from memconform.tools.spec.normative import read_spec
from memconform.tools.spec.pairing import Pair, pairs
from memconform.tools.spec.schemas.breaks import Comparison
from memconform.tools.spec.schemas.bundle import Bundle
from memconform.tools.spec.schemas.references import Location
from memconform.tools.spec.statements import statements
from memconform.wording import count
from memref.io.pointer import Json, spell
from memref.rules.findings import Finding, Severity, excerpt
from memref.rules.schema import label

_SHOWN_WITNESS = 2_000


def compare(
    old: Path, new: Path, format: Format, results: list[Path], command: list[str], *, quotes: bool
) -> Json:
    found, implementations = pairs(old, new), impact.implementations(format, results)
    # A lone copy of a schema may lean on the files beside the other. Two folders each stand alone.
    diff = _Diff(format, found, [] if old.is_dir() else [old.parent, new.parent])
    for pair in found:
        diff.add(pair)
    compared = sum(pair.new is not None for pair in found)
    result = outcome.new("diff", format, command, {new: compared}, diff.findings)
    if not compared:
        outcome.refuse(result, f"{old} and {new} have no schema, context or text in common")
    breaks = sorted(diff.breaks.values(), key=lambda one: len(json.dumps(one["witness"])))
    requirements = {id for entry in (*diff.cases, *diff.statements) for id in entry["requirements"]}
    result |= {
        "headline": count(len(breaks), "breaking change") if breaks else "No breaking change",
        "breaks": [
            {key: value for key, value in one.items() if quotes or key != "witness"}
            for one in breaks
        ],
        "changed_cases": diff.cases,
        "changed_statements": diff.statements,
        "new_fields": diff.new_fields,
        "changed_terms": diff.terms,
        "dropped_fields": diff.dropped,
        "implementations": [impact.touched(format, one, requirements) for one in implementations],
    }
    diff_tables.add(result)
    return result


class _Diff:
    def __init__(self, format: Format, pairs: list[Pair], folders: list[Path]) -> None:
        self._folders = folders
        self._format, self._schema_name = format, outcome.upstream_of(format).schema_name
        self._schemas = [pair for pair in pairs if pair.kind == "schema"]
        self.findings: list[Finding] = []
        self.breaks: dict[Location, Json] = {}
        self.cases: list[Json] = []
        self.statements: list[Json] = []
        self.new_fields: list[Json] = []
        self.terms: list[Json] = []
        self.dropped: list[Json] = []

    def add(self, pair: Pair) -> None:
        if pair.kind == "text":
            self._add_texts(pair.old, pair.new)
        elif pair.new is None:
            rule = "nothing-is-tightened" if pair.kind == "schema" else "terms-keep-their-meaning"
            self._say("warning", rule, pair.old, None, f"the new version has no such {pair.kind}")
        elif pair.kind == "context":
            self._add_contexts(Context(pair.old), Context(pair.new))
        else:
            old, new = Bundle(pair.old, self._folders), Bundle(pair.new, self._folders)
            self._add_schemas(old, new, is_main=pair == self._main)

    @cached_property
    def _main(self) -> Pair | None:
        """The schema of the documents that our cases hold."""
        named = (
            pair
            for pair in self._schemas
            if self._schema_name in (pair.old.name, pair.new and pair.new.name)
        )
        only = self._schemas[0] if len(self._schemas) == 1 else None
        return min(named, key=lambda pair: len(pair.old.parts), default=only)

    def _add_schemas(self, old: Bundle, new: Bundle, *, is_main: bool) -> None:
        if old.root == new.root:
            return
        cases = list(impact.case_instances(self._format)) if is_main else []
        self.cases += filter(
            None, (_changed(case, instances, old, new) for case, instances in cases)
        )
        comparison = Comparison(
            old, new, (instance for _, instances in cases for instance in instances)
        )
        for one in (one for one in comparison.breaks if one.violation.rule not in self.breaks):
            rule, message = one.violation.rule, one.violation.message
            where = {
                "path": str(rule.path),
                "line": new.line_of(rule),
                "pointer": spell(rule.place),
            }
            self.breaks[rule] = where | {
                "schema": str(new.path),
                "message": message,
                "witness": one.witness,
            }
            message = f"a document that was valid no longer is: {message}"
            self._say(
                "error", "valid-stays-valid", rule.path, new.line_of(rule), message, one.witness
            )
        for doubt in comparison.suspicions:
            what = f"`{doubt.keyword}` on {label(doubt.place)}" if doubt.keyword else "the schema"
            message = f"{what} may be stricter than it was, but no document was found that shows it"
            self._say(
                "warning", "nothing-is-tightened", doubt.rule.path, new.line_of(doubt.rule), message
            )
        for field in comparison.new_fields:
            spot, place = field.declaration, field.place
            self.new_fields.append(
                {"path": str(spot.path), "line": new.line_of(spot), "field": label(place)}
            )

    def _add_contexts(self, old: Context, new: Context) -> None:
        for term, before, after in changed_terms(old, new):
            message = f"the term `{term}` " + (
                "has another meaning" if after else "is no longer defined"
            )
            line, shown = new.line_of(term), {"was": before, "now": after}
            change = (
                "removed"
                if not after
                else "by a prefix"
                if old.terms[term] == new.terms[term]
                else "redefined"
            )
            self.terms.append({"path": str(new.path), "line": line, "term": term, "change": change})
            self._say("warning", "terms-keep-their-meaning", new.path, line, message, shown)
        earlier = {
            place for path in self._schemas_beside(old.path) for place in old.dropped(Bundle(path))
        }
        for path in self._schemas_beside(new.path):
            for place in new.dropped(Bundle(path)):
                self.dropped.append(
                    {"path": str(new.path), "schema": str(path), "field": label(place)}
                )
                message = f"expansion {'still ' * (place in earlier)}drops {label(place)}, a field of {path.name}"
                self._say(
                    "info" if place in earlier else "warning",
                    "context-maps-every-field",
                    new.path,
                    None,
                    message,
                )

    def _schemas_beside(self, context: Path) -> list[Path]:
        if self._schema_name and (main := context.with_name(self._schema_name)).is_file():
            return [main]
        paths = dict.fromkeys(
            path for pair in self._schemas for path in (pair.old, pair.new) if path
        )
        return [path for path in paths if path.parent == context.parent]

    def _add_texts(self, old: Path, new: Path | None) -> None:
        before, after = read_spec(old), read_spec(new) if new else ""
        if before == after:
            return
        requirements = pinned.requirements_by_fingerprint(self._format.spec)
        marks = list(map(pinned.Mark.of, pinned.tracked(before, requirements)))
        known, present = ({one.fingerprint for one in statements(text)} for text in (before, after))
        for change in changes(marks, pinned.tracked(after, requirements), known, present):
            where = {"path": str(new or old), "line": change.line, "status": change.kind}
            self.statements.append(where | {"requirements": requirements.get(change.was or "", [])})

    def _say(
        self, severity: Severity, rule: str, path: Path, line: int | None, message: str, *found: Any
    ) -> None:
        shown = excerpt(found[0], _SHOWN_WITNESS) if found else None
        self.findings.append(
            Finding(
                f"{self._format.id}/spec/{rule}", severity, str(path), line, message, None, shown
            )
        )


def _changed(case: Case, instances: list[Any], old: Bundle, new: Bundle) -> Json | None:
    was, now = (
        "accepted" if all(map(one.accepts, instances)) else "rejected" for one in (old, new)
    )
    entry = {
        "id": case.id,
        "requirements": case.requirements,
        "expected": case.verdict,
        "was": was,
        "now": now,
    }
    return entry if was != now else None
