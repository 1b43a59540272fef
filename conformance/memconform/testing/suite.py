"""One parametrized test for each case."""

import json
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from memconform.harness.claims import is_destructive
from memconform.harness.connection import AdapterError
from memconform.harness.runner import run_case
from memconform.harness.selection import Selection
from memconform.harness.session import DEFAULT_TIMEOUT, Session
from memconform.harness.suite import describe
from memconform.harness.target import Target
from memconform.model.case import Case
from memconform.registry import format_named, formats_named
from memconform.report import terminal
from memconform.results import document
from memref.io.errors import InputError
from memref.io.pointer import Json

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
    allow_reset: bool = False,
) -> Callable[..., None]:
    """A test function with one test for each case. The arguments are those of `memconform run`.

    The target starts with the first test, once in each pytest process. With `allow_reset` the store cases run too,
    and delete all the data in the store: use a test tenant.
    """
    named = Target(target, cmd, import_, python, Path(root) if root else None)
    cases = Selection(levels=[str(level) for level in levels]).cases(formats_named(list(formats)))

    @cache
    def started(config: pytest.Config) -> Session | str:
        if allow_reset and getattr(config, "workerinput", {}).get("workercount", 1) > 1:
            return "a store is tested by one worker, so run these tests without -n"
        stack = ExitStack()
        config.add_cleanup(stack.close)
        try:
            session = Session(
                stack.enter_context(named.prepared(allow_reset=allow_reset))(), timeout
            )
            stack.callback(session.close)
            session.start()
        except InputError as error:
            return str(error)
        except AdapterError as error:
            return error.at_start()
        claims = [
            claim for claim in session.claims if any(claim.format == case.format for case in cases)
        ]
        if not claims:
            return "the target claims none of the selected formats, so nothing would be checked"
        if not allow_reset and all(map(is_destructive, claims)):
            return "the target is only a store, so nothing would be checked without allow_reset=True; use a test tenant"
        return session

    @pytest.mark.parametrize("case", cases, ids=[case.id for case in cases])
    def test_conformance(case: Case, request: pytest.FixtureRequest) -> None:
        session = started(request.config)
        if isinstance(session, str):
            _record(request.node, named, {"problem": session})
            pytest.fail(session, pytrace=False)
        entry = run_case(case, format_named(case.format), session)
        _record(request.node, named, {"target": describe(named, session), "entry": entry})
        if entry.get("blocks"):
            statements = (
                format_named(case.format).spec.requirements[id].statement
                for id in case.requirements
            )
            pytest.fail(
                "\n".join([*statements, *terminal.case_lines(document.typed_case(entry))]),
                pytrace=False,
            )
        if entry["outcome"] in ("skip", "error"):
            pytest.skip(entry["message"])

    return test_conformance


def _record(item: pytest.Item, target: Target, record: Json) -> None:
    command = target.mask(["pytest", *item.config.invocation_params.args])
    setattr(item, RECORD, json.dumps({"command": command, "arguments": target.arguments} | record))
