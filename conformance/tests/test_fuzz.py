"""Generated cases: they hold for the reference, catch seeded faults, shrink, repeat and replay."""

import json
import shlex
import sys
from dataclasses import replace
from importlib import import_module

import pytest
from hypothesis import strategies as st

from memconform.catalogue import lint
from memconform.catalogue.schemas import schema
from memconform.errors import UsageError
from memconform.harness.case_files import load_case_files
from memconform.harness.reference import reference_session
from memconform.model.target import Claim
from memconform.registry import all_formats, format_named
from memconform.results import document
from memconform.tools.fuzz.campaign import Campaign, properties_of
from memconform.tools.fuzz.search import Search, claimed_ways, contained
from support import ADAPTERS, command, with_result

FORMATS = pytest.mark.parametrize("format", all_formats().values(), ids=all_formats())
CONTENT, TAGS = "mif-v2/generated/round-trip/content", "mif-v2/generated/round-trip/tags"


@pytest.fixture(autouse=True, scope="module")
def _no_hypothesis_folder():
    with contained():
        yield


def sound():
    return reference_session()


def flawed(flaw):
    return "--cmd", shlex.join([sys.executable, str(ADAPTERS / "flawed.py"), flaw])


def fuzz(folder, flaw, *args, **named):
    return with_result(folder, "fuzz", *flawed(flaw), "--seed", 1, *args, cwd=folder, **named)


def rejects_for_a_warning(request, reference):
    reply = reference(request)
    warns = request["op"] == "validate" and any(
        one["severity"] == "warning" for one in reply["findings"]
    )
    return {"status": "rejected"} if warns and request["format"] != "remember" else reply


@FORMATS
def test_every_property_holds_for_the_reference(format):
    """A valid document must not even earn a warning, since some may be answered with a rejection."""
    session, properties = reference_session(rejects_for_a_warning), properties_of(format)
    assert properties
    for id, property in properties.items():
        search = Search(format, property, session, timeout=60)
        broken = search.run(seed=1, examples=4)
        assert broken is None, broken.entry
        examples = list(search.tried.values())
        assert any(example.entry["outcome"] == "pass" for example in examples), id
        assert not schema("cases").problem(
            {"version": 1, "cases": [example.drawn for example in examples]}
        )
        assert not [
            one
            for one in lint.problems(format.spec, [examples[-1].case])
            if one.startswith(f"{id} ")
        ]


@pytest.mark.parametrize("tag", ["a\u00a0🚢", "\U000e0001", "a\x85b"])
def test_the_reference_keeps_a_tag_that_needs_an_escape_in_markdown(tag):
    format = format_named("mif-v2")
    property = properties_of(format)["mif-v2/generated/round-trip/markdown-tags"]
    parts = {"memories": [{"tags": [tag]}]}
    drawn = st.just(
        {
            "input": import_module(f"{type(format).__module__}.routes").source(parts),
            "expect": {"data": parts},
        }
    )
    search = Search(
        format,
        replace(property, ways=[replace(property.ways[0], drawn=drawn)]),
        sound(),
        timeout=60,
    )
    search.run(seed=1, examples=1)
    assert [example.entry["outcome"] for example in search.tried.values()] == ["pass"]


@FORMATS
def test_no_property_is_for_a_role_that_wipes_data(format):
    roles = {
        role
        for one in properties_of(format).values()
        for way in one.ways
        for role in way.route["roles"]
    }
    assert not [role for role in roles if format.spec.roles[role].destructive]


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
def test_a_property_catches_a_seeded_fault_of_its_requirement(id, monkeypatch):
    monkeypatch.setattr(Search, "shrink_attempts", 0)
    format = format_named(id.partition("/")[0])
    property = properties_of(format)[id]
    sessions = (
        reference_session(fault.flaw) for fault in format.faults() if fault.rule == property.rule
    )
    found = (
        Search(format, property, session, timeout=60).run(seed=1, examples=100)
        for session in sessions
    )
    assert any(example and example.entry["outcome"] == "fail" for example in found)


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
    assert (
        "SEED 1" in ran.stdout
        and f"--property {TAGS} --seed 1" in ran.stdout
        and '|       "tags": [' in ran.stdout
    )
    assert [path.name for path in tmp_path.iterdir() if not path.name.startswith(".result")] == [
        "saved"
    ]
    content, tags = load_case_files([tmp_path / "saved"])
    assert len(content.steps[0].inputs["document"]["json"]["memories"][0]["content"]) == 1
    assert tags.steps[0].expect == {"data": {"memories": [{"tags": ["a"]}]}}
    for flaw, status, outcome in (("careless-reader", 1, "fail"), ("none", 0, "pass")):
        replay = with_result(tmp_path, "run", *flawed(flaw), "--case-file", "saved", cwd=tmp_path)
        assert (replay.status, replay.reached()) == (status, set())
        assert replay.outcomes() == {f"{CONTENT}-seed-1": outcome, f"{TAGS}-seed-1": outcome}
        assert replay.result["results"][0]["rerun"].endswith("--case-file saved")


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


def test_only_what_is_claimed_is_asked():
    format = format_named("mif-v2")
    claims = [Claim("mif-v2", "consumer", ["core"], ["read", "roundtrip"], [])]
    ways = {id: claimed_ways(format, one, claims) for id, one in properties_of(format).items()}
    assert [way.route["op"] for way in ways[CONTENT]] == ["read"]
    assert not ways[TAGS]


def test_a_run_that_checked_nothing_is_not_green(tmp_path):
    ran = fuzz(tmp_path, "core-only", "--format", "mif-v2", "--property", TAGS)
    assert (ran.status, ran.outcomes()) == (2, {TAGS: "skip"})


def test_a_hang_is_reported_and_hides_no_other_property(tmp_path):
    valid = "mif-v2/generated/valid/document"
    selection = ["--format", "mif-v2", "--property", CONTENT, "--property", valid]
    ran = fuzz(tmp_path, "hangs", *selection, "--timeout", 3, "--examples", 8)
    assert (ran.status, ran.outcomes()) == (1, {CONTENT: "error", valid: "pass"})


def test_nobody_is_accused_of_what_the_reference_fails_too():
    format = format_named("mif-v2")
    property = properties_of(format)[CONTENT]
    ways = [
        replace(way, drawn=way.drawn.map(lambda one: one | {"expect": {"absent": ["/memories"]}}))
        for way in property.ways
    ]
    result = document.new("fuzz", [], [format]) | {"target": {"arguments": []}, "results": []}
    campaign = Campaign(result, sound(), seed=1, examples=1, timeout=60)
    campaign.test(format, CONTENT, replace(property, ways=ways))
    campaign.conclude()
    assert (result["verdict"], result["results"][0]["outcome"]) == ("could-not-run", "skip")
    assert "memconform's bug" in result["problems"][0]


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
