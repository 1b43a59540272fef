"""REMEMBER.md against real files, a JavaScript adapter and the flaw of the spec's parser."""

import json
import shlex
import shutil

import pytest

from support import CHECKOUT, CORPUS, command, needs_corpus, with_result

FILES = CORPUS / "remember"


def names_in(*args):
    return [
        section["name"]
        for section in json.loads(command("memref", "remember", *args).stdout)["sections"]
    ]


@needs_corpus
@pytest.mark.parametrize(
    ("folder", "sections", "warnings", "notes"),
    [
        ("remember-2.0.6/starter", 7, [], []),
        ("remember-2.0.6/starter-1.5.0", 7, [], []),
        ("remember-2.0.6/guide-capture-rules", 1, [], []),
        ("remember-2.0.6/guide-custom-types", 1, [], []),
        ("remember-2.0.6/guide-templates", 1, ["lint/no-hidden-heading"] * 2, []),
        ("remember-2026-05/default-rulebook", 11, [], []),
        ("remember-2026-05/starter", 7, [], []),
        ("rustlings", 0, [], ["lint/has-a-reserved-section"]),
    ],
)
def test_real_files(folder, sections, warnings, notes, tmp_path):
    file = FILES / folder / "REMEMBER.md"
    ran = with_result(tmp_path, "check", file)
    assert (ran.status, len(names_in("parse", file))) == (0, sections)
    assert [one["requirement"] for one in ran.result["findings"]] == [
        f"remember/{rule}" for rule in warnings + notes
    ]


@needs_corpus
@pytest.mark.parametrize("release", ["remember-2.0.6", "remember-2026-05"])
def test_note_templates_are_acceptable(release, tmp_path):
    ran = with_result(tmp_path, "check", FILES / release / "note-templates")
    assert (ran.status, ran.requirements("warning")) == (0, set())


@needs_corpus
def test_the_guides_cascade(tmp_path):
    folder = FILES / "remember-2.0.6" / "guide-cascade"
    assert with_result(tmp_path, "check", folder).status == 0
    layers = [
        "--global",
        folder / "global" / "REMEMBER.md",
        "--project",
        folder / "project" / "REMEMBER.md",
    ]
    sections = json.loads(command("memref", "remember", "resolve", *layers, "--origins").stdout)[
        "sections"
    ]
    assert {
        section["name"]: [part["layer"] for part in section["parts"]] for section in sections
    } == {
        "Capture Rules": ["global", "project"],
        "Language": ["global"],
        "Custom Types": ["project"],
    }


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_the_javascript_example_reaches_the_parser_level(tmp_path):
    adapter = shlex.join(["node", str(CHECKOUT / "docs" / "examples" / "remember-adapter.mjs")])
    ran = with_result(tmp_path, "run", "--cmd", adapter)
    assert (ran.status, ran.reached()) == (0, {("remember", "parser", "parser")})


def test_a_parser_whose_names_cross_lines_fails_and_is_told_why(tmp_path):
    (tmp_path / "flawed.py").write_text(
        "import re\n"
        "claims = [{'format': 'remember', 'role': 'parser', 'levels': ['parser']}]\n"
        "class Adapter:\n"
        "    claims = claims\n"
        "    def parse(self, request):\n"
        "        text = open(request['inputs']['document'], errors='replace').read()\n"
        "        pairs = re.findall(r'(?ms)^## (.+)\\n(.*)', text)\n"
        "        sections = [{'name': n, 'body': b} for n, b in pairs if b]\n"
        "        return {'status': 'ok', 'result': {'sections': sections}}\n"
    )
    ran = with_result(
        tmp_path, "run", "--import", "flawed:Adapter", "--html", "report.html", cwd=tmp_path
    )
    entry = next(one for one in ran.result["results"] if one["id"] == "remember/parse/two-sections")
    assert (ran.status, ran.reached(), entry["outcome"], entry["erratum"]) == (
        1,
        set(),
        "fail",
        "R1",
    )
    assert "Erratum R1: The printed parser does not work" in (tmp_path / "report.html").read_text(
        "utf-8"
    )
