"""Takes out of a result all that quotes a file or a target. Ids, paths, lines and pointers stay."""

from dataclasses import replace
from typing import TypeVar

from memconform.model.case_result import CaseResult, Reason
from memconform.model.result import (
    CasesResult,
    CheckResult,
    FindingsResult,
    Problem,
    ProblemCode,
    Result,
)
from memconform.model.spec_result import SpecCoverageResult, SpecDiffResult
from memref.io.pointer import MISSING

SomeResult = TypeVar("SomeResult", bound=Result)

_WITHHELD = "details withheld by --no-excerpts"
# The text of an exception may quote what was being judged.
_OUR_MISTAKE = f"memconform could not judge a case, which is its own bug ({_WITHHELD})"


def without_excerpts(result: SomeResult) -> SomeResult:
    changes: dict[str, object] = {
        "excerpts": False,
        "problems": [_bare_problem(problem) for problem in result.problems],
    }
    if isinstance(result, FindingsResult):
        changes["findings"] = [replace(finding, found=None) for finding in result.findings]
    if isinstance(result, CheckResult):
        changes["snippets"] = ()
    if isinstance(result, CasesResult):
        changes["cases"] = [_bare_case(case) for case in result.cases]
    if isinstance(result, SpecDiffResult):
        changes["breaks"] = [replace(change, witness=MISSING) for change in result.breaks]
    if isinstance(result, SpecCoverageResult):
        changes["statements"] = [replace(statement, text=None) for statement in result.statements]
    return replace(result, **changes)  # type: ignore[arg-type]


def _bare_problem(problem: Problem) -> Problem:
    if problem.code is ProblemCode.DID_NOT_START:
        return replace(problem, message=f"the target did not start ({_WITHHELD})")
    if problem.code is ProblemCode.OUR_MISTAKE:
        return replace(problem, message=_OUR_MISTAKE)
    return problem


def _bare_case(case: CaseResult) -> CaseResult:
    message = case.message
    if case.outcome == "error":
        message = f"a crash, a time-out or a bad reply ({_WITHHELD})"
    if case.reason is Reason.OUR_MISTAKE:
        message = _OUR_MISTAKE
    mismatches = [replace(mismatch, actual=None) for mismatch in case.mismatches]
    return replace(case, message=message, mismatches=mismatches, said=None, stderr=None)
