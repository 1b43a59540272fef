"""Generated cases: they hold for the reference, catch seeded faults, shrink, repeat and replay."""

import json
import shlex
import sys
from contextlib import nullcontext
from dataclasses import replace

import pytest
from hypothesis import strategies as st

from memconform.catalogue import lint
from memconform.catalogue.cases import CASE_FILE_VERSION
from memconform.catalogue.schemas import schema
from memconform.errors import UsageError
from memconform.formats.mif_v2 import routes as mif_v2_routes
from memconform.harness.case_files import load_case_files
from memconform.harness.reference import reference_session
from memconform.harness.target import Target
from memconform.model.context import format_of
from memconform.model.target import Claim
from memconform.registry import all_formats, format_named
from memconform.tools.fuzz import campaign
from memconform.tools.fuzz.saving import CaseFolder
from memconform.tools.fuzz.search import Search, contained
from memconform.tools.fuzz.selection import properties_of
from support import ADAPTERS, command, with_result

FORMATS = pytest.mark.parametrize("format", all_formats().values(), ids=all_formats())
CONTENT = "mif-v2/generated/round-trip/content"
TAGS = "mif-v2/generated/round-trip/tags"


@pytest.fixture(autouse=True)
def _no_hypothesis_folder():
    with contained():
        yield


def property_named(id):
    (found,) = [one for one in properties_of(format_named(format_of(id))) if one.id == id]
    return found


def drawing(id, entry):
    """A property, changed so that it always draws this."""
    subject = property_named(id)
    way = replace(subject.property.ways[0], drawn=st.just(entry))
    return replace(subject, property=replace(subject.property, ways=[way]))


def flawed(flaw):
    return "--cmd", shlex.join([sys.executable, str(ADAPTERS / "flawed.py"), flaw])


def fuzz(folder, flaw, *args, **named):
    return with_result(folder, "fuzz", *flawed(flaw), "--seed", 1, *args, cwd=folder, **named)


def rejects_for_a_warning(request, reference):
    reply = reference(request)
    if request["op"] != "validate" or request["format"] == "remember":
        return reply
    if any(finding["severity"] == "warning" for finding in reply["findings"]):
        return {"status": "rejected"}
    return reply


@FORMATS
def test_every_property_holds_for_the_reference(format):
    """A valid document may not even earn a warning, since a target may reject it for some."""
    session = reference_session(rejects_for_a_warning)
    assert properties_of(format)
    for subject in properties_of(format):
        search = Search(subject, session)
        broken = search.run(seed=1, examples=4)
        assert broken is None, broken.result
        assert any(example.result.outcome == "pass" for example in search.tried), subject.id
        entries = [example.entry for example in search.tried]
        assert not schema("cases").problem({"version": CASE_FILE_VERSION, "cases": entries})
        assert not list(lint.case_problems(format.spec, search.tried[-1].case))


@pytest.mark.parametrize("tag", ["a\u00a0🚢", "\U000e0001", "a\x85b"])
def test_the_reference_keeps_a_tag_that_needs_an_escape_in_markdown(tag):
    parts = {"memories": [{"tags": [tag]}]}
    entry = {"input": mif_v2_routes.source(parts), "expect": {"data": parts}}
    subject = drawing("mif-v2/generated/round-trip/markdown-tags", entry)
    search = Search(subject, reference_session())
    search.run(seed=1, examples=1)
    assert [example.result.outcome for example in search.tried] == ["pass"]


@FORMATS
def test_no_property_is_for_a_role_that_wipes_data(format):
    for property in format.properties():
        for way in property.ways:
            assert not [role for role in way.route["roles"] if format.spec.roles[role].destructive]


@pytest.mark.parametrize(
    "id",
    [
        "laplaspack/generated/fold/offsets",
        "laplaspack/generated/merge/conflicts",
        "laplaspack/generated/rebuild/absent-tables",
        "laplaspack/generated/seal/any-edit",
        "memlink/generated/round-trip/tags",
        "mif-0.1/generated/round-trip/extensions",
        "mif-1/generated/one-fault/tags",
        "mif-1/generated/idempotent/provenance",
        "mif-v2/generated/round-trip/metadata",
        "remember/generated/merge/overrides",
        "remember/generated/respelling/line-ends",
    ],
)
def test_a_property_catches_a_seeded_fault_of_its_requirement(id):
    subject = property_named(id)
    # Only a ruling of ours says that times are compared as instants, so that one warns.
    outcome = "warn" if id.endswith("fold/offsets") else "fail"
    for fault in subject.format.faults():
        if fault.rule == subject.property.rule:
            search = Search(subject, reference_session(fault.flaw), shrink_attempts=0)
            broken = search.run(seed=1, examples=100)
            if broken and broken.result.outcome == outcome:
                return
    pytest.fail("it caught none")


def test_failures_are_shrunk_printed_saved_and_replayed(tmp_path):
    ran = fuzz(
        tmp_path, "careless-reader", "--property", CONTENT, "--property", TAGS, "--save", "saved"
    )
    assert (ran.status, ran.outcomes(), ran.result["levels"]) == (
        1,
        {CONTENT: "fail", TAGS: "fail"},
        [],
    )
    assert not schema("result").problem(ran.result)
    assert "SEED 1" in ran.stdout
    assert f"--property {TAGS} --seed 1" in ran.stdout
    assert '|       "tags": [' in ran.stdout
    left_behind = [path.name for path in tmp_path.iterdir() if not path.name.startswith(".result")]
    assert left_behind == ["saved"]
    content, tags = load_case_files([tmp_path / "saved"])
    assert len(content.steps[0].inputs["document"]["json"]["memories"][0]["content"]) == 1
    assert tags.steps[0].expect == {"data": {"memories": [{"tags": ["a"]}]}}
    for flaw, status, outcome in (("careless-reader", 1, "fail"), ("none", 0, "pass")):
        replay = with_result(tmp_path, "run", *flawed(flaw), "--case-file", "saved", cwd=tmp_path)
        assert (replay.status, replay.reached()) == (status, set())
        assert replay.outcomes() == {f"{CONTENT}-seed-1": outcome, f"{TAGS}-seed-1": outcome}
        assert "--case-file saved" in replay.result["results"][0]["rerun"]


def test_a_seed_gives_the_same_requests_whatever_else_runs(tmp_path):
    def requests(name, *args):
        fuzz(
            tmp_path, "none", "--examples", 8, "--property", TAGS, *args, env={"REQUEST_LOG": name}
        )
        return (tmp_path / name).read_text("utf-8").splitlines()

    alone = requests("alone", "--format", "mif-v2")
    assert len(alone) >= 6
    assert requests("second", "--property", CONTENT)[-len(alone) :] == alone
    assert requests("other", "--format", "mif-v2", "--seed", 2) != alone


def test_saving_never_replaces_a_different_file(tmp_path):
    subject = property_named(TAGS)
    search = Search(subject, reference_session())
    search.run(seed=1, examples=4)
    first, second = (example.entry for example in search.tried[:2])
    folder = CaseFolder(tmp_path, inputs=[])

    edited = folder.save(subject, first, seed=1)
    edited.write_text("# My own note.\n" + edited.read_text("utf-8"), "utf-8")
    before = edited.read_bytes()
    saved = folder.save(subject, second, seed=1)
    assert folder.save(subject, second, seed=1) == saved != edited
    assert edited.read_bytes() == before
    ids = {case.id for case in load_case_files([tmp_path])}
    assert ids == {f"{TAGS}-seed-1", f"{TAGS}-seed-1-2"}


def test_only_what_is_claimed_is_asked():
    claims = [Claim("mif-v2", "consumer", ["core"], ["read", "roundtrip"], [])]
    assert [way.route["op"] for way in property_named(CONTENT).claimed_ways(claims)] == ["read"]
    assert not property_named(TAGS).claimed_ways(claims)


def test_a_run_that_checked_nothing_is_not_green(tmp_path):
    ran = fuzz(tmp_path, "core-only", "--format", "mif-v2", "--property", TAGS)
    assert (ran.status, ran.outcomes()) == (2, {TAGS: "skip"})


def test_a_named_format_that_is_not_claimed_is_not_green(tmp_path):
    formats = ["--format", "mif-v2", "--format", "remember"]
    ran = fuzz(tmp_path, "none", *formats, "--property", TAGS, "--examples", 2)
    assert (ran.status, ran.outcomes()) == (2, {TAGS: "pass"})
    assert "no property of remember ran: the target does not claim" in ran.stdout


def test_a_hang_is_reported_and_hides_no_other_property(tmp_path):
    valid = "mif-v2/generated/valid/document"
    selection = ["--format", "mif-v2", "--property", CONTENT, "--property", valid]
    ran = fuzz(tmp_path, "hangs", *selection, "--timeout", 3, "--examples", 8)
    assert (ran.status, ran.outcomes()) == (1, {CONTENT: "error", valid: "pass"})


def test_nobody_is_accused_of_what_the_reference_fails_too(monkeypatch):
    source = mif_v2_routes.source({"memories": [{"content": "a"}]})
    impossible = drawing(CONTENT, {"input": source, "expect": {"absent": ["/memories"]}})
    monkeypatch.setattr(campaign, "select", lambda formats, patterns: [impossible])
    plan = campaign.Plan(Target("reference"), ["mif-v2"], [], seed=1, examples=1, timeout=60)
    result = campaign.fuzz(plan, [], lambda label, total: nullcontext(lambda: None))
    assert (result.verdict, result.cases[0].outcome) == ("could-not-run", "skip")
    assert "memconform's bug" in result.problems[0].message


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (
            ["--target", "reference", "--format", "remember", "--property", "nothing"],
            "matches no property",
        ),
        (["--target", "reference", "--save", __file__], "is not a folder"),
        (
            ["--cmd", shlex.join([sys.executable, "-c", "pass"]), "--format", "remember"],
            "did not start",
        ),
    ],
)
def test_bad_usage(args, cause):
    ran = command("memconform", "fuzz", *args)
    assert ran.status == 2 and cause in ran.stdout + ran.stderr


@pytest.mark.parametrize(
    ("top", "own", "cause"),
    [
        ({"format": "other"}, {}, "needs a `format` key"),
        ({"cases": []}, {}, "holds no case"),
        ({}, {"op": "reset"}, "asks a parser for reset"),
        ({}, {"input": {"text": "a", "replace": {"b": "c"}}}, "cannot be written"),
        ({}, {"input": {"output_of": 0}}, "has not made it"),
    ],
)
def test_a_faulty_case_file_is_refused(tmp_path, top, own, cause):
    case = {
        "id": "a",
        "title": "A",
        "requirements": ["parse/whole-body"],
        "roles": ["parser"],
        "op": "parse",
    }
    path = tmp_path / "own.yaml"
    path.write_text(
        json.dumps(
            {"version": 1, "format": "remember", "cases": [case | {"input": "a"} | own]} | top
        )
    )
    with pytest.raises(UsageError, match=cause):
        load_case_files([path])
