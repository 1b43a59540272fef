"""What release 0.1.0 wrote opens whole. stored/0.1.0.tar.xz holds files that it really wrote.

They come from a check of the folder `export`, from each other command that writes a result, and
from runs of adapters/tunable.py, one with the faults "hash exit repeats".
"""

import json
import tarfile
from pathlib import Path

import pytest

from in_process import C_SHARP, memconform, run_result, saved
from memconform.model.case_result import Reason
from memconform.model.result import ProblemCode
from memconform.results import migration, result_file
from memconform.results.own_files import is_own_output

RESULTS = {
    "check.json": 0,
    "check-problems.json": 2,
    "compare.json": 1,
    "fuzz.json": 0,
    "interop.json": 0,
    "run.json": 0,  # its baseline let it pass
    "run-not-started.json": 2,
    "spec-coverage.json": 1,
    "spec-diff.json": 1,
    "spec-examples.json": 1,
}


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name("stored") / "0.1.0.tar.xz") as archive:
        for member in archive:
            if member.isfile():
                (tmp_path / member.name).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / member.name).write_bytes(archive.extractfile(member).read())
    monkeypatch.chdir(tmp_path)


def assert_within(old, new, place=""):
    """`new` has all that `old` has. It may have more keys."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert key in new, f"{place}/{key} is gone"
            assert_within(value, new[key], f"{place}/{key}")
    elif isinstance(old, list):
        for index, pair in enumerate(zip(old, new, strict=True)):
            assert_within(*pair, f"{place}/{index}")
    else:
        assert old == new, place


@pytest.mark.parametrize(("name", "status"), RESULTS.items())
def test_a_result_loses_nothing_and_makes_every_report(name, status):
    flags = ["--html", "r.html", "--junit", "r.xml", "--sarif", "r.sarif", "--markdown", "r.md"]
    ran = memconform("report", name, "--json", "again.json", "--badge", "r.svg", *flags)
    assert ran.status == status
    again = Path("again.json")
    assert_within(json.loads(Path(name).read_bytes()), json.loads(again.read_bytes()))
    assert result_file.dump(result_file.read(again)) == again.read_text("utf-8")


def test_shards_join():
    ran = memconform("report", "shard-2.json", "shard-1.json", "--require", "remember:parser")
    assert (ran.status, ran.stdout.split()[0]) == (0, "CONFORMS")


def test_codes_are_derived():
    reasons = {case.id: case.reason for case in result_file.read(Path("run.json")).cases}
    assert reasons[C_SHARP] is Reason.MISMATCH
    assert reasons["remember/parse/object-keys"] is Reason.CRASHED
    assert reasons["remember/parse/crlf"] is Reason.AS_EXPECTED
    assert Reason.NOT_CLAIMED in reasons.values()
    problems = []
    for name in ("check-problems.json", "run-not-started.json"):
        problems += result_file.read(Path(name)).problems
    assert [problem.code for problem in problems] == [
        ProblemCode.UNREADABLE,
        ProblemCode.UNKNOWN_FORMAT,
        ProblemCode.DID_NOT_START,
    ]


@pytest.mark.parametrize(
    ("outcome", "message", "reason"),
    [
        ("fail", "the valid twin was rejected", Reason.TWIN_REFUSED),
        ("fail", "read changed its input, a.md", Reason.CHANGED_INPUT),
        ("error", "no reply within 10 s; flush stdout", Reason.TIMED_OUT),
        ("error", "the result of read is faulty: it is no object", Reason.BAD_REPLY),
        ("error", "`reset` did not empty the store", Reason.RESET_FAILED),
        ("error", "memconform could not judge this reply, which", Reason.OUR_MISTAKE),
        ("skip", "store cases wipe the store, so they run only with", Reason.NEEDS_ALLOW_RESET),
        ("skip", "not run: read timed out 5 times in a row", Reason.GIVEN_UP),
        ("skip", "read is unsupported, although the level is claimed", Reason.UNSUPPORTED),
        ("skip", "not claimed: the optional operation merge", Reason.NOT_CLAIMED),
    ],
)
def test_the_other_messages_of_that_release(outcome, message, reason):
    data = {"problems": [], "results": [{"outcome": outcome, "message": message}]}
    assert migration.upgraded(data)["results"][0]["reason"] is reason


def test_a_baseline_passes_the_run_that_it_was_made_from():
    ran = memconform("report", "run.json", "--baseline", "baseline.json")
    assert (ran.status, "whether remember/parse/object-keys has always" in ran.stdout) == (0, True)

    memconform("report", "run.json", "--baseline", "baseline.json", "--update-baseline")
    assert "--update-baseline" not in memconform("report", "run.json").stdout
    worse = run_result({C_SHARP: "error", "remember/parse/object-keys": "error"})
    ran = memconform("report", saved(worse, Path("worse.json")), "--baseline", "baseline.json")
    assert (ran.status, f"{C_SHARP} is known as a failure" in ran.stdout) == (1, True)


@pytest.mark.parametrize(
    "args",
    [
        ["export.intoto.json", "--key", "key.pub"],
        ["run.intoto.json", "--key", "key.pub"],
        ["unsigned.intoto.json"],
    ],
)
def test_a_certificate_verifies(args):
    assert memconform("verify", *args).status == 0


@pytest.mark.parametrize(
    "change",
    [
        lambda: Path("export/LICENSE").write_text("Other words."),
        lambda: Path("export/sub/tide.md").unlink(),
        lambda: Path("export/.hidden").touch(),
    ],
)
def test_a_certificate_still_binds_its_files(change):
    change()
    assert memconform("verify", "export.intoto.json", "--key", "key.pub").status == 1


def test_its_outputs_are_known_as_ours():
    others = {path.name for path in Path().iterdir() if not is_own_output(path)}
    assert others == {"baseline.json", "export", "key.pub"}
