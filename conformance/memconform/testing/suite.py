"""One parametrized test for each case."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

import pytest

from memconform.harness.claims import is_destructive
from memconform.harness.connection import AdapterError
from memconform.harness.runner import CouldNotJudgeError, run_case
from memconform.harness.selection import Selection
from memconform.harness.session import DEFAULT_TIMEOUT, Session
from memconform.harness.suite import describe
from memconform.harness.target import Target
from memconform.model.case import Case
from memconform.model.case_result import CaseResult
from memconform.model.result import Problem, ProblemCode
from memconform.registry import format_named, formats_named
from memconform.report import cause_lines
from memconform.results import causes
from memconform.testing.record import ATTRIBUTE, TestRecord
from memref.io.errors import InputError

_NEEDS_ALLOW_RESET = "so nothing would be checked without allow_reset=True; use a test tenant"


def conformance_suite(
    *,
    target: str | None = None,
    cmd: str | None = None,
    import_: str | None = None,
    python: str | None = None,
    root: str | Path | None = None,
    formats: Sequence[str] = (),
    levels: Sequence[str] = (),
    timeout: float = DEFAULT_TIMEOUT,
    allow_reset: bool = False,
) -> Callable[..., None]:
    """A test function with one test for each case. The arguments are those of `memconform run`.

    The target starts with the first test, once in each pytest process. With `allow_reset` the
    store cases run too, and delete all the data in the store: use a test tenant.
    """
    __tracebackhide__ = True  # pytest would print the arguments, and `cmd` may hold a token
    named = Target(target, cmd, import_, python, Path(root) if root else None)
    selection = Selection(levels=[str(level) for level in levels])
    cases = selection.cases(formats_named(list(formats)))
    suite = _Suite(named, cases, list(formats), timeout, allow_reset)

    @pytest.mark.parametrize("case", cases, ids=[case.id for case in cases])
    def test_conformance(case: Case, request: pytest.FixtureRequest) -> None:
        suite.test(case, request.node)

    return test_conformance


class _Suite:
    """What the tests of one call of `conformance_suite` share."""

    def __init__(
        self,
        target: Target,
        cases: list[Case],
        asked_for: list[str],
        timeout: float,
        allow_reset: bool,
    ) -> None:
        self._target = target
        self._formats = {case.format for case in cases}
        self._asked_for = asked_for  # the formats that were named, which the target must claim
        self._timeout = timeout
        self._allow_reset = allow_reset
        self._started: dict[pytest.Config, tuple[Session | None, Problem | None]] = {}
        self._target_files: list[str] = []
        self._reporters: dict[pytest.Config, causes.Reporters] = {}

    def test(self, case: Case, item: pytest.Item) -> None:
        record = self._run(case, item.config)
        setattr(item, ATTRIBUTE, record.dump())
        if record.problem:
            pytest.fail(record.problem.message, pytrace=False)
        assert record.result
        if record.result.blocked_by:
            pytest.skip(record.result.message)  # the test that blocks it has failed
        if record.result.blocks:
            pytest.fail(_explanation(record.result), pytrace=False)
        if record.result.outcome in ("skip", "error"):
            pytest.skip(record.result.message)

    def _run(self, case: Case, config: pytest.Config) -> TestRecord:
        if config not in self._started:
            self._started[config] = self._start(config)
        session, problem = self._started[config]
        on_command_line = config.getoption("memconform_format", default=None) or []
        is_asked_for = case.format in self._asked_for or case.format in on_command_line
        if session and is_asked_for:
            problem = self._nothing_to_check(session, {case.format})

        result = None
        if session and not problem:
            try:
                result = self._once(run_case(case, format_named(case.format), session), config)
            except CouldNotJudgeError as error:
                problem = Problem(ProblemCode.OUR_MISTAKE, str(error))
        return TestRecord(
            command=self._target.recorded(["pytest", *config.invocation_params.args]),
            target=describe(self._target, session),
            target_files=self._target_files,
            asked_for=case.format if is_asked_for else None,
            result=result,
            problem=problem,
        )

    def _once(self, result: CaseResult, config: pytest.Config) -> CaseResult:
        """A refusal fails the first test that meets it, and blocks the later ones."""
        reporters = self._reporters.setdefault(config, causes.Reporters())
        if result.blocks:
            reporters.offer(result)
        return reporters.applied_to(result)

    def _start(self, config: pytest.Config) -> tuple[Session | None, Problem | None]:
        """The session if the target has started, and the problem if no test can run."""
        workers = getattr(config, "workerinput", {}).get("workercount", 1)  # set by xdist
        if self._allow_reset and workers > 1:
            message = "a store is tested by one worker, so run these tests without -n"
            return None, Problem(ProblemCode.DID_NOT_START, message)
        stack = ExitStack()
        config.add_cleanup(stack.close)
        prepared = self._target.prepared(self._timeout, allow_reset=self._allow_reset)
        try:
            self._target_files = [str(file.absolute()) for file in self._target.input_files]
            new_session = stack.enter_context(prepared)
            session = new_session()
            session.start()
        except InputError as error:
            return None, Problem(ProblemCode.DID_NOT_START, str(error))
        except AdapterError as error:
            return None, Problem(ProblemCode.DID_NOT_START, error.at_start())
        return session, self._nothing_to_check(session, self._formats)

    def _nothing_to_check(self, session: Session, formats: set[str]) -> Problem | None:
        """Tests that were all skipped would be green."""
        names = " or ".join(sorted(formats))
        claims = [claim for claim in session.claims if claim.format in formats]
        if not claims:
            message = f"the target does not claim {names}, so nothing of it would be checked"
            return Problem(ProblemCode.FORMAT_NOT_CLAIMED, message)
        if not self._allow_reset and all(is_destructive(claim) for claim in claims):
            message = f"for {names} the target is only a store, {_NEEDS_ALLOW_RESET}"
            return Problem(ProblemCode.NOTHING_SCORED, message)
        return None


def _explanation(result: CaseResult) -> str:
    requirements = format_named(result.format).spec.requirements
    lines = []
    for id in result.requirements:
        lines += [requirements[id].statement, requirements[id].citation]
    return "\n".join([*lines, *cause_lines.case_lines(result)])
