"""`check` on bundles of MIF 1.4, and the cases that a target of 1.4 is sent."""

import pytest

from in_process import memconform
from memconform.catalogue import revisions, sources
from memconform.checking.check import check
from memconform.registry import format_named
from memref.rules.validator import Outlook
from support import CORPUS, needs_corpus

MIF = format_named("mif-1")
OTHER_ID = "550e8400-e29b-41d4-a716-446655440009"
TYPES = "relationship_types:\n  - name: BreedsWith\n    namespace: farm\n"
JSONLD = """{"@context": "https://mif-spec.dev/schema/context.jsonld", "@type": "Concept",
"@id": "urn:mif:550e8400-e29b-41d4-a716-446655440002", "conceptType": "semantic",
"content": "x", "created": "2026-01-15T10:30:00Z"}"""


def note(id="550e8400-e29b-41d4-a716-446655440001", more="", body="Text."):
    return f"---\nid: {id}\ntype: semantic\ncreated: 2026-01-15T10:30:00Z\n{more}---\n{body}\n"


def linked(type, target, link=None, line="- {type} [X]({link})"):
    more = f"relationships:\n  - type: {type}\n    target: {target}\n"
    body = "Text.\n\n## Relationships\n\n" + line.format(type=type, link=link or target)
    return {"semantic/a.md": note(more=more, body=body)}


def bundle(folder, files, config="", version="1.4.2"):
    declaration = f'mif_version: "{version}"\n' if version else ""
    everything = {
        ".mif/config.yaml": f"{declaration}conformance_level: 3\n{config}",
        "semantic/z.md": note(OTHER_ID),
        **files,
    }
    for name, text in everything.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def found(result):
    findings = [finding for finding in result.findings if finding.severity != "info"]
    return {f"{finding.severity} {finding.requirement.partition('/')[2]}" for finding in findings}


FAULTY = {
    "error revisions/id-is-uuid": ({"semantic/a.md": note("my-note")}, ""),
    "error revisions/concept-urn-has-uuid": (linked("relates-to", "urn:mif:memory:foo"), ""),
    "error revisions/readme-is-a-concept": ({"README.md": "# Hello\n"}, ""),
    "error revisions/type-is-a-token": (linked("RelatesTo", "/semantic/z.md"), ""),
    "error registry/custom-types-are-declared": (linked("farm:eats", "/semantic/z.md"), TYPES),
    "error registry/shape": ({}, "relationship_types:\n  - name: breeds-with\n    bogus: 1\n"),
    "error revisions/mirror-line-is-plain": (
        linked("uses", "/semantic/z.md", line="* {type} [X]({link})"),
        "",
    ),
    "error revisions/times-are-not-dates": (
        {"semantic/a.md": note(more="compressedAt: 2026-02-01\n")},
        "",
    ),
    "warning revisions/target-in-bundle-is-path": (linked("uses", f"urn:mif:{OTHER_ID}"), ""),
    "warning revisions/jsonld-is-kept-outside": ({"semantic/a.jsonld": JSONLD}, ""),
}


@pytest.mark.parametrize("expected", FAULTY)
def test_a_bundle_that_declares_1_4_gets_one_finding_for_its_fault(expected, tmp_path):
    assert found(check([bundle(tmp_path, *FAULTY[expected])])) == {expected}


@pytest.mark.parametrize("fault", FAULTY)
def test_without_a_revision_it_is_judged_as_1_1_and_told_of_the_newest(fault, tmp_path):
    (export,) = check([bundle(tmp_path, *FAULTY[fault], version=None)]).exports
    assert (export.valid, export.revision) == (True, "1.1.0")
    assert export.outlook == Outlook("1.4.2", would_pass=fault.startswith("warning"))


def test_the_outlook_is_one_line_and_only_where_no_revision_is_named(tmp_path):
    folder = bundle(tmp_path, {"semantic/a.md": note("my-note")}, version=None)
    lines = memconform("check", folder).stdout.splitlines()
    assert len([line for line in lines if "would not pass; --revision 1.4.2" in line]) == 1
    assert "1.4.2" not in memconform("check", folder, "--revision", "1.3").stdout


@pytest.mark.parametrize(
    ("version", "valid"),
    [("1.3.0", True), ("1.4.0", False), ("v1.4.0-rc.1", False), ("1.4.x", False), ("1.5", False)],
)
def test_the_rule_on_uuids_dates_from_1_4_0(version, valid, tmp_path):
    folder = bundle(tmp_path, {"semantic/a.md": note("my-note")}, version=version)
    assert check([folder]).exports[0].valid is valid


def test_a_citation_names_a_memory_by_its_uuid(tmp_path):
    citation = '"@type": Citation, citationType: other, citationRole: source, title: Note'
    files = {"semantic/a.md": note(more=f'citations: [{{{citation}, url: "urn:mif:my-note"}}]\n')}
    assert found(check([bundle(tmp_path, files)])) == {"error revisions/concept-urn-has-uuid"}


@pytest.mark.parametrize("start", ["", "\ufeff"])
def test_a_broken_configuration_does_not_escape_its_revision(start, tmp_path):
    files = {".mif/config.yaml": f'{start}mif_version: "1.4.2"\nrelationship_types: [\n'}
    assert "error registry/shape" in found(check([bundle(tmp_path, files)]))


def test_a_mirror_may_escape_a_space(tmp_path):
    files = linked("uses", "/semantic/a b.md", "/semantic/a%20b.md")
    files["semantic/a b.md"] = note("550e8400-e29b-41d4-a716-446655440003")
    assert found(check([bundle(tmp_path, files)])) == set()


@pytest.mark.parametrize(
    "line",
    [
        "1. {type} [X]({link})",
        "> - {type} [X]({link})",
        "- **{type}** [X]({link})",
        "- {type} []({link})",
        '- {type} [X]({link} "Title")',
        "- {type} [X]({link}), as agreed",
        "- {type} [X][z]\n\n[z]: {link}",
    ],
)
def test_a_mirror_has_one_form(line, tmp_path):
    files = linked("uses", "/semantic/z.md", line=line)
    assert found(check([bundle(tmp_path, files)])) == {"error revisions/mirror-line-is-plain"}


def test_a_line_with_a_remark_may_stand_beside_a_plain_one(tmp_path):
    lines = "- {type} [X]({link})\n- {type} [X]({link}), as agreed"
    assert found(check([bundle(tmp_path, linked("uses", "/semantic/z.md", line=lines))])) == set()


def test_a_mirror_may_be_indented_and_end_in_crlf(tmp_path):
    files = linked("uses", "/semantic/z.md", line="  - {type}  [A [b] c]({link})  ")
    files["semantic/a.md"] = files["semantic/a.md"].replace("\n", "\r\n")
    assert found(check([bundle(tmp_path, files)])) == set()


@pytest.mark.parametrize("part", ["semantic/a.md", "semantic"])
def test_a_part_of_a_bundle_is_held_to_the_bundles_configuration(part, tmp_path):
    folder = bundle(tmp_path, linked("farm:eats", f"urn:mif:{OTHER_ID[:-1]}0"), TYPES)
    assert found(check([folder / part])) == {"error registry/custom-types-are-declared"}


def test_a_hidden_memory_does_not_escape_the_revision(tmp_path):
    result = check([bundle(tmp_path, {".drafts/a.md": note("my-note")})])
    assert found(result) == {"error revisions/id-is-uuid"}


def test_a_users_own_settings_make_no_bundle_of_their_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    folder = bundle(tmp_path, {"export/a.md": note("my-note")})
    assert check([folder / "export"]).exports[0].revision == "1.1.0"


def test_the_old_type_keys_do_not_make_a_file_one_of_0_1(tmp_path):
    old = JSONLD.replace('"Concept"', '"Memory"').replace("conceptType", "memoryType")
    result = check([bundle(tmp_path, {"semantic/a.jsonld": old.replace("550e8400-", "")})])
    assert [export.format for export in result.exports] == ["mif-1"]
    assert "error revisions/id-is-uuid" in found(result)


def test_a_vault_does_not_pass_as_the_1_4_that_it_declares(tmp_path):
    folder = bundle(tmp_path, {"semantic/a.memory.md": note("my-note")})
    (folder / "semantic/z.md").unlink()
    assert "error revisions/has-no-legacy-notes" in found(check([folder]))


def test_a_link_in_jsonld_names_a_memory_by_its_uuid(tmp_path):
    file = tmp_path / "a.jsonld"
    file.write_text(JSONLD.replace('"x"', '"[X](urn:mif:my-note)"'), "utf-8")
    assert found(check([file], revision="1.4")) == {"error revisions/concept-urn-has-uuid"}


@pytest.mark.parametrize(
    ("revision", "expected"), [("1.1", {"warning jsonld/free-form-data-expands"}), ("1.4", set())]
)
def test_extensions_are_plain_json_in_1_4(revision, expected, tmp_path):
    file = tmp_path / "a.jsonld"
    file.write_text(JSONLD.replace("}", ', "extensions": {"acme": {"id": 4}}}'), "utf-8")
    assert found(check([file], revision=revision)) == expected


def test_a_container_in_a_bundle_is_judged_however_little_is_left_of_it(tmp_path):
    result = check([bundle(tmp_path, {"all.corpus.json": "{}"})])
    assert found(result) == {"error container/envelope-shape"}


def test_edges_are_not_checked_against_a_faulty_registry(tmp_path):
    files = linked("farm:eats", "/semantic/z.md")
    result = check([bundle(tmp_path, files, TYPES.replace("farm", "FARM"))])
    assert found(result) == {"error registry/shape"}


@needs_corpus
def test_upstreams_example_bundle_is_clean_in_the_newest_revision():
    assert found(check([CORPUS / "mif" / "mif-spec-1.1" / "examples"], revision="1.4.2")) == set()


def test_a_target_of_1_4_never_has_to_accept_what_only_1_1_allows(tmp_path):
    wrong = []
    for number, case in enumerate(MIF.cases):
        if not revisions.applies_to(case, MIF.spec, "1.4.2"):
            continue
        if any(_only_1_1_allows(step, tmp_path / str(number)) for step in case.steps):
            wrong.append(case.id)
    assert wrong == []


def _only_1_1_allows(step, folder):
    source = step.inputs.get("document")
    if step.op not in ("validate", "read", "convert", "import") or not source or "build" in source:
        return False
    if step.expect.get("status") == "rejected" or sources.is_from_earlier_step(source):
        return False
    path = folder / str(id(step)) / source.get("name", "input")
    sources.write(source, path, {})
    inspection = MIF.validator()(path, step.options.get("revision")).run()
    return inspection.valid and inspection.outlook == Outlook("1.4.2", would_pass=False)
