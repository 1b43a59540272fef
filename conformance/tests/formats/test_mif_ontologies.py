"""MIF's ontologies against other people's files, and `check` on revisions and containers."""

import json

import pytest

from memconform.catalogue import sources
from memconform.registry import format_named
from memref.formats.mif.ontology import export
from memref.rules.mif import context, ontology_files
from support import CORPUS, needs_corpus, with_result

MIF = CORPUS / "mif"


def invalid(ran):
    return {
        one["path"].split("/")[-1] for one in ran.result["findings"] if one["severity"] == "error"
    }


@needs_corpus
def test_only_the_backstage_export_fails_in_0_1(tmp_path):
    files = sorted((MIF / "mif-spec-0.1.0").rglob("*.ontology.*"))
    for paths in (files, [MIF / "mif-spec-0.1.0" / "ontologies"]):
        ran = with_result(tmp_path, "check", *paths)
        assert (list(ran.result["formats"]), invalid(ran)) == (
            ["mif-0.1"],
            {"backstage.ontology.jsonld"},
        )
    assert len(files) == 10


@needs_corpus
def test_the_published_ontologies_are_valid(tmp_path):
    ran = with_result(tmp_path, "check", MIF / "ontologies")
    assert (ran.status, [one["format"] for one in ran.result["subjects"]]) == (0, ["mif-1"] * 7)
    assert "ontologies/parents-are-at-hand" not in ran.requirements("info")


@needs_corpus
def test_upstreams_subtype_fixtures(tmp_path):
    ran = with_result(tmp_path, "check", MIF / "mif-spec-1.1" / "test" / "subtype_of")
    assert invalid(ran) == {
        f"{name}.ontology.yaml" for name in ("self", "cyclic", "dangling", "incompatible")
    }
    assert ran.requirements("warning") == {"subtypes/parents-are-at-hand"}


@needs_corpus
def test_our_export_of_every_ontology_expands():
    files = list(MIF.rglob("*ontology.yaml"))
    assert [
        context.expansion_fault(export.to_jsonld(ontology_files.read(file), "1")) for file in files
    ] == [None] * 21


@needs_corpus
def test_our_ontology_schema_agrees_with_upstreams():
    import jsonschema_rs

    schema = json.loads(
        (MIF / "mif-spec-1.1" / "schema" / "ontology" / "ontology.schema.json").read_bytes()
    )
    theirs = jsonschema_rs.Draft202012Validator(schema, validate_formats=True)
    inputs = (
        step.inputs.get("document", {})
        for case in format_named("mif-1").cases
        for step in case.steps
    )
    verdicts = [
        (
            theirs.is_valid(one["yaml"]),
            all(
                found.severity != "error" for found in ontology_files.SCHEMA.violations(one["yaml"])
            ),
        )
        for one in inputs
        if "yaml" in one
    ]
    assert set(verdicts) == {(True, True), (False, False)}


def written(case, folder):
    (source,) = (
        one.steps[-1].inputs["document"]
        for one in format_named("mif-1").cases
        if one.id == f"mif-1/{case}"
    )
    sources.write(source, folder / source["name"], {})
    return folder / source["name"]


@pytest.mark.parametrize(("revision", "status"), [("1.1", 0), ("1.3", 0), ("1.4.2", 1), ("1.4", 1)])
def test_a_named_revision_wins_over_the_declared_one(revision, status, tmp_path):
    bundle = written("revisions/slug-declared", tmp_path)
    assert with_result(tmp_path, "check", bundle, "--revision", revision).status == status


@pytest.mark.parametrize("revision", ["1.7", "0.1", "latest"])
def test_an_unknown_revision_is_an_error(revision, tmp_path):
    ran = with_result(
        tmp_path, "check", written("revisions/slug-named", tmp_path), "--revision", revision
    )
    assert ran.status == 2
    assert f"has no revision '{revision}'; its revisions are 1.0.0" in ran.stderr + ran.stdout


def test_a_container_is_recognised_and_a_finding_names_its_record(tmp_path):
    ran = with_result(tmp_path, "check", written("container/faulty-memory", tmp_path))
    (finding,) = ran.result["findings"]
    assert (ran.status, finding["pointer"]) == (1, "/records/0/payload/created")
    assert finding["requirement"] == "mif-1/core/created-required"
