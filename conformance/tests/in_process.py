"""Runs our commands inside the test's process, and makes results without running any target."""

import contextlib
import gc
import io
import signal
import sys
from dataclasses import replace
from importlib import import_module
from unittest import mock

from memconform.model.case_result import CaseResult, Reason
from memconform.model.target import Claim, TargetInfo
from memconform.registry import format_named
from memconform.results import result_file, run
from support import Ran

_MAIN_MODULES = {"memconform": "memconform.cli", "memref": "memref.frontends.cli"}
_REASONS = {
    "pass": Reason.AS_EXPECTED,
    "warn": Reason.MISMATCH,
    "fail": Reason.MISMATCH,
    "error": Reason.CRASHED,
    "skip": Reason.NOT_CLAIMED,
}

PARSER = Claim("remember", "parser", ["parser"], ["parse"], [])
VALIDATOR = Claim("remember", "validator", ["parser"], ["validate"], [])
TOOL = TargetInfo("tool", ["--cmd", "tool"], [PARSER, VALIDATOR], version="1")
C_SHARP = "remember/parse/c-sharp"  # a case for the parser alone


def call(program, *args):
    """Run `memconform` or `memref` in the working folder."""
    stdout, stderr = io.StringIO(), io.StringIO()
    with contextlib.ExitStack() as stack:
        stack.enter_context(mock.patch.object(sys, "argv", [program, *map(str, args)]))
        stack.enter_context(contextlib.redirect_stdout(stdout))
        stack.enter_context(contextlib.redirect_stderr(stderr))
        # A command tunes its process, which here is pytest's.
        stack.enter_context(mock.patch.object(signal, "signal"))
        stack.callback(gc.set_threshold, *gc.get_threshold())
        try:
            import_module(_MAIN_MODULES[program]).main()
        except SystemExit as ending:
            status = ending.code or 0
    assert "internal error" not in stderr.getvalue(), stderr.getvalue()
    return Ran(status, stdout.getvalue(), stderr.getvalue())


def memconform(*args):
    return call("memconform", *args)


def case_result(case, outcome):
    result = CaseResult(
        id=case.id,
        format=case.format,
        title=case.title,
        requirements=case.requirements,
        level=case.level,
        roles=case.roles,
        outcome=outcome,
        reason=_REASONS[outcome],
        blocks=outcome in ("fail", "error"),
    )
    return run.with_scoring(case, result, None)


def run_result(outcomes=None, target=TOOL, **named):
    """A run of `remember`, in which every claimed case passes unless `outcomes` says otherwise."""
    format = format_named("remember")
    roles = {claim.role for claim in target.claims}
    index, count = named.get("shard", (1, 1))
    results = []
    for case in format.cases[index - 1 :: count]:
        default = "pass" if roles & set(case.roles) else "skip"
        results.append(case_result(case, (outcomes or {}).get(case.id, default)))
    return run.new_result(["memconform", "run"], [format], target, results, **named)


def without_a_level(result):
    """The same run, had every role needed a feature that the target does not claim."""
    info = result.context.formats["remember"]
    roles = {name: replace(role, all_of=["missing"]) for name, role in info.roles.items()}
    context = replace(result.context, formats={"remember": replace(info, roles=roles)})
    return run.concluded(replace(result, context=context))


def saved(result, path):
    path.write_text(result_file.dump(result), "utf-8")
    return path
