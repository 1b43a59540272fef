"""Every output of a result: its shape, that text stays text, and that a secret stays out."""

import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from junitparser import JUnitXml
from markdown_it import MarkdownIt

from in_process import C_SHARP, run_result
from memconform.report.cause_lines import case_lines
from support import command, tunable, with_result, write_memory

HOSTILE = "<script>alert(1)</script> ]]> \x1b[31m\x00 | [a](b) `x` SECRET-7731"
FILES = {
    "html": "r.html",
    "junit": "r.xml",
    "sarif": "r.sarif",
    "markdown": "r.md",
    "badge": "r.svg",
}


def every_output(folder):
    return [f"--{flag}={folder / name}" for flag, name in FILES.items()]


def check(folder, *flags):
    write_memory(
        folder / "export" / "<img src=x> #1 \x1b.md", created=HOSTILE, id=HOSTILE, namespace=HOSTILE
    )
    write_memory(
        folder / "export" / "links.md",
        content="[x](/SECRET-7731.md)",
        relationships=[{"type": "uses", "target": HOSTILE}],
    )
    (folder / "export" / "broken.md").write_text("---\nid: [SECRET-7731\ntype: *SECRET-7731\n---\n")
    return with_result(folder, "check", "export", *every_output(folder), *flags, cwd=folder)


def run(folder, *flags):
    return tunable(
        folder, *every_output(folder), *flags, faults="hostile exit repeats", tool="<b>tool</b>\x1b"
    )


@pytest.mark.parametrize("make", [check, run])
def test_text_stays_text(make, tmp_path):
    texts = [
        make(tmp_path).stdout,
        *((tmp_path / name).read_text("utf-8") for name in FILES.values()),
    ]
    assert "SECRET-7731" in texts[0]
    assert not any(character in text for text in texts for character in "\x1b\x00")
    rendered = MarkdownIt().enable("table").render((tmp_path / "r.md").read_text("utf-8"))
    for page in (rendered, (tmp_path / "r.html").read_text("utf-8")):
        assert not any(
            markup in page for markup in ("<script>alert", "<img", "<b>tool", 'href="b"')
        )
    for name in ("r.xml", "r.svg"):
        assert not ElementTree.parse(tmp_path / name).findall(".//script")


@pytest.mark.parametrize("flags", [["--no-excerpts"], ["--attest", "statement.json"]])
@pytest.mark.parametrize("make", [check, run])
def test_a_secret_is_in_no_output(make, flags, tmp_path):
    ran = make(tmp_path, *flags)
    written = [file.read_text("utf-8") for file in tmp_path.iterdir() if file.is_file()]
    assert (ran.status, len(written) > len(FILES)) == (1, True)
    assert not any("SECRET" in text for text in (ran.stdout, ran.stderr, *written))


def test_junit_is_read_by_another_parser(tmp_path):
    outcomes = list(run(tmp_path).outcomes().values())
    (suite,) = JUnitXml.fromfile(str(tmp_path / "r.xml"))
    assert (suite.name, len(list(suite))) == ("remember", len(outcomes))
    assert (suite.failures, suite.errors, suite.skipped) == (1, 1, outcomes.count("skip"))


def test_sarif_gives_file_and_line(tmp_path):
    check(tmp_path)
    (log,) = json.loads((tmp_path / "r.sarif").read_bytes())["runs"]
    (found,) = (one for one in log["results"] if one["ruleId"] == "mif-1/core/created-is-date-time")
    assert (found["level"], found["locations"][0]["physicalLocation"]) == (
        "error",
        {
            "artifactLocation": {"uri": "export/%3Cimg%20src%3Dx%3E%20%231%20%1B.md"},
            "region": {"startLine": 4, "startColumn": 1, "endLine": 4, "endColumn": 1},
        },
    )
    assert {one["ruleId"] for one in log["results"]} == {
        rule["id"] for rule in log["tool"]["driver"]["rules"]
    }


def test_the_badge_names_format_role_and_level(tmp_path):
    run(tmp_path)
    label = ElementTree.parse(tmp_path / "r.svg").getroot().get("aria-label")
    assert label == "remember parser: no level; remember validator: level parser"


@pytest.mark.parametrize("make", [check, run])
def test_every_output_comes_from_the_result_file(make, tmp_path):
    make(tmp_path)
    (tmp_path / "again").mkdir()
    arguments = [*tmp_path.glob(".result-*"), *every_output(tmp_path / "again")]
    assert command("memconform", "report", *arguments, cwd=tmp_path).status == 1
    for name in FILES.values():
        assert (tmp_path / "again" / name).read_bytes() == (tmp_path / name).read_bytes()


def test_two_runs_of_one_tool_show_what_changed(tmp_path):
    for name, faults in (("old", "hash"), ("new", "exit")):
        (tmp_path / name).write_text(
            json.dumps(tunable(tmp_path, faults=faults, release=name).result)
        )
    printed = command("memconform", "report", tmp_path / "old", tmp_path / "new").stdout
    assert "Regressions: 1\n  remember/parse/object-keys" in printed
    assert "Fixed: 1\n  remember/parse/c-sharp" in printed


@pytest.mark.parametrize(
    ("text", "words"),
    [('{"version": 2}', "upgrade memconform"), ('{"version": 1, "ki', "cut short")],
)
def test_a_result_file_that_cannot_be_used(text, words, tmp_path):
    (tmp_path / "r.json").write_text(text)
    ran = command("memconform", "report", tmp_path / "r.json")
    assert (ran.status, words in ran.stderr) == (2, True)


@pytest.mark.parametrize(
    ("stderr", "cause"),
    [
        ("TypeError: no rows\n    at read (cli.js:4:9)\n\nNode.js v20.0.0", "TypeError: no rows"),
        (
            "KeyError: 'id'\n\nTraceback:\njson.JSONDecodeError: no value",
            "json.JSONDecodeError: no value",
        ),
        ("reading\nout of memory", "out of memory"),
    ],
)
def test_the_terminal_shows_the_cause_of_a_crash(stderr, cause):
    (crashed,) = [case for case in run_result({C_SHARP: "error"}).cases if case.blocks]
    *_, shown = case_lines(replace(crashed, stderr=stderr))
    assert shown.strip() == f"it said: {cause}"


def test_a_gate_that_cannot_be_read_leaves_no_earlier_green_badge(tmp_path):
    check = ["check", write_memory(tmp_path / "in" / "a.md"), "--badge", tmp_path / "b.svg"]
    assert command("memconform", *check).status == 0
    assert "valid" in (tmp_path / "b.svg").read_text()
    assert command("memconform", *check, "--baseline", tmp_path / "absent.json").status == 2
    assert "no verdict" in (tmp_path / "b.svg").read_text()
