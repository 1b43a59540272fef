"""What `memref mif migrate` makes of other products' exports."""

import json

import pytest

from memref.formats.mif import storage
from memref.frontends.mif.migration import facts
from memref.frontends.mif.migration.bundle import migrate
from memref.io.errors import InputError
from memref.rules.mif.validator import Mif1Validator
from memref.serve import answer
from support import command

TIME = "2025-04-02T08:15:00Z"
TEA = {"id": "tea", "memory": "Likes tea", "created_at": TIME}
ONE_PAGE = {"count": 250, "next": "https://memories.example/?page=2", "results": [TEA]}


class Migrated:
    """The valid bundle that was made of these files. One file is the source itself."""

    def __init__(self, folder, kind, files):
        for name, content in files.items():
            file = folder / "in" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        migration = migrate(file if len(files) == 1 else folder / "in", folder / "out", kind)
        findings = Mif1Validator(folder / "out", "1.4").run().findings
        assert [one for one in findings if one.severity == "error"] == []
        self.by_path = storage.load_bundle(folder / "out")
        self.memories = list(self.by_path.values())
        self.contents = sorted(memory["content"] for memory in self.memories)
        self.left = [(one.file, one.where) for one in migration.left_behind]
        self.remarks = migration.remarks


@pytest.fixture
def migrated(tmp_path):
    return lambda kind, files: Migrated(tmp_path, kind, files)


def note(body, **fields):
    lines = "".join(f"{key}: {value}\n" for key, value in {"created": TIME, **fields}.items())
    return f"---\n{lines}---\n\n{body}\n"


def legacy_note(body, id="trip", **fields):
    return note(body, id=id, type="semantic", **fields)


def edges_of(memory):
    return [(edge["type"], edge["target"]) for edge in memory.get("relationships", [])]


# Notes


@pytest.mark.parametrize(
    ("line", "type"),
    [
        ('- "reports to" [[Skipper]]', "reports-to"),
        ("- 'reports to' [[Skipper]] (since May)", "reports-to"),
        ("- works_for [[Skipper|uses]]", "works-for"),
        ("- created [[Skipper]]", "created"),
        ("- Met [[Skipper]] on the quay", "relates-to"),
        ("- [crew] [[Skipper]]", "relates-to"),
    ],
)
def test_a_basic_memory_relation_keeps_its_type(line, type, migrated):
    files = {"mate.md": note(f"## Relations\n{line}"), "boss.md": note("Runs it.", title="Skipper")}
    done = migrated("basic-memory", files)
    assert edges_of(done.by_path["/mate.md"]) == [(type, "/boss.md")]
    assert done.left == []


def test_a_type_that_1_x_cannot_spell_is_kept_in_the_metadata(migrated):
    (memory,) = migrated("basic-memory", {"a.md": note("- 依赖 [[b]]")}).memories
    assert memory["relationships"][0]["metadata"] == {"type": "依赖"}


@pytest.mark.parametrize(
    ("body", "title"),
    [
        ("Run this:\n\n```bash\n# fetch the charts\nmake charts\n```", None),
        ("```\n# no\n```\n\n# The `make` step #", "The make step"),
    ],
)
def test_a_title_comes_only_from_a_real_heading(body, title, migrated):
    (memory,) = migrated("basic-memory", {"setup.md": note(body)}).memories
    assert (memory.get("title"), memory["content"]) == (title, body)


@pytest.mark.parametrize(
    ("kind", "name", "write"),
    [("basic-memory", "trip.md", note), ("mif-0.1", "trip.memory.md", legacy_note)],
)
def test_a_link_to_an_attachment_keeps_its_name(kind, name, write, migrated):
    body = "See [[tides.csv]], ![[chart.png]], [[gone.pdf]] and [[Node.js]]."
    done = migrated(kind, {name: write(body), "tides.csv": "day\n", "img/chart.png": "x"})
    assert done.contents[0].startswith(
        "See [tides.csv](/tides.csv), ![chart.png](/img/chart.png), [gone.pdf](/gone.pdf) "
        "and [Node.js](/Node.js.md)."
    )
    assert ("relates-to", "/tides.csv") in edges_of(done.memories[0])
    assert done.left == [("tides.csv", ""), ("img/chart.png", "")]


def test_similar_titles_are_told_apart(migrated):
    files = {
        "a.md": note("[[C# notes]] [[C++ notes]] [[The `ls` tool]] if [[ -f .env ]]"),
        "b.md": note("B", title="C++ notes"),
        "c.md": note("C", title="'C# notes'"),
        "d.md": note("D", title="The `ls` tool"),
    }
    memory = migrated("basic-memory", files).by_path["/a.md"]
    assert [target for _, target in edges_of(memory)] == ["/c.md", "/b.md", "/d.md"]
    assert "if [[ -f .env ]]" in memory["content"]


def test_two_notes_with_one_permalink_are_both_kept(migrated):
    files = {"a.md": note("One", permalink="a"), "b.md": note("Two", permalink="a")}
    assert migrated("basic-memory", files).contents == ["One", "Two"]


def test_a_comment_in_front_matter_is_named(migrated):
    done = migrated("basic-memory", {"a.md": note("Text", title="Issue #4711")})
    assert done.left == [("a.md", "line 3")]


@pytest.mark.parametrize(
    ("items", "heading", "urls"),
    [
        ("- [Tides](https://harbour.example/t)", "##", ["https://harbour.example/t"]),
        ("- The almanac, page 4", "###", []),
    ],
)
def test_a_citations_section_does_not_make_the_memory_invalid(items, heading, urls, migrated):
    text = f"Nine.\n\n## Citations\n{items}"
    (memory,) = migrated("mem0", {"m.json": [{**TEA, "memory": text}]}).memories
    assert memory["content"] == f"Nine.\n\n{heading} Citations\n{items}"
    assert [citation["url"] for citation in memory.get("citations", [])] == urls


# JSON exports

TEXT_KEYS = {"mem0": "memory", "zep": "fact", "letta": "text", "subcog": "content"}
VENDORS = pytest.mark.parametrize("kind", TEXT_KEYS)


@VENDORS
@pytest.mark.parametrize(
    "text",
    [
        "Guards scripts with if [[ -f .env ]] before sourcing.",
        "Line one\n\n## Relationships\n- relates-to [[Other]]\n---\nend",
    ],
)
def test_double_brackets_are_text(kind, text, migrated):
    done = migrated(kind, {"export.json": [{TEXT_KEYS[kind]: text, "created_at": TIME}]})
    assert (done.contents, edges_of(done.memories[0]), done.left) == ([text], [], [])


@VENDORS
@pytest.mark.parametrize(
    "times",
    [
        {"createdAt": "2025-04-02T08:15:00.000Z", "updatedAt": "2025-04-03T08:15:00.000Z"},
        {"created_at": 1743581700000},
        {"created_at": "2025-04-02 08:15:00+00:00"},
        {"metadata": {"created_at": TIME}},
        {"updated_at": TIME},
    ],
)
def test_a_time_of_the_input_is_never_replaced(kind, times, migrated):
    (memory,) = migrated(kind, {"export.json": [{TEXT_KEYS[kind]: "A", **times}]}).memories
    assert memory["created"].replace(".000", "") == TIME


@VENDORS
@pytest.mark.parametrize(
    "save",
    [
        lambda records: json.dumps(json.dumps(records)),
        lambda records: "\r\n".join(map(json.dumps, records)),
        lambda records: "\ufeff" + json.dumps(records),
    ],
    ids=["in a string", "as lines", "with a BOM"],
)
def test_json_is_read_as_programs_save_it(kind, save, migrated):
    records = [{TEXT_KEYS[kind]: text, "created_at": TIME} for text in "AB"]
    assert migrated(kind, {"export.json": save(records)}).contents == ["A", "B"]


@VENDORS
def test_an_empty_record_is_named_and_stops_nothing(kind, migrated):
    done = migrated(kind, {"e.json": [{TEXT_KEYS[kind]: text} for text in ("", "A")]})
    assert (done.contents, done.left) == (["A"], [("e.json", "/0")])


def test_what_no_valid_file_can_hold_is_kept_as_text(migrated):
    record = {**TEA, "memory": "Cut \ud83d", "score": "HUGE"}
    done = migrated("mem0", {"m.json": json.dumps([record]).replace('"HUGE"', "1e999")})
    assert (done.contents, done.left) == (["Cut \\ud83d"], [])
    assert done.memories[0]["extensions"] == {"mem0": {"score": "inf"}}


def test_one_page_of_many_is_a_loss(tmp_path):
    page = tmp_path / "page.json"
    page.write_text(json.dumps(ONE_PAGE))
    arguments = ["memref", "mif", "migrate", page, tmp_path / "out", "--from", "mem0"]
    ran = command(*arguments, "--fail-on-loss")
    assert (ran.status, "1 of 250 memories" in ran.stderr) == (1, True)
    assert not (tmp_path / "out").exists()
    ran = command(*arguments)
    assert (ran.status, "1 of 250 memories" in ran.stderr) == (0, True)
    request = {"op": "migrate", "format": "mif-1", "options": {"from": "mem0"}}
    reply = answer({**request, "inputs": {"document": page}, "output": tmp_path / "other"})
    assert "1 of 250 memories" in reply["warnings"][-1]


def test_a_folder_of_overlapping_pages_is_one_export(migrated):
    cash = {**TEA, "id": "cash", "memory": "Pays in cash"}
    pages = {"1.json": {"count": 2, "results": [TEA]}, "2.json": {"results": [TEA, cash]}}
    done = migrated("mem0", pages)
    assert (done.contents, done.left) == (["Likes tea", "Pays in cash"], [])


def test_every_unreadable_file_is_named_and_the_others_are_written(migrated, tmp_path):
    files = {"a.md": note("Fine"), "b.md": "---\nid: [\n---\nB", "c.md": note("C", created="soon")}
    done = migrated("basic-memory", files)
    assert (done.contents, [file for file, _ in done.left]) == (["Fine"], ["b.md", "c.md"])

    arguments = ["memref", "mif", "migrate", "--from", "basic-memory", tmp_path / "in"]
    assert command(*arguments, tmp_path / "new").status == 1
    assert (tmp_path / "new/a.md").exists()
    assert command(*arguments, tmp_path / "strict", "--fail-on-loss").status == 1
    assert not (tmp_path / "strict").exists()


def test_a_part_of_a_source_never_replaces_a_bundle(migrated, tmp_path):
    migrated("basic-memory", {"a.md": note("A"), "b.md": note("B")})
    (tmp_path / "in/b.md").write_bytes("café".encode("cp1252"))
    with pytest.raises(InputError, match=r"(?s)nothing was written.*b\.md"):
        migrate(tmp_path / "in", tmp_path / "out", "basic-memory", overwrite=True)
    assert (tmp_path / "out/b.md").exists()


@VENDORS
def test_two_records_with_one_id_are_both_kept(kind, migrated):
    done = migrated(kind, {"e.json": [{"id": "a", TEXT_KEYS[kind]: text} for text in "AB"]})
    assert (done.contents, done.left) == (["A", "B"], [])
    assert len({memory["id"] for memory in done.memories}) == 2


@pytest.mark.parametrize(
    ("kind", "name", "write"),
    [("basic-memory", "a.md", note), ("mif-0.1", "a.memory.md", legacy_note)],
)
def test_double_brackets_that_are_no_link_stay(kind, name, write, migrated):
    text = 'x[[1]], frame[["a", "b"]], [[1, 2]], [[ a == b ]], [[2]](https://harbour.example/)'
    done = migrated(kind, {name: write(f"{text} and [[2025]]")})
    assert done.contents[0].startswith(f"{text} and [2025](/2025.md)")


@pytest.mark.parametrize(
    ("name", "text", "created"),
    [
        ("a.md", f"\n---\ncreated: {TIME}\n---\nText", TIME),
        ("a.md", "---\ndate created: Wednesday, April 2nd 2025, 8:15 am\n---\nText", TIME),
        ("2025-04-02.md", "---\ntime: 45\n---\nText", "2025-04-02T00:00:00Z"),
    ],
)
def test_a_note_keeps_the_time_that_it_has(name, text, created, migrated):
    (memory,) = migrated("basic-memory", {name: text}).memories
    assert (memory["content"], memory["created"]) == ("Text", created)


def test_a_rule_on_the_first_line_opens_no_front_matter(migrated):
    assert migrated("basic-memory", {"a.md": "---\n\nText"}).contents == ["---\n\nText"]


def test_a_letta_passage_with_no_text_is_unreadable(tmp_path):
    (tmp_path / "e.json").write_text(json.dumps([{"text": "A"}, {"txt": "B"}]))
    done = migrate(tmp_path / "e.json", tmp_path / "out", "letta")
    assert [(left.where, left.kind) for left in done.left_behind] == [("/1", "unreadable")]


def test_a_zep_graph_keeps_its_nodes_and_episodes(migrated):
    fact = {
        "uuid": "f",
        "name": "WORKS_AT",
        "fact": "Kendra works at Acme",
        "source_node_uuid": "k",
        "target_node_uuid": "elsewhere",
        "episodes": ["e"],
        "valid_at": "2020-01-01T00:00:00Z",
        "invalid_at": "2024-06-01T00:00:00Z",
    }
    graph = {
        "edges": [fact],
        "nodes": [{"uuid": "k", "name": "Kendra", "summary": "A CTO"}],
        "episodes": [{"uuid": "e", "content": "I work at Acme"}],
    }
    done = migrated("zep", {"graph.json": graph})
    memory = done.by_path["/semantic/f.md"]
    assert edges_of(memory) == [
        ("relates-to", "/semantic/k.md"),
        ("derived-from", "/episodic/e.md"),
    ]
    assert memory["temporal"] == {"validFrom": fact["valid_at"], "validUntil": fact["invalid_at"]}
    assert done.by_path["/semantic/k.md"]["title"] == "Kendra"
    assert done.by_path["/episodic/e.md"]["content"] == "I work at Acme"
    assert done.left == []


BLOCK = {"label": "human", "value": "Sails on weekends."}


@pytest.mark.parametrize(
    "export",
    [
        json.dumps(json.dumps({"agents": [{"name": "a"}], "blocks": [BLOCK], "created_at": TIME})),
        {
            "core_memory": [BLOCK],
            "messages": [{"role": "system", "content": "Hi"}],
            "created_at": TIME,
        },
        {"agents": [{"memory_blocks": [BLOCK], "created_at": TIME}]},
        [{"memory": {"blocks": [BLOCK]}, "created_at": TIME}],
        {"memory": {"human": BLOCK["value"]}, "created_at": TIME},
        [{"id": "passage-1", "text": BLOCK["value"], "created_at": TIME}],
    ],
)
def test_each_shape_of_letta(export, migrated):
    (memory,) = migrated("letta", {"helper.af": export}).memories
    assert (memory["content"], memory["created"]) == ("Sails on weekends.", TIME)


@pytest.mark.parametrize(
    "pieces",
    [
        ["1. Check the tide table\n", "2. Radio the harbour"],
        ["1.\nCheck it\n", "a) Call. Wait."],
        ["Knows Dr. Lee, e.g. From school. ", "Is in cabin 4. Upper deck."],
        ["## Crew\n\n- Ann\n  - cooks\n", "- Bo\n\n---\n", "Likes:\n- tea"],
        ["Run:\n```sh\n# First. Then\n\nmake\n```\n", "| a | b |\n|---|---|\n| c | d |"],
        ["Says `Stop. Go.` often"],
        ["<rules>\nBe kind\n", "Be brief\n</rules>\n", "> Slack water\n> Is at nine"],
        [f"Sails {'far and ' * 8}\nwide\n", "likes tea\n", "likes rum"],
    ],
)
def test_a_block_is_cut_only_between_facts(pieces):
    assert facts.split("".join(pieces)) == [piece.strip() for piece in pieces]


def test_what_a_letta_agent_and_its_user_said_is_carried(migrated):
    def saying(text):
        return [{"type": "text", "text": text}]

    call = {"function": {"name": "send_message", "arguments": '{"message": "Fair winds"}'}}
    messages = [
        {"role": "system", "content": saying("You are Letta")},
        {"role": "user", "content": saying('{"type": "user_message", "message": "I sail"}')},
        {"role": "assistant", "content": saying("She sails"), "tool_calls": [call]},
        {"role": "tool", "content": saying("OK")},
        {"role": "user", "content": saying('{"type": "heartbeat"}')},
        {"message_type": "assistant_message", "content": "Bye", "date": "2025-05-01T00:00:00Z"},
    ]
    done = migrated("letta", {"a.af": {"agents": [{"messages": messages}], "created_at": TIME}})
    said = {one["content"]: (one["type"], one["created"]) for one in done.memories}
    assert said == {
        "I sail": ("episodic", TIME),
        "Fair winds": ("episodic", TIME),
        "Bye": ("episodic", "2025-05-01T00:00:00Z"),
    }
    assert done.left == [("a.af", f"/agents/0/messages/{index}") for index in (0, 3, 4)]


def test_links_by_page_by_relative_path_and_by_a_shared_name(migrated):
    body = "[[map.pdf#page=2]] [[../gone]] [[Crew]] [[a/crew]]"
    files = {"trips/may/x.md": note(body), "a/crew.md": note("A"), "b/crew.md": note("B")}
    done = migrated("basic-memory", files)
    targets = [target for _, target in edges_of(done.by_path["/trips/may/x.md"])]
    assert targets == ["/map.pdf#page=2", "/trips/gone.md", "/a/crew.md"]
    assert any("several notes are named `crew`" in remark for remark in done.remarks)


@pytest.mark.parametrize(
    ("kind", "name", "left_as"),
    [
        ("subcog", "rest.csv", "unreadable"),
        ("mem0", "memories.csv", "unreadable"),
        ("mem0", "memories-001.zip", "unreadable"),
        ("mem0", "invoice.csv", "skipped"),
    ],
)
def test_memory_data_in_a_form_that_is_not_read_is_a_failure(kind, name, left_as, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.json").write_text(json.dumps([{TEXT_KEYS[kind]: "Tea"}]))
    (tmp_path / "in" / name).write_text("content\nRum\n")
    done = migrate(tmp_path / "in", tmp_path / "out", kind)
    assert [(left.file, left.kind) for left in done.left_behind] == [(name, left_as)]
