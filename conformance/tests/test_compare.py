"""`compare`: two exports, held against each other by meaning."""

import copy
import json
import random
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exports import IDS, TIME, write
from exports import v2_memory as memory
from memconform.api import Format
from memconform.api.records import Unordered
from memconform.catalogue import sources
from memconform.comparing.differences import between, spelling
from memconform.comparing.pairing import pair
from memconform.registry import all_formats, format_named
from memconform.results import result_file
from memconform.tools.compare.compare import compare
from memref import serve
from memref.io.errors import InputError
from support import command, with_result, write_memory


def changes(before, after, format=None):
    """Each finding as its rule and its pointer."""
    result = compare(before, after, format and format_named(format))
    found = [(one.requirement.rpartition("/")[2], one.pointer or "") for one in result.findings]
    assert (result.verdict == "conforms") == all(rule.endswith("added") for rule, _ in found)
    return sorted(found)


def exports(folder, before, after):
    sides = (side if isinstance(side, dict) else {"memories": side} for side in (before, after))
    return [
        write(folder / f"{name}.json", {"mif_version": "2.0"} | side)
        for name, side in zip("ab", sides, strict=True)
    ]


def test_every_format_can_be_compared():
    assert [
        id for id, format in all_formats().items() if type(format).records is Format.records
    ] == []


def test_zipped_exports_are_compared_under_their_own_names(tmp_path):
    for side, title in (("before", "Ferry"), ("after", "Bus")):
        write_memory(tmp_path / side / "a.md", id=IDS[0], title=title)
        shutil.make_archive(tmp_path / side, "zip", tmp_path / side)
    (finding,) = compare(tmp_path / "before.zip", tmp_path / "after.zip").findings
    assert (finding.pointer, finding.path) == ("/title", str(tmp_path / "after.zip" / "a.md"))
    assert changes(tmp_path / "before.zip", tmp_path / "before") == []
    write(tmp_path / "after" / "b.md", "---\nid: [\n---\n")
    with pytest.raises(InputError, match=r"broken\.zip.b\.md"):
        changes(
            tmp_path / "before.zip",
            Path(shutil.make_archive(tmp_path / "broken", "zip", tmp_path / "after")),
        )


def test_one_changed_field_among_20000_reordered_records(tmp_path):
    before = [
        memory(number, tags=["sea", f"t{number}"], metadata={"berth": number})
        for number in range(20_000)
    ]
    after = copy.deepcopy(before)
    after[12_345]["metadata"]["berth"] = -1
    random.Random(1).shuffle(after)
    old, new = exports(tmp_path, before, after)
    ran = with_result(tmp_path, "compare", old, new)
    (finding,) = result_file.to_data(result_file.read(next(tmp_path.glob(".result-*"))))["findings"]
    assert (ran.status, finding["change"], finding["pointer"]) == (1, "changed", "/metadata/berth")
    assert f'"{IDS[12_345]}": 12345 → -1' in ran.stdout
    assert IDS[12_345] in new.read_text().split("\n")[finding["line"]]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (
            {"tags": ["a", "b"]},
            {"tags": ["b", "a"], "created_at": "2026-03-01T10:30:00.000+01:00"},
            [],
        ),
        ({"metadata": {"n": 1}, "parent_id": None}, {"metadata": {"n": 1.0}, "version": 1}, []),
        ({"metadata": {"n": 1}}, {"metadata": {"n": True}}, [("field-changed", "/metadata/n")]),
        (
            {"metadata": {"n": None}},
            {"metadata": {"m": 0}},
            [("field-added", "/metadata/m"), ("field-lost", "/metadata/n")],
        ),
        (
            {"metadata": {"stops": [1, 2]}},
            {"metadata": {"stops": [2, 1]}},
            [("field-changed", "/metadata/stops")],
        ),
        ({"tags": ["b"]}, {"tags": ["a", "b"]}, [("field-added", "/tags")]),
        ({"tags": ["a", "b"]}, {"tags": ["b"]}, [("field-lost", "/tags")]),
        ({}, {"version": 2}, [("field-changed", "/version")]),
        ({}, {"id": IDS[9]}, [("field-changed", "/id")]),
        ({}, {"content": "Other."}, [("field-changed", "/content")]),
        ({}, {"id": IDS[9], "content": "Other."}, [("record-added", ""), ("record-lost", "")]),
        (
            {"entities": [{"name": "Quay"}, {"name": "Tern"}]},
            {
                "entities": [
                    {"name": "Tern", "confidence": 1},
                    {"name": "Buoy"},
                    {"name": "Quay", "confidence": 1},
                ]
            },
            [("field-added", "/entities"), *[("field-added", "/entities/confidence")] * 2],
        ),
    ],
)
def test_one_memory(before, after, expected, tmp_path):
    assert changes(*exports(tmp_path, [memory(0, **before)], [memory(0, **after)])) == expected


def test_copies_are_counted_and_not_paired_across(tmp_path):
    twins = [memory(0, tags=["a"]), memory(0, tags=["b"]), memory(0, tags=["b"])]
    assert changes(*exports(tmp_path, twins, twins[::-1])) == []
    assert changes(*exports(tmp_path, twins, twins[1::-1])) == [("record-lost", "")]


def test_a_link_must_follow_its_target_to_a_new_id(tmp_path):
    before, minted = [memory(0), memory(1, parent_id=IDS[0])], memory(0, id=IDS[9])
    assert changes(*exports(tmp_path, before, [minted, memory(1, parent_id=IDS[9])])) == [
        ("field-changed", "/id")
    ]
    assert ("field-changed", "/parent_id") in changes(
        *exports(tmp_path, before, [minted, before[1]])
    )


def test_the_graph_and_the_header_count_but_the_export_s_own_stamp_does_not(tmp_path):
    before = {
        "memories": [],
        "export_meta": {"id": "1", "user_id": "u"},
        "vendor_extensions": {"acme": 1},
    }
    before["knowledge_graph"] = {"entities": [{"id": "q", "name": "Quay"}]}
    after = {
        "memories": [],
        "export_meta": {"id": "2", "user_id": "u"},
        "generator": {"name": "b", "version": "1"},
    }
    assert changes(*exports(tmp_path, before, after)) == [
        ("field-lost", "/vendor_extensions"),
        ("record-lost", ""),
    ]


@pytest.mark.parametrize(
    ("format", "note", "data"),
    [("mif-1", ".md", ".jsonld"), ("mif-0.1", ".memory.md", ".memory.json")],
)
def test_a_bundle_may_change_its_form_and_its_file_names(format, note, data, tmp_path):
    target = {"mif-1": f"/late{note}", "mif-0.1": "late"}[format]
    edges = [{"type": "relates-to", "target": target}]
    write_memory(tmp_path / "a" / f"late{note}", id=IDS[0], content="Late.", tags=["sea", "boat"])
    first = write_memory(tmp_path / "a" / f"nine{note}", id=IDS[1], relationships=edges)
    for number, file in enumerate(sorted(first.parent.iterdir())):
        output = tmp_path / "b" / f"{number}{data}"
        request = {
            "op": "convert",
            "format": format,
            "inputs": {"document": file},
            "output": output,
        }
        assert serve.answer(request | {"options": {"to": "jsonld"}})["status"] == "ok"
    converted = json.loads(output.read_text())
    urn = f"urn:mif:{IDS[0]}"
    converted["relationships"][0]["target"] = urn if format == "mif-1" else {"@id": urn}
    write(output, converted)
    assert changes(tmp_path / "a", tmp_path / "b") == []
    write(
        output,
        {key: value for key, value in converted.items() if key not in ("created", "timestamp")},
    )
    assert changes(tmp_path / "a", tmp_path / "b") == [("field-lost", "/created")]


def test_remember_compares_sections_and_notes(tmp_path):
    before = write(
        tmp_path / "a" / "REMEMBER.md",
        "Mine.\n\n## Routing\nTo the log.\n\n## Language\nNorwegian.\n",
    )
    after = write(
        tmp_path / "b" / "REMEMBER.md",
        "\ufeffMine.\r\n## language\r\n\r\nNorwegian.\r\n## Routing\r\nTo the log.",
    )
    assert changes(before, after) == []
    write(after, "## Override: Routing\nTo the log.\n## Tides\nHigh.")
    expected = [
        ("field-changed", "/override"),
        ("field-lost", "/preamble"),
        ("record-added", ""),
        ("record-lost", ""),
    ]
    assert changes(before, after) == expected
    write(after, before.read_text())
    for folder, confidence in ((before.parent, 0.9), (after.parent, 0.5)):
        write(folder / "Notes" / "tide.md", f"---\nconfidence: {confidence}\n---\nHigh at six.")
    assert changes(before.parent, after.parent) == [("field-changed", "/fields/confidence")]


def test_memlink_knows_its_defaults(tmp_path):
    record = {"schema_version": "1", "id": "a", "body": "Nine.", "tags": ["x", "y"]}
    before = write(tmp_path / "a.json", [record])
    same = write(
        tmp_path / "b.yaml",
        "schema_version: '1'\nid: a\nbody: |\n  Nine.\ntags: [y, x]\npinned: false\nsummary: ~",
    )
    assert changes(before, same) == []
    assert changes(before, write(tmp_path / "c.json", [record | {"status": "archived"}])) == [
        ("field-changed", "/status")
    ]


def test_memlink_compares_native_folders(tmp_path):
    bucket = "---\nbucket_id: b1\nname: Ferry\ntype: dynamic\nimportance: 7\n{}---\nNine.\n"
    write(tmp_path / "a" / "dynamic" / "sea" / "one.md", bucket.format("shelf: 4\n"))
    write(tmp_path / "b" / "dynamic" / "sea" / "renamed.md", bucket.format("shelf: 5\n"))
    assert changes(tmp_path / "a", tmp_path / "b") == [("field-changed", "/extensions/shelf")]


def test_additions_alone_exit_0(tmp_path):
    ran = command(
        "memconform", "compare", *exports(tmp_path, [memory(0)], [memory(1), memory(0, tags=["a"])])
    )
    assert (ran.status, ran.stdout.startswith("ONLY ADDITIONS")) == (0, True)


def test_an_empty_folder_has_lost_everything(tmp_path):
    write_memory(tmp_path / "a" / "one.md")
    (tmp_path / "b").mkdir()
    assert changes(tmp_path / "a", tmp_path / "b") == [("record-lost", "")]


@pytest.mark.parametrize(
    ("after", "flags", "words"),
    [
        ("note.md", [], "is mif-v2 and note.md is mif-1"),
        ("note.md", ["--format", "mif-v2"], "note.md: is not mif-v2"),
        ("nowhere", [], "no such file"),
        ("cut.json", [], "cut.json:1: is not JSON"),
        ("twice.json", [], "repeats a key"),
        ("b.json", [], "nothing to compare"),
    ],
)
def test_what_cannot_be_compared_is_refused(after, flags, words, tmp_path):
    exports(tmp_path, [], [])
    write_memory(tmp_path / "note.md")
    write(tmp_path / "cut.json", '{"mif_version": "2.0", "memories": [')
    write(tmp_path / "twice.json", '{"mif_version": "2.0", "memories": [1], "memories": []}')
    ran = command("memconform", "compare", "a.json", after, *flags, cwd=tmp_path)
    assert (ran.status, words in ran.stderr) == (2, True), ran.stderr


def test_without_excerpts_no_output_quotes_a_memory(tmp_path):
    paths = exports(
        tmp_path, [memory(0, content="Private."), memory(1)], [memory(0, content="Personal.")]
    )
    kinds = ("json", "html", "junit", "sarif", "markdown")
    flags = [word for kind in kinds for word in (f"--{kind}", tmp_path / kind)]
    for hiding, shown in (([], True), (["--no-excerpts"], False)):
        ran = command("memconform", "compare", *paths, *flags, *hiding)
        outputs = [ran.stdout, *((tmp_path / kind).read_text("utf-8") for kind in kinds)]
        assert (ran.status, ["Private." in output for output in outputs]) == (1, [shown] * 6)


VALUES = st.recursive(
    st.sampled_from([None, True, 0, 1, 1.0, "", "1"]),
    lambda inner: (
        (lists := st.lists(inner, max_size=3))
        | st.dictionaries(st.sampled_from("ab"), inner)
        | st.fixed_dictionaries({"set": lists.map(Unordered)})
    ),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(VALUES, VALUES)
def test_unequal_values_differ_and_cannot_both_only_add(one, other):
    there, back = (
        {found.change for found in between(*sides)} for sides in ((one, other), (other, one))
    )
    assert bool(there) == bool(back) == (spelling(one) != spelling(other))
    assert not there == back == {"added"}


def test_a_pack_is_compared_by_its_graph_and_its_prose(tmp_path):
    ferry, quay = "[[Ferry]]\n>>type: vessel\n>>decks: 3\n\n", "[[Quay]]\n>>type: place\n\n"
    rest = "[[Ferry]] -->(supports) [[Quay]]\n\nIt is often late.\n"

    def pack(name, text):
        request = {"op": "build", "format": "laplaspack", "output": tmp_path / f"{name}.laplaspack"}
        assert (
            serve.answer(
                request | {"inputs": {"document": write(tmp_path / name / "sea.lmd", text)}}
            )["status"]
            == "ok"
        )
        return request["output"]

    before = pack("a", ferry + quay + rest)
    assert changes(before, pack("b", quay + ferry + rest + "\n[[Buoy]]\n")) == [
        ("record-added", "")
    ]
    expected = [("field-changed", "/fields/decks"), ("field-lost", "/prose"), ("record-lost", "")]
    assert changes(before, pack("c", ferry.replace("3", "4") + quay)) == expected


def test_a_container_holds_the_memories_of_a_bundle(tmp_path):
    write_memory(tmp_path / "a" / "one.md", id=IDS[0], tags=["sea"])
    payload = {
        "@id": f"urn:mif:{IDS[0]}",
        "conceptType": "semantic",
        "created": TIME,
        "content": "Nine.",
    }
    corpus = write(
        tmp_path / "b.corpus.json",
        {
            "@type": "MemoryCorpus",
            "containerProfileVersion": "1.0",
            "records": [{"kind": "memory", "payload": payload}],
        },
    )
    assert changes(tmp_path / "a", corpus) == [("field-lost", "/tags")]


@pytest.mark.parametrize(("suffix", "target"), [(".md", "/late.md"), (".memory.md", "late")])
def test_adding_the_target_of_a_loose_link_changes_nothing(suffix, target, tmp_path):
    for side in "ab":
        write_memory(
            tmp_path / side / f"nine{suffix}",
            id=IDS[0],
            relationships=[{"type": "uses", "target": target}],
        )
    write_memory(tmp_path / "b" / f"late{suffix}", content="Late.")
    assert changes(tmp_path / "a", tmp_path / "b") == [("record-added", "")]


@pytest.mark.parametrize("format", all_formats().values(), ids=lambda format: format.id)
def test_each_document_of_the_cases_equals_itself_or_is_refused(format, tmp_path):
    compared = 0
    for number, case in enumerate(case for case in format.cases if case.verdict):
        source = case.steps[-1].inputs["document"]
        sources.write(
            source,
            path := tmp_path / str(number) / source.get("name", "input"),
            format.judge().builders,
        )
        try:
            paired = pair(list(format.records(path)), list(format.records(path))[::-1])
        except InputError:
            assert case.verdict != "valid", case.id
            continue
        found = [one for old, new in paired.pairs for one in between(old.fields, new.fields)]
        assert (paired.lost, paired.added, found) == ([], [], []), case.id
        compared += 1
    assert compared > 20
