"""memlink against other people's files, its neighbours' files, and third parties' plugins."""

import json
import os
import shutil

import jsonschema_rs
import pytest

from memconform.catalogue import sources
from memconform.checking.survey import surveyed
from memconform.registry import all_formats
from memref.formats.memlink.plugins import PLUGINS
from memref.formats.memlink.record import SCHEMA
from memref.rules.memlink.validator import MemlinkValidator
from support import CORPUS, command, needs_corpus, with_result

UPSTREAM = CORPUS / "memlink" / "velnori-memlink"
FILES = UPSTREAM / "fixtures"
MEMLINK = all_formats()["memlink"]


def is_recognised(path):
    with surveyed(path) as survey:
        return any(export.format is MEMLINK for export in survey.exports)


PLUGIN = """
import json
from types import SimpleNamespace

class Base:
    name = "acme"
    capabilities = SimpleNamespace(emotion=EMOTION)
    def read(self, path): raise NotImplementedError
    def write(self, memories, path): raise NotImplementedError
    def validate(self, path): return []

class Reader(Base):
    def read(self, path):
        try:
            rows = [SimpleNamespace(**row) for row in json.loads((path / "acme.db").read_text())]
        except CAUGHT as error:
            return SimpleNamespace(memories=[], warnings=[str(error)])
        return SimpleNamespace(memories=rows, warnings=[])

class Writer(Base):
    def write(self, memories, path):
        rows = [vars(one) | {"valence": None, "arousal": None} for one in memories]
        plain = lambda value: getattr(value, "__dict__", None) or value.isoformat()
        (path / "acme.db").write_text(json.dumps(rows, default=plain))
        return []
"""


def run_plugin(folder, reference, emotion="False", caught="Exception"):
    (folder / "acme.py").write_text(PLUGIN.replace("EMOTION", emotion).replace("CAUGHT", caught))
    return with_result(folder, "run", "--import", reference, cwd=folder)


def failed(ran):
    entries = (entry for entry in ran.result["results"] if entry["outcome"] in ("fail", "error"))
    return {
        requirement.partition("/")[2] for entry in entries for requirement in entry["requirements"]
    }


@needs_corpus
@pytest.mark.parametrize(
    ("folder", "records", "errors"),
    [
        ("ombre_samples", 5, {"invalid-yaml.md": "ML004", "no-id.md": "ML002"}),
        ("openclaw_samples", 2, {}),
        ("test_edge_cases/duplicate", 2, {"b.md": "ML003"}),
        ("test_edge_cases/broken", 1, {"bad.md": "ML002"}),
        ("test_edge_cases/empty_body", 1, {}),
    ],
)
def test_upstream_folders(folder, records, errors):
    inspection = MemlinkValidator(FILES / folder).run()
    found = {
        os.path.split(one.path)[1]: one.message[-6:-1]
        for one in inspection.findings
        if one.severity != "info"
    }
    assert (inspection.records, found, inspection.valid) == (records, errors, not errors)


@needs_corpus
@pytest.mark.parametrize(
    ("plugin", "file", "records", "warnings"),
    [
        *((name, "array_format.json", 2, 0) for name in ("mem0", "zep")),
        *(
            (name, f"broken/{file}.json", 0, 1)
            for name in ("mem0", "zep")
            for file in ("empty", "invalid")
        ),
        *((name, "broken/partial_invalid.json", 1, 2) for name in ("mem0", "zep")),
        *((name, "conversations.json", 2, 1) for name in ("chatgpt", "claude_export")),
        ("mem0", "memories.json", 5, 0),
        ("zep", "facts.json", 5, 0),
        ("zep", "session_format.json", 3, 0),
    ],
)
def test_upstream_exports(plugin, file, records, warnings, tmp_path):
    shutil.copy(FILES / f"{plugin}_samples" / file, tmp_path)
    reading = PLUGINS[plugin].read(tmp_path)
    assert (len(reading.memories), len(reading.all_warnings())) == (records, warnings)


@needs_corpus
def test_our_schema_agrees_with_upstreams():
    schema = json.loads((UPSTREAM / "canonical-v1.schema.json").read_bytes())
    theirs = jsonschema_rs.Draft202012Validator(schema, validate_formats=True)
    values = [
        None,
        True,
        -1,
        0,
        0.5,
        1,
        2,
        "",
        "1",
        "active",
        "archived",
        "2026-03-01T09:30:00Z",
        "2026-03-01",
        {},
        [],
    ]
    values += [["a"], [1], {"format": "a"}, [{"type": "a"}]]
    values += [
        {"format": "a", "path": "b", key: one}
        for key in ("format", "path", "uri")
        for one in (None, 1, "c")
    ]
    values += [
        [{"target_id": "a", "type": "b", key: one}]
        for key in ("target_id", "type", "weight")
        for one in (None, 1, "c")
    ]
    records = [
        {"schema_version": "1", "id": "a", key: one}
        for key in [*schema["properties"], "own"]
        for one in values
    ]
    records += [*values, {"id": "a"}, {"schema_version": "1"}]
    assert [one for one in records if theirs.is_valid(one) != (SCHEMA.problem(one) is None)] == []


def documents_of(format, folder):
    for number, case in enumerate(case for case in format.cases if case.verdict):
        source = case.steps[-1].inputs["document"]
        if "build" not in source:
            sources.write(source, path := folder / str(number) / source.get("name", "input"), {})
            yield case, path


def test_valid_documents_are_recognised(tmp_path):
    valid = (
        (case, path) for case, path in documents_of(MEMLINK, tmp_path) if case.verdict != "invalid"
    )
    assert [case.id for case, path in valid if not is_recognised(path)] == []


@pytest.mark.parametrize(
    "format", [one for one in all_formats().values() if one != MEMLINK], ids=lambda one: one.id
)
def test_other_formats_documents_are_left_alone(format, tmp_path):
    assert [case.id for case, path in documents_of(format, tmp_path) if is_recognised(path)] == []


@needs_corpus
def test_other_formats_real_files_are_left_alone():
    paths = (
        path
        for folder in CORPUS.iterdir()
        if folder.name != "memlink"
        for path in folder.rglob("*")
    )
    assert [path for path in paths if is_recognised(path)] == []


def test_ordinary_markdown_is_left_alone(tmp_path):
    files = {
        "MEMORY.md": "# Memory\n\nHow the allocator works.\n",
        "memory/heap.md": "---\ntitle: The heap\n---\nText\n",
        "permanent/idea.md": "---\nid: 202603010930\ntype: permanent\ntags: [a]\n---\nText\n",
    }
    sources.write({"files": {name: {"text": text} for name, text in files.items()}}, tmp_path, {})
    assert [path for path in (tmp_path, *tmp_path.rglob("*")) if is_recognised(path)] == []


def test_a_store_inside_a_project_is_checked_without_the_projects_pages(tmp_path):
    bucket = "---\nid: 123456e78901\ntype: dynamic\nvalence: 0.5\narousal: 0.3\n---\nText"
    files = {"docs/guide.md": {"text": "# Guide\n"}, "buckets/dynamic/a.md": {"text": bucket}}
    sources.write({"files": files}, tmp_path / "project", {})
    ran = with_result(tmp_path, "check", tmp_path / "project")
    assert (ran.status, ran.result["findings"], ran.result["subjects"][0]["records"]) == (0, [], 1)


def test_a_plugin_that_declares_what_it_drops_conforms_by_its_entry_point(tmp_path):
    (about := tmp_path / "acme-1.0.dist-info").mkdir()
    (about / "METADATA").write_text("Name: acme\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text("[memlink.readers]\nacme = acme:Reader\n")
    ran = run_plugin(tmp_path, "memlink.readers:acme")
    levels = {("reader", "schema"), ("writer", "schema"), ("converter", "roundtrip")}
    assert (ran.status, ran.reached()) == (0, {("memlink", *level) for level in levels})
    fates = [entry["fields"]["fates"] for entry in ran.result["results"] if "fields" in entry]
    assert ({"valence": "reported"} in fates, {"tags": "survives"} in fates) == (True, True)


def test_a_plugin_that_raises_and_overstates_fails_for_just_that(tmp_path):
    ran = run_plugin(tmp_path, "acme:Writer", emotion="True", caught="OSError")
    lies = {"report/capabilities-hold", "keeps/valence", "keeps/arousal"}
    assert (ran.status, failed(ran)) == (1, lies | {"read/never-raises", "read/warns"})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"memories": [], "warns": True}, {"records_read": [], "warns": True}),
        ({"mentions": ["a"], "sound": []}, {"bodies_contain": ["a"], "sound": []}),
        (
            {"name_cut_from": "abc", "memories": [{"body": "abc"}]},
            {"records_read": [{"name": {"$start_of": "abc", "$cut_at": 60}, "body": "abc"}]},
        ),
        ({"name_shortened_from": "abc"}, {"records_read": [{"name": {"$start_of": "abc"}}]}),
        ({"warns": "if-empty"}, {"warns_or_reads": True}),
        (
            {"issue": {"code": ["ML002"]}, "no_issue": ["info"], "notices": {"type": "ML401"}},
            {
                "diagnosis": {
                    "has": {"code": ["ML002"]},
                    "has_no": ["info"],
                    "codes_of_losses": {"type": "ML401"},
                }
            },
        ),
        (
            {"native_keys": {}, "native_lists": ["a"], "native_sorted": ["b"]},
            {"native_record": {"keys": {}, "lists": ["a"], "sorted": ["b"]}},
        ),
        ({"native_within": {"a": [1, 2]}}, {"native_record": {"within": {"a": [1, 2]}}}),
        (
            {"holds": {"*": ["a"]}, "contained": True},
            {"files_contain": {"*": ["a"]}, "stays_inside": True},
        ),
        (
            {"survives": ["id"], "accounted": ["name"], "unaltered": ["body"]},
            {"comes_back": {"id": "always", "name": "or-reported", "body": "not-just-nearly"}},
        ),
        (
            {"native_survives": ["id"], "native_accounted": ["type"]},
            {"native_comes_back": {"id": "always", "type": "or-reported"}},
        ),
        ({"truthful": True}, {"loss_report": "truthful"}),
        ({"counted": True}, {"loss_report": "exact"}),
        ({"gated": True}, {"loss_report": "gated"}),
    ],
)
def test_expectations_of_version_1_are_upgraded(old, new):
    assert MEMLINK.upgrade_expect(old) == new


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("created: 2026-03-01T17:30:00+08:00", "created: 2026-03-01T09:30:00"),
        ("# ask Ada first", ""),
        ("metadata: {memlink: {original: {why: Asked twice}}}", "metadata: {memlink: {}}"),
    ],
)
def test_compare_sees_what_a_note_loses_outside_its_fields(before, after, tmp_path):
    for name, line in (("before", before), ("after", after)):
        note = {"text": f"---\nname: Ferry\n{line}\n---\nAt nine.\n"}
        sources.write({"files": {"memory/ferry.md": note}}, tmp_path / name, {})
    folders = [tmp_path / "before", tmp_path / "after"]
    assert command("memconform", "compare", *folders, "--format", "memlink").status == 1
