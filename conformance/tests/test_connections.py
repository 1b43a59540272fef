"""The three ways to connect."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from memconform.harness.ready_made import ready_made
from memconform.harness.target import Target
from memconform.registry import all_formats, format_named
from support import ADAPTERS, CHECKOUT, tunable, with_result


def assert_all_pass(ran):
    ran_cases = [entry for entry in ran.result["results"] if entry["outcome"] != "skip"]
    assert (ran.status, [entry for entry in ran_cases if entry["outcome"] != "pass"]) == (0, [])
    return len(ran_cases)


@pytest.mark.parametrize(
    "target",
    [
        ["--cmd", shlex.join([sys.executable, "-m", "memref", "serve"])],
        ["--import", "memref.serve:answer"],
    ],
    ids=["cmd", "import"],
)
def test_the_reference_passes_mif_as_a_process(target, tmp_path):
    ran = with_result(tmp_path, "run", *target, "--format", "mif-1", "--require", "mif-1:3")
    assert assert_all_pass(ran) > 700


# A process for each step takes minutes in all, so only the first shard runs unasked.
@pytest.mark.parametrize(
    "shard", [1, *(pytest.param(shard, marks=pytest.mark.slow) for shard in range(2, 14))]
)
def test_the_reference_passes_mif_as_a_command_line_tool(shard, tmp_path):
    ran = with_result(
        tmp_path, "run", "--target", ADAPTERS / "memref-mif.toml", "--shard", f"{shard}/13"
    )
    assert assert_all_pass(ran) > 70


def oldest_python():
    for candidate in [
        shutil.which("python3.9"),
        *Path.home().glob(".pyenv/versions/3.9*/bin/python"),
    ]:
        if (
            candidate
            and subprocess.run([candidate, "-c", ""], capture_output=True, check=False).returncode
            == 0
        ):
            return candidate
    return pytest.skip("Python 3.9 is not installed")


def test_the_host_needs_only_the_standard_library_of_python_3_9(tmp_path):
    (tmp_path / "old.py").write_text(
        "import sys\n"
        "def adapter(request):\n"
        "    claims = [{'format': 'remember', 'role': 'parser', 'levels': ['parser']}]\n"
        "    hello = dict(protocol=1, name='old', version=sys.version[:3], claims=claims)\n"
        "    parsed = {'status': 'ok', 'result': {'sections': []}}\n"
        "    return hello if request['op'] == 'hello' else parsed\n"
    )
    flags = [
        "--import",
        "old:adapter",
        "--python",
        oldest_python(),
        "--case",
        "remember/parse/empty-file",
    ]
    ran = with_result(tmp_path, "run", *flags, cwd=tmp_path)
    assert (ran.result["target"]["version"], ran.outcomes()) == (
        "3.9",
        {"remember/parse/empty-file": "pass"},
    )


def manifest(tmp_path, script, rejected='{ exit = [1], pattern = "^invalid" }', program="{python}"):
    (tmp_path / "tool.py").write_text(script)
    (tmp_path / "tool.toml").write_text(
        'version = 1\ntool = { name = "tool" }\nenv = { GREETING = "hello" }\n'
        'claims = [{ format = "mif-1", role = "validator", levels = ["1"] }]\n'
        '[[operations]]\nop = "validate"\n'
        f'args = ["{program}", "{{here}}/tool.py", "{{input}}"]\n'
        f"rejected = {rejected}\n"
    )
    return ["run", "--target", tmp_path / "tool.toml", "--case", "mif-1/core/no-id/markdown"]


@pytest.mark.parametrize(
    ("ending", "outcome"), [("sys.exit('invalid')", "pass"), ("raise KeyError('id')", "error")]
)
def test_a_traceback_is_not_a_rejection(ending, outcome, tmp_path):
    script = (
        "import os, sys\nassert (os.environ['GREETING'], os.environ['TZ']) == ('hello', 'UTC')\n"
        f"if 'id:' not in open(sys.argv[1]).read():\n    {ending}\n"
    )
    assert list(with_result(tmp_path, *manifest(tmp_path, script)).outcomes().values()) == [outcome]


def test_a_manifest_must_say_what_a_rejection_prints(tmp_path):
    ran = with_result(tmp_path, *manifest(tmp_path, "", rejected="{ exit = [1] }"))
    assert (ran.status, "`operations[0].rejected.pattern` is missing" in ran.stderr) == (2, True)


def test_a_manifests_missing_program_is_one_message(tmp_path):
    ran = with_result(tmp_path, *manifest(tmp_path, "", program="no-such-program"))
    assert (ran.status, ran.result["results"], "no-such-program was not found" in ran.stdout) == (
        2,
        [],
        True,
    )


HELLO = "import json; input(); print(json.dumps(dict(id='0', protocol={}, name='n', claims={})))"
PARSER = "[dict(format='remember', role='{}', levels=['parser'])]"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("import sys; sys.exit('no licence')", "no licence"),
        ("print('Starting up')", "logs belong on stderr"),
        ("import time; input(); time.sleep(60)", "flush"),
        (HELLO.format(2, PARSER.format("parser")), "`protocol` must be 1"),
        (HELLO.format(1, PARSER.format("praser")), "no role in remember"),
        (HELLO.format(1, "[]"), "claims none of the formats"),
    ],
)
def test_a_wiring_mistake_is_one_message_before_any_case(script, message, tmp_path):
    (tmp_path / "adapter.py").write_text(script)
    cmd = shlex.join([sys.executable, str(tmp_path / "adapter.py")])
    ran = with_result(tmp_path, "run", "--cmd", cmd, "--timeout", "3")
    assert (ran.status, ran.result["results"], len(ran.result["problems"])) == (2, [], 1)
    assert message in ran.stdout


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--cmd", "no-such-program"], "no-such-program was not found"),
        (["--import", "no_such_module:Adapter"], "No module named 'no_such_module'"),
        (["--target", "mif-scripts"], "needs --root"),
        (["--target", "nonsense"], "one of the targets"),
        ([], "exactly one of"),
        (["--target", "reference", "--case", "nothing/*"], "matches no case"),
    ],
)
def test_a_mistake_in_the_flags(flags, message, tmp_path):
    ran = with_result(tmp_path, "run", *flags, cwd=tmp_path)
    assert (ran.status, message in ran.stdout + ran.stderr) == (2, True)


def test_a_format_that_was_asked_for_must_be_claimed(tmp_path):
    assert tunable(tmp_path, "--format", "remember").status == 0
    for gate in ([], ["--require", "remember:parser"]):
        ran = tunable(tmp_path, "--format", "remember", "--format", "mif-v2", *gate)
        assert ran.status == 2
        assert "mif-v2" in str(ran.result["problems"])


def test_a_claim_on_an_unknown_format_is_named(tmp_path):
    flags = manifest(tmp_path, "")
    text = (tmp_path / "tool.toml").read_text()
    misspelt = 'claims = [{ format = "mif1", role = "reader", levels = ["1"] }, '
    (tmp_path / "tool.toml").write_text(text.replace("claims = [", misspelt))
    assert "Its claims on mif1 were not tested" in with_result(tmp_path, *flags).stdout


@pytest.mark.parametrize("name", ["tool.toml", "tool.py"])
def test_no_report_replaces_a_file_of_the_target(name, tmp_path):
    flags = manifest(tmp_path, "print()")
    before = (tmp_path / name).read_text()
    assert with_result(tmp_path, *flags, "--html", tmp_path / name).status == 2
    assert (tmp_path / name).read_text() == before


def test_each_format_offers_the_targets_in_its_folder():
    found = CHECKOUT.glob("conformance/memconform/formats/*/targets/*.toml")
    assert sorted(["reference", *(path.stem for path in found)]) == list(ready_made())
    assert all(format.targets_folder.is_dir() for format in all_formats().values())


@pytest.mark.parametrize("bridge", ["import nowhere", "def fits(found): raise SystemExit", "("])
def test_a_broken_bridge_of_another_format_stops_no_target(bridge, tmp_path, monkeypatch):
    (tmp_path / "bridges").mkdir()
    (tmp_path / "bridges" / "broken.py").write_text(bridge)
    (tmp_path / "reference.toml").write_text("not a manifest")
    monkeypatch.setattr(format_named("laplaspack"), "targets_folder", tmp_path)
    for target in (Target(import_="memref.serve:answer"), Target("reference")):
        with target.prepared(60) as new_session:
            session = new_session()
            session.start()
            assert session.hello.name == "memref"
