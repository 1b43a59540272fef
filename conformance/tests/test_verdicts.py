"""Every output of a command agrees with its exit status, and says no more than is known."""

import json
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from in_process import C_SHARP, TOOL, memconform, run_result, saved, without_a_level
from support import write_memory

GREEN = "#17692f"
OUTPUTS = [
    *("--html", "r.html", "--junit", "r.xml", "--sarif", "r.sarif"),
    *("--markdown", "r.md", "--badge", "r.svg", "--json", "r.json"),
]
SIGNED = ["--attest", "c.json", "--key", "key"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    memconform("keygen", "key")
    Path("empty").mkdir()
    write_memory(Path("clean/ferry.md"))
    write_memory(Path("warned/ferry.md"), content="The ferry leaves at [[nine]].")
    write_memory(Path("invalid/ferry.md"), created="soon")


def report(result, *flags):
    return memconform("report", saved(result, Path("run.json")), *flags)


def read(name):
    return Path(name).read_text("utf-8")


def assert_outputs_agree(ran, status, headline):
    assert (ran.status, ran.stdout.split("  ")[0]) == (status, headline.upper())
    assert f"<h1>{headline}</h1>" in read("r.html")
    assert read("r.md").startswith(f"## memconform: {headline}\n")
    assert memconform("report", "r.json").status == status

    junit = ElementTree.parse("r.xml").getroot()
    assert (junit.get("failures") == junit.get("errors") == "0") == (status == 0)

    (log,) = json.loads(read("r.sarif"))["runs"]
    (invocation,) = log["invocations"]
    messages = [*log["results"], *invocation["toolExecutionNotifications"]]
    assert any(message["level"] == "error" for message in messages) == (status != 0)
    assert (invocation["exitCode"], invocation["executionSuccessful"]) == (status, status != 2)

    if status != 0:
        assert GREEN not in read("r.svg")
        assert 'class="verdict pass"' not in read("r.html")


def is_certified():
    return memconform("verify", "c.json", "--key", "key.pub").status == 0


@pytest.mark.parametrize(
    ("args", "status", "headline"),
    [
        (["warned"], 0, "Valid"),
        (["warned", "--strict"], 1, "Fails the gate"),
        (["invalid"], 1, "Invalid"),
        (["empty"], 2, "Could not run"),
    ],
)
def test_a_check(args, status, headline):
    assert memconform("check", "clean", *OUTPUTS, *SIGNED).status == 0
    assert_outputs_agree(memconform("check", *args, *OUTPUTS, *SIGNED), status, headline)
    assert is_certified() == (status == 0)


@pytest.mark.parametrize(
    ("outcome", "flags", "status", "headline"),
    [
        ("pass", [], 0, "Conforms"),
        ("pass", ["--require", "remember:engine"], 1, "Fails the gate"),
        ("warn", ["--strict"], 1, "Fails the gate"),
        ("fail", [], 1, "Does not conform"),
        ("error", [], 1, "Does not conform"),
        (
            "fail",
            ["--require", "remember:parser:validator"],
            0,
            "Does not conform, but passes the gate",
        ),
        (
            "error",
            ["--baseline", "known.json", "--update-baseline"],
            0,
            "Does not conform, but passes the gate",
        ),
    ],
)
def test_a_run(outcome, flags, status, headline):
    report(run_result(), *OUTPUTS, *SIGNED)
    ran = report(run_result({C_SHARP: outcome}), *flags, *OUTPUTS, *SIGNED)
    assert_outputs_agree(ran, status, headline)
    assert is_certified() == (headline == "Conforms")


@pytest.mark.parametrize(
    ("make", "headline"),
    [
        (lambda: without_a_level(run_result()), "No failure, but no level"),
        (lambda: run_result(partial="it was narrowed"), "No failure in a partial run"),
        (
            lambda: run_result(target=replace(TOOL, is_stand_in=True)),
            "No failure, but the reference stood in",
        ),
    ],
)
def test_a_run_that_shows_nothing_earns_nothing(make, headline):
    assert_outputs_agree(report(make(), *OUTPUTS), 0, headline)
    assert GREEN not in read("r.svg")

    report(run_result(), *SIGNED)
    assert_outputs_agree(report(make(), *OUTPUTS, *SIGNED), 2, "No certificate")
    assert not Path("c.json").exists()


def test_a_format_that_was_asked_for_must_be_claimed():
    ran = report(run_result(asked_for=["remember", "mif-1"]), *OUTPUTS)
    assert_outputs_agree(ran, 2, "Could not run")
    assert "no case of mif-1 was scored" in ran.stdout


def test_no_earlier_pass_survives_a_command_that_stops_early():
    flags = ["--badge", "r.svg", *SIGNED]
    memconform("check", "clean", *flags)
    assert (GREEN in read("r.svg"), is_certified()) == (True, True)
    assert memconform("check", "clean", "--format", "no-such-format", *flags).status == 2
    assert (GREEN in read("r.svg"), is_certified()) == (False, False)


def test_a_replaced_badge_and_certificate_keep_their_mode():
    files = [Path("r.svg"), Path("c.json")]
    memconform("check", "clean", "--badge", "r.svg", *SIGNED)
    for file in files:
        file.chmod(0o600)
    modes = [file.stat().st_mode for file in files]
    memconform("check", "clean", "--badge", "r.svg", *SIGNED)
    assert [file.stat().st_mode for file in files] == modes


def test_every_output_names_the_revision_and_what_was_not_checked():
    Path("clean/LICENSE").write_text("Free to use.")
    ran = memconform("check", "clean", "--revision", "1.4.2", *OUTPUTS, "--attest", "c.json")
    verified = memconform("verify", "c.json").stdout
    reports = [read(name) for name in ("r.html", "r.xml", "r.sarif", "r.md", "r.json")]
    for text in (ran.stdout, *reports):
        assert "1.4.2" in text
        assert "LICENSE" in text
    assert "revision 1.4.2; Not checked: 1 file" in read("r.svg")
    assert "revision 1.4.2" in verified
    assert "did not check 1 other file" in verified


def test_a_result_file_whose_verdict_was_edited_is_refused():
    data = json.loads(saved(run_result({C_SHARP: "fail"}), Path("run.json")).read_bytes())
    Path("run.json").write_text(json.dumps({**data, "verdict": "conforms"}))
    ran = memconform("report", "run.json")
    assert (ran.status, "does not follow from the rest" in ran.stderr) == (2, True)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data["results"][0].update(title=7),
        lambda data: data["results"][0].update(requirements=["remember/no/such-rule"]),
        lambda data: data["formats"]["remember"]["roles"]["parser"].pop("levels"),
        lambda data: data.update(problem_codes=["other"]),
        lambda data: data.update(kind="dance"),
    ],
)
def test_a_damaged_result_file_gets_a_plain_error(damage):
    data = json.loads(saved(run_result(), Path("run.json")).read_bytes())
    damage(data)
    Path("run.json").write_text(json.dumps(data))
    ran = memconform("report", "run.json", "--html", "r.html")
    assert (ran.status, "run.json: is not a valid result file" in ran.stderr) == (2, True)
