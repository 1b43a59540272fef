"""Our reports, held to the rules that GitHub, GitLab and Jenkins document for them."""

import gzip
import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import pytest

from exports import zipped
from in_process import C_SHARP, memconform, run_result
from memconform.checking.check import check
from memconform.harness import command_line
from memconform.model.result import Problem, ProblemCode
from memconform.report import junit, markdown, sarif
from memconform.results.gate import Gate, RequiredLevel
from memref.formats.laplaspack.container import uri_of
from support import write_memory

REJECTS_ALL = """
class Adapter:
    claims = [{"format": "remember", "role": "parser", "levels": ["parser"]}]

    def parse(self, request):
        return {"status": "ok", "result": {"sections": []}}
"""


@pytest.fixture(autouse=True)
def in_a_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def taken_by_code_scanning(text):
    """The results of a log that has all that GitHub's "SARIF support" page calls required."""
    assert len(gzip.compress(text.encode(), 1)) < 10_000_000
    (run,) = json.loads(text)["runs"]
    assert 0 < len(run["results"]) <= 25_000
    for rule in run["tool"]["driver"]["rules"]:
        assert 0 < len(rule["shortDescription"]["text"]) <= 1024
        assert 0 < len(rule["fullDescription"]["text"]) <= 1024
        assert rule["help"]["text"]
    for result in run["results"]:
        assert result["message"]["text"]
        region = result["locations"][0]["physicalLocation"]["region"]
        assert region.keys() == {"startLine", "startColumn", "endLine", "endColumn"}
    for uri in {uri_in(result) for result in run["results"]}:
        assert not uri.startswith(("/", "file:"))
        assert Path(unquote(uri)).is_file()
    assert len({fingerprint_of(result) for result in run["results"]}) == len(run["results"])
    return run["results"]


def uri_in(result):
    return result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]


def fingerprint_of(result):
    return result["partialFingerprints"]["primaryLocationLineHash"]


def sarif_of_check(path):
    return taken_by_code_scanning(sarif.render(check([Path(path)])))


def test_a_failed_case_is_placed_in_the_adapter():
    Path("adapter.py").write_text(REJECTS_ALL)
    memconform("run", "--import", "adapter:Adapter", "--case", "*/crlf", "--sarif", "r.sarif")
    results = taken_by_code_scanning(Path("r.sarif").read_text())
    assert {uri_in(result) for result in results} == {"adapter.py"}


def test_a_target_without_a_file_is_placed_in_the_project():
    Path("package.json").write_text("{}")
    (result,) = taken_by_code_scanning(sarif.render(run_result({C_SHARP: "fail"})))
    assert uri_in(result) == "package.json"


def test_a_finding_in_a_zip_is_placed_in_the_zip_and_names_its_entry(tmp_path):
    write_memory(tmp_path / "export" / "a.md", created="soon")
    results = sarif_of_check(zipped(tmp_path / "export"))
    assert {uri_in(result) for result in results} == {"export.zip"}
    assert any("a.md:4" in result["message"]["text"] for result in results)


def test_a_finding_on_an_absent_file_is_placed_in_its_export():
    write_memory(Path("export/a.md"), created="soon")
    checked = check([Path("export")])
    absent = replace(checked.findings[0], path="export/.mif/config.yaml")
    (result,) = taken_by_code_scanning(sarif.render(replace(checked, findings=[absent])))
    assert uri_in(result) == "export/a.md"
    assert result["message"]["text"].startswith("export/.mif/config.yaml")


def test_an_alert_outlives_a_moved_line_and_doubles_its_braces():
    file = write_memory(Path("a.md"), created="{0}")
    (before,) = [result for result in sarif_of_check(file) if result["level"] == "error"]
    file.write_text(file.read_text().replace("---\n", "---\n# moved\n", 1))
    (after,) = [result for result in sarif_of_check(file) if result["level"] == "error"]
    assert fingerprint_of(before) == fingerprint_of(after)
    assert before["locations"] != after["locations"]
    assert "{{0}}" in after["message"]["text"]


def test_too_many_findings_leave_out_the_mildest_and_no_rule():
    checked = check([write_memory(Path("a.md"), created="soon", type="odd")])
    common, rare = [finding for finding in checked.findings if finding.severity == "error"]
    findings = [replace(common, severity="warning"), *[common] * 25_000, rare]
    text = sarif.render(replace(checked, findings=findings))
    results = taken_by_code_scanning(text)
    assert {result["level"] for result in results} == {"error"}
    assert {result["ruleId"] for result in results} == {common.requirement, rare.requirement}
    assert "2 results did not fit" in text


@pytest.mark.parametrize(("problems", "length"), [(12_000, 100), (100, 50_000)])
def test_a_summary_fits_a_job_and_a_comment(problems, length):
    problem = Problem(ProblemCode.UNREADABLE, "港" * length)
    summary = markdown.render(run_result(problems=[problem] * problems))
    assert len(summary.encode()) < 65_536
    assert " more" in summary


def test_gitlab_sees_each_unmet_level_and_its_reason():
    levels = ["remember:engine", "remember:engine", "mif-1:1", "mif-1:2"]
    gate = Gate([RequiredLevel.parse(level) for level in levels])
    root = ElementTree.fromstring(junit.render(gate.apply(run_result())))
    names = [test.get("name") for test in root.iter("testcase")]
    assert len(names) == len(set(names))
    reasons = [failure.text for failure in root.iter("failure")]
    assert len(reasons) == 4
    assert "mif-1 level 2 is required, but not claimed" in reasons


def test_jenkins_sees_no_failure_in_a_run_that_passes_its_baseline():
    gate = Gate(baseline=Path("baseline.json"), update_baseline=True)
    result = gate.apply(run_result({C_SHARP: "fail"}))
    root = ElementTree.fromstring(junit.render(result))
    assert (result.exit_status, root.get("failures"), root.get("errors")) == (0, "0", "0")


def test_jenkins_finds_no_package_in_the_name_of_a_format():
    write_memory(Path("a.memory.md"))
    memconform("check", "a.memory.md", "--format", "mif-0.1", "--junit", "r.xml")
    tests = ElementTree.parse("r.xml").iter("testcase")
    assert {test.get("classname") for test in tests} == {"mif-0_1"}


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r'tool --x="a b" #1', ["tool", "--x=a b", "#1"]),
        (r'"C:\Program Files\node.exe" a.mjs', [r"C:\Program Files\node.exe", "a.mjs"]),
        (r'\\host\O\'Hara\tool.exe ""', [r"\\host\O\'Hara\tool.exe", ""]),
    ],
)
def test_a_command_on_windows(command, words):
    assert command_line.split(command, is_windows=True) == words


@pytest.mark.parametrize(
    ("path", "in_uri"),
    [
        (PureWindowsPath(r"\\host\share\a b.pack"), "//host/share/a%20b.pack"),
        (PureWindowsPath(r"C:\packs\a#.pack"), "/C:/packs/a%23.pack"),
        (PurePosixPath("/packs/a?.pack"), "/packs/a%3F.pack"),
    ],
)
def test_sqlite_is_given_no_host(path, in_uri):
    assert urlsplit(uri_of(path))[:3] == ("file", "", in_uri)


def test_sqlite_opens_a_path_that_starts_as_a_share_does(tmp_path):
    with closing(sqlite3.connect(uri_of(PurePosixPath(f"/{tmp_path}/a")), uri=True)) as database:
        database.execute("CREATE TABLE t (x)")
    assert (tmp_path / "a").exists()
