"""What a user demands of a check, and the exit status that follows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from memconform.errors import UsageError
from memconform.model.result import CheckResult, GateOutcome, Result
from memconform.registry import format_named
from memconform.results.gate import Gate, RequiredLevel
from memconform.results.unchecked import obstacles_to_a_pass
from memconform.wording import count


@dataclass(frozen=True)
class CheckGate(Gate):
    """Every export must be valid, apart from what the baseline knows, and have its level."""

    def __post_init__(self) -> None:
        for required in self.required:
            _require_level_of_an_export(required)
        super().__post_init__()

    def apply(self, result: Result) -> Result:
        if not isinstance(result, CheckResult) or not result.is_judged:
            return super().apply(result)
        reasons: list[str] = []
        for required in self.required:
            reasons += _shortfalls(required, result)
        if self.baseline is None:
            reasons += self._strictness(_count(result, "warning"))
            fails = bool(reasons) or result.has_failure
            return replace(result, gate=GateOutcome(1 if fails else 0, reasons, self.strict))

        from memconform.results.known_findings import KnownFindings

        known = KnownFindings(self.baseline)
        severities = ["error", "warning"] if self.strict else ["error"]
        if self.update_baseline:
            known.update(result, severities)
        result = replace(result, findings=list(known.marked(result.findings)))
        for severity in severities:
            if new := _count(result, severity):
                reasons.append(f"the baseline does not list {count(new, f'new {severity}')}")
        reasons += known.outdated(result)
        obstacles = obstacles_to_a_pass(result.unchecked)
        if obstacles and not reasons:  # a baseline excuses findings, and no unchecked file
            return super().apply(replace(result, problems=obstacles))
        return replace(result, gate=GateOutcome(1 if reasons else 0, reasons, self.strict))

    def _require_readable_baseline(self) -> None:
        if self.baseline:
            from memconform.results.known_findings import KnownFindings

            KnownFindings(self.baseline)


def _require_level_of_an_export(required: RequiredLevel) -> None:
    if required.role is not None:
        raise UsageError(f"an export has no role; use --require {required.format}:{required.level}")
    format = format_named(required.format)
    if not format.export_levels(format.spec.about["upstream"]["revision"]):
        raise UsageError(f"{format.id} gives an export no level; check it without --require")


def _shortfalls(required: RequiredLevel, result: CheckResult) -> Iterator[str]:
    demand = f"{required.format} level {required.level} is required"
    lowest = result.lowest_export(required.format)
    if lowest is None:
        yield f"{demand}, but no export is in that format"
        return
    order = list(result.context.formats[required.format].levels)
    if lowest.level is None:
        yield f"{demand}, but {lowest.path} has no level"
    elif order.index(lowest.level) < order.index(required.level):
        yield f"{demand}, but {lowest.path} has level {lowest.level}"


def _count(result: CheckResult, severity: str) -> int:
    """How many findings of a severity no baseline covers."""
    return len([one for one in result.findings if one.severity == severity and not one.known])
