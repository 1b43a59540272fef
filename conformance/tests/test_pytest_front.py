"""The suite inside an implementer's own pytest run."""

import json
from importlib.metadata import distribution

from support import ADAPTERS, command, tunable

TEST = f"""
from memconform.testing import conformance_suite

test_conformance = conformance_suite(
    import_="tunable:Adapter", root={str(ADAPTERS)!r}, formats=["remember", "mif-1"]
)
"""


def pytest_in(folder, *flags):
    (folder / "test_it.py").write_text(TEST)
    reports = ["--memconform-json", "result.json", "--memconform-html", "report.html"]
    ran = command(
        "pytest",
        "-q",
        "-p",
        "memconform.testing",
        *reports,
        *flags,
        cwd=folder,
        env={"FAULTS": "hash"},
    )
    ran.result = json.loads((folder / "result.json").read_bytes())
    return ran


def test_under_xdist_it_writes_the_same_result_as_the_command_line(tmp_path):
    ours = pytest_in(tmp_path, "-n", "2", "--memconform-format", "remember")
    theirs = tunable(tmp_path, faults="hash")
    assert (
        ours.status,
        "FAILED test_it.py::test_conformance[remember/parse/c-sharp]" in ours.stdout,
    ) == (1, True)
    for key in ("results", "levels", "verdict", "target", "requirements", "partial"):
        assert ours.result[key] == theirs.result[key]
    assert "remember/parse/c-sharp" in (tmp_path / "report.html").read_text("utf-8")


def test_selecting_a_level_makes_the_run_partial(tmp_path):
    ran = pytest_in(tmp_path, "--memconform-level", "parser")
    assert {entry["level"] for entry in ran.result["results"]} == {"parser"}
    assert (bool(ran.result["partial"]), ran.reached()) == (True, set())


def test_a_format_that_was_named_must_be_claimed(tmp_path):
    ran = pytest_in(tmp_path, "-k", "parse/crlf or core/no-id/markdown")
    assert (ran.status, ran.result["verdict"]) == (1, "could-not-run")
    assert "the target does not claim mif-1" in ran.stdout
    assert ran.outcomes()["remember/parse/crlf"] == "pass"


def test_installing_it_adds_no_plugin():
    assert {point.group for point in distribution("memconform").entry_points} == {
        "console_scripts",
        "memconform.formats",
    }
