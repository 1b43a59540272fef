"""Required levels, baselines, shards and settings."""

import copy
import json
from dataclasses import replace

import pytest

from in_process import C_SHARP, PARSER, TOOL, case_result, memconform, run_result, saved
from memconform.model.case_result import Reason
from memconform.registry import format_named
from memconform.results import run, shards
from memconform.results.gate import Gate
from support import command, tunable, with_result, write_memory

BOTH = {("remember", "parser", "parser"), ("remember", "validator", "parser")}


@pytest.mark.parametrize(
    ("faults", "flags", "status"),
    [
        ("", ["--require", "remember:parser", "--strict"], 0),
        ("", ["--require", "remember:engine"], 1),
        ("", ["--require", "mif-1:1"], 1),
        ("", ["--require", "remember:parser", "--case", "remember/parse/crlf"], 1),
        ("", ["--require", "remember:4"], 2),
        ("", ["--format", "mif-1"], 2),
        ("", ["--format", "remember", "--format", "mif-1"], 2),
        ("", ["--suite", "99"], 2),
        ("", ["--suite", "0.0.1"], 2),
        ("hash", [], 1),
        ("hash", ["--require", "remember:parser"], 1),
        ("hash", ["--require", "remember:parser:validator"], 0),
        ("repeats", [], 0),
        ("repeats", ["--strict"], 1),
        ("repeats", ["--strict", "--require", "remember:parser:validator"], 0),
    ],
)
def test_exit_status(faults, flags, status, tmp_path):
    assert tunable(tmp_path, *flags, faults=faults).status == status


def test_strict_check_fails_on_a_warning(tmp_path):
    note = write_memory(tmp_path / "note.md", id="slug")
    assert memconform("check", note).status == 0
    assert memconform("check", note, "--strict").status == 1


@pytest.mark.parametrize(
    ("version", "level"), [("0.1", ("reached", 1, 1)), ("0.2.0", ("blocked", 1, 2))]
)
def test_a_case_added_after_the_named_suite_is_shown_but_not_scored(version, level):
    format = copy.copy(format_named("remember"))
    cases = {case.id: case for case in format.cases}
    old = cases["remember/parse/crlf"]
    new = replace(cases[C_SHARP], since="0.2.0")
    format.cases = [old, new]
    results = [case_result(old, "pass"), run.with_scoring(new, case_result(new, "fail"), version)]
    target = replace(TOOL, claims=[PARSER])
    result = run.new_result([], [format], target, results, scored_up_to=version)
    row = result.levels[0]
    assert (row.status, row.met, row.total) == level
    assert len(result.cases) == 2


@pytest.mark.parametrize(
    ("known", "now", "strict", "status"),
    [
        ("fail", "fail", False, 0),
        ("fail", "error", False, 1),
        ("error", "error", False, 0),
        ("error", "fail", False, 0),
        ("fail", "warn", False, 1),  # it is fixed, so the entry must go
        ("warn", "warn", True, 0),
        ("warn", "warn", False, 0),
        ("warn", "fail", True, 1),
        ("warn", "fail", False, 1),
    ],
)
def test_a_baseline_covers_nothing_worse_than_it_recorded(known, now, strict, status, tmp_path):
    file = tmp_path / "known.json"
    Gate(strict=True, baseline=file, update_baseline=True).apply(run_result({C_SHARP: known}))
    assert (
        Gate(strict=strict, baseline=file).apply(run_result({C_SHARP: now})).exit_status == status
    )


@pytest.mark.parametrize(("now", "status"), [("fail", 0), ("error", 1)])
def test_an_entry_that_was_added_by_hand_covers_no_crash(now, status, tmp_path):
    file = tmp_path / "known.json"
    Gate(baseline=file, update_baseline=True).apply(run_result())
    file.write_text(json.dumps({**json.loads(file.read_bytes()), "failures": {C_SHARP: ""}}))
    assert Gate(baseline=file).apply(run_result({C_SHARP: now})).exit_status == status


@pytest.mark.parametrize(
    "second",
    [
        {"target": replace(TOOL, version="2")},
        {"target": replace(TOOL, name="other")},
        {"target": replace(TOOL, claims=[PARSER])},
        {"shard": (2, 3)},
        {"shard": (1, 2)},
        {"scored_up_to": "0.1.0"},
        {"asked_for": ["remember"]},
    ],
)
def test_shards_that_do_not_join_are_status_2(second, tmp_path):
    first = saved(run_result(shard=(1, 2)), tmp_path / "1.json")
    fitting = saved(run_result(shard=(2, 2)), tmp_path / "2.json")
    other = saved(run_result(**{"shard": (2, 2), **second}), tmp_path / "other.json")
    assert memconform("report", first, fitting).status == 0
    assert memconform("report", first, other).status == 2


def test_the_reference_standing_in_for_one_shard_stands_in_for_the_run():
    stand_in = replace(TOOL, is_stand_in=True)
    (joined,) = shards.join([run_result(shard=(1, 2)), run_result(target=stand_in, shard=(2, 2))])
    assert (joined.verdict, joined.earns_a_pass) == ("conforms", False)


def test_a_shard_that_ran_without_allow_reset_withholds_the_level():
    second = run_result(shard=(2, 2))
    reason = Reason.NEEDS_ALLOW_RESET
    skipped = [replace(case, outcome="skip", reason=reason) for case in second.cases]
    (joined,) = shards.join([run_result(shard=(1, 2)), replace(second, cases=skipped)])
    assert not joined.awards_a_level


def test_baseline(tmp_path):
    flags = ["--baseline", "known.json"]
    assert tunable(tmp_path, *flags, faults="hash").status == 2
    assert tunable(tmp_path, *flags, "--update-baseline", faults="hash").status == 0

    known = tunable(tmp_path, *flags, faults="hash")
    assert (known.status, known.outcomes()["remember/parse/c-sharp"]) == (0, "fail")
    assert known.reached() == {("remember", "validator", "parser")}, (
        "a baseline never changes a level"
    )
    assert tunable(tmp_path, *flags, "--case", "remember/parse/crlf", faults="hash").status == 0

    for settings, words in [
        ({"faults": "hash exit"}, "remember/parse/object-keys is a new failure"),
        ({"faults": ""}, "remember/parse/c-sharp now passes"),
        ({"faults": "hash", "roles": "parser"}, "dropped its claim of remember validator"),
    ]:
        ran = tunable(tmp_path, *flags, **settings)
        assert (ran.status, words in ran.stdout) == (1, True)

    baseline = json.loads((tmp_path / "known.json").read_bytes())
    baseline["failures"] = {"remember/parse/c-sharp": "ticket 12", "remember/parse/gone": ""}
    (tmp_path / "known.json").write_text(json.dumps(baseline))
    assert (
        "remember/parse/gone is in the baseline, but names no case"
        in tunable(tmp_path, *flags, faults="hash").stdout
    )
    tunable(tmp_path, *flags, "--update-baseline", faults="hash")
    assert json.loads((tmp_path / "known.json").read_bytes())["failures"] == {
        "remember/parse/c-sharp": "ticket 12"
    }


def test_jobs_and_shards_give_the_same_result_as_one_run(tmp_path):
    whole, files = tunable(tmp_path), [tmp_path / f"{index}.json" for index in (1, 2, 3)]
    assert tunable(tmp_path, "--jobs", "3").result["results"] == whole.result["results"]
    for index, file in enumerate(files, 1):
        shard = tunable(tmp_path, "--shard", f"{index}/3")
        assert (shard.status, shard.reached()) == (0, set())
        file.write_text(json.dumps(shard.result))

    joined = with_result(
        tmp_path,
        "report",
        *files,
        "--require",
        "remember:parser",
        "--attest",
        tmp_path / "yes.json",
    )
    assert (joined.status, joined.reached(), joined.result["results"]) == (
        0,
        BOTH,
        whole.result["results"],
    )
    short = with_result(tmp_path, "report", *files[:2], "--attest", tmp_path / "no.json")
    assert (short.status, short.reached(), "shard 3 of 3 is missing" in short.stdout) == (
        2,
        set(),
        True,
    )
    assert [(tmp_path / name).exists() for name in ("yes.json", "no.json")] == [True, False]
    assert "given twice" in command("memconform", "report", *files, files[0]).stderr


def test_settings_in_pyproject(tmp_path):
    settings = tmp_path / "pyproject.toml"
    settings.write_text(
        '[tool.memconform]\ntarget = "reference"\nformat = "remember"\n'
        "[tool.memconform.check]\nstrict = true"
    )
    assert list(with_result(tmp_path, "run", cwd=tmp_path).result["formats"]) == ["remember"]
    assert tunable(tmp_path).result["target"]["name"] == "tunable", "the command line wins"
    assert (
        command(
            "memconform", "check", write_memory(tmp_path / "a.md", id="slug"), cwd=tmp_path
        ).status
        == 1
    )
    settings.write_text("[tool.memconform]\nstrcit = true")
    assert "sets 'strcit'" in command("memconform", "run", cwd=tmp_path).stderr
