"""Runs the trials of a case that is derived from hard values (docs/hard-values.md)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from memconform.api.hard_values import Carrier
from memconform.api.hard_values.arrival import Arrival, has_spoken
from memconform.api.hard_values.cases import DerivedCase
from memconform.api.hard_values.trials import Trial
from memconform.api.judge import gist
from memconform.harness.attempt import Attempt, Attempter
from memconform.harness.outcomes import as_warning
from memconform.model.case_result import CaseResult, Reason


@dataclass(frozen=True)
class DerivedRun:
    """One derived case on its way through a target."""

    case: DerivedCase
    attempt: Attempter
    tips: frozenset[str] = frozenset()  # those that come only with a record that has these fields

    def result(self) -> CaseResult:
        not_carried: set[str] = set()
        run = self
        plain = self.case.plain_trial()
        if plain:
            tried, arrival = self._try(plain, is_plain=True)
            if tried.result.outcome != "pass":
                return self._as_it_stands(plain, tried, arrival)
            not_carried = arrival.excused if arrival else set()
            if any(seen.warnings for seen in tried.seen):
                run = replace(self, tips=self._tips_without(not_carried))
        result = run._worst(self.case.hard_trials(without=not_carried))
        # Where a role carries none of the fields, there is nothing more to send.
        return result or self.attempt(replace(self.case, steps=[]), {}).result

    def _tips_without(self, not_carried: set[str]) -> frozenset[str]:
        """The warnings for plain values that all survive, such as "tags may be shortened"."""
        plain = self.case.plain_trial(without=not_carried)
        if plain is None:
            return frozenset()
        tried, arrival = self._try(plain, is_plain=True)
        if tried.result.outcome != "pass" or arrival is None or arrival.excused:
            return frozenset()
        return frozenset(gist(warning) for seen in tried.seen for warning in seen.warnings)

    def _worst(self, trials: Iterable[Trial]) -> CaseResult | None:
        """The first failure ends the search. A refusal does not."""
        worst = None
        for trial in trials:
            result = self._result_of(trial)
            if result.outcome not in ("pass", "warn"):
                return result
            if worst is None or _weight(result) > _weight(worst):
                worst = result
        return worst

    def _result_of(self, trial: Trial) -> CaseResult:
        tried, arrival = self._try(trial)
        result = self._as_it_stands(trial, tried, arrival)

        # A refusal, a crash or a report may be about one value only, so each is then sent alone.
        if _is_refused_in_part(tried, arrival) or result.reason is Reason.CRASHED:
            alone = self._worst(trial.smaller())
        elif arrival and arrival.excused and result.outcome == "pass":
            excused = arrival.excused
            smaller = trial.smaller()
            alone = self._worst(one for one in smaller if one.samples[0].field.pointer in excused)
        else:
            return result

        if alone is None or alone.outcome == "pass":
            return result
        if result.outcome == "error" and alone.outcome == "warn":
            return result
        return alone

    def _try(self, trial: Trial, *, is_plain: bool = False) -> tuple[Attempt, Arrival | None]:
        case = replace(self.case, steps=trial.steps)
        if not isinstance(case.declaration, Carrier):
            return self.attempt(case, {}), None
        arrival = Arrival(case.declaration, is_plain=is_plain, tips=self.tips)
        return self.attempt(case, {"arrives": arrival}), arrival

    def _as_it_stands(self, trial: Trial, tried: Attempt, arrival: Arrival | None) -> CaseResult:
        """The result of one trial, held against only the requirements that it broke."""
        result = tried.result
        if result.outcome in ("pass", "skip"):
            return result
        at_fault = [sample.field for sample in trial.samples]
        if arrival and arrival.lost:
            at_fault = [field for field in at_fault if field.pointer in arrival.lost]
        if at_fault:
            rules = dict.fromkeys(f"{self.case.format}/{field.rule}" for field in at_fault)
            result = replace(result, requirements=list(rules))

        if _is_refused(tried, arrival):
            result = replace(result, message=f"it refused {trial.subject}")
            if trial.may_be_refused:
                return replace(as_warning(result), reason=Reason.REFUSED_ALOUD, refusal=None)
        elif result.outcome == "error":
            return replace(result, message=f"on {trial.subject}: {result.message}")
        elif arrival is None:  # a scenario, whose mismatch does not say what was sent
            return replace(result, message=f"{self.case.title}: {result.message}")
        return result


def _weight(result: CaseResult) -> int:
    """Under a SHOULD, a loss only warns as a refusal does. It is the one to be shown."""
    if result.outcome == "pass":
        return 0
    return 1 if result.reason is Reason.REFUSED_ALOUD else 2


def _is_refused(tried: Attempt, arrival: Arrival | None) -> bool:
    """Whether the target took in nothing, and said so."""
    if tried.result.reason not in (Reason.MISMATCH, Reason.TWIN_REFUSED):
        return False
    last = tried.seen[-1]
    if last.reply.status == "rejected":
        return "status" not in last.step.expect
    return arrival is not None and arrival.took_none and has_spoken(tried.seen[-1])


def _is_refused_in_part(tried: Attempt, arrival: Arrival | None) -> bool:
    if arrival and arrival.lacks_some and has_spoken(tried.seen[-1]):
        return True
    return _is_refused(tried, arrival)
