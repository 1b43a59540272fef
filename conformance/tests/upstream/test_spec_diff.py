"""`memconform spec diff`."""

import json

import jsonschema
import pytest

from memconform.registry import all_formats, format_named
from support import CORPUS, command, needs_corpus, with_result

OUR_SCHEMA = format_named("mif-v2").spec.folder / "schemas" / "document.schema.json"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(
            content if isinstance(content, str) else json.dumps(content, indent=1), "utf-8"
        )


def diff(folder, old, new, *more, format="mif-v2"):
    return with_result(folder, "spec", "diff", "--format", format, old, new, *more, cwd=folder)


@needs_corpus
def test_mif_1_1_breaks_0_1_and_not_itself(tmp_path):
    old, new = (CORPUS / "mif" / f"mif-spec-{version}" / "schema" for version in ("0.1.0", "1.1"))
    ran = diff(tmp_path, old, new, "--witness", "witness.json", format="mif-0.1")
    witness = json.loads((tmp_path / "witness.json").read_bytes())
    verdicts = [
        jsonschema.Draft202012Validator(json.loads((one / "mif.schema.json").read_bytes()))
        for one in (old, new)
    ]
    assert (ran.status, [one.is_valid(witness) for one in verdicts]) == (1, [True, False])
    assert any(case["now"] == "rejected" for case in ran.result["changed_cases"])
    assert {"`summary`", "`compressedAt`"} <= {one["field"] for one in ran.result["dropped_fields"]}
    same = diff(tmp_path, new / "mif.schema.json", new / "mif.schema.json", format="mif-1")
    assert (same.status, same.result["findings"], same.result["changed_cases"]) == (0, [], [])


def test_a_loosening_names_its_cases_requirements_and_implementations(tmp_path):
    looser = json.loads(OUR_SCHEMA.read_bytes())
    looser["required"].remove("memories")
    rule = "mif-v2/document/memories-required"
    case = next(case.id for case in format_named("mif-v2").cases if rule in case.requirements)
    baseline = {"version": 1, "claims": ["mif-v2 validator level core"], "failures": {case: ""}}
    write(
        tmp_path,
        {"new.json": looser, "acme.json": baseline, "other.json": baseline | {"claims": []}},
    )
    ran = diff(
        tmp_path, OUR_SCHEMA, "new.json", "--results", "acme.json", "--results", "other.json"
    )
    assert ran.status == 0
    assert (case, "accepted") in {(one["id"], one["now"]) for one in ran.result["changed_cases"]}
    assert ran.result["implementations"] == [{"name": "acme", "claims": [rule], "fails": [rule]}]
    back = diff(tmp_path, "new.json", OUR_SCHEMA)
    assert (back.status, "`memories` is required" in back.stdout) == (1, True)
    assert any(one["claims"] == [rule] for one in back.result["implementations"])


@pytest.mark.parametrize("format", all_formats())
def test_every_format_finds_a_break_in_a_part_that_a_folder_holds(format, tmp_path):
    for name, most in (("old", 5), ("new", 4)):
        main = {"type": "object", "properties": {"n": {"$ref": "parts/n.json"}}}
        write(
            tmp_path / name,
            {"a.schema.json": main, "parts/n.json": {"title": "N", "maximum": most}, "b.json": "{"},
        )
    ran = diff(tmp_path, "old", "new", format=format)
    (found,) = ran.result["breaks"]
    assert (ran.status, found["path"], found["line"], found["witness"]) == (
        1,
        "new/parts/n.json",
        3,
        {"n": 5},
    )


def test_no_excerpts_leaves_the_witness_out(tmp_path):
    write(tmp_path, {"old.json": {"enum": ["a-private-word", 1]}, "new.json": {"enum": [1]}})
    ran = diff(tmp_path, "old.json", "new.json", "--no-excerpts")
    assert (ran.status, "a-private-word" in json.dumps(ran.result) + ran.stdout) == (1, False)


def test_a_context_shows_changed_terms_and_dropped_fields(tmp_path):
    old = {"x": "urn:x:", "same": "x:same", "moved": "x:a", "typed": "x:t", "lost": "x:l"}
    new = old | {
        "same": {"@id": "urn:x:same"},
        "moved": "x:b",
        "typed": {"@id": "x:t", "@type": "@id"},
        "lost": None,
    }
    new |= {
        "free": {"@id": "x:f", "@type": "@json"},
        "scope": {"@id": "x:s", "@context": {"inner": "x:i"}},
    }
    inside = {"properties": {"inner": {}}}
    schema = {
        "type": "object",
        "properties": {"@id": {}, "lost": {}, "free": inside, "scope": inside},
    }
    schema["properties"]["same"] = {"items": inside}
    for name, terms in (("old", old), ("new", new)):
        write(tmp_path / name, {"context.jsonld": {"@context": terms}, "a.schema.json": schema})
    ran = diff(tmp_path, "old", "new")
    assert [one["term"] for one in ran.result["changed_terms"]] == ["moved", "typed", "lost"]
    assert [one["field"] for one in ran.result["dropped_fields"]] == ["`lost`", "`same.inner`"]
    assert (ran.status, diff(tmp_path, "old", "new", "--strict").status) == (0, 1)


def test_texts_show_their_changed_rules(tmp_path):
    old = "# Rules\n\n- One.\n- Two.\n- Three.\n\n# More\n\nIt MUST be so. It MAY be."
    write(
        tmp_path, {"old.md": old, "new.md": old.replace("Two", "Twice").replace(" It MAY be.", "")}
    )
    ran = diff(tmp_path, "old.md", "new.md", format="laplaspack")
    changed = [(one["status"], one["line"]) for one in ran.result["changed_statements"]]
    assert (ran.status, changed) == (0, [("reworded", 4), ("gone", 9)])


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ("{", "is not JSON"),
        ({"name": "a package"}, "neither a JSON Schema nor"),
        ({"@context": {}}, "is a JSON-LD context"),
        ({"$ref": "urn:elsewhere"}, "nothing is downloaded"),
    ],
)
def test_what_cannot_be_compared_exits_2(new, cause, tmp_path):
    write(tmp_path, {"old.json": {"type": "object"}, "new.json": new})
    ran = command(
        "memconform", "spec", "diff", "--format", "mif-1", "old.json", "new.json", cwd=tmp_path
    )
    assert (ran.status, cause in ran.stderr, "new.json" in ran.stderr) == (2, True, True)


def test_folders_with_nothing_to_compare_exit_2(tmp_path):
    write(tmp_path, {"old/a.py": "", "new/a.py": ""})
    assert diff(tmp_path, "old", "new").status == 2


def test_a_lone_copy_of_a_schema_uses_the_parts_of_the_original(tmp_path):
    main = {"$id": "https://example.com/main.json", "items": {"$ref": "part.json"}}
    part = {"$id": "https://example.com/part.json", "const": 1}
    write(
        tmp_path,
        {"old/main.json": main, "old/part.json": part, "new/main.json": main | {"maxItems": 1}},
    )
    assert diff(tmp_path, "old/main.json", "new/main.json", format="remember").result["breaks"][0][
        "witness"
    ] == [1, 1]
    assert diff(tmp_path, "old", "new", format="remember").status == 2


@pytest.mark.parametrize("flag", ["--witness", "--json"])
@pytest.mark.parametrize("input", ["old.json", "new.json", "part.json", "acme.json"])
def test_no_output_replaces_a_file_that_is_read(flag, input, tmp_path):
    files = {
        "old.json": {"items": {"$ref": "part.json"}},
        "new.json": {"items": {"$ref": "part.json"}, "maxItems": 0},
        "part.json": {"const": 1},
        "acme.json": {"version": 1, "claims": [], "failures": {}},
    }
    write(tmp_path, files)
    arguments = ["--format", "remember", "old.json", "new.json", "--results", "acme.json"]
    ran = command("memconform", "spec", "diff", *arguments, flag, input, cwd=tmp_path)
    assert (ran.status, "is an input of this command" in ran.stderr) == (2, True)
    assert json.loads((tmp_path / input).read_bytes()) == files[input]
