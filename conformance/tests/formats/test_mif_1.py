"""MIF 1.x against other people's files, and against upstream's schema and context."""

import json

import pytest

from memconform.catalogue import sources
from memconform.registry import format_named
from memref.formats.mif import projection, storage
from memref.io.errors import InputError
from memref.rules.mif import context
from memref.rules.mif.fields import SCHEMA
from support import CORPUS, needs_corpus, with_result

pytestmark = needs_corpus

MIF = CORPUS / "mif"
SPEC = MIF / "mif-spec-1.1"
RESEARCH = MIF / "research-harness-template"
HOW_TO = MIF / "mif-docs-plugin" / "docs" / "how-to"


@pytest.mark.parametrize(
    ("bundle", "dangling"),
    [
        ("examples", 0),
        ("profiles/ai-memory/examples", 10),
        ("docs/examples/memories", 20),
        ("test/properties", 0),
        ("test/temporal/good", 0),
        ("test/temporal/bad", 0),
    ],
)
def test_upstreams_bundles_are_valid(bundle, dangling, tmp_path):
    ran = with_result(tmp_path, "check", SPEC / bundle)
    assert (ran.status, list(ran.result["formats"])) == (0, ["mif-1"])
    assert [one["requirement"] for one in ran.result["findings"]].count(
        "mif-1/bundle/links-resolve"
    ) == dangling
    assert ("bundle/sources-come-first" in ran.requirements("warning")) == bundle.endswith("bad")


def test_how_to_files_pass_alone_and_fail_as_a_bundle(tmp_path):
    files = sorted(HOW_TO.glob("*.md"))
    alone = with_result(tmp_path, "check", *files)
    assert (alone.status, len(files)) == (0, 6)
    for rule in ("mif-1/core/id-is-uuid", "mif-1/relationships/lone-file-is-mirrored"):
        assert {
            one["path"] for one in alone.result["findings"] if one["requirement"] == rule
        } == set(map(str, files))
    together = with_result(tmp_path, "check", HOW_TO)
    assert (together.status, together.requirements("error")) == (1, {"bundle/edges-are-mirrored"})


def test_jsonld_saved_as_json(tmp_path):
    ran = with_result(tmp_path, "check", *RESEARCH.rglob("*.json"))
    assert [one["format"] for one in ran.result["subjects"]] == ["mif-1"] * 9
    assert [one["path"].split("/")[-1] for one in ran.result["subjects"] if not one["valid"]] == [
        "citation-bad.sample.json"
    ]
    assert ran.requirements("error") == {"citations/url-is-uri"}
    assert "core/id-is-uuid" in ran.requirements("warning")


def test_jsonld_keys_in_front_matter_are_named_as_a_dialect(tmp_path):
    ran = with_result(tmp_path, "check", RESEARCH / "schemas" / "samples" / "report.sample.md")
    assert ran.status == 0
    assert "JSON-LD-keys dialect" in ran.stdout


def test_a_tools_own_profiles_are_not_memories(tmp_path):
    assert (
        with_result(tmp_path, "check", MIF / "mif-docs-plugin" / "schema" / "profiles").status == 2
    )


def corpus_memories():
    files = [
        *SPEC.glob("examples/*/*.md"),
        *SPEC.glob("**/examples/**/*example.md"),
        *SPEC.glob("profiles/*/examples/*.md"),
    ]
    return [*files, *HOW_TO.glob("*.md"), *RESEARCH.rglob("*.json"), *RESEARCH.rglob("*.md")]


def documents(tmp_path):
    """Every memory of the corpus and of the cases, as JSON-LD."""
    for file in corpus_memories():
        yield file.name, projection.to_jsonld(storage.load(file))
    for case in format_named("mif-1").cases:
        for source in (source for step in case.steps for source in step.inputs.values()):
            if "json" in source and source["name"].endswith(".jsonld"):
                sources.write(source, tmp_path / "note.jsonld", {})
                try:
                    yield case.id, storage.read_json(tmp_path / "note.jsonld").data
                except InputError:
                    continue
            elif "markdown" in source and "replace" not in source:
                yield case.id, projection.project(source["markdown"])


def test_our_schema_agrees_with_upstreams(tmp_path):
    import jsonschema_rs

    upstream = json.loads((SPEC / "schema" / "mif.schema.json").read_bytes())
    reference = json.loads(
        (SPEC / "schema" / "definitions" / "entity-reference.schema.json").read_bytes()
    )
    upstream["$defs"]["EntityReference"] = {
        key: value for key, value in reference.items() if key[0] != "$"
    }
    theirs = jsonschema_rs.Draft202012Validator(upstream, validate_formats=True)
    verdicts = [
        (name, theirs.is_valid(one), SCHEMA.problem(one) is None)
        for name, one in documents(tmp_path)
    ]
    assert [name for name, their, our in verdicts if their != our] == []
    assert min(sum(their == wanted for _, their, _ in verdicts) for wanted in (True, False)) > 200


def test_a_second_schema_library_gives_the_same_verdicts(tmp_path):
    import jsonschema
    import jsonschema_rs

    # Python's `$` also matches before a final newline, which ECMA-262's does not.
    slow = jsonschema.Draft202012Validator(
        json.loads(json.dumps(SCHEMA.document).replace('$"', '\\\\Z"'))
    )
    fast = jsonschema_rs.Draft202012Validator(SCHEMA.document, validate_formats=False)
    assert [
        name for name, one in documents(tmp_path) if slow.is_valid(one) != fast.is_valid(one)
    ] == []


def test_both_contexts_give_the_same_triples(tmp_path):
    from pyld import jsonld

    def triples(document, mif_context):
        jsonld._resolved_context_cache.clear()  # both contexts have one URL
        options = {
            "documentLoader": context.offline_loader(mif_context),
            "base": "https://bundle.example/",
        }
        document = context.prepared(document, options["documentLoader"], [])
        return jsonld.normalize(
            document, options | {"algorithm": "URDNA2015", "format": "application/n-quads"}
        )

    upstream = json.loads((SPEC / "schema" / "context.jsonld").read_bytes())
    valid = {
        json.dumps(one): one
        for _, one in documents(tmp_path)
        if not SCHEMA.problem(one) and not context.expansion_fault(one)
    }
    for document in valid.values():
        assert triples(document, context.context()) == triples(document, upstream) != ""
    assert len(valid) > 100
    assert context.context()["@context"].keys() == upstream["@context"].keys()
