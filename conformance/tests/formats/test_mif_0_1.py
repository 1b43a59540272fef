"""MIF 0.1 against other people's files, and beside 1.x."""

import json

import jsonschema_rs
import pytest

from memconform.catalogue import sources
from memconform.registry import format_named
from memref.formats.mif import projection, storage
from memref.frontends.mif.migration.bundle import migrate
from memref.rules.mif import context, fields
from memref.rules.mif.legacy import Mif01Validator
from memref.rules.mif.validator import Mif1Validator
from support import CORPUS, needs_corpus, with_result

MIF = CORPUS / "mif"
SPEC = MIF / "mif-spec-0.1.0"
LEGACY = MIF / "mif-spec-1.1" / "test" / "fixtures" / "legacy-0.1-bundle"
EXAMPLES = sorted([*SPEC.rglob("*.memory.*"), *LEGACY.glob("*.memory.md")])

NOTE = """---
id: {0}{0}111111-1111-4111-8111-111111111111
type: {1}
created: 2026-03-01T09:30:00Z
---
Nine.
"""


def files_with(ran, severity, rule=""):
    found = (
        one
        for one in ran.result["findings"]
        if one["severity"] == severity and rule in one["requirement"]
    )
    return {one["path"].split("/")[-1].split(".")[0] for one in found}


def upstream_schema(folder):
    schema = json.loads((folder / "schema" / "mif.schema.json").read_bytes())
    reference = json.loads(
        (folder / "schema" / "definitions" / "entity-reference.schema.json").read_bytes()
    )
    schema["$defs"]["EntityReference"] = {
        key: value for key, value in reference.items() if key[0] != "$"
    }
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True)


@needs_corpus
def test_upstreams_examples_are_valid(tmp_path):
    ran = with_result(
        tmp_path, "check", SPEC / "examples", SPEC / "ontologies" / "examples" / "memories", LEGACY
    )
    assert (ran.status, list(ran.result["formats"])) == (0, ["mif-0.1"])
    assert [one["records"] for one in ran.result["subjects"]] == [4, 6, 1]
    assert files_with(ran, "warning", "id-is-uuid") == {"level-2-standard", "decision-sample"}
    assert files_with(ran, "warning", "forms-agree") == {"level-3-citations", "level-3-full"}
    dated = {"soil-profile-example", "grant-example", "state-adoption-example"}
    assert files_with(ran, "warning", "dates-are-dates") == dated


@needs_corpus
def test_mnemonics_fixtures_get_the_specs_verdicts(tmp_path):
    ran = with_result(tmp_path, "check", MIF / "mnemonic")
    names = {file.name.split(".")[0] for file in (MIF / "mnemonic").rglob("*.memory.md")}
    assert names - files_with(ran, "error") == {
        "query-high-confidence",
        "warning-bad-tags",
        "invalid-bad-uuid",
    }
    assert len(files_with(ran, "error", "source-type-is-known")) == 6
    assert files_with(ran, "error", "citations/required-fields") == {"valid-with-citations"}


@needs_corpus
def test_our_schema_agrees_with_upstreams():
    steps = (step for case in format_named("mif-0.1").cases if case.verdict for step in case.steps)
    documents = [
        sources.data_of(step.inputs["document"])
        for step in steps
        if "json" in step.inputs["document"]
    ]
    theirs, ours = upstream_schema(SPEC), fields.schema("0.1")
    verdicts = [
        (
            one,
            theirs.is_valid(one),
            ours.problem(json.loads(json.dumps(one).replace("memoryType", "conceptType"))),
        )
        for one in documents
    ]
    assert [one for one, accepted, problem in verdicts if accepted != (problem is None)] == []
    assert (
        min(sum(accepted == wanted for _, accepted, _ in verdicts) for wanted in (True, False))
        > 100
    )


@needs_corpus
def test_our_context_is_upstreams():
    def spelled_out(terms):
        return {
            term: {"@id": value} if isinstance(value, str) else value
            for term, value in terms["@context"].items()
        }

    upstream = json.loads((SPEC / "schema" / "context.jsonld").read_bytes())
    assert spelled_out(context.context("0.1")) == spelled_out(upstream)


@needs_corpus
@pytest.mark.parametrize("file", EXAMPLES, ids=lambda file: file.name)
def test_each_example_converts_both_ways_and_migrates(file, tmp_path):
    markdown, jsonld = tmp_path / "a.memory.md", tmp_path / "a.memory.json"
    trip = [(markdown, "markdown"), (jsonld, "jsonld")]
    memory = storage.load(file)
    for path, form in trip if storage.is_json(file) else reversed(trip):
        path.write_text(storage.dump(memory, form, "0.1"), "utf-8")
        assert Mif01Validator(path).run().valid
        memory = storage.load(path)
    if storage.is_json(file):
        assert storage.read_json(jsonld).data == storage.read_json(file).data
    else:
        written, original = storage.read_note(markdown), storage.read_note(file)
        assert (written.front.data, written.body.strip()) == (
            original.front.data,
            original.body.strip(),
        )

    migrate(file, tmp_path / "bundle", "mif-0.1")
    findings = Mif1Validator(tmp_path / "bundle", "1.4").run().findings
    assert {one.requirement for one in findings if one.severity != "info"} <= {
        "mif-1/bundle/links-resolve",
        "mif-1/revisions/concepts-are-in-type-folders",  # a migrated file keeps its path
    }
    (migrated,) = storage.load_bundle(tmp_path / "bundle").values()
    assert upstream_schema(MIF / "mif-spec-1.1").is_valid(projection.to_jsonld(migrated))
    assert len(migrated.get("relationships", [])) == len(memory.get("relationships", []))


@pytest.mark.parametrize("extra", ["README.txt", "diary.md"], ids=["as a bundle", "as a vault"])
def test_each_file_of_a_mixed_folder_is_checked_under_its_version(extra, tmp_path):
    files = {
        "a.memory.md": NOTE.format(1, "semantic"),
        "b.memory.md": NOTE.format(2, "working"),
        "c.md": NOTE.format(3, "semantic").replace("2026-03", "2026-13"),
        "d.ontology.yaml": "entity_types: [{name: tug, base: semantic, subtype_of: [tug]}]\n",
        extra: "Took the ferry.\n",
    }
    sources.write(
        {"files": {name: {"text": text} for name, text in files.items()}}, tmp_path / "mixed", {}
    )
    ran = with_result(tmp_path, "check", tmp_path / "mixed")
    errors = [one for one in ran.result["findings"] if one["severity"] == "error"]
    assert sorted((one["path"].split("/")[-1], one["requirement"]) for one in errors) == [
        ("b.memory.md", "mif-0.1/core/type-is-base-type"),
        ("c.md", "mif-1/core/created-is-date-time"),
        ("d.ontology.yaml", "mif-1/subtypes/have-no-cycle"),
    ]
    assert sum(one["records"] for one in ran.result["subjects"]) == 3


def test_plain_json_is_told_apart_by_its_type_keys(tmp_path):
    common = {
        "@context": projection.CONTEXT_URL,
        "@id": "urn:mif:a",
        "created": "2026-03-01T09:30:00Z",
        "content": "A",
    }
    for name, type in (("old", "Memory"), ("new", "Concept")):
        (tmp_path / f"{name}.json").write_text(
            json.dumps(common | {"@type": type, "memoryType": "semantic"})
        )
    ran = with_result(tmp_path, "check", tmp_path / "old.json", tmp_path / "new.json")
    assert (ran.status, [one["format"] for one in ran.result["subjects"]]) == (
        0,
        ["mif-0.1", "mif-1"],
    )


def test_a_finding_names_the_key_as_the_file_spells_it(tmp_path):
    (tmp_path / "a.memory.md").write_text(
        NOTE.format(1, "semantic").replace(
            "---\nNine", "temporal:\n  ttl: P1D\n  valid_from: soon\n---\nNine"
        )
    )
    (finding,) = Mif01Validator(tmp_path / "a.memory.md").run().findings
    assert (finding.line, finding.pointer) == (7, "/temporal/valid_from")
    assert finding.message.startswith("`temporal.valid_from`")
