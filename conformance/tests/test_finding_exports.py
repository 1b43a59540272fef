"""`check` finds every export under a path, and accounts for every other file."""

import itertools
import os
import random
import zipfile
from collections import Counter
from pathlib import Path

import pytest

import exports
from exports import BUCKET, FORMAT_OF, IDS, TIME, v2_document, v2_memory, write, zipped
from memconform.checking.check import check
from memconform.checking.survey import surveyed
from memconform.registry import all_formats, format_named
from memref.io import limits
from support import CORPUS, command, needs_corpus, write_memory

HARMLESS = {
    "LICENSE": "Free to use.\n",
    "README.md": "# Our exports\n",
    "CHANGELOG.md": "# Changes\n",
    "docs/guide.md": "---\ntitle: Guide\n---\nRead on.\n",
    "LICENSE-APACHE.md": "Free to use.\n",
    "context.jsonld": '{"@context": {"content": "https://example.com/content"}}',
    "memory.schema.json": '{"$schema": "https://json-schema.org/schema", "type": "object"}',
    ".vscode/settings.json": '{"editor.tabSize": 2,} // ours\n',
    ".photo.png.icloud": b"bplist00",
    "logo.png": b"\x89PNG\r\n\x1a\n\0",
    "make.py": "print('exported')\n",
    "package.json": '{"name": "exports", "description": "text"}',
    "tides.csv": "day,high\nMonday,09:10\n",
    "todo.txt": "Buy rope.\n",
    ".gitignore": "*.tmp\n",
    ".github/workflows/check.yml": "on: push\n",
}
DOUBTFUL = {
    "cut.json": '{\n "memories": [\n  {\n   "id": "3f2b",\n   "content": "Likes co',
    "empty.json": "",
    "error.json": '{"error": "rate limited"}',
    "mem0.json": '{"results": [{"id": "1", "memory": "Likes tea."}]}',
    "rows.jsonl": '{"content": "Likes tea."}\n',
    "rows.csv": "id,memory\n1,Likes tea.\n",
    "changes.db": b"SQLite format 3\0",
    "backup.tar.gz": b"\x1f\x8b\x08\0",
    "damaged.zip": b"PK\x03\x04 and no more",
    "export.json.part": '{"mif_v',
    ".memories.json": '{"memories": [',
    "cut.yaml": "- id: a\n  name: Tea\n  sch",
    "zeros.yaml": b"\0" * 64,
    "user-context.jsonld": '{"@context": "https://mif-sp',
    "denied.json": '{"detail": "Not authenticated"}',
    "typed.json": '{"$schema": "https://json-schema.org/schema", "memories": [{"id": "1", "cont',
    "quoting.json": '[{"content": "Use this.", "x": {"$schema": "https://json-schema.org/s"}}]',
    ".old.json": '{"generator": {"name": "acme"}, "mif_ver',
    "null.json": "null",
    "stored.md": "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 3\n",
    ".tide.md.icloud": b"bplist00",
    "backup.gpg": "-----BEGIN PGP MESSAGE-----\n",
}
DOUBTFUL_MARKDOWN = {"cut.md": "---\nid: 3f2b8c", "empty.md": "", "MEMORY.md": "Likes tea.\n"}
UNMARKED_BUNDLES = (exports.typed_bundle, exports.linked_bundle)


def found(result, root):
    """Each export as its place, its format and its verdict."""
    return {(os.path.relpath(one.path, root), one.format, one.valid) for one in result.exports}


def rules(result):
    """How often each rule is broken, be it with an error or a warning."""
    return Counter(one.requirement for one in result.findings if one.severity != "info")


def doubtful(result):
    return [Path(file.path).name for file in result.unchecked if file.may_be_memory]


def test_the_exports_of_these_tests_cover_every_format():
    assert set(FORMAT_OF.values()) == set(all_formats())


@pytest.mark.parametrize("valid", [True, False])
@pytest.mark.parametrize("make", FORMAT_OF)
def test_each_export_alone(make, valid, tmp_path):
    make(tmp_path, valid)
    result = check([tmp_path])
    assert [(one.format, one.valid) for one in result.exports] == [(FORMAT_OF[make], valid)]
    assert result.exit_status == (0 if valid else 1)


@pytest.mark.parametrize("outer", FORMAT_OF)
def test_an_export_inside_one_of_another_format_keeps_its_findings(outer, tmp_path):
    outer(tmp_path / "alone")
    of_outer = rules(check([tmp_path / "alone"]))
    for inner, valid in itertools.product(FORMAT_OF, [True, False]):
        if FORMAT_OF[inner] == FORMAT_OF[outer]:
            continue
        if outer is exports.knowledge_bundle and inner in UNMARKED_BUNDLES:
            continue  # the whole could be one bundle of either format, and so gets no verdict
        whole = tmp_path / f"{inner.__name__}-{valid}"
        outer(whole)
        inner(whole / "inner", valid)
        result = check([whole])
        together = rules(result)
        del together["mif-1/bundle/has-no-legacy-files"]  # which is true of the bundle
        assert together == of_outer + rules(check([whole / "inner"])), whole.name
        assert (len(result.exports), result.exit_status) == (2, 0 if valid else 1), whole.name


def grow(folder, draw, depth, parts):
    """Fill a folder with exports, other files, folders and zips. Notes each part in `parts`."""
    for name in draw.sample(sorted(HARMLESS), 2):
        write(folder / name, HARMLESS[name])
    if draw.random() < 0.06:
        name, content = draw.choice(sorted(DOUBTFUL.items()))
        write(folder / name, content)
        parts.append((None, name))
    for number in range(draw.randint(1, 3)):
        child = folder / f"{draw.choice(['a', 'z', 'Ä b', '.a'])}{number}"
        if depth and draw.random() < 0.4:
            grow(folder / f"group{number}", draw, depth - 1, parts)
            child = folder / f"group{number}"
        else:
            make = draw.choice(list(FORMAT_OF))
            valid = draw.random() < 0.85
            make(child, valid)
            parts.append((FORMAT_OF[make], valid))
        if draw.random() < 0.25:
            zipped(child, wrapped=draw.random() < 0.5)


def every_file(name, source):
    """The names of the files in a folder or a zip, with those in each zip in place of it."""
    if isinstance(source, Path) and source.is_dir():
        for child in source.iterdir():
            yield from every_file(f"{name}/{child.name}", child)
    elif name.endswith(".zip") and zipfile.is_zipfile(source):
        with zipfile.ZipFile(source) as archive:
            for entry in archive.namelist():
                if not entry.endswith("/"):
                    yield from every_file(f"{name}/{entry}", archive.open(entry))
    else:
        yield name


@pytest.mark.parametrize("seed", range(40))
def test_the_whole_is_green_exactly_when_each_part_is(seed, tmp_path):
    parts = []
    grow(tmp_path, random.Random(seed), 2, parts)
    result = check([tmp_path])

    judged = [(export.format, export.valid) for export in result.exports]
    assert Counter(judged + [(None, name) for name in doubtful(result)]) == Counter(parts)
    assert (result.exit_status == 0) == all(valid is True for _, valid in parts)

    with surveyed(tmp_path) as survey:
        accounted = [leftover.path for leftover in survey.leftovers]
        for export in survey.exports:
            accounted += export.files + export.attachments
        names = sorted(Path(survey.shown(path)).as_posix() for path in accounted)
    assert names == sorted(every_file(tmp_path.as_posix(), tmp_path))


def test_an_ombre_folder_does_not_hide_a_bundle(tmp_path):
    exports.ombre_store(tmp_path / "ombre")
    write_memory(tmp_path / "mif" / "a.md", id=IDS[0], content="Nine.")
    write_memory(tmp_path / "mif" / "b.md", id=IDS[0], content="Ten.")
    write(tmp_path / "mif" / "c.md", "No front matter.\n")
    result = check([tmp_path])
    assert found(result, tmp_path) == {("mif", "mif-1", False), ("ombre", "memlink", True)}
    assert set(rules(result)) == {"mif-1/bundle/ids-are-unique", "mif-1/bundle/concepts-have-type"}


@pytest.mark.parametrize("pack", [lambda folder: folder, zipped], ids=["folder", "zip"])
def test_each_bundle_is_held_to_the_revision_that_it_declares(pack, tmp_path):
    write(tmp_path / "in" / "LICENSE", HARMLESS["LICENSE"])
    exports.marked_bundle(tmp_path / "in" / "new", valid=False)
    write_memory(tmp_path / "in" / "old" / "a.md", id="my-note")
    exports.v2_file(tmp_path / "in")
    result = check([pack(tmp_path / "in")])
    assert {(one.revision, one.valid) for one in result.exports} == {
        ("1.4.2", False),
        ("1.1.0", True),
        ("2.0", True),
    }


@pytest.mark.parametrize("outputs", ["", "--json", "--markdown", "--html", "--junit", "--sarif"])
def test_every_output_names_the_revision_and_what_was_not_checked(outputs, tmp_path):
    exports.marked_bundle(tmp_path / "in" / "bundle")
    write(tmp_path / "in" / "ben.json", DOUBTFUL["cut.json"])
    flags = [outputs, "out"] if outputs else []
    ran = command("memconform", "check", "in", *flags, cwd=tmp_path)
    text = (tmp_path / "out").read_text("utf-8") if outputs else ran.stdout
    assert (ran.status, "ben.json" in text, "1.4.2" in text) == (2, True, True)


def test_cut_files_beside_a_valid_export_earn_no_certificate(tmp_path):
    exports.v2_file(tmp_path / "in")
    for name in ("cut.json", "empty.json", "error.json"):
        write(tmp_path / "in" / name, DOUBTFUL[name])
    ran = command("memconform", "check", "in", "--strict", "--attest", "c.json", cwd=tmp_path)
    assert (ran.status, (tmp_path / "c.json").exists()) == (2, False)
    assert all(name in ran.stdout for name in ("cut.json", "empty.json", "error.json"))


@pytest.mark.parametrize("name", DOUBTFUL | DOUBTFUL_MARKDOWN)
def test_what_may_be_memory_data_prevents_a_pass_but_not_a_failure(name, tmp_path):
    write(tmp_path / name, (DOUBTFUL | DOUBTFUL_MARKDOWN)[name])
    for valid, status in ((True, 2), (False, 1)):
        exports.v2_file(tmp_path, valid)
        result = check([tmp_path])
        assert (result.exit_status, doubtful(result)) == (status, [name])


@pytest.mark.parametrize("make", FORMAT_OF)
def test_a_project_s_own_files_prevent_nothing(make, tmp_path):
    make(tmp_path / "data")
    alone = rules(check([tmp_path / "data"]))
    for name, content in HARMLESS.items():
        write(tmp_path / name, content)
    result = check([tmp_path])
    assert (result.exit_status, rules(result)) == (0, alone)
    assert check([*tmp_path.glob("[!.d]*"), tmp_path / "data"]).exit_status == 0


@pytest.mark.parametrize(("content", "status"), [('[{"id": 1, "v": "Tea"}]', 2), ('{"id": 1}', 0)])
def test_a_list_of_records_inside_an_export_may_be_memory_data(content, status, tmp_path):
    exports.typed_bundle(tmp_path)
    write(tmp_path / "rest.json", content)
    assert check([tmp_path]).exit_status == status


def test_our_own_outputs_are_no_memory_data(tmp_path):
    exports.v2_file(tmp_path)
    flags = ["--json", "r.json", "--markdown", "r.md", "--sarif", "s.json", "--junit", "r.xml"]
    assert command("memconform", "check", ".", *flags, cwd=tmp_path).status == 0
    assert (check([tmp_path]).exit_status, len(check([tmp_path]).unchecked)) == (0, 4)


def test_a_page_beside_a_bundle_without_a_mark_may_have_lost_its_front_matter(tmp_path):
    write_memory(tmp_path / "notes" / "a.md")
    write(tmp_path / "other" / "b.md", "Ten.\n")
    assert doubtful(check([tmp_path])) == ["b.md"]
    assert check([tmp_path], format_named("mif-1")).exit_status == 1
    (tmp_path / "notes" / ".mif").mkdir()
    assert check([tmp_path]).exit_status == 0


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="needs POSIX")
def test_an_unreadable_folder_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_memory(Path("in/ferry.md"))
    Path("in/private").mkdir()
    assert check([Path("in")]).exit_status == 0
    with exports.locked(Path("in/private")):
        result = check([Path("in")])
    assert (result.exit_status, doubtful(result)) == (2, ["private"])
    assert found(result, ".") == {("in", "mif-1", True)}


def test_links(tmp_path):
    exports.typed_bundle(tmp_path / "v2")
    (tmp_path / "latest").symlink_to("v2")
    assert found(check([tmp_path]), tmp_path) == {("v2", "mif-1", True)}
    (tmp_path / "gone.json").symlink_to("nowhere")
    assert doubtful(check([tmp_path])) == ["gone.json"]


def test_a_bundle_in_folders_of_its_own_naming_is_one_export(tmp_path):
    write_memory(tmp_path / "work" / "a.md", id=IDS[0], content="Nine.")
    write_memory(tmp_path / "home" / "b.md", id=IDS[0], content="Ten.")
    assert found(check([tmp_path]), tmp_path) == {(".", "mif-1", False)}


def test_two_copies_of_a_bundle_are_two_exports(tmp_path):
    for name in ("monday", "tuesday"):
        write_memory(tmp_path / name / "a.md", id=IDS[0], content=name)
    expected = {("monday", "mif-1", True), ("tuesday", "mif-1", True)}
    assert found(check([tmp_path]), tmp_path) == expected


@pytest.mark.parametrize("inside", ["", "semantic"])
def test_a_folder_with_a_bundle_s_layout_is_not_split_into_copies(inside, tmp_path):
    if not inside:
        write(tmp_path / "index.md", "# Index\n")
    for name in ("home", "work"):
        write_memory(tmp_path / inside / name / "a.md", id=IDS[0], content=name)
    assert found(check([tmp_path]), tmp_path) == {(".", "mif-1", False)}


def test_a_bundle_s_own_name_changes_nothing(tmp_path):
    exports.typed_bundle(tmp_path / "docs")
    write(tmp_path / "docs" / "other" / "c.md", "No front matter.\n")
    assert found(check([tmp_path]), tmp_path) == {("docs", "mif-1", False)}


def test_a_cut_memory_is_no_ordinary_note_of_a_vault(tmp_path):
    exports.vault(tmp_path)
    write(tmp_path / "cut.md", DOUBTFUL_MARKDOWN["cut.md"])
    assert doubtful(check([tmp_path])) == ["cut.md"]


def test_a_journal_goes_with_its_pack(tmp_path):
    exports.pack(tmp_path)
    write(tmp_path / "sea.laplaspack-shm", b"\0" * 32)
    write(tmp_path / "gone.laplaspack-wal", b"\0" * 32)
    assert doubtful(check([tmp_path])) == ["gone.laplaspack-wal"]


def test_a_memory_above_a_bundle_does_not_move_its_root(tmp_path):
    write_memory(tmp_path / "loose.md", id=IDS[0], content="Other.")
    exports.linked_bundle(tmp_path / "bundle")
    assert found(check([tmp_path]), tmp_path) == {(".", "mif-1", True), ("bundle", "mif-1", True)}


@pytest.mark.parametrize("name", ["0.md", "z.md"])
def test_one_file_among_many_keeps_its_format_wherever_it_stands(name, tmp_path):
    for number in range(1, 251):
        write(tmp_path / "dynamic" / f"{number}.md", BUCKET.format(id=f"b{number}", text="Nine."))
    write_memory(tmp_path / "dynamic" / name, created="soon")
    result = check([tmp_path])
    assert found(result, tmp_path) == {(".", "memlink", True), ("dynamic", "mif-1", False)}
    assert [export.records for export in result.exports] == [250, 1]


@pytest.mark.parametrize("names", [("a", "b"), ("c", "b")])
def test_the_order_of_json_ld_files_changes_no_verdict(names, tmp_path):
    url = "https://mif-spec.dev/schema/context.jsonld"
    contexts = [url, {"@version": 1.1, "@import": url}]
    for name, context, id in zip(names, contexts, IDS, strict=False):
        memory = {"@context": context, "@type": "Concept", "@id": f"urn:mif:{id}"}
        memory.update(conceptType="semantic", created=TIME, content="Nine.")
        write(tmp_path / f"{name}.jsonld", memory)
    (export,) = check([tmp_path]).exports
    assert (export.valid, export.records) == (True, 2)


@pytest.mark.parametrize("place", [".old.md", ".claude/memories/a.md", ".mif/kept/a.md"])
def test_a_hidden_memory_is_checked(place, tmp_path):
    exports.marked_bundle(tmp_path)
    write_memory(tmp_path / place, created="soon")
    assert [export.valid for export in check([tmp_path]).exports] == [True, False]


@pytest.mark.parametrize("valid", [True, False])
def test_naming_a_format_hides_no_other_export(valid, tmp_path):
    exports.typed_bundle(tmp_path / "bundle")
    exports.v2_file(tmp_path, valid)
    for id in ("mif-1", "mif-v2"):
        result = check([tmp_path], format_named(id))
        expected = {("bundle", "mif-1", True), ("export.json", "mif-v2", valid)}
        assert found(result, tmp_path) == expected


def test_a_folder_with_nothing_in_the_named_format_is_held_to_it(tmp_path):
    exports.ombre_store(tmp_path)
    (export,) = check([tmp_path], format_named("mif-1")).exports
    assert (export.valid, export.looks_like.startswith("memlink")) == (False, True)
    assert check([tmp_path], format_named("laplaspack")).exit_status == 2


def test_several_paths_are_checked_apart_and_once(tmp_path):
    exports.typed_bundle(tmp_path / "a")
    exports.typed_bundle(tmp_path / "b")
    assert len(check([tmp_path / "a", tmp_path / "b", tmp_path]).exports) == 2
    (tmp_path / "c").mkdir()
    assert check([tmp_path / "a", tmp_path / "c"]).exit_status == 2


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.mif.json", v2_document()),
        ("a.lmd", ""),
        ("memories.json", []),
        ("REMEMBER.md", ""),
        ("MEMORY.md", "# Memory Index\n"),
        (".mif/config.yaml", "conformance_level: 1\n"),
    ],
)
def test_an_empty_export_is_valid_and_has_no_record(name, content, tmp_path):
    write(tmp_path / name, content)
    result = check([tmp_path])
    assert (result.exit_status, [export.records for export in result.exports]) == (0, [0])


def test_a_memory_in_both_forms_is_one_record(tmp_path):
    source = write_memory(tmp_path / "a.md")
    command("memref", "mif", "convert", source, tmp_path / "a.jsonld")
    (export,) = check([tmp_path]).exports
    assert (export.valid, export.records, len(list(tmp_path.iterdir()))) == (True, 1, 2)


def test_zips_in_zips_end_at_a_limit(tmp_path):
    exports.v2_file(tmp_path / "0", valid=False)
    statuses = []
    for depth in range(9):
        archive = zipped(tmp_path / str(depth))
        statuses.append(check([archive]).exit_status)
        (tmp_path / str(depth + 1)).mkdir()
        archive.rename(tmp_path / str(depth + 1) / archive.name)
    assert statuses == [1] * 8 + [2]


def test_the_zips_of_a_folder_share_one_limit(tmp_path):
    for name in "ab":
        write(tmp_path / name / "a.json", v2_document(v2_memory(0, content="x" * 60_000)))
        zipped(tmp_path / name)
    with limits.applied(limits.Limits(document_bytes=100_000)):
        assert doubtful(check([tmp_path])) == ["b.zip"]


def test_names_in_a_zip_are_read_as_zipfile_reads_them(tmp_path):
    archive = tmp_path / "a.zip"
    with zipfile.ZipFile(archive, "w") as file:
        file.write(write_memory(tmp_path / "a.md", content="See [it](/café.md)."), "a.md")
        file.write(write_memory(tmp_path / "b.md"), "cafX.md")
    archive.write_bytes(archive.read_bytes().replace(b"cafX", "café".encode("cp437")))
    assert rules(check([archive])) == {}


@pytest.mark.parametrize("plugin", ["canonical", "ombre", "openclaw"])
def test_what_memref_converts_a_workspace_to_is_recognised(plugin, tmp_path):
    exports.workspace(tmp_path / "in")
    command("memref", "memlink", "convert", "in", "out", "--to", plugin, cwd=tmp_path)
    result = check([tmp_path / "out"])
    assert [(one.format, one.valid, one.records) for one in result.exports] == [
        ("memlink", True, 2)
    ]
    assert result.exit_status == 0


@needs_corpus
@pytest.mark.parametrize(
    ("place", "format", "valid"),
    [
        ("mif/mif-spec-0.1.0/examples", "mif-0.1", True),
        ("mif/mif-spec-1.1/examples", "mif-1", True),
        ("mif/mif-spec-1.1/docs/examples/memories", "mif-1", True),
        ("mif/mif-spec-1.1/profiles", "mif-1", True),
        ("mif/mif-spec-1.1/test/temporal", "mif-1", True),
        ("mif/mif-docs-plugin/docs", "mif-1", False),
        ("mif/mnemonic", "mif-0.1", False),
        ("mif/ontologies", "mif-1", True),
        ("memlink/velnori-memlink/fixtures/ombre_samples", "memlink", False),
        ("memlink/velnori-memlink/fixtures/openclaw_samples", "memlink", True),
        ("memlink/velnori-memlink/fixtures/test_edge_cases/duplicate", "memlink", False),
        ("laplaspack/laplaspack-00ae9ce", "laplaspack", True),
        ("okf", "okf", True),
        ("remember", "remember", True),
    ],
)
def test_other_people_s_folders(place, format, valid):
    result = check([CORPUS / place])
    assert {(export.format, export.valid) for export in result.exports} == {(format, valid)}
    assert result.exit_status == (0 if valid else 1)


@pytest.mark.parametrize("text", ["", "---\nid: 3f2b8c", "\0" * 64])
@pytest.mark.parametrize("name", ["notice-period.md", "NDA.md", "docs/tide.md"])
def test_no_name_excuses_a_damaged_page_in_a_bundle(name, text, tmp_path):
    exports.typed_bundle(tmp_path)
    write(tmp_path / "procedural" / name, text)
    assert check([tmp_path]).exit_status != 0


def test_a_memory_whose_name_begins_as_a_project_s_page_is_held_to_the_rules(tmp_path):
    exports.typed_bundle(tmp_path)
    write(tmp_path / "procedural" / "license-renewal.md", "It lost its front matter.\n")
    assert found(check([tmp_path]), tmp_path) == {(".", "mif-1", False)}


def test_a_large_export_with_sorted_keys_is_found(tmp_path):
    document = v2_document(*map(v2_memory, range(1000)))
    document["vendor_extensions"] = {"acme": dict.fromkeys(IDS[:2000], 1)}
    write(tmp_path / "all.json", dict(sorted(document.items())))
    assert found(check([tmp_path]), tmp_path) == {("all.json", "mif-v2", True)}


def test_a_memory_that_brings_its_own_context_is_found(tmp_path):
    memory = {
        "@context": ["https://mif-spec.dev/schema/context.jsonld", {"@version": 1.1}],
        "@type": "Concept",
        "@id": f"urn:mif:{IDS[0]}",
        "conceptType": "semantic",
        "content": "Nine.",
        "created": TIME,
    }
    file = write(tmp_path / "a.jsonld", memory)
    assert found(check([file]), tmp_path) == {("a.jsonld", "mif-1", True)}
