"""Required levels, baselines, shards and settings."""

import json
from dataclasses import replace

import pytest

from memconform.api import Format
from memconform.harness.runner import skipped
from memconform.model.target import Claim
from memconform.registry import format_named
from memconform.results import run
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
    assert [
        command("memconform", "check", note, *flags).status for flags in ([], ["--strict"])
    ] == [0, 1]


def test_a_case_added_after_the_named_suite_is_shown_but_not_scored():
    format = Format("remember", format_named("remember").package)
    old, new = (
        next(case for case in format.cases if case.id.endswith(name))
        for name in ("parse/crlf", "parse/c-sharp")
    )
    vars(format)["cases"] = [old, new := replace(new, since="0.2.0")]
    target = run.describe_target({}, [Claim("remember", "parser", ["parser"], ["parse"], [])], [])
    scores = {}
    for version in ("0.1", "0.2.0"):
        result = run.new([], [format], target, version)
        run.add(result, old, skipped(old, "") | {"outcome": "pass"})
        run.add(result, new, skipped(new, "") | {"outcome": "fail", "blocks": True})
        run.conclude(result)
        scores[version] = (
            [result["levels"][0][key] for key in ("status", "met", "total")],
            len(result["results"]),
        )
    assert scores == {"0.1": (["reached", 1, 1], 2), "0.2.0": (["blocked", 1, 2], 2)}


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
        '[tool.memconform]\ntarget = "reference"\nformat = "remember"\n[tool.memconform.check]\nstrict = true'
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
