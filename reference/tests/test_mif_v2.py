"""The reference for MIF v2: importing, the registry, and what conversion says of itself."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memref.formats.mif_v2.adapters.generic import Generic
from memref.formats.mif_v2.importing import content_hash, import_document
from memref.formats.mif_v2.registry import Registry
from memref.formats.mif_v2.validity import breaches
from memref.io import strict_json
from memref.io.errors import InputError

TIME = "2026-03-01T09:30:00Z"
FOREIGN = ["mem0", "crewai", "langchain", "generic", "markdown"]
KEYS = (
    "id key memory content task_description value kind namespace metadata tags type score "
    "datetime user_id record prefix data categories"
)

seeded = settings(max_examples=100, derandomize=True, database=None, deadline=None)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5) | st.just(TIME),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=2)
    ),
    max_leaves=4,
)


def memory(number, content, **more):
    return {
        "id": f"{number:08x}-7a4d-4e5f-9b6a-0c1d2e3f4a5b",
        "content": content,
        "created_at": TIME,
        **more,
    }


def document(*memories, **more):
    return {"mif_version": "2.0", "memories": list(memories), **more}


def converted(data, source="auto", to="shodh"):
    result = Registry().convert(data if isinstance(data, str) else json.dumps(data), source, to)
    return result.text if to == "markdown" else json.loads(result.text), "\n".join(result.warnings)


def errors_in(data):
    return [breach.message for breach in breaches(data)]


def test_an_import_skips_duplicates_and_goes_on_after_faults():
    sound = memory(1, "Ferry", decay={"steps": [None]})
    graph = {"entities": [{"id": "a"}, {"id": "b", "name": "Quay"}], "episodes": [1]}
    data = document(
        None, sound, memory(2, "Ferry"), memory(3, "Known"), memory(4, 7), knowledge_graph=graph
    )
    imported = import_document(data, {content_hash("Known")})
    assert imported.document == document(
        sound, knowledge_graph=graph | {"entities": graph["entities"][1:]}
    )
    summary = imported.summary()
    assert (
        summary["memories_imported"],
        summary["entities_imported"],
        summary["duplicates_skipped"],
    ) == (1, 1, 2)
    assert len(summary["errors"]) == 3


def test_a_faulty_optional_field_costs_only_itself():
    imported = import_document(document(memory(1, "Ferry", tags="a,b", version=2)))
    assert imported.document == document(memory(1, "Ferry", version=2))
    assert "/memories/0/tags is left out" in imported.errors[0]


@pytest.mark.parametrize("data", [[], {"memories": []}, {"mif_version": "3.0", "memories": []}])
def test_what_is_no_document_is_refused(data):
    with pytest.raises(InputError, match="is not MIF v2"):
        import_document(data)


def test_an_adapter_of_ones_own_comes_first():
    class Mine(Generic):
        id = "mine"

        def detect(self, text):
            return "harbour" in text

    registry = Registry()
    registry.register(Mine())
    assert [registry.detect(f'[{{"memory": "{text}"}}]').id for text in ("harbour", "quay")] == [
        "mine",
        "mem0",
    ]


def test_a_missing_time_and_a_row_without_text_are_announced():
    back, said = converted(
        [{"memory": "Ferry", "created_at": None, "updated_at": TIME}, {"memory": None}]
    )
    assert [(one["created_at"], one["metadata"]) for one in back["memories"]] == [
        (TIME, {"created_at_unknown": True})
    ]
    assert "record 1: it has no creation time" in said
    assert "/1 was left behind: it has no `memory` text" in said


def test_a_mem0_dump_of_two_users_comes_back_whole():
    rows = [
        {
            "id": f"m-{user}",
            "memory": user,
            "user_id": user,
            "hash": "ab",
            "created_at": "2026-03-01T01:30:00-08:00",
        }
        for user in ("ines", "omar")
    ]
    mif, said = converted({"results": rows})
    assert "export_meta" not in mif
    assert "not all of one user" in said
    assert converted(mif, to="mem0")[0] == [
        row | {"metadata": {"user_id": row["user_id"]}} for row in rows
    ]


def test_an_export_names_what_it_loses_and_nothing_else():
    said = converted(document(memory(1, "Ferry", tags=["a"], version=3)), to="generic")[1]
    assert said == "`version` does not survive in generic, in 1 record(s)"


@pytest.mark.parametrize("to", FOREIGN)
@seeded
@given(
    st.lists(st.sampled_from(["---", "\\", "\n", " ", "a: b", "é", "\u2028", '"', "#"])).map(
        "".join
    )
)
def test_content_comes_back(to, text):
    content = f"<{text}>"
    there = converted(document(memory(1, content), memory(2, "Last")), to=to)[0]
    assert [one["content"] for one in converted(there)[0]["memories"]] == [content, "Last"]


@pytest.mark.parametrize("source", FOREIGN[:4])
@seeded
@given(st.dictionaries(st.sampled_from([*KEYS.split(), "created_at", "updated_at"]), values))
def test_any_row_gives_a_valid_document(source, row):
    sound = {"memory": "a", "task_description": "a", "value": "a", "content": "a"}
    assert errors_in(converted([sound, sound | row], source)[0]) == []


def test_lines_are_found_in_any_order_and_past_escapes():
    text = '\n{"a\\"": [\n1,\n{"b": "]",\n"c": []}],\n"pad": "' + "x" * 3000 + '",\n"z": 1}'
    line_of = strict_json.parse(text.encode()).line_of
    places = [("z",), ('a"', 1, "c", 0), ('a"', 0), ('a"', 1, "none"), ('a"', 2), ()]
    assert [line_of(place) for place in places] == [7, 5, 3, 4, 2, 2]
    assert strict_json.parse(b'{"a": 1,\n"a": {\n"b": 2}}').line_of(("a", "b")) == 3
