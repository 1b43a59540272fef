"""One parametrized test for each case."""

import atexit
import json
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from memconform.catalogue.cases import Case
from memconform.harness.connection import AdapterError
from memconform.harness.runner import run_case
from memconform.harness.session import DEFAULT_TIMEOUT, Session
from memconform.harness.suite import Selection
from memconform.harness.target import Target
from memconform.plugins.registry import format_named, formats_named
from memconform.report import terminal
from memconform.results.run import describe_target

RECORD = "memconform"  # the attribute of a test's item that holds what the plugin collects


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
) -> Callable[..., None]:
    """A test function with one test for each case. The arguments are those of `memconform run`.

    The target starts with the first test, once in each pytest process.
    """
    named = Target(target, cmd, import_, python, Path(root) if root else None)
    cases = Selection(levels=[str(level) for level in levels]).cases(formats_named(list(formats)))

    @cache
    def started() -> Session | str:
        stack = ExitStack()
        atexit.register(stack.close)
        session = Session(stack.enter_context(named.prepared())(), timeout)
        stack.callback(session.close)
        try:
            session.start()
        except AdapterError as error:
            return f"the target did not start: {error.message}\n{error.stderr}"
        if not any(claim.format == case.format for claim in session.claims for case in cases):
            return "the target claims none of the selected formats, so nothing would be checked"
        return session

    @pytest.mark.parametrize("case", cases, ids=[case.id for case in cases])
    def test_conformance(case: Case, request: pytest.FixtureRequest) -> None:
        session = started()
        if isinstance(session, str):
            setattr(request.node, RECORD, json.dumps({"arguments": named.arguments, "problem": session}))
            pytest.fail(session, pytrace=False)
        entry = run_case(case, format_named(case.format), session)
        about = describe_target(session.hello, session.claims, named.arguments)
        setattr(request.node, RECORD, json.dumps({"arguments": named.arguments, "target": about, "entry": entry}))
        if entry.get("blocks"):
            statements = (format_named(case.format).spec.requirements[id].statement for id in case.requirements)
            pytest.fail("\n".join([*statements, *terminal.entry_lines(entry)]), pytrace=False)
        if entry["outcome"] in ("skip", "error"):
            pytest.skip(entry["message"])

    return test_conformance
