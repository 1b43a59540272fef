"""What differs between kinds of case, beyond their steps. The runner is handed one of these."""

from collections.abc import Callable
from dataclasses import dataclass

from memconform.api import Format
from memconform.api.judge import Judge
from memconform.harness import stores
from memconform.harness.session import SessionSettings
from memconform.model.case import Case, Step


@dataclass(frozen=True)
class Procedure:
    """How the steps of a case are judged."""

    judge: Judge
    # The seconds for which a step with a wrong answer is sent again.
    retry_seconds: Callable[[Step], float] = lambda step: 0
    # For a step that only prepares the target, what it means when its answer is wrong.
    preparation_error: Callable[[Step], str | None] = lambda step: None


def procedure_for(case: Case, format: Format, settings: SessionSettings) -> Procedure:
    if not wipes_data(case, format):
        return Procedure(format.judge())
    return Procedure(
        stores.judge_of_stores(format),
        lambda step: settings.index_timeout if stores.may_lag(step) else 0,
        stores.preparation_error,
    )


def wipes_data(case: Case, format: Format) -> bool:
    """Whether the case is for a role that its format marks as `destructive`."""
    return any(format.spec.roles[role].destructive for role in case.roles)
