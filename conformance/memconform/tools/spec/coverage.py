"""`spec coverage`: matches the normative statements in a spec's text to the catalogue."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from memconform.api import Format
from memconform.model.result import Problem, ProblemCode, Table
from memconform.model.spec_result import SpecCoverageResult, StatementStatus
from memconform.tools.spec import pinned, reporting
from memconform.tools.spec.changes import Change, changes
from memconform.tools.spec.statements import Statement, statements
from memconform.tools.spec.texts import read_spec
from memconform.wording import count
from memref.rules.findings import Finding, excerpt

_GAPS = ("new", "uncovered", "reworded", "gone")
# A file is a version of a pinned one when they share half their statements. If they have the same
# name, almost none is enough.
_LEAST_LIKENESS = 0.5
_LIKENESS_OF_A_NAME = 0.495


def check(
    paths: Sequence[Path], format: Format, command: Sequence[str], *, quotes: bool
) -> SpecCoverageResult:
    """With `quotes`, a statement that is a gap is shown in the spec's own words."""
    texts = {path: read_spec(path) for path in paths}
    catalogue = _Catalogue(format, texts.values())
    counts = {}
    statuses = []
    problems = []
    for path, text in texts.items():
        tracked = pinned.tracked(text, catalogue.requirements)
        counts[path] = len(tracked)
        statuses += catalogue.statuses(path, tracked, quotes=quotes)
        if not tracked:
            message = f"{path}: holds no normative statement"
            problems.append(Problem(ProblemCode.NOTHING_TO_CHECK, message))

    gaps = [one for one in statuses if one.status in _GAPS]
    findings = list(dict.fromkeys(_finding(format, gap) for gap in gaps))
    total = count(sum(counts.values()), "normative statement")
    gaps_in_words = count(len(gaps), "gap") if gaps else "no gap"
    return SpecCoverageResult(
        context=reporting.context(SpecCoverageResult.kind, format, command),
        problems=problems,
        headline=f"{total}, {gaps_in_words}",
        tables=reporting.non_empty(_totals_table(statuses), _gaps_table(gaps)),
        exports=reporting.verdicts(format, counts, findings, is_judged=not problems),
        findings=findings,
        statements=statuses,
    )


class _Catalogue:
    """What the suite knows of a format's statements, beside the texts that were given."""

    def __init__(self, format: Format, texts: Iterable[str]) -> None:
        self.requirements = pinned.requirements_by_fingerprint(format.spec)
        self._informative = pinned.informative(format.spec)
        self._outline = pinned.outline(format.spec)

        self._known = self.requirements.keys() | self._informative
        for entries in self._outline.values():
            self._known.update(entry.fingerprint for entry in entries)
        self._present: set[str] = set()
        for text in texts:
            self._present.update(statement.fingerprint for statement in statements(text))

    def statuses(
        self, path: Path, tracked: list[Statement], *, quotes: bool
    ) -> list[StatementStatus]:
        """The status of each statement in a file, and then of each that is gone from it."""
        earlier = self._pinned_version_of(path, tracked)
        changed = list(changes(earlier, tracked, self._known, self._present))
        change_of = {change.now: change for change in changed}
        found = []
        for statement in tracked:
            status = self._status(str(path), statement, change_of.get(statement))
            if quotes and status.status in _GAPS:
                status = replace(status, text=statement.text)
            found.append(status)
        for change in changed:
            ids = self.requirements.get(change.was or "")
            if change.kind == "gone" and ids:
                found.append(
                    StatementStatus(
                        str(path), change.line, "gone", was=change.was, requirements=ids
                    )
                )
        return found

    def _status(self, path: str, statement: Statement, change: Change | None) -> StatementStatus:
        fingerprint = statement.fingerprint
        uncovered = StatementStatus(path, statement.line, "uncovered", fingerprint)
        if change and change.was and change.was in self.requirements:
            ids = self.requirements[change.was]
            return replace(uncovered, status="reworded", was=change.was, requirements=ids)
        if change:
            return replace(uncovered, status="new")
        if fingerprint in self.requirements:
            return replace(uncovered, status="covered", requirements=self.requirements[fingerprint])
        if fingerprint in self._informative:
            return replace(uncovered, status="informative")
        return uncovered

    def _pinned_version_of(self, path: Path, tracked: list[Statement]) -> list[pinned.OutlineEntry]:
        """The outline of the pinned file that this is a version of. Only that can lose anything."""
        own = {statement.fingerprint for statement in tracked}

        def likeness(name: str) -> float:
            theirs = {entry.fingerprint for entry in self._outline[name]}
            smaller = max(min(len(own), len(theirs)), 1)
            shared = len(own & theirs) / smaller
            return shared + _LIKENESS_OF_A_NAME if Path(name).name == path.name else shared

        best = max(self._outline, key=likeness, default=None)
        if best is None or likeness(best) < _LEAST_LIKENESS:
            return []
        return self._outline[best]


def _finding(format: Format, gap: StatementStatus) -> Finding:
    ids = ", ".join(gap.requirements)
    messages = {
        "new": f"{gap.fingerprint} is new, and has no requirement",
        "uncovered": f"{gap.fingerprint} has no requirement",
        "reworded": f"{gap.was} is reworded, as {gap.fingerprint}; it is the source of {ids}",
        "gone": f"{gap.was}, which stood near here, is gone; it was the source of {ids}",
    }
    rule = "requirements-have-statements" if gap.was else "statements-have-requirements"
    return Finding(
        requirement=reporting.rule_id(format, rule),
        severity="error",
        path=gap.path,
        line=gap.line,
        message=f"the statement {messages[gap.status]}",
        found=excerpt(gap.text, 300) if gap.text else None,
    )


def _totals_table(statuses: list[StatementStatus]) -> Table:
    totals = Counter(one.status for one in statuses)
    rows = [(status, totals[status]) for status in ("covered", "informative", *_GAPS)]
    return reporting.table("Statements", ["Status", "Count"], rows)


def _gaps_table(gaps: list[StatementStatus]) -> Table:
    rows = []
    for gap in gaps:
        opening = (gap.text or "")[:90]
        subject = ", ".join(gap.requirements) or f"{gap.fingerprint} {opening}"
        rows.append((reporting.place(gap.path, gap.line), gap.status, subject))
    return reporting.table("Gaps", ["Place", "Status", "Requirement or statement"], rows)
