"""`init`, `export`, `list` and `explain`, and the pre-commit hook."""

import json
import shlex
import shutil
import subprocess

import pytest
import yaml

from memconform.cli import explain
from memconform.registry import all_formats
from support import CHECKOUT, bash, command


@pytest.mark.parametrize("kind", ["python", "javascript", "manifest"])
def test_init_writes_an_adapter_and_a_workflow_that_work(kind, tmp_path):
    if kind == "javascript" and not shutil.which("node"):
        pytest.skip("Node.js is not installed")
    flags = ["init", "--format", "remember", "--role", "validator", "--kind", kind]
    assert command("memconform", *flags, cwd=tmp_path).status == 0
    workflow = tmp_path / ".github" / "workflows" / "memconform.yml"
    steps = yaml.safe_load(workflow.read_bytes())["jobs"]["conformance"]["steps"]
    assert (
        bash(
            next(step["run"] for step in steps if "memconform run" in step.get("run", "")), tmp_path
        )
        == 0
    )
    assert "vars." not in workflow.read_text(), "a pull request from a fork gets no variables"
    assert "**level parser**" in (tmp_path / "summary.md").read_text("utf-8")
    assert command("memconform", *flags, cwd=tmp_path).status == 2, "nothing is overwritten"
    if shutil.which("actionlint"):
        subprocess.run(["actionlint", workflow], check=True)


@pytest.mark.parametrize("format", all_formats())
def test_init_works_for_every_format(format, tmp_path):
    printed = command("memconform", "init", "--format", format, cwd=tmp_path).stdout
    assert command(*shlex.split(printed.splitlines()[-1]), cwd=tmp_path).status == 0


@pytest.mark.parametrize("obstacle", [".github", ".github/workflows/memconform.yml"])
def test_init_writes_all_of_its_files_or_none(obstacle, tmp_path):
    (tmp_path / obstacle).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / obstacle).write_text("mine")
    before = sorted(tmp_path.rglob("*"))
    assert command("memconform", "init", "--format", "remember", cwd=tmp_path).status == 2
    assert sorted(tmp_path.rglob("*")) == before
    assert (tmp_path / obstacle).read_text() == "mine"


def test_the_pre_commit_hook_passes_a_sound_file_and_stops_another(tmp_path):
    (hook,) = yaml.safe_load((CHECKOUT / ".pre-commit-hooks.yaml").read_bytes())
    statuses = []
    for content in (b"## Routing\n", b"\0\1\2\3\4"):
        (tmp_path / "REMEMBER.md").write_bytes(content)
        statuses.append(bash(f"{hook['entry']} REMEMBER.md", tmp_path))
    assert statuses == [0, 1]


def test_exported_cases_are_plain_files(tmp_path):
    assert command("memconform", "export", tmp_path).status == 0
    assert len(list(tmp_path.rglob("case.json"))) == sum(
        len(format.cases) for format in all_formats().values()
    )
    folder = tmp_path / "mif-1" / "core" / "no-created" / "markdown"
    twin, invalid = json.loads((folder / "case.json").read_bytes())["steps"]
    assert invalid["expect"] == {"status": "rejected"}
    assert [
        "created" in (folder / step["inputs"]["document"]["path"]).read_text()
        for step in (twin, invalid)
    ] == [
        True,
        False,
    ]


def test_explain_shows_source_errata_and_examples(capsys):
    printed = command("memconform", "explain", "mif-1/core/created-is-date-time").stdout
    assert all(
        words in printed
        for words in ("§4.1", "Erratum E3", "Good", "2026-03-01T09:30:00Z", "Bad", "rejected")
    )
    assert (
        "did you mean mif-1/core/id-required"
        in command("memconform", "explain", "mif-1/core/id-requird").stderr
    )
    for format in all_formats().values():
        for id, requirement in format.spec.requirements.items():
            explain.command(id)
            assert ("Not tested" if requirement.untested else "Bad") in capsys.readouterr().out


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("formats", "engine: levels engine"),
        ("requirements", "remember/parse/fences  SHOULD"),
        ("cases", "remember/parse/crlf"),
        ("errata", "remember/R1"),
        ("targets", "remember-js"),
    ],
)
def test_list(kind, words):
    assert words in command("memconform", "list", kind, "--format", "remember").stdout
