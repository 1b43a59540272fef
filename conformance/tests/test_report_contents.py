"""What the pages and the terminal's summary are given to show. test_browser.py has the pages."""

import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from in_process import C_SHARP, TOOL, memconform, run_result, saved
from memconform.model.case_result import WHOLE_RECORD, Reason
from memconform.report import html, matrix
from memconform.report.pages import diff
from memconform.results import changes
from memconform.results.changes import Kind
from support import with_result, write_memory
from tasks import reports

# The reference, but for one flaw.
FLAWED = """
import shutil
from pathlib import Path

from memref.serve import answer


def crashing(request):
    return answer(request) if request["op"] == "hello" else 1 / 0


def crashing_on_null(request):
    for path in request.get("inputs", {}).values():
        assert "null" not in Path(path).read_text()
    return answer(request)


def forgetful(request):
    reply = answer(request)
    if request["op"] == "convert" and request["options"]["to"] == "ombre":
        shutil.rmtree(request["output"])
        Path(request["output"]).mkdir()
    return reply
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def flawed_case(flaw, id):
    Path("flawed.py").write_text(FLAWED)
    flags = ["--import", f"flawed:{flaw}", "--format", id.partition("/")[0], "--case", id]
    (case,) = with_result(Path.cwd(), "run", *flags, "--html", "r.html").result["results"]
    return case


def test_a_crash_keeps_what_was_expected_and_the_requirements_own_fix():
    case = flawed_case("crashing_on_null", "mif-v2/import/after-null")
    assert "Berth two is closed." in case["steps"][-1]["expected"]
    page = Path("r.html").read_text("utf-8")
    assert "go on to the next" in page
    assert "<code>rejected</code>" not in page


@pytest.mark.parametrize(("flaw", "fate"), [("crashing", "stopped"), ("forgetful", "silent")])
def test_a_route_that_loses_the_whole_record(flaw, fate):
    case = flawed_case(flaw, "memlink/trip-ombre/lossless-no-name/openclaw")
    assert case["fields"] == {"via": "ombre to openclaw and back", "fates": {WHOLE_RECORD: fate}}


def test_the_summary_of_a_run_fits_a_screen_and_verbose_has_the_rest():
    cases = [case for case in run_result().cases if case.outcome == "pass" and case.scored]
    outcomes = {case.id: "fail" if index % 2 else "warn" for index, case in enumerate(cases)}
    file = saved(run_result(outcomes), Path("run.json"))
    summary = memconform("report", file).stdout.splitlines()
    assert len(summary) <= 40
    assert summary[-1].startswith("--verbose")
    in_full = memconform("report", file, "--verbose").stdout
    assert [id for id in outcomes if f"{id}:" not in in_full] == []


def snippets(*args):
    memconform("check", *args, "--json", "r.json")
    return json.loads(Path("r.json").read_bytes())["snippets"]


def test_the_lines_around_a_finding_come_out_of_a_zip_and_are_cut_short():
    note = write_memory(Path("ferry.md"), created="soon", title="long " * 100)
    with zipfile.ZipFile("export.zip", "w") as archive:
        archive.writestr("ferry.md", "\ufeff" + note.read_text().replace("\n", "\r\n"))
    (snippet,) = [one for one in snippets("export.zip") if one["line"] == 4]
    assert (Path(snippet["path"]), snippet["first_line"]) == (Path("export.zip/ferry.md"), 2)
    assert snippet["lines"][2] == 'created: "soon"'
    assert [len(snippet["lines"][3]), snippet["lines"][4]] == [201, "---"]


@pytest.mark.parametrize("flags", [["--no-excerpts"], ["--attest", "statement.json"]])
def test_the_lines_around_a_finding_can_be_withheld(flags):
    assert snippets(write_memory(Path("export/ferry.md"), created="soon"), *flags) == []


@pytest.mark.parametrize(
    ("before", "after", "kind"),
    [
        ("pass", "fail", Kind.REGRESSION),
        ("warn", "error", Kind.REGRESSION),
        ("fail", "pass", Kind.FIXED),
        ("skip", "fail", Kind.NEW_CLAIM_FAILS),
        ("skip", "pass", Kind.NEW_CLAIM_HOLDS),
        ("pass", "warn", Kind.NEW_WARNING),
        ("warn", "pass", Kind.WARNING_GONE),
        ("fail", "skip", Kind.NO_LONGER_JUDGED),
        ("fail", "error", None),
    ],
)
def test_the_kinds_of_change(before, after, kind):
    found = changes.between([run_result({C_SHARP: before}), run_result({C_SHARP: after})])
    assert [one for one, own in found.items() if own] == ([kind] if kind else [])


def test_a_case_that_was_blocked_or_absent_is_no_regression():
    newer = run_result({C_SHARP: "fail"})
    (failing,) = [case for case in newer.cases if case.blocks]
    others = [case for case in newer.cases if not case.blocks]
    blocked = replace(failing, outcome="skip", reason=Reason.BLOCKED, blocked_by=others[0].id)
    for cases in (others, [*others, blocked]):
        found = changes.between([replace(newer, cases=cases), newer])
        assert [kind for kind, own in found.items() if own] == [Kind.FIRST_JUDGED]


def test_a_release_that_drops_a_failing_case_is_not_plainly_free_of_regressions():
    page = matrix.as_html([run_result({C_SHARP: "fail"}), run_result({C_SHARP: "skip"})])
    assert "<h1>No regression, but less was judged</h1>" in page


def test_a_diff_marks_only_what_differs():
    compared = diff.between('["quay", "caf\u00e9", 9]', '["quay", "cafe\u0301", 9]')
    assert [piece.text for piece in compared.expected if piece.differs] == ["caf\u00e9"]
    assert [piece.text for piece in compared.actual if piece.differs] == [r"cafe\u0301"]


def test_a_link_from_a_result_file_cannot_run_a_script():
    result = run_result({C_SHARP: "fail"})
    requirements = {}
    for id, requirement in result.context.requirements.items():
        requirements[id] = replace(requirement, link="javascript:alert(1)")
    page = html.render(replace(result, context=replace(result.context, requirements=requirements)))
    assert 'href="javascript' not in page


def test_the_published_folder_names_no_local_path():
    target = replace(TOOL, arguments=["--target", "tool", "--python", "/home/someone/bin/python"])
    result = run_result({C_SHARP: "error"}, target=target)
    log = 'File "/home/someone/tool.py"\n  secret_code()\nOSError: /home/someone/notes/a.md'
    rerun = target.rerun_command("--case", C_SHARP)
    cases = [replace(case, stderr=log, rerun=rerun) for case in result.cases]
    pages = reports.pages({"tool": replace(result, cases=cases)}, left_out=[])
    assert 'href="tool.html"' in pages["index.html"]
    assert "OSError: a.md" in pages["tool.html"]
    assert [name for name, text in pages.items() if "someone" in text or "secret_" in text] == []
