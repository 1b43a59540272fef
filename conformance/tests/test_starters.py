"""What `init` writes for each role, and where its workflow installs memconform from."""

import json
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

from in_process import memconform
from memconform import __version__
from memconform.harness.claims import read_claims
from memconform.registry import all_formats
from memconform.tools.starters.source import source_from

WHEEL = f".github/memconform-{__version__}-py3-none-any.whl"


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("format", all_formats().values(), ids=lambda format: format.id)
def test_each_role_that_is_named_is_claimed_and_has_its_operations(format):
    roles = [f"--role={role}" for role in format.spec.roles]
    assert memconform("init", "--format", format.id, *roles, roles[0]).status == 0
    adapter = runpy.run_path("memconform_adapter.py")["Adapter"]
    claims = read_claims(adapter.claims)
    assert [claim.role for claim in claims] == list(format.spec.roles)
    for claim in claims:
        assert all(hasattr(adapter, op) or hasattr(adapter, f"{op}_") for op in claim.ops)


@pytest.mark.parametrize("kind", ["python", "javascript", "manifest"])
def test_a_store_s_starter_outlasts_a_restart(kind):
    if kind == "javascript" and not (shutil.which("node") and shutil.which("memref")):
        pytest.skip("node or memref is not on the PATH")
    roles = ["--role", "store", "--role", "exporter"]
    printed = memconform("init", "--format", "mif-v2", *roles, "--kind", kind).stdout
    _, *run = shlex.split(printed.splitlines()[-1])
    ran = memconform(*run, "--case", "mif-v2/store/restart", "--case", "mif-v2/exporter/tags")
    assert (ran.status, "2 pass" in ran.stdout) == (0, True), ran.stdout


@pytest.mark.parametrize("flags", [["--role", "oracle"], ["--format", "mif-1"]])
def test_what_cannot_be_written_is_refused(flags):
    assert memconform("init", "--format", "remember", *flags).status == 2
    assert list(Path().iterdir()) == []


def test_the_user_may_name_the_source():
    memconform("init", "--format", "remember", "--source", "tools/memconform.whl")
    workflow = Path(".github/workflows/memconform.yml").read_text()
    assert 'MEMCONFORM_SOURCE: "tools/memconform.whl"' in workflow


@pytest.mark.parametrize(
    ("url", "is_git", "requirement"),
    [
        ("https://git.example/m", True, "git+https://git.example/m@1a2b"),
        ("https://files.example/m.whl", False, "https://files.example/m.whl"),
        ("ssh://git@git.example/m", True, WHEEL),
        ("https://token@git.example/m", True, WHEEL),
        ("file:///home/ines/memconform", False, WHEEL),
    ],
)
def test_the_workflow_installs_from_a_place_that_a_fork_can_reach(url, is_git, requirement):
    origin = {"url": url}
    if is_git:
        origin["vcs_info"] = {"vcs": "git", "commit_id": "1a2b"}
    source = source_from(json.dumps(origin))
    assert source.requirement == requirement
    assert (source.wheel_command is not None) == (requirement == WHEEL)
