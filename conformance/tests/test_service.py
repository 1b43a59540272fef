"""What a manifest does for a live service: set-up, tear-down, time to start, and masking."""

import json

import pytest

from memconform.harness.masking import Mask
from support import ADAPTERS, command, with_result

TOKEN = 'QXZJ"KWVQ\\ZJXKé/VWQZ XJKV<WZQJ'
RUNS = ["QXZJ", "KWVQ", "ZJXK", "VWQZ", "XJKV", "WZQJ"]  # they stay as they are under any escaping
SERVE = ["{python}", "-S", str(ADAPTERS / "leaky.py")]


def python(code):
    return ["{python}", "-S", "-c", f"import os, sys, time; {code}"]


def notes(word):
    return python(f"print('{word}', file=open('log', 'a'))")


def manifest(folder, **keys):
    keys = {"version": 1, "cwd": ".", "serve": SERVE, "mask": ["TOKEN"]} | keys
    (folder / "service.toml").write_text(
        "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
    )
    return folder / "service.toml"


def run(folder, *flags, **keys):
    return with_result(
        folder,
        "run",
        "--target",
        manifest(folder, **keys),
        *flags,
        cwd=folder,
        env={"TOKEN": TOKEN},
    )


def assert_masked(*texts):
    for text in texts:
        for run in RUNS:
            assert run not in text, text[text.find(run) - 40 :][:90]


def test_a_masked_value_is_in_no_output(tmp_path):
    kinds = ("html", "junit", "sarif", "markdown", "badge")
    flags = [word for kind in kinds for word in (f"--{kind}", kind)]
    teardown = [python("sys.exit(os.environ['TOKEN'])")]
    ran = run(
        tmp_path, *flags, "--case", "remember", "--case", f"remember/[p{TOKEN}]*", teardown=teardown
    )
    assert (
        ran.status,
        "the tear-down failed" in ran.stderr,
        "***" in ran.result["command"][-3],
    ) == (1, True, True)
    entries = ran.result["results"]
    for key in ("message", "said", "stderr", "mismatches"):
        assert any("***" in str(entry.get(key)) for entry in entries), (
            f"the adapter should have leaked into {key}"
        )
    files = [(tmp_path / kind).read_text("utf-8") for kind in kinds]
    assert_masked(ran.stdout, ran.stderr, json.dumps(ran.result), *files)


def test_under_pytest_it_is_masked_and_torn_down_too(tmp_path):
    manifest(
        tmp_path,
        teardown=[[*python("assert os.path.isdir(sys.argv[1]); open('log', 'w')"), "{scratch}"]],
    )
    suite = "conformance_suite(target='service.toml', formats=['remember'], levels=['parser'])"
    (tmp_path / "test_it.py").write_text(
        f"from memconform.testing import conformance_suite\ntest_it = {suite}"
    )
    flags = [
        "-p",
        "memconform.testing",
        "--memconform-json",
        "result.json",
        "--showlocals",
        "--maxfail",
        "14",
    ]
    ran = command("pytest", *flags, cwd=tmp_path, env={"TOKEN": TOKEN})
    assert (ran.status, "***" in ran.stdout, (tmp_path / "log").exists()) == (1, True, True)
    assert_masked(ran.stdout, ran.stderr, (tmp_path / "result.json").read_text())


@pytest.mark.parametrize(
    ("faulty", "words"),
    [
        (
            python("sys.exit('no login for ' + os.environ['TOKEN'])"),
            "exited with status 1\nno login for ***",
        ),
        (python("time.sleep(600)"), "did not end within 2 s"),
        (["./no-such-program"], "was not found"),
    ],
)
def test_a_failed_set_up_is_reported_and_torn_down(faulty, words, tmp_path):
    ran = run(tmp_path, setup=[faulty, notes("up")], teardown=[notes("down")], start_timeout=2)
    assert (ran.status, words in ran.result["problems"][0], (tmp_path / "log").read_text()) == (
        2,
        True,
        "down\n",
    )
    assert_masked(ran.stdout, ran.stderr, json.dumps(ran.result))


def test_the_start_has_a_time_out_of_its_own(tmp_path):
    ran = run(tmp_path, "--timeout", "600", serve=python("time.sleep(600)"), start_timeout=0.1)
    assert (ran.status, "no reply within 0.1 s" in ran.stdout) == (2, True)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"mask": ["TOKNE"]}, "TOKNE, which is not set"),
        ({"setup": [TOKEN]}, "not a valid manifest"),
    ],
)
def test_a_faulty_manifest_is_refused(keys, words, tmp_path):
    ran = run(tmp_path, **keys)
    assert (ran.status, words in ran.stderr) == (2, True), ran.stderr
    assert_masked(ran.stderr)


def test_a_value_is_hidden_wherever_it_is_cut():
    secret = "QXZJKWVQZJXKVWQZ"
    mask = Mask([secret, "pin"])
    for length in range(3, len(secret) + 1):
        assert mask(f"a {secret[:length]}… b") == "a ***… b"
        assert mask(f"a {secret[:length]}") == "a ***"
        assert mask(f"a …{secret[-length:]} b") == "a …*** b"
        assert mask(f"{secret[-length:]} b") == "*** b"
    assert mask("a pin, a pit") == "a ***, a pit"
