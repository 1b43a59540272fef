"""A bug of the suite is never held against the target."""

from contextlib import nullcontext

import pytest

from memconform.harness import runner, workspace
from memconform.harness.reference import reference_session
from memconform.harness.selection import Selection
from memconform.harness.suite import Plan, run_suite
from memconform.harness.target import Target
from memconform.model.result import ProblemCode
from memconform.registry import format_named

REMEMBER = format_named("remember")


@pytest.mark.parametrize(("module", "name"), [(runner, "mismatches"), (workspace, "write_inputs")])
def test_a_bug_in_judging_or_in_making_an_input_is_ours(module, name, monkeypatch):
    monkeypatch.setattr(module, name, lambda *arguments: 1 / 0)
    with pytest.raises(runner.CouldNotJudgeError, match="its own bug: ZeroDivisionError"):
        runner.run_case(REMEMBER.cases[0], REMEMBER, reference_session())


def test_one_such_case_ends_the_run_with_status_2_and_costs_its_level(monkeypatch):
    sound = runner.mismatches

    def buggy(expect, seen, judge):
        return 1 / 0 if seen.case.id == "remember/parse/crlf" else sound(expect, seen, judge)

    monkeypatch.setattr(runner, "mismatches", buggy)
    plan = Plan(Target("reference"), [REMEMBER], [], Selection(), None, 60, 1, False)
    result = run_suite(plan, [], lambda label, total: nullcontext(lambda: None))
    assert result.exit_status == 2
    assert [problem.code for problem in result.problems] == [ProblemCode.OUR_MISTAKE]
    assert not result.has_failure
    parser = next(level for level in result.levels if level.role == "parser")
    assert parser.status == "not-awarded"
    assert len(result.cases) == len(REMEMBER.cases), "the other cases still ran"
