"""The store role: the guide's example, its seeded faults, and what a store may rightly do."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from memconform.catalogue import sources
from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.harness.session import NotAllowedError
from memconform.harness.target import Target
from memconform.model.protocol import Request
from memconform.registry import format_named
from support import CHECKOUT, command, with_result

EXAMPLE = (CHECKOUT / "docs" / "examples" / "sqlite_store.py").read_text("utf-8")
FORMATS = [format_named(id) for id in ("mif-0.1", "mif-1", "mif-v2")]
MIF = FORMATS[1]

PUT = "            self.put(memory)\n"
FAST = {"connect(database)": 'connect(database); self.db.execute("PRAGMA synchronous = OFF")'}
LOGGED = {"loads(line)": 'loads(line); print(request["op"], file=open(__file__ + ".log", "a"))'}
STAMP = {"modified": "2031-01-01T00:00:00Z", "embedding": {"model": "own"}}


def store_cases(format):
    """Without those of hard values, which are slow. Whole runs include them."""
    return [case for case in format.cases if "store" in case.roles and not case.is_derived]


def example(folder, edits=None):
    """The command that starts the example, with these replacements in its source."""
    source = EXAMPLE
    for old, new in (edits or {}).items():
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    (folder / "store.py").write_text(source, "utf-8")
    return shlex.join([sys.executable, "-S", str(folder / "store.py"), str(folder / "store.db")])


def results_of(target, only=""):
    with target.prepared(allow_reset=True) as new_session:
        session = new_session()
        session.start()
        return [run_case(case, MIF, session) for case in store_cases(MIF) if only in case.id]


def troubles(results):
    """The worst outcome of each requirement that has a case which did not pass."""
    outcomes = {}
    for result in sorted(results, key=lambda result: result.blocks):
        if result.outcome not in ("pass", "skip"):
            for id in result.requirements:
                outcomes[id.partition("/")[2]] = result.outcome
    return outcomes


def test_the_example_reaches_level_3_on_one_worker(tmp_path):
    ran = with_result(
        tmp_path,
        "run",
        "--cmd",
        example(tmp_path, LOGGED),
        "--allow-reset",
        "--strict",
        "--jobs",
        "3",
    )
    assert (ran.status, ran.reached()) == (0, {("mif-1", "store", level) for level in "123"})
    assert (tmp_path / "store.py.log").read_text().split().count(
        "hello"
    ) == 2  # the start, and the one restart
    fields = [entry.get("fields") for entry in ran.result["results"]]
    assert {"via": "store from JSON-LD", "fates": {"tags": "survives"}} in fields


def test_each_copy_of_an_isolated_store_has_its_own_folder_and_tear_down(tmp_path):
    example(tmp_path, FAST)
    note_the_folder = (
        "import os, sys; print(sys.argv[1], os.listdir(sys.argv[1]), file=open(sys.argv[2], 'a'))"
    )
    teardown = ["{python}", "-c", note_the_folder, "{scratch}", "{here}/folders"]
    manifest = tmp_path / "store.toml"
    manifest.write_text(
        "version = 1\nisolated = true\n"
        'serve = ["{python}", "{here}/store.py", "{scratch}/store.db"]\n'
        f"teardown = [{json.dumps(teardown)}]\n"
    )
    ran = with_result(tmp_path, "run", "--target", manifest, "--allow-reset", "--jobs", "3")
    assert (ran.status, ran.reached()) == (0, {("mif-1", "store", level) for level in "123"})
    folders = (tmp_path / "folders").read_text().splitlines()
    assert len(set(folders)) == 3
    assert all(line.endswith("['store.db']") for line in folders)


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        pytest.param(
            {'("@id", "content")}': '("@id", "content", "tags")}'},
            {"keeps/tags": "fail"},
            id="drops a field",
        ),
        pytest.param(
            {"id PRIMARY KEY": "id"}, {"store/imports-once": "warn"}, id="doubles imports"
        ),
        pytest.param(
            {'!= "_local"': "is not None"},
            {"namespace/local-is-not-exported": "warn"},
            id="leaks _local",
        ),
        pytest.param(
            {"Store(sys.argv[1])": 'Store(":memory:")'},
            {"store/outlasts-a-restart": "fail"},
            id="forgets",
        ),
        pytest.param(
            {"continue": "break"},
            {"store/keeps-every-memory": "fail", "store/goes-on": "warn"},
            id="aborts a batch",
        ),
        pytest.param(
            {"continue": "break", '"ok", "warnings": faults': '"rejected" if faults else "ok"'},
            {"store/goes-on": "warn"},
            id="refuses a batch aloud",
        ),
        pytest.param(
            {"json.dumps(memory, indent=2)": 'json.dumps(memory).replace("-4", "-5")'},
            {"store/keeps-id": "warn"},
            id="mints ids, and moves its links along",
        ),
        pytest.param(
            {PUT: f"            memory |= {STAMP}\n{PUT}"},
            {"store/keeps-its-bookkeeping": "warn"},
            id="stamps and embeds again",
        ),
    ],
)
def test_a_store_that(edits, expected, tmp_path):
    assert troubles(results_of(Target(cmd=example(tmp_path, FAST | edits)))) == expected


@pytest.mark.parametrize(("warning", "fate"), [("", "silent"), ("dropped tags", "reported")])
def test_the_table_of_fields_tells_a_reported_loss(warning, fate, tmp_path):
    edits = {PUT: f'            del memory["tags"]\n            faults.append("{warning}")\n{PUT}'}
    results = results_of(Target(cmd=example(tmp_path, edits)), "tags/jsonld")
    assert [result.fields.fates for result in results] == [{"tags": fate}]


def test_a_word_of_the_command_changes_no_verdict_and_spoils_no_finding(tmp_path):
    """Nobody knows that `tags` is no secret here, but the case itself shows that word."""
    edits = {PUT: f'            del memory["tags"]\n            faults.append("no tags")\n{PUT}'}
    (result,) = results_of(Target(cmd=example(tmp_path, edits) + " --drop tags"), "tags/jsonld")
    assert result.fields.fates == {"tags": "reported"}
    assert result.message == "/tags was lost"


def test_a_reset_that_leaves_memories_is_an_error_and_no_accusation(tmp_path):
    results = results_of(Target(cmd=example(tmp_path, FAST | {"store.clear()": "pass"})))
    assert set(troubles(results).values()) == {"error"}
    assert {result.reason for result in results if result.blocks} == {"reset-failed"}


def test_a_store_that_only_exports_is_tested_but_gets_no_level(tmp_path):
    ran = with_result(
        tmp_path,
        "run",
        "--cmd",
        example(tmp_path, {'"reset", "import",': '"reset",'}),
        "--allow-reset",
    )
    passed = {id for id, outcome in ran.outcomes().items() if outcome == "pass"}
    assert (ran.status, ran.reached(), "without import" in ran.stdout) == (0, set(), True), (
        ran.stdout
    )
    adding = [case for case in MIF.cases if any(step.op == "add" for step in case.steps)]
    assert passed == {case.id for case in adding if "import" not in case.needs}


@pytest.mark.parametrize(("seconds", "outcome"), [(0, "fail"), (30, "pass")])
def test_the_wait_for_indexing(seconds, outcome, tmp_path):
    """This store shows a memory only in the third export after its import."""
    lag = '        self.lag = getattr(self, "lag", 0) - 1\n        rows = [] if self.lag > 0 else '
    edits = {"        rows = ": lag, "faults = []": "faults, self.lag = [], 3"}
    serve = json.dumps(shlex.split(example(tmp_path, edits)))
    (tmp_path / "store.toml").write_text(f"version = 1\nindex_timeout = {seconds}\nserve = {serve}")
    (result,) = results_of(Target(str(tmp_path / "store.toml")), "tags/jsonld")
    assert result.outcome == outcome


def test_without_the_flag_a_store_hears_only_hello(tmp_path):
    cmd = example(tmp_path, LOGGED)
    ran = with_result(tmp_path, "run", "--cmd", cmd, cwd=tmp_path)
    assert (
        ran.status,
        set(ran.outcomes().values()),
        "--allow-reset" in ran.result["problems"][0],
    ) == (
        2,
        {"skip"},
        True,
    )
    assert {row["status"] for row in ran.result["levels"] if row["role"] == "store"} == {
        "not-awarded"
    }

    (tmp_path / "pyproject.toml").write_text("[tool.memconform]\nallow-reset = true")
    assert command("memconform", "run", "--cmd", cmd, cwd=tmp_path).status == 2

    suite = f"conformance_suite(cmd={cmd!r}, formats=['mif-1'])"
    test = f"from memconform.testing import conformance_suite\ntest_it = {suite}"
    (tmp_path / "test_it.py").write_text(test)
    assert "allow_reset=True" in command("pytest", "-x", "-k", "store", cwd=tmp_path).stdout

    with Target(cmd=cmd).prepared() as new_session:
        session = new_session()
        for format, op in (
            ("mif-1", "reset"),
            ("remember", "reset"),
            ("mif-1", "import"),
            ("mif-v2", "add"),
        ):
            with pytest.raises(NotAllowedError):
                session.ask(Request(op, format, {}, Path(), {}))
    assert set((tmp_path / "store.py.log").read_text().split()) == {"hello"}


def test_the_reference_passes_and_leaves_nothing_behind(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    env = dict.fromkeys(("TMPDIR", "TEMP", "HOME"), str(scratch))
    flags = [word for format in FORMATS for word in ("--format", format.id)]
    ran = with_result(
        tmp_path,
        "run",
        "--target",
        "reference",
        "--allow-reset",
        "--case",
        "*/store[/-]*",
        *flags,
        cwd=scratch,
        env=env,
    )
    outcomes = ran.outcomes()
    assert {outcomes[case.id] for format in FORMATS for case in store_cases(format)} == {"pass"}
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.id)
def test_only_the_imports_that_are_meant_to_be_faulty_are(format, tmp_path):
    faulty = set()
    for number, case in enumerate(store_cases(format)):
        for index, step in enumerate(step for step in case.steps if step.op == "import"):
            path = tmp_path / f"{number}-{index}" / step.inputs["document"]["name"]
            sources.write(step.inputs["document"], path, format.judge().builders)
            if not format.validator()(path).run().valid:
                faulty.add(case.id.split("/")[2])
    expected = (
        {
            "after-no-content",
            "after-short-vector",
            "says-no-content",
            "faults-stay-out",
            "fault-after-short-vector",
        }
        if format.id == "mif-v2"
        else {"faulty-batch", "after-a-fault"}
    )
    assert faulty == expected


@pytest.mark.parametrize("format", FORMATS[1:], ids=lambda format: format.id)
def test_the_store_cases_see_a_lost_field_by_themselves(format):
    """`selftest` may be content with another role's case, so only the store's are tried here."""
    rules = {
        "keeps/tags",
        "keeps/relationships",
        "keeps/embedding",
        "keeps/extensions",
        "lossless/links",
        "lossless/graph",
    }
    for fault in (fault for fault in format.faults() if fault.rule in rules):
        cases = [
            case for case in store_cases(format) if f"{format.id}/{fault.rule}" in case.requirements
        ]
        assert "fail" in {
            run_case(case, format, reference_session(fault.flaw)).outcome for case in cases
        }, fault.rule
