"""`spec diff`: compares the schemas, JSON-LD contexts and normative statements of two versions."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from memconform.api import Format
from memconform.model.result import Problem, ProblemCode
from memconform.model.spec_result import (
    BreakingChange,
    ChangedCase,
    ChangedStatement,
    ChangedTerm,
    DroppedField,
    NewField,
    SpecDiffResult,
)
from memconform.tools.spec import diff_tables, impact, pinned, reporting
from memconform.tools.spec.changes import changes
from memconform.tools.spec.contexts import Context, TermChange, changed_terms
from memconform.tools.spec.schemas.breaks import Break, Comparison, Suspicion
from memconform.tools.spec.schemas.bundle import Bundle
from memconform.tools.spec.schemas.references import Location
from memconform.tools.spec.statements import statements
from memconform.tools.spec.texts import read_spec
from memconform.tools.spec.versions import Pair, Versions
from memconform.wording import count
from memref.io.pointer import MISSING, Place, spell
from memref.io.schema import Severity, label
from memref.rules.findings import Finding, excerpt

_LONGEST_EXCERPT = 2_000


def compare(
    versions: Versions,
    format: Format,
    result_files: Sequence[Path],
    command: Sequence[str],
    *,
    quotes: bool,
) -> SpecDiffResult:
    """`result_files` name the implementations. Without `quotes`, no witness is kept."""
    implementations = impact.implementations(format, result_files)
    found = _Differences(format, versions)
    for pair in versions.pairs:
        found.add(pair)

    compared = len([pair for pair in versions.pairs if pair.new])
    problems = []
    if not compared:
        message = f"{versions.old} and {versions.new} have no schema, context or text in common"
        problems.append(Problem(ProblemCode.NOTHING_TO_CHECK, message))

    breaks = sorted(found.breaks.values(), key=lambda one: len(json.dumps(one.witness)))
    if not quotes:
        breaks = [replace(one, witness=MISSING) for one in breaks]

    requirements = found.requirements()
    counts = {versions.new: compared}
    result = SpecDiffResult(
        context=reporting.context(SpecDiffResult.kind, format, command),
        problems=problems,
        headline=count(len(breaks), "breaking change") if breaks else "No breaking change",
        exports=reporting.verdicts(format, counts, found.findings, is_judged=not problems),
        findings=list(dict.fromkeys(found.findings)),
        breaks=breaks,
        changed_cases=found.cases,
        changed_statements=found.statements,
        new_fields=found.new_fields,
        changed_terms=found.terms,
        dropped_fields=found.dropped_fields,
        implementations=[impact.touched(format, one, requirements) for one in implementations],
    )
    return replace(result, tables=diff_tables.tables(result))


class _Differences:
    """Collects what differs, one pair of files at a time."""

    def __init__(self, format: Format, versions: Versions) -> None:
        self._format = format
        self._versions = versions
        self.findings: list[Finding] = []
        # By the rule that breaks. Several schemas may refer to the file that holds it.
        self.breaks: dict[Location, BreakingChange] = {}
        self.cases: list[ChangedCase] = []
        self.statements: list[ChangedStatement] = []
        self.new_fields: list[NewField] = []
        self.terms: list[ChangedTerm] = []
        self.dropped_fields: list[DroppedField] = []

    def add(self, pair: Pair) -> None:
        if pair.kind == "text":
            self._add_texts(pair.old, pair.new)
        elif pair.new is None:
            rule = "nothing-is-tightened" if pair.kind == "schema" else "terms-keep-their-meaning"
            message = f"the new version has no such {pair.kind}"
            self._report("warning", rule, pair.old, None, message)
        elif pair.kind == "context":
            old_context = Context(pair.old)
            new_context = Context(pair.new)
            self._add_changed_terms(old_context, new_context)
            self._add_dropped_fields(old_context, new_context)
        else:
            old = self._versions.bundle(pair.old)
            new = self._versions.bundle(pair.new)
            self._add_schemas(old, new, is_main=pair == self._versions.main_schema)

    def requirements(self) -> set[str]:
        """Those whose cases or statements changed."""
        ids: set[str] = set()
        for case in self.cases:
            ids.update(case.requirements)
        for statement in self.statements:
            ids.update(statement.requirements)
        return ids

    # Schemas

    def _add_schemas(self, old: Bundle, new: Bundle, *, is_main: bool) -> None:
        if old.root == new.root:
            return
        documents = []
        if is_main:
            for case, instances in impact.case_instances(self._format):
                documents += instances
                was = _answer_of(old, instances)
                now = _answer_of(new, instances)
                if was != now:
                    changed = ChangedCase(case.id, case.requirements, case.verdict, was, now)
                    self.cases.append(changed)

        comparison = Comparison(old, new, documents)
        for found in comparison.breaks:
            if found.violation.rule not in self.breaks:
                self._add_break(new, found)
        for suspicion in comparison.suspicions:
            self._add_suspicion(new, suspicion)
        for field in comparison.new_fields:
            line = new.line_of(field.declaration)
            self.new_fields.append(NewField(str(field.declaration.path), line, label(field.place)))

    def _add_break(self, schema: Bundle, found: Break) -> None:
        rule = found.violation.rule
        line = schema.line_of(rule)
        self.breaks[rule] = BreakingChange(
            path=str(rule.path),
            line=line,
            pointer=spell(rule.place),
            schema=str(schema.path),
            message=found.violation.message,
            witness=found.witness,
        )
        message = f"a document that was valid no longer is: {found.violation.message}"
        self._report("error", "valid-stays-valid", rule.path, line, message, found.witness)

    def _add_suspicion(self, schema: Bundle, suspicion: Suspicion) -> None:
        what = "the schema"
        if suspicion.keyword:
            what = f"`{suspicion.keyword}` on {label(suspicion.place)}"
        message = f"{what} may be stricter than it was, but no document was found that shows it"
        rule = suspicion.rule
        self._report("warning", "nothing-is-tightened", rule.path, schema.line_of(rule), message)

    # Contexts

    def _add_changed_terms(self, old: Context, new: Context) -> None:
        for change in changed_terms(old, new):
            line = new.line_of(change.term)
            cause = _cause_of(change, old, new)
            self.terms.append(ChangedTerm(str(new.path), line, change.term, cause))
            what = "has another meaning" if change.after else "is no longer defined"
            message = f"the term `{change.term}` {what}"
            meanings = {"was": change.before, "now": change.after}
            self._report("warning", "terms-keep-their-meaning", new.path, line, message, meanings)

    def _add_dropped_fields(self, old: Context, new: Context) -> None:
        dropped_before: set[Place] = set()
        for schema in self._versions.schemas_beside(old.path):
            dropped_before.update(old.dropped_fields(self._versions.bundle(schema)))

        rule = "context-maps-every-field"
        for schema in self._versions.schemas_beside(new.path):
            for place in new.dropped_fields(self._versions.bundle(schema)):
                self.dropped_fields.append(DroppedField(str(new.path), str(schema), label(place)))
                field = f"{label(place)}, a field of {schema.name}"
                if place in dropped_before:
                    self._report("info", rule, new.path, None, f"expansion still drops {field}")
                else:
                    self._report("warning", rule, new.path, None, f"expansion drops {field}")

    # Texts

    def _add_texts(self, old: Path, new: Path | None) -> None:
        before = read_spec(old)
        after = read_spec(new) if new else ""
        if before == after:
            return
        requirements = pinned.requirements_by_fingerprint(self._format.spec)
        outline = [pinned.OutlineEntry.of(one) for one in pinned.tracked(before, requirements)]
        known = {statement.fingerprint for statement in statements(before)}
        present = {statement.fingerprint for statement in statements(after)}
        for change in changes(outline, pinned.tracked(after, requirements), known, present):
            ids = requirements.get(change.was or "", [])
            self.statements.append(ChangedStatement(str(new or old), change.line, change.kind, ids))

    def _report(
        self,
        severity: Severity,
        rule: str,
        path: Path,
        line: int | None,
        message: str,
        found: Any = MISSING,
    ) -> None:
        id = reporting.rule_id(self._format, rule)
        shown = None if found is MISSING else excerpt(found, _LONGEST_EXCERPT)
        self.findings.append(Finding(id, severity, str(path), line, message, found=shown))


def _answer_of(schema: Bundle, instances: list[Any]) -> str:
    return "accepted" if all(map(schema.accepts, instances)) else "rejected"


def _cause_of(
    change: TermChange, old: Context, new: Context
) -> Literal["removed", "by a prefix", "redefined"]:
    if change.after is None:
        return "removed"
    if old.terms[change.term] == new.terms[change.term]:
        return "by a prefix"
    return "redefined"
