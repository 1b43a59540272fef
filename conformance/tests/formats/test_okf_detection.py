"""`check` tells an OKF bundle from a MIF bundle, and from other folders of Markdown."""

import os

import pytest

import exports
from exports import IDS, TIME, write, zipped
from memconform.catalogue import sources
from memconform.checking.check import check
from memconform.registry import format_named
from support import command, write_memory

LISTING = "# Routes\n\n* [Ferry](ferry.md) - The morning crossing.\n"
DECLARED = f'---\nokf_version: "0.2"\n---\n\n{LISTING}'
GENERATED = f"generated: {{ by: purser/2.1, at: {TIME} }}"


def page(*lines, body="Nine."):
    return "\n".join(["---", *lines, "---", "", body, ""])


TYPED = page("type: Route", "title: Ferry")
NOTE = page("type: note", "title: Ferry")
CONCEPT = page("type: Route", GENERATED)


def fill(folder, files):
    for name, content in files.items():
        write(folder / name, content)
    return folder


def found(folder, format=None):
    """The exit status, and each export as its place, its format and its verdict."""
    result = check([folder], format and format_named(format))
    listed = [(os.path.relpath(one.path, folder), one.format, one.valid) for one in result.exports]
    return result.exit_status, listed


BUNDLES = {
    "a declared version": {"index.md": DECLARED, "ferry.md": TYPED},
    "a listing and types": {"index.md": LISTING, "ferry.md": TYPED},
    "a log and types": {"log.md": "## 2026-03-01\n* Added.\n", "ferry.md": TYPED},
    "a family": {"ferry.md": CONCEPT, "quays/north.md": TYPED},
    "the fields of 0.1": {"a.md": page("type: Route", "resource: x:y", f"timestamp: {TIME}")},
    "a family beside an id": {"index.md": LISTING, "a.md": page("id: a", "type: A", GENERATED)},
    "two folders": {"routes/ferry.md": CONCEPT, "quays/north.md": CONCEPT},
    "types with a capital": {"ferry.md": TYPED, "bus.md": page("type: Bus Route", "owner: me")},
    "descriptions": {"a.md": page("type: route", "title: Ferry", "description: It sails.")},
    "types in two folders": {"routes/ferry.md": TYPED, "quays/old/north.md": TYPED},
    "a type above two listings": {
        "ferry.md": TYPED,
        **{f"{name}/index.md": LISTING for name in "ab"},
        **{f"{name}/ferry.md": TYPED for name in "ab"},
    },
    "a link from the root": {
        "routes/index.md": LISTING,
        "routes/ferry.md": page("type: Route", GENERATED, body="[Bus](/routes/bus.md)"),
    },
}


@pytest.mark.parametrize("files", BUNDLES.values(), ids=BUNDLES)
def test_a_bundle_is_found_without_a_flag(files, tmp_path):
    fill(tmp_path / "in", files)
    assert found(tmp_path / "in") == (0, [(".", "okf", True)])
    assert found(tmp_path) == (0, [("in", "okf", True)])
    assert check([zipped(tmp_path / "in")]).exit_status == 0


@pytest.mark.parametrize("name", ["bus.md", "README.md", "docs/guide.md", "deep/er/API.md"])
@pytest.mark.parametrize("files", BUNDLES.values(), ids=BUNDLES)
def test_every_page_in_a_bundle_is_held_to_it(files, name, tmp_path):
    fill(tmp_path, files | {name: "Ten.\n"})
    assert found(tmp_path) == (1, [(".", "okf", False)])


def test_check_gives_each_bundle_of_the_cases_its_verdict(tmp_path):
    """Without the flag it may give none, but never the wrong one."""
    for number, case in enumerate(case for case in format_named("okf").cases if case.verdict):
        folder = tmp_path / str(number)
        sources.write(case.steps[-1].inputs["document"], folder, {})
        status = 1 if case.verdict == "invalid" else 0
        assert found(folder, "okf")[0] == status, case.id
        assert found(folder)[0] in (status, 2), case.id


def test_a_bundle_that_was_opened_in_obsidian_is_still_found(tmp_path):
    fill(tmp_path, {"ferry.md": TYPED, ".obsidian/app.json": "{}"})
    assert found(tmp_path) == (0, [(".", "okf", True)])


def test_a_readme_can_be_left_out(tmp_path):
    fill(tmp_path, {"index.md": DECLARED, "ferry.md": TYPED, "README.md": "# Our harbour\n"})
    assert command("memconform", "check", tmp_path, "--exclude", "README.md").status == 0


def test_bundles_side_by_side_keep_their_own_revisions(tmp_path):
    fill(tmp_path / "old", {"index.md": DECLARED.replace("0.2", "0.1"), "ferry.md": TYPED})
    fill(tmp_path / "new", {"index.md": LISTING, "ferry.md": CONCEPT})
    exports.typed_bundle(tmp_path / "mif")
    write(tmp_path / "README.md", "# Our exports\n")
    result = check([tmp_path])
    assert result.exit_status == 0
    assert [one.revision for one in result.exports] == ["1.1.0", "0.2", "0.1"]


@pytest.mark.parametrize("index", [LISTING, DECLARED], ids=["listed", "declared"])
def test_bundles_deep_in_two_folders_are_not_joined(index, tmp_path):
    for place in ("2025/march", "2026/april"):
        fill(tmp_path / place, {"index.md": index, "ferry.md": CONCEPT})
    write(tmp_path / "README.md", "# Our exports\n")
    assert found(tmp_path) == (0, [("2025/march", "okf", True), ("2026/april", "okf", True)])


def test_loose_concepts_do_not_pull_a_declared_bundle_into_one_with_them(tmp_path):
    fill(tmp_path, {"a/ferry.md": CONCEPT, "b/ferry.md": CONCEPT})
    fill(tmp_path / "c", {"index.md": DECLARED, "ferry.md": TYPED})
    assert found(tmp_path) == (0, [(name, "okf", True) for name in "abc"])


def test_a_nested_declaration_is_a_fault_and_starts_no_bundle(tmp_path):
    fill(tmp_path, {"index.md": DECLARED, "ferry.md": TYPED, "quays/index.md": DECLARED})
    assert found(tmp_path) == (1, [(".", "okf", False)])


def test_one_file_is_a_concept_only_if_it_plainly_is(tmp_path):
    assert found(write(tmp_path / "a.md", CONCEPT)) == (0, [(".", "okf", True)])
    assert found(write(tmp_path / "a.md", TYPED)) == (2, [])
    assert "--format okf" in check([tmp_path / "a.md"]).problems[0].message


OTHERS = {
    "plain pages": {"index.md": LISTING, "ferry.md": "Nine.\n"},
    "pages with titles": {"index.md": LISTING, "ferry.md": page("title: Ferry")},
    "notes with types": {"ferry.md": NOTE, "bus.md": NOTE},
    "a few types among notes": {"ferry.md": TYPED, "a.md": "Milk.\n", "b.md": "Rope.\n"},
    "a home page": {"index.md": "# Home\n\nWelcome.\n\nSee [this](ferry.md).\n", "a.md": NOTE},
    "a site": {"index.md": LISTING, "ferry.md": page("type: docs", "weight: 2")},
    "a site with settings": {"index.md": LISTING, "ferry.md": TYPED, "_config.yml": "a: 1\n"},
    "docs": {"docs/index.md": LISTING, "docs/ferry.md": TYPED},
    "an Obsidian vault": {"index.md": LISTING, "ferry.md": NOTE, ".obsidian/app.json": "{}"},
    "notes with one concept": {"a.md": CONCEPT, "b.md": "Milk.\n", "c.md": "Rope.\n"},
}


@pytest.mark.parametrize("files", OTHERS.values(), ids=OTHERS)
def test_other_folders_of_markdown_are_not_taken(files, tmp_path):
    assert found(fill(tmp_path, files)) == (2, [])


@pytest.mark.parametrize("make", [exports.ombre_store, exports.workspace, exports.brain])
def test_an_index_and_types_take_no_folder_from_another_format(make, tmp_path):
    make(tmp_path)
    fill(tmp_path, {"index.md": LISTING, "log.md": "## 2026-03-01\n* Added.\n"})
    fill(tmp_path / "Notes", {"index.md": LISTING, "a.md": TYPED, "b.md": TYPED})
    fill(tmp_path / "People", {"index.md": LISTING, "a.md": page("type: person", CREATED)})
    _, listed = found(tmp_path)
    assert [format for _, format, _ in listed] == [exports.FORMAT_OF[make]]


ID = f"id: {IDS[0]}"
CREATED = f"created: {TIME}"
FAULTY_MEMORIES = {
    "no id": page("type: semantic", CREATED),
    "no time": page(ID, "type: semantic"),
    "a wrong type": page(ID, "type: fact", CREATED),
    "only a type": page("type: episodic"),
    "a wrong type and no id": page("type: fact", CREATED),
    "a wrong type and no time": page(ID, "type: fact"),
    "a type in capitals": page("type: Semantic", "title: Ferry"),
    "all three": page("type: fact", "namespace: harbour/routes"),
    "a wrong type and a family": page(ID, "type: fact", CREATED, GENERATED),
}


@pytest.mark.parametrize("index", [None, LISTING, DECLARED], ids=["bare", "listed", "declared"])
@pytest.mark.parametrize("memory", FAULTY_MEMORIES.values(), ids=FAULTY_MEMORIES)
def test_a_faulty_mif_bundle_is_never_green(memory, index, tmp_path):
    fill(tmp_path, {"ferry.md": memory} | ({"index.md": index} if index else {}))
    status, listed = found(tmp_path)
    assert status != 0
    assert "okf" not in [format for _, format, _ in listed]
    assert found(tmp_path, "mif-1") == (1, [(".", "mif-1", False)])
    assert found(tmp_path, "okf") == (0, [(".", "okf", True)])


@pytest.mark.parametrize("memory", FAULTY_MEMORIES.values(), ids=FAULTY_MEMORIES)
def test_a_faulty_memory_under_a_declaration_could_be_either(memory, tmp_path):
    fill(tmp_path, {"index.md": DECLARED, "ferry.md": memory})
    result = check([tmp_path])
    assert result.exit_status == 2
    assert "--format okf, or --format mif-1" in result.problems[0].message


@pytest.mark.parametrize("name", ["no id", "only a type"])
def test_a_bundle_of_memories_without_ids_is_invalid_and_names_the_other_format(name, tmp_path):
    write(tmp_path / "ferry.md", FAULTY_MEMORIES[name])
    (export,) = check([tmp_path]).exports
    assert (export.format, export.valid) == ("mif-1", False)
    assert "--format okf" in export.looks_like


def test_a_mif_bundle_that_declares_okf_stays_mif(tmp_path):
    write(tmp_path / "index.md", DECLARED)
    for number in range(3):
        write_memory(tmp_path / f"{number}.md", id=IDS[number])
    assert found(tmp_path) == (0, [(".", "mif-1", True)])
    write(tmp_path / "ferry.md", TYPED)
    assert found(tmp_path) == (1, [(".", "mif-1", False)])


def test_a_few_memories_among_concepts_need_the_flag(tmp_path):
    exports.knowledge_bundle(tmp_path / "in")
    exports.typed_bundle(tmp_path / "in" / "inner")
    exports.v2_file(tmp_path)
    ran = command("memconform", "check", tmp_path)
    assert (ran.status, "--format okf" in " ".join(ran.stdout.split())) == (2, True)
    assert found(tmp_path, "okf") == (0, [("export.json", "mif-v2", True), ("in", "okf", True)])


def test_an_invalid_bundle_is_not_said_to_look_like_something_else(tmp_path):
    exports.knowledge_bundle(tmp_path, valid=False)
    (export,) = check([tmp_path], format_named("okf")).exports
    assert (export.valid, export.looks_like) == (False, None)
