"""A case file that takes entries from another version's, and older case files of MIF."""

import pytest

from memconform.catalogue.cases import with_shared_entries
from memconform.formats import mif_0_1, mif_1
from memconform.harness.case_files import load_case_files
from memref.io.errors import InputError

OTHER = """
version: 2
defaults: {roles: [validator]}
bases: {one: first, two: second}
cases:
  - {id: a, title: A, only: [markdown]}
  - {id: a, title: A again, only: [jsonld]}
  - {id: b, title: B, valid: old}
  - {id: added-later, title: C}
"""


@pytest.fixture
def resolved(tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "new/core.yaml").write_text(OTHER)
    (tmp_path / "new/chained.yaml").write_text("version: 2\nshares: new/core\n")
    return lambda **data: with_shared_entries(data, tmp_path / "old/core.yaml", tmp_path / "old")


def test_only_the_listed_entries_are_taken(resolved):
    own = {"id": "own", "title": "Own"}
    data = resolved(shares="new/core", cases=[{"shared": "b", "valid": "new"}, own, "a"])
    assert [entry["title"] for entry in data["cases"]] == ["B", "Own", "A", "A again"]
    assert data["cases"][0] == {"id": "b", "title": "B", "valid": "new"}


def test_defaults_and_bases_apply_unless_the_file_has_its_own(resolved):
    data = resolved(shares="new/core", bases={"two": "mine"})
    assert data["defaults"] == {"roles": ["validator"]}
    assert data["bases"] == {"one": "first", "two": "mine"}
    assert resolved(shares="new/core", defaults={})["defaults"] == {}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"shares": "new/core", "cases": ["misspelt"]}, "takes the entry misspelt"),
        ({"cases": ["a"]}, "takes the entry a"),
        ({"shares": "new/chained"}, "itself shares"),
    ],
)
def test_an_entry_that_cannot_be_taken_is_named(resolved, data, cause):
    with pytest.raises(InputError, match=cause):
        resolved(**data)


def test_a_shared_entry_starts_from_its_own_formats_bases():
    cases = {case.id: case for case in mif_1.FORMAT.cases + mif_0_1.FORMAT.cases}
    for format, name in (("mif-1", "note.md"), ("mif-0.1", "note.memory.md")):
        case = cases[f"{format}/core/minimal/markdown"]
        assert case.steps[0].inputs["document"]["name"] == name
        assert case.requirements == [f"{format}/core/minimal-is-valid"]


@pytest.mark.parametrize(
    ("format", "old", "new"),
    [
        (
            "mif-0.1",
            "{spelled: {id: a}, written: {/b/0: 'c+'}, sections: [D], mentions: [e]}",
            {
                "spelled": {"/id": "a", "/b/0": {"$pattern": "c+"}},
                "body_sections": ["D"],
                "contains": ["e"],
            },
        ),
        (
            "mif-1",
            "{memories: [{text: a}], count: 1, accounts_for: {b: c}}",
            {"migrated": [{"text": "a"}], "memory_count": 1, "accounts_for": {"b": "c"}},
        ),
    ],
)
def test_a_mif_case_file_of_version_1_is_translated(tmp_path, format, old, new):
    path = tmp_path / "saved.yaml"
    path.write_text(
        f"version: 1\nformat: {format}\ncases:\n"
        "  - {id: a, title: A, requirements: [keeps/id], roles: [reader], op: read,\n"
        f"     input: {{base: markdown}}, expect: {old}}}\n"
    )
    (case,) = load_case_files([path])
    assert case.steps[0].expect == new
