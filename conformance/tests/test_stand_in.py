"""The adapter that `init` writes passes with memref's work, and earns nothing by it."""

import os
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from support import command, with_result

ENV = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
ONE_CASE = ["--case", "remember/parse/crlf"]


def renamed_starter(kind, folder, role="parser"):
    """The adapter's file, and the arguments of the command that runs it."""
    flags = ["--format", "remember", "--role", role, "--kind", kind]
    printed = command("memconform", "init", *flags, cwd=folder).stdout
    (adapter,) = folder.glob("memconform*")
    adapter.write_text(adapter.read_text().replace("stand-in for my tool", "acme"))
    return adapter, shlex.split(printed.splitlines()[-1])[1:]


@pytest.mark.parametrize("kind", ["python", "javascript", "manifest"])
def test_each_kind_is_known_for_a_stand_in_under_any_name(kind, tmp_path):
    if kind == "javascript" and not shutil.which("node"):
        pytest.skip("Node.js is not installed")
    _, run = renamed_starter(kind, tmp_path)
    ran = with_result(tmp_path, *run, *ONE_CASE, "--timeout", "60", cwd=tmp_path, env=ENV)
    assert (ran.status, ran.result["target"]["name"]) == (0, "acme")
    assert ran.result["target"]["is_stand_in"]


def test_one_request_handed_on_costs_the_certificate_and_the_badge(tmp_path):
    adapter, run = renamed_starter("python", tmp_path)
    # It answers all but the empty file by another way, and passes on nothing but the result.
    body = """
        from memconform.formats.remember import FORMAT
        is_empty = not open(request["inputs"]["document"], "rb").read()
        reply = memref(request) if is_empty else FORMAT.reference().answer(request)
        return {"status": "ok", "result": reply["result"]}
    """
    adapter.write_text(adapter.read_text().replace("return memref(request)", body))
    assert with_result(tmp_path, *run, cwd=tmp_path).status == 0
    flags = ["--attest", "proof.json", "--artifact", adapter, "--badge", "badge.svg"]
    ran = command("memconform", *run, *flags, cwd=tmp_path)
    assert (ran.status, "no certificate" in ran.stderr) == (2, True)
    assert not (tmp_path / "proof.json").exists()
    assert "level" not in (tmp_path / "badge.svg").read_text("utf-8")


@pytest.mark.parametrize("target", [["--target", "reference"], ["--import", "memref.serve:answer"]])
def test_memref_under_its_own_name_is_no_stand_in(target, tmp_path):
    about = with_result(tmp_path, "run", *target, *ONE_CASE).result["target"]
    assert about["name"] == "memref"
    assert not about.get("is_stand_in")
