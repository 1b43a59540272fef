"""MIF v2's adapters account for all of their input, and read what the products really emit."""

import itertools
import json
import random

import pytest

from memref.formats.mif_v2.adapters.base import FormatAdapter
from memref.formats.mif_v2.privacy import redact
from memref.formats.mif_v2.registry import Registry
from memref.formats.mif_v2.validity import breaches
from memref.io import yaml12
from memref.io.errors import InputError
from memref.io.pointer import dig, split

TIME = "2025-04-02T08:15:00Z"
ID = "3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a5b"
MEMORY = {"id": ID, "content": "Tea", "created_at": TIME}
ROWS = {
    "mem0": {"id": "m-1", "memory": "Tea", "created_at": TIME},
    "crewai": {"id": 1, "task_description": "Tea", "datetime": "1743581700.0"},
    "langchain": {"namespace": ["a"], "key": "k", "value": {"content": "Tea"}, "created_at": TIME},
    "generic": {"id": "g-1", "content": "Tea", "timestamp": TIME},
}


def convert(data, source="auto", to="shodh"):
    return Registry().convert(data if isinstance(data, str) else json.dumps(data), source, to)


def memories(data, source="auto"):
    """The memories of a conversion that leaves nothing behind."""
    converted = convert(data, source)
    assert converted.left_behind == []
    return json.loads(converted.text)["memories"]


def without(fields, *keys):
    return {key: value for key, value in fields.items() if key not in keys}


@pytest.mark.parametrize("source", ["mem0", "langchain", "generic", "crewai"])
def test_the_times_of_a_javascript_client(source):
    row = without(ROWS[source], "created_at", "timestamp", "datetime")
    (memory,) = memories({"results": [row | {"createdAt": "2025-04-02T08:15:00.000Z"}]})
    assert (memory["created_at"], memory.get("metadata")) == ("2025-04-02T08:15:00.000Z", None)


@pytest.mark.parametrize("source", ROWS)
def test_a_time_under_another_key_is_not_replaced(source):
    row = without(ROWS[source], "created_at", "timestamp", "datetime")
    (memory,) = memories([row | {"create_time": 1743581700000}])
    assert memory["created_at"] == TIME


def test_a_time_that_cannot_be_read_is_a_loss_and_returns():
    converted = convert([ROWS["mem0"] | {"created_at": "last Tuesday"}], to="mem0")
    assert [left.where for left in converted.left_behind] == ["/0/created_at"]
    assert json.loads(converted.text)[0]["created_at"] == "last Tuesday"


def test_one_page_of_mem0_says_so():
    page = {"count": 250, "next": "?page=2", "previous": None, "results": [ROWS["mem0"]]}
    (left,) = convert(page).left_behind
    assert "1 of 250 memories" in left.reason


@pytest.mark.parametrize("source", ["crewai", "langchain", "generic"])
def test_the_pointer_to_a_further_page_is_named(source):
    converted = convert({"items": [ROWS[source]], "next_cursor": "abc"})
    assert [left.where for left in converted.left_behind] == ["the rest of the export"]


def test_mem0s_own_store_comes_back_whole():
    row = ROWS["mem0"] | {
        "memory": "Line one\n\n## Relationships\n- relates-to [[Other]]\n---\nend",
        "hash": "4153ac4c",
        "metadata": {"category": "ui", "pinned": True, "tags": ["a, b", "c"], "k": [1, None]},
        "user_id": "alice",
        "agent_id": "helper",
        "expiration_date": "2027-06-01",
    }
    converted = convert({"results": [row]}, to="mem0")
    assert (json.loads(converted.text), converted.warnings) == ([row], [])


def test_langgraphs_three_kinds_of_value():
    values = [
        {"kind": "Preference", "content": {"content": "Alice likes tea"}},
        {"text": "Bob likes coffee", "n": 2},
        {"content": "Bob is 40"},
    ]
    items = [ROWS["langchain"] | {"value": value, "score": None} for value in values]
    found = memories(items)
    assert [one["content"] for one in found] == ["Alice likes tea", "Bob likes coffee", "Bob is 40"]
    assert (found[1]["metadata"], len({one["id"] for one in found})) == ({"n": 2}, 3)
    assert json.loads(convert(items, to="langchain").text)[0]["value"]["kind"] == "Preference"


@pytest.mark.parametrize(
    "data",
    [
        ROWS["mem0"],
        ROWS["langchain"],
        [{"id": "m", "event": "ADD", "data": {"memory": "Tea"}, "created_at": TIME}],
        [{"prefix": "a.b", "key": "k", "value": '{"text": "T\\u0065a"}', "created_at": TIME}],
        [{"record": MEMORY | {"scope": "/"}, "score": 0.5, "match_reasons": ["semantic"]}],
        {"format": "mem0", "data": json.dumps([ROWS["mem0"]])},
        {"format": "markdown", "data": f"---\ncreated_at: {TIME}\n---\nTea\n"},
        json.dumps(json.dumps({"mif_version": "2.0", "memories": [MEMORY]})),
        f"\ufeff\r\n---\r\ncreated: {TIME}\r\n---\r\nTea\r\n",
        f"---\ntitle: Tea: a list\ncreated_at: {TIME}\n---\nTea\n",
    ],
)
def test_real_shapes_are_read(data):
    assert [(one["content"], one["created_at"]) for one in memories(data)] == [("Tea", TIME)]


@pytest.mark.parametrize(
    "data",
    [
        {"edges": [{"fact": "Ada sails"}], "episodes": [{"content": "I sail"}]},
        {"facts": [{"fact": "Ada sails"}]},
        '{"type": "entity", "name": "Ada"}\n{"type": "entity", "name": "Quay"}',
    ],
)
@pytest.mark.parametrize("source", ["auto", *ROWS, "markdown"])
def test_the_exports_of_other_stores_are_refused(data, source):
    with pytest.raises(InputError):
        convert(data, source)


@pytest.mark.parametrize(
    "body",
    [
        "Like this:\n\n```\n---\ntype: task\n---\n```\n\nThat is all.",
        "Before\n\n---\nNote: bring cash\n---\n\nAfter",
        "Before\n\n---\nwarning: one\n\nTwo lines of prose.\n---\n\nAfter",
    ],
)
def test_a_body_is_not_split_by_a_guess(body):
    assert [one["content"] for one in memories(f"---\ndate: {TIME}\n---\n{body}\n")] == [body]


def test_an_unclosed_fence_hides_no_memory():
    sent = [MEMORY | {"content": "```"}, MEMORY | {"id": f"0{ID[1:]}", "content": "```\nx\n```"}]
    written = convert({"mif_version": "2.0", "memories": sent}, to="markdown").text
    assert [one["content"] for one in memories(written)] == ["```", "```\nx\n```"]


def test_a_comment_in_front_matter_is_named():
    converted = convert(f"---\n# ask Ines\ndate: {TIME}\ntitle: 'No. #3'\n---\nTea\n")
    assert [left.where for left in converted.left_behind] == ["line 2"]


def test_a_vector_of_the_wrong_length_is_kept_in_a_valid_document():
    embeddings = {"model": "m", "dimensions": 384, "vector": [0.5]}
    sent = {"memories": [MEMORY | {"embeddings": embeddings}], "mif_version": "2.0"}
    assert memories(sent) == [MEMORY | {"faulty_embeddings": embeddings}]


def test_an_adapter_of_ones_own_cannot_make_an_invalid_document():
    class Lines(FormatAdapter):
        id = "lines"

        def detect(self, text):
            return True

        def to_mif(self, text, warnings):
            return {"mif_version": "2.0", "memories": [MEMORY, {"content": text}]}

        def from_mif(self, document):
            return ""

    registry = Registry()
    registry.register(Lines())
    converted = registry.convert("Jam")
    assert json.loads(converted.text)["memories"] == [MEMORY]
    assert {left.kind for left in converted.left_behind} == {"unreadable"}


def test_redaction_leaves_no_copy():
    memory = MEMORY | {"content": "Ask ines@quay.example", "tags": ["ines@quay.example"]}
    redacted = redact({"mif_version": "2.0", "memories": [memory]})
    assert redacted["memories"][0]["tags"] == ["[REDACTED:email]"]


# Markers

KEYS = """
    id key memory content task_description context value kind namespace prefix metadata tags
    categories category type memory_type score metadata_score value_kind datetime created_at
    createdAt updated_at timestamp date user_id agent_id external_id source text data record
    entities embedding embeddings relations related_memory_ids front_matter front_matter_content
    created_at_unknown acme
"""


class Planter:
    """Makes data in which every text is a marker that occurs once."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.markers = []
        self._numbers = itertools.count()

    def marker(self):
        self.markers.append(f"mark{next(self._numbers)}x")
        return self.markers[-1]

    def value(self, depth):
        shape = self.random.choice(["text", "text", "list", "object"]) if depth else "text"
        if shape == "list":
            return [self.value(depth - 1) for _ in range(self.random.randint(1, 2))]
        return self.fields(depth - 1) if shape == "object" else self.marker()

    def fields(self, depth=2, but=()):
        keys = self.random.sample(KEYS.split(), self.random.randint(1, 6))
        return {key: self.value(depth) for key in keys if key not in but}

    def records(self, sound, text_key):
        """A sound record, then some with odd fields, of which one may lack its text."""
        records = [sound]
        for _ in range(3):
            odd = self.fields()
            if text_key not in odd:
                odd[text_key] = self.marker()
            records.append(sound | odd)
        return [*records, self.value(1)]


def is_named(marker, data, left_behind):
    """Whether the marker lies in a part of the input that was reported."""
    return any(marker in str(dig(data, split(left.where), "")) for left in left_behind)


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("source", [*ROWS, "shodh", "shodh-v1"])
def test_every_marker_in_json_is_kept_or_named(source, seed):
    planter = Planter(seed)
    text_keys = {"mem0": "memory", "crewai": "task_description", "langchain": "value"}
    records = planter.records(ROWS.get(source, MEMORY), text_keys.get(source, "content"))
    data = {"memories": records, **planter.fields(but=["memory", "data"])}
    if source.startswith("shodh"):
        data["mif_version"] = "2.0" if source == "shodh" else "1.0"
    converted = convert(data, source.removesuffix("-v1"))

    assert list(breaches(json.loads(converted.text))) == []
    for marker in planter.markers:
        assert marker in converted.text or is_named(marker, data, converted.left_behind), marker
    # The report does not get there by naming everything.
    named = [left.where for left in converted.left_behind]
    assert not [where for where in named if where == "" or where.startswith("/memories/0")]


@pytest.mark.parametrize("seed", range(40))
def test_every_marker_in_markdown_is_kept_or_named(seed):
    planter = Planter(seed)
    pieces = ["{}", "# {}", "---\n{}", "```\n{}", "Note: {}", "\\---\n    {}", "---\nx: {}\n---"]
    extras = ["# {}\n", "title: a: {}\n", "acme: {}\n", "note: b # {}\n", "size: .nan # {}\n"]
    text = ""
    fronts = [planter.fields() for _ in range(3)]
    for front in fronts:
        extra = planter.random.choice(extras).format(planter.marker())
        text += f"---\n{yaml12.dump(front)}{extra}---\n"
        for piece in planter.random.sample(pieces, 3):
            text += piece.format(planter.marker()) + "\n"
    converted = convert(text)

    assert list(breaches(json.loads(converted.text))) == []
    lines = text.split("\n")
    named = ""
    for left in converted.left_behind:
        if left.where.startswith("line "):
            named += lines[int(left.where.removeprefix("line ")) - 1]
        else:
            key = split(left.where)[1]
            named += str([front.get(key) for front in fronts])
    for marker in planter.markers:
        assert marker in converted.text or marker in named, marker


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("to", [*ROWS, "markdown"])
def test_every_marker_of_an_export_is_written_or_named(to, seed):
    planter = Planter(seed)
    memory = MEMORY | {
        "content": planter.marker(),
        "memory_type": planter.marker(),
        "tags": [planter.marker()],
        "external_id": planter.marker(),
        "metadata": planter.fields(),
        "acme": planter.value(2),
    }
    header = {"vendor_extensions": {"acme": planter.fields()}, "todos": planter.value(2)}
    converted = convert({"mif_version": "2.0", "memories": [memory], **header}, to=to)
    for key, value in (memory | header).items():
        is_reported = any(f"`{key}`" in line for line in converted.lost)
        for marker in planter.markers:
            assert is_reported or marker not in str(value) or marker in converted.text.lower()
