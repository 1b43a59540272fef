"""One pass through a list of steps. A case with hard values, or with warnings, takes several."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from memconform.api.judge import Check, Observation
from memconform.model.case import Case
from memconform.model.case_result import CaseResult


@dataclass(frozen=True)
class Attempt:
    result: CaseResult
    seen: list[Observation]  # the steps that were answered


# Runs a case's steps once, and judges these further keys of `expect`.
Attempter = Callable[[Case, Mapping[str, Check]], Attempt]
