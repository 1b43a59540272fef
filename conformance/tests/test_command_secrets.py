"""A token on the `--cmd` line reaches no output, whatever it looks like and wherever it stands."""

import json
import shlex
import sys

import pytest

from memconform.harness.target import Target
from support import ADAPTERS, command, with_result

LEAKY = shlex.join([sys.executable, "-S", str(ADAPTERS / "leaky.py")])
REPORTS = ("html", "junit", "sarif", "markdown")
PLACES = [
    "{}",
    "--token {}",
    "--token={}",
    "-p{}",
    "TOKEN={}",
    "token={}",
    "https://me:{}@db.invalid/v1",
    "--url=https://db.invalid/?key={}&v=1",
    "--header 'Authorization: Bearer {}'",
    """--login '{{"password": "{}"}}'""",
    "-c 'exec adapter --token {}'",
    "/tmp/{}/socket",
]
TOKENS = ["hunter2", "zqxjv", "correcthorsebattery", "-Zq_9xK2", "WlFYSg==", "JBSWY3DP===", "73914"]


@pytest.mark.parametrize("place", PLACES)
def test_it_is_neither_recorded_nor_echoed(place):
    for token in TOKENS:
        target = Target(cmd=f"{LEAKY} {place.format(token)}")
        spellings = [target.cmd, f"--cmd={target.cmd}", f"old={target.cmd}"]
        shown = [target.name, repr(target), *target.arguments, *target.recorded(spellings)]
        shown += [target.mask(f"login with <{token}> failed"), target.mask.in_name(f"db {token}")]
        assert token.rstrip("=") not in str(shown), token


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("sh  'adapter.sh' --fast -v", "sh  'adapter.sh' --fast -v"),
        ("python3 -m acme.adapter serve", "python3 -m acme.adapter serve"),
        ("sh adapter.sh --config=adapter.sh", "sh adapter.sh --config=adapter.sh"),
        ("sh adapter.sh --token hunter2 --fast", "sh adapter.sh --token *** --fast"),
        ("env TOKEN=hunter2 sh adapter.sh", "env TOKEN=*** sh adapter.sh"),
        ("TOKEN=hunter2 sh adapter.sh", "TOKEN=*** sh adapter.sh"),
        ("hunter2 sh adapter.sh", "*** sh adapter.sh"),
        ("sh adapter.sh ./new.db", "sh adapter.sh ./***"),
        ("misspelt adapter.sh", "misspelt adapter.sh"),
        ("sh adapter.sh 'hunter2", "***"),
    ],
)
def test_what_is_known_to_be_no_secret_stays(given, shown, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "adapter.sh").touch()
    assert Target(cmd=given).arguments == ["--cmd", shown]


def outputs_of(folder, *args):
    flags = []
    for kind in REPORTS:
        flags += [f"--{kind}", kind]
    ran = with_result(folder, *args, *flags, cwd=folder, env={"TOKEN": "hunter2"})
    texts = [(folder / kind).read_text("utf-8") for kind in REPORTS]
    return "\n".join([ran.stdout, ran.stderr, json.dumps(ran.result), *texts])


def test_no_output_of_a_run_has_it_and_the_rerun_command_lacks_only_that(tmp_path):
    outputs = outputs_of(tmp_path, "run", "--cmd", f"{LEAKY} --token hunter2")
    assert "hunter" not in outputs
    assert f"--cmd '{LEAKY} --token ***' --case remember/" in outputs


@pytest.mark.parametrize(
    "args",
    [
        ["run", "--cmd", f"TOKEN=hunter2 {LEAKY}"],
        ["run", "--cmd", "sh hunter2"],
        ["fuzz", "--cmd", f"{LEAKY} hunter2", "--examples", "2"],
        ["interop", "--cmd", "sh hunter2", "--target", "reference"],
        ["interop", "--cmd", f"TOKEN=hunter2 {LEAKY}", "--target", "reference"],
    ],
)
def test_nor_of_another_command_or_of_a_failed_start(args, tmp_path):
    outputs = outputs_of(tmp_path, *args, "--format", "remember")
    assert "***" in outputs
    assert "hunter" not in outputs


def test_nor_of_pytest(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import os\nfrom memconform.testing import conformance_suite\n"
        "test_it = conformance_suite(cmd=os.environ['CMD'], formats=['remember'])"
    )
    flags = ["-p", "memconform.testing", "--memconform-json", "r.json", "-l", "--maxfail", "6"]
    env = {"CMD": f"{LEAKY} hunter2", "TOKEN": "hunter2"}
    ran = command("pytest", *flags, cwd=tmp_path, env=env)
    assert "***" in ran.stdout
    assert "hunter" not in ran.stdout + ran.stderr + (tmp_path / "r.json").read_text("utf-8")
