"""No broken adapter earns a level, and none costs the report."""

import shlex
import shutil
import sys
from pathlib import Path

import pytest

from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.registry import all_formats, format_named
from memconform.results import result_file
from support import ADAPTERS, with_result

MIF = format_named("mif-1")


def run(how, folder, *flags):
    adapter = shlex.join([sys.executable, "-S", str(ADAPTERS / "misbehaving.py"), how])
    return with_result(folder, "run", "--cmd", adapter, "--html", "report.html", *flags, cwd=folder)


@pytest.mark.parametrize(
    "how",
    [
        "accepts",
        "rejects",
        "copies",
        "crashes",
        "hangs",
        "garbage",
        "wrong-id",
        "unsupported",
        "starts-once",
    ],
)
def test_it_reaches_no_level_and_the_report_is_whole(how, tmp_path):
    ran = run(how, tmp_path, *(["--timeout", "0.2"] if how == "hangs" else []))
    assert (ran.status, ran.reached()) == (1, set())
    assert len(result_file.read(next(tmp_path.glob(".result-*"))).cases) == len(MIF.cases)
    assert (tmp_path / "report.html").read_text("utf-8").rstrip().endswith("</html>")
    assert "\x1b" not in ran.stdout
    if how in ("crashes", "hangs", "garbage", "wrong-id", "starts-once"):
        assert set(ran.outcomes().values()) == {"error", "skip"}
        assert len(ran.stdout.splitlines()) < 80, "one cause should get one message"
    for file in tmp_path.glob("pid-*"):
        state = Path("/proc", file.name.removeprefix("pid-"), "stat")
        assert not state.exists() or ") Z " in state.read_text(), "a child of the adapter survived"


def test_after_three_failed_starts_the_rest_is_not_run(tmp_path):
    entries = run("starts-once", tmp_path).result["results"]
    # The crash, and the failed starts as one cause.
    assert [entry["outcome"] for entry in entries].count("error") == 2
    assert any(
        "failed to start 3 times" in entry["message"] and entry.get("blocks") for entry in entries
    )


@pytest.mark.parametrize(
    ("how", "outcome", "reason", "message"),
    [
        ("rejects", "fail", "twin-refused", "the valid twin was rejected"),
        ("accepts", "fail", "mismatch", "the input was accepted"),
        ("edits", "fail", "changed-input", "validate changed its input"),
        ("floods", "error", "bad-reply", "longer than 16 MiB"),
        ("crashes", "error", "crashed", "exited with status 1"),
        ("unsupported", "skip", "unsupported", "although the level is claimed"),
    ],
)
def test_what_one_case_says(how, outcome, reason, message, tmp_path):
    (entry,) = run(how, tmp_path, "--case", "mif-1/bundle/concept-without-type").result["results"]
    assert (entry["outcome"], entry["reason"], entry["blocks"]) == (outcome, reason, True)
    assert message in entry["message"]
    assert len(entry.get("stderr", "")) <= 1500


def test_a_request_gives_nothing_away():
    requests = []
    session = reference_session(
        lambda request, reference: requests.append(request) or reference(request)
    )
    case = next(case for case in MIF.cases if case.id == "mif-1/core/created-hour-25/markdown")
    run_case(case, MIF, session)
    assert [sorted(request) for request in requests] == [
        ["format", "id", "inputs", "op", "options", "output"]
    ] * 2
    assert not any(word in str(requests) for word in ("hour", "invalid", "twin", "reject"))


def copies(request, reference):
    for source in map(Path, list(request["inputs"].values())[:1]):
        (shutil.copytree if source.is_dir() else shutil.copyfile)(source, request["output"])
    return {"status": "ok"}


@pytest.mark.parametrize("format", all_formats().values(), ids=lambda format: format.id)
@pytest.mark.parametrize(
    "flaw",
    [copies, lambda *_: {"status": "ok"}, lambda *_: {"status": "rejected"}],
    ids=["copies", "accepts", "rejects"],
)
def test_no_role_of_any_format_is_had_for_nothing(flaw, format):
    session = reference_session(flaw)
    for claim in (claim for claim in session.claims if claim.format == format.id):
        for level in claim.levels[:1] if format.spec.about["cumulative"] else claim.levels:
            cases = (
                case for case in format.cases if claim.role in case.roles and case.level == level
            )
            assert any(run_case(case, format, session).blocks for case in cases), (
                claim.role,
                level,
            )
