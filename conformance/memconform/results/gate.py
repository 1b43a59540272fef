"""What a user demands of a result, and the exit status that follows. None of it changes a level."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from memconform.errors import UsageError
from memconform.model.case_result import CaseResult
from memconform.model.result import FindingsResult, GateOutcome, Result, RunResult
from memconform.registry import format_named
from memconform.results.baseline import Baseline
from memref.io.output import Writer


@dataclass(frozen=True)
class RequiredLevel:
    """The value of one --require."""

    format: str
    level: str
    role: str | None = None

    @classmethod
    def parse(cls, text: str) -> "RequiredLevel":
        parts = text.split(":")
        if len(parts) not in (2, 3):
            raise UsageError(f"--require takes FORMAT:LEVEL or FORMAT:LEVEL:ROLE, not {text!r}")
        required = cls(*parts)
        spec = format_named(required.format).spec
        if required.role is not None and required.role not in spec.roles:
            raise UsageError(
                f"{spec.id} has no role {required.role!r}; its roles are {', '.join(spec.roles)}"
            )
        levels = spec.roles[required.role].levels if required.role else list(spec.levels)
        if required.level not in levels:
            raise UsageError(f"--require {text}: the level must be one of {', '.join(levels)}")
        return required

    def rests_on(self, case: CaseResult, result: RunResult) -> bool:
        """Whether a case counts towards this level."""
        if case.format != self.format:
            return False
        if self.role is not None and self.role not in case.roles:
            return False
        info = result.context.formats[self.format]
        if not info.cumulative:
            return case.level == self.level
        order = list(info.levels)
        return order.index(case.level) <= order.index(self.level)

    def shortfalls(self, result: RunResult) -> Iterator[str]:
        """Without a role, the level is asked of every claimed role that has such a level."""
        claimed_roles = {claim.role for claim in result.target.claims_of(self.format)}
        roles = {self.role} if self.role else claimed_roles
        rows = []
        for row in result.levels:
            if row.format == self.format and row.level == self.level and row.role in roles:
                rows.append(row)
        if not rows:
            yield f"{self.format} level {self.level} is required, but not claimed"
        for row in rows:
            if row.status != "reached":
                status = row.status.replace("-", " ")
                yield f"{self.format} level {self.level} as {row.role} is required, but {status}"


@dataclass(frozen=True)
class Gate:
    """The flags that decide the exit status. Outside `run` and `check`, only `strict` does."""

    required: Sequence[RequiredLevel] = ()
    strict: bool = False
    baseline: Path | None = None
    update_baseline: bool = False

    def __post_init__(self) -> None:
        if self.update_baseline and not self.baseline:
            raise UsageError("--update-baseline needs --baseline FILE")
        if self.baseline and not self.baseline.exists() and not self.update_baseline:
            raise UsageError("does not exist; create it with --update-baseline", self.baseline)
        self._require_readable_baseline()

    def apply(self, result: Result) -> Result:
        """The result with its exit status, and the reasons that the verdict alone does not give."""
        if not result.is_judged:
            return replace(result, gate=GateOutcome(2, []))
        if isinstance(result, RunResult):
            return self._apply_to_run(result)
        reasons = []
        if isinstance(result, FindingsResult):
            warnings = [finding for finding in result.findings if finding.severity == "warning"]
            reasons = self._strictness(len(warnings))
        return replace(result, gate=self._outcome(result, reasons))

    def _apply_to_run(self, result: RunResult) -> RunResult:
        reasons: list[str] = []
        for level in self.required:
            reasons += level.shortfalls(result)

        failing = [case for case in result.cases if self._is_failure(case)]
        baseline = self._read_baseline()
        if self.baseline is None:
            reasons += self._strictness(self._count_warnings(result, failing))
        else:
            if self.update_baseline:
                baseline = baseline.updated(result, failing)
                # What it replaces has just been read as a baseline.
                Writer(inputs=[], overwrite=True).write_text(self.baseline, baseline.dump())
            reasons += baseline.objections(result, failing)

        notes = {case.id: baseline.note_on(case) for case in failing if baseline.covers(case)}
        cases = [replace(case, known=notes.get(case.id)) for case in result.cases]
        outcome = replace(self._outcome(result, reasons), notes=list(baseline.doubts(failing)))
        return replace(result, cases=cases, gate=outcome)

    def _outcome(self, result: Result, reasons: list[str]) -> GateOutcome:
        # Required levels and a baseline take the place of the verdict.
        verdict_counts = not self.required and self.baseline is None
        fails = bool(reasons) or (verdict_counts and result.has_failure)
        return GateOutcome(1 if fails else 0, reasons, self.strict)

    def _require_readable_baseline(self) -> None:
        """A faulty file should stop the command before its work, not after it."""
        self._read_baseline()

    def _read_baseline(self) -> Baseline:
        if self.baseline and self.baseline.exists():
            return Baseline.read(self.baseline)
        return Baseline()

    def _is_failure(self, case: CaseResult) -> bool:
        return case.blocks or (self.strict and case.counts_as == "warn" and case.scored)

    def _count_warnings(self, result: RunResult, failing: list[CaseResult]) -> int:
        """With required levels, only the warnings within them count."""
        number = 0
        for case in failing:
            is_required = any(level.rests_on(case, result) for level in self.required)
            if case.counts_as == "warn" and (is_required or not self.required):
                number += 1
        return number

    def _strictness(self, warnings: int) -> list[str]:
        if self.strict and warnings:
            return [f"--strict does not allow warnings, and there are {warnings:,}"]
        return []
