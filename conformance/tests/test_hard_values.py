"""A tool that loses data loses its level, and one that says so is not accused."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from in_process import memconform
from memconform.api.hard_values import Carrier, trials
from memconform.api.hard_values.cases import derive
from memconform.api.variants import answers, rewrites, rewrites_json
from memconform.catalogue import lint
from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.model.case_result import WHOLE_RECORD, Reason
from memconform.registry import all_formats, format_named
from memconform.results import result_file
from memconform.tools.export import export_case
from memconform.tools.selftest import lossy_wrappers
from memconform.tools.selftest.damage import LOSSES

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "sqlite_store.py"
READ = "mif-v2/hard-values/level-core/read"
each_format = pytest.mark.parametrize("format", all_formats().values(), ids=list(all_formats()))


def case_named(id):
    return next(case for case in format_named(id.partition("/")[0]).cases if case.id == id)


def judged(id, flaw):
    case = case_named(id)
    return run_case(case, format_named(case.format), reference_session(flaw))


def memories_in(request):
    return json.loads(Path(request["inputs"]["document"]).read_bytes())["memories"]


def each_memory(change):
    return answers(lambda result: {"memories": [change(one) for one in result["memories"]]})


def each_content(change):
    return each_memory(lambda memory: memory | {"content": change(memory["content"])})


def refusing(is_refused, otherwise=lambda request, reference: reference(request)):
    def flaw(request, reference):
        if is_refused(memories_in(request)):
            return {"status": "rejected", "message": "too much"}
        return otherwise(request, reference)

    return flaw


def has_a_long_text(memories):
    return any(len(memory["content"]) > 100_000 for memory in memories)


# Real tools that were certified


def test_the_example_store_with_a_limit_fails_at_level_1(tmp_path):
    store = tmp_path / "store.py"
    store.write_text(
        EXAMPLE.read_text("utf-8").replace('FROM memories")', 'FROM memories LIMIT 3")', 1)
    )
    adapter = f'"{sys.executable}" "{store}" :memory:'
    run = [sys.executable, "-m", "memconform", "run", "--cmd", adapter, "--allow-reset"]
    run += ["--case", "mif-1/hard-values/many/store-jsonld", "--json", tmp_path / "run.json"]
    assert subprocess.run(run, capture_output=True, check=False).returncode == 1
    [case] = result_file.read(tmp_path / "run.json").cases
    assert (case.outcome, case.level, case.blocks) == ("fail", "1", True)
    assert case.message == "1,197 of 1,200 records did not come back; the first is record 4"


def test_a_store_that_exports_only_its_first_page_fails():
    first_page = rewrites_json(lambda data: data | {"memories": data["memories"][:10]})
    result = judged("mif-v2/hard-values/many/store", first_page)
    assert (result.blocks, result.level) == (True, "core")
    assert result.message == "1,190 of 1,200 records did not come back; the first is record 11"
    assert result.fields.fates == {WHOLE_RECORD: "silent"}


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.parametrize(
    ("id", "field"),
    [
        ("mif-1/hard-values/level-2/to-jsonld", "properties"),
        ("mif-v2/hard-values/level-lossless/roundtrip", "metadata"),
    ],
)
def test_javascript_that_rounds_integers_fails(id, field):
    def through_node(text):
        script = "console.log(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8'))))"
        return subprocess.check_output(["node", "-e", script], input=text, encoding="utf-8")

    result = judged(id, rewrites("*.json*", through_node))
    assert result.blocks
    assert result.message == (
        f"`{field}` lost an integer beyond 2^53: "
        "/above was 9007199254740993 and is 9007199254740992"
    )


# Messages and evidence


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda text: text.replace("\u200b", ""), "zero-width characters"),
        (lambda text: text.replace("{{name}}", "Ines"), "template placeholders"),
        (lambda text: text.replace("\n\n\n", "\n\n"), "blank lines in a row"),
        (str.strip, "white space around a text"),
        (lambda text: text[:65_536], "a text of 140,000 characters: it was cut after 65,536"),
    ],
)
def test_a_failure_names_the_field_and_the_value(change, named):
    result = judged(READ, each_content(change))
    assert result.outcome == "fail"
    assert result.message.startswith(f"`content` lost {named}")
    assert result.requirements == ["mif-v2/keeps/content"]


def test_evidence_shows_the_first_difference_and_not_the_input():
    result = judged(READ, each_content(lambda text: text.replace("word9000 ", "")))
    [mismatch] = result.mismatches
    assert "word8999 word9000 word9001" in mismatch.expected
    assert "word8999 word9001" in mismatch.actual
    assert len(repr(result)) < 2000


def test_a_change_that_the_spec_allows_passes():
    def to_milliseconds(memory):
        return memory | {"created_at": memory["created_at"].replace(".123456", ".123")}

    assert judged(READ, each_memory(to_milliseconds)).outcome == "pass"


def test_a_store_that_forgets_all_but_its_last_imports_fails():
    last_twenty = rewrites_json(lambda data: data | {"memories": data["memories"][-20:]})
    result = judged("mif-v2/hard-values/many/store-in-turn", last_twenty)
    assert result.message == "10 of 30 records did not come back; the first is record 1"


def test_a_store_may_give_new_ids_stamp_its_own_times_and_embed_again():
    def remade(data):
        stamps = {"updated_at": "2031-01-01T00:00:00Z", "embeddings": None}
        memories = [memory | stamps for memory in data["memories"]]
        return data | {
            "memories": json.loads(re.sub(r'"(\w{8})-1b2c-', r'"\1-0000-', json.dumps(memories)))
        }

    assert (
        judged("mif-v2/hard-values/level-lossless/store", rewrites_json(remade)).outcome == "pass"
    )


def test_a_lossless_tool_must_keep_microseconds():
    def to_milliseconds(memory):
        return memory | {"created_at": memory["created_at"].replace(".123456", ".123")}

    result = judged("mif-v2/hard-values/level-lossless/read", each_memory(to_milliseconds))
    assert result.message.startswith("`created_at` lost a time with microseconds")


# Losses in one place only


def inner_texts_cut(data):
    def cut(value):
        if not isinstance(value, dict):
            return value
        return {key: item[:255] if isinstance(item, str) else item for key, item in value.items()}

    return {key: cut(value) for key, value in data.items()}


def once_for_each(key):
    return lambda items: list({key(item): item for item in items}.values())


@pytest.mark.parametrize(
    ("level", "field", "change", "named"),
    [
        (2, "title", str.strip, "spaces around a text"),
        (2, "title", lambda text: text.split("\n")[0], "a line break"),
        (2, "tags", lambda tags: [tag.replace("\0", "") for tag in tags], "control characters"),
        (2, "relationships", once_for_each(lambda edge: edge["target"]), "items that differ"),
        (3, "citations", once_for_each(lambda citation: citation["url"]), "items that differ"),
        (1, "acme", inner_texts_cut, "lists and maps inside a map"),
        (1, "acme", lambda data: {key: data[key] for key in data.keys() - {"id"}}, "keys that"),
    ],
)
def test_a_loss_in_one_field_is_named(level, field, change, named):
    flaw = answers(lambda one: one | {field: change(one[field])} if field in one else one)
    result = judged(f"mif-1/hard-values/level-{level}/read-jsonld", flaw)
    assert result.blocks
    assert result.message.startswith(f"`{field}` lost {named}")


def merging(key):
    merge = once_for_each(lambda memory: key(memory["content"]))
    return answers(lambda result: {"memories": merge(result["memories"])})


@pytest.mark.parametrize(
    ("key", "named"),
    [(str.lower, "in letter case"), (lambda text: text[:200], "after 1,000 characters")],
)
def test_to_merge_records_that_are_nearly_the_same_fails(key, named):
    result = judged("mif-v2/hard-values/many/read", merging(key))
    assert result.blocks
    assert (
        result.message == f"only one came back of two records whose `content` differs only {named}"
    )


def test_copies_may_be_merged_only_where_the_spec_says_so():
    assert judged("mif-v2/hard-values/many/read", merging(str)).outcome == "pass"
    merge = once_for_each(lambda section: section["body"])
    flaw = answers(lambda result: result | {"sections": merge(result["sections"])})
    assert judged("remember/hard-values/many/parse", flaw).message.endswith("`body` is the same")


def test_to_merge_records_aloud_only_warns():
    def flaw(request, reference):
        reply = merging(str.lower)(request, reference)
        has_merged = len(reply["result"]["memories"]) < len(memories_in(request))
        return reply | {"warnings": ["A duplicate was skipped."] if has_merged else []}

    assert judged("mif-v2/hard-values/many/read", flaw).reason is Reason.REFUSED_ALOUD


def test_a_store_that_exports_only_a_hundred_agents_fails():
    def first_agents(data):
        agents = list(dict.fromkeys(memory.get("agent_id") for memory in data["memories"]))[:100]
        kept = [memory for memory in data["memories"] if memory.get("agent_id") in agents]
        return data | {"memories": kept}

    result = judged("mif-v2/hard-values/many/store", rewrites_json(first_agents))
    assert result.message.startswith("51 of 1,200 records did not come back")


def test_an_editor_gets_every_value_in_the_concept_that_it_edits():
    flaw = rewrites("note-0000.md", lambda text: "\n".join(text.split("\n")[:500]))
    result = judged("okf/hard-values/level-core/edit", flaw)
    assert result.message.startswith("`body` lost a text of 1,200 lines")


@pytest.mark.parametrize("format", ["mif-1", "mif-v2"])
def test_what_a_store_is_given_to_add_fits_on_a_command_line(format):
    case = next(one for one in format_named(format).cases if one.id.endswith("/store-add"))
    contents = [step.options.get("content", "") for step in case.written_out().steps]
    assert 100_000 <= max(len(content.encode()) for content in contents) < 128 * 1024
    assert not any("\0" in content for content in contents)


@pytest.mark.parametrize("op", ["merge", "redact"])
def test_a_tool_that_keeps_only_some_shards_fails(op):
    def flaw(request, reference):
        reply = reference(request)
        with closing(sqlite3.connect(request["output"])) as pack, pack:
            pack.execute("DELETE FROM lmd_source WHERE rowid > 500")
        return reply

    result = judged(f"laplaspack/hard-values/many/{op}-shards", flaw)
    assert (result.outcome, result.blocks) == ("fail", True)


# Refusals


def test_to_refuse_a_large_value_only_warns():
    result = judged(READ, refusing(has_a_long_text))
    assert (result.outcome, result.reason, result.blocks) == ("warn", Reason.REFUSED_ALOUD, False)
    assert result.message == "it refused a text of 140,000 characters in `content`"


def test_to_leave_a_large_record_out_with_a_warning_only_warns():
    def flaw(request, reference):
        memories = memories_in(request)
        kept = [memory for memory in memories if not has_a_long_text([memory])]
        warnings = ["A memory is too long."] if kept != memories else []
        return {"status": "ok", "result": {"memories": kept}, "warnings": warnings}

    assert judged(READ, flaw).reason is Reason.REFUSED_ALOUD


def test_to_refuse_an_ordinary_value_fails():
    result = judged(READ, refusing(lambda memories: "<script>" in str(memories)))
    assert result.blocks
    assert result.message == "it refused uncommon characters in `content`"


def test_the_refusal_of_one_value_hides_no_loss_of_another():
    first_lines = each_content(lambda text: "\n".join(text.split("\n")[:500]))
    result = judged(READ, refusing(has_a_long_text, first_lines))
    assert result.blocks
    assert result.message.startswith("`content` lost a text of 1,200 lines")


def test_the_refusal_of_many_records_hides_no_loss_among_fewer():
    first_fifty = answers(lambda result: {"memories": result["memories"][:50]})
    flaw = refusing(lambda memories: len(memories) > 1000, first_fifty)
    result = judged("mif-v2/hard-values/many/read", flaw)
    assert result.blocks
    assert result.message.startswith("70 of 120 records")


def test_to_keep_some_records_fails_even_with_a_warning():
    def flaw(request, reference):
        memories = memories_in(request)
        warnings = ["Only 1000 were read."] if len(memories) > 1000 else []
        return {"status": "ok", "result": {"memories": memories[:1000]}, "warnings": warnings}

    assert judged("mif-v2/hard-values/many/read", flaw).blocks


def test_time_outs_grow_with_the_input(monkeypatch):
    session = reference_session()
    ask = session.ask
    patience = []
    monkeypatch.setattr(session, "ask", lambda one: patience.append(one.patience) or ask(one))
    format = format_named("mif-v2")
    run_case(format.cases[0], format, session)
    run_case(case_named("mif-v2/hard-values/many/read"), format, session)
    assert patience[0] == 1
    assert max(patience) > 4
    run_case(case_named("mif-v2/hard-values/many/store-add"), format, session)
    assert 2 < patience[-1] < 4  # the export of 120 memories, which came with no file


@pytest.mark.parametrize(("is_silent", "outcome"), [(False, "warn"), (True, "fail")])
def test_a_store_may_refuse_a_long_text_of_its_own_but_not_cut_it(is_silent, outcome):
    def flaw(request, reference):
        if request["op"] != "add" or len(request["options"]["content"]) <= 280:
            return reference(request)
        if is_silent:
            return reference(
                request | {"options": {"content": request["options"]["content"][:280]}}
            )
        return {"status": "rejected", "message": "too long"}

    assert judged("mif-1/hard-values/level-1/store-add", flaw).outcome == outcome


# Reports of a loss


def without_valence(warns):
    """A plugin that drops the valence. `warns` says for which records it warns of that."""

    def flaw(request, reference):
        reply = reference(request)
        if request["op"] == "read":
            for record in reply["result"]["memories"]:
                record["valence"] = None
            return reply
        records = json.loads(Path(request["inputs"]["document"]).read_bytes())
        tip = f"{len(records)} written to {request['output']}; valence may not be kept"
        return reply | {"warnings": [tip] if warns(records) else []}

    return flaw


@pytest.mark.parametrize("kind", ["written", "derived"])
def test_a_general_tip_reports_no_loss(kind):
    id = "memlink/hard-values/level-roundtrip/through-openclaw"
    if kind == "written":
        cases = format_named("memlink").cases
        id = next(
            case.id
            for case in cases
            if case.requirements == ["memlink/keeps/valence"] and case.via == "openclaw"
        )
    always = judged(id, without_valence(lambda records: True))
    assert always.blocks
    assert always.fields.fates["valence"] == "silent"
    when_lost = without_valence(lambda records: any("valence" in record for record in records))
    assert judged(id, when_lost).outcome == "pass"


@pytest.mark.parametrize(("warns_from", "outcome"), [(1, "fail"), (101, "pass")])
def test_a_tip_that_comes_whenever_a_field_does_reports_no_loss(warns_from, outcome):
    def flaw(request, reference):
        reply = reference(request)
        if request["op"] == "read":
            for record in reply["result"]["memories"]:
                record["tags"] = record.get("tags", [])[:100]
            return reply
        records = json.loads(Path(request["inputs"]["document"]).read_bytes())
        warns = any(len(record.get("tags", [])) >= warns_from for record in records)
        return reply | {"warnings": ["Only 100 tags are kept."] if warns else []}

    assert judged("memlink/hard-values/level-roundtrip/through-custom", flaw).outcome == outcome


def test_a_reported_loss_of_one_value_hides_no_silent_loss_of_another():
    def flaw(request, reference):
        reply = reference(request)
        if request["op"] == "write":
            is_long = "word9000" in Path(request["inputs"]["document"]).read_text("utf-8")
            return reply | {"lost": ["body"] if is_long else []}
        for record in reply["result"]["memories"]:
            record["body"] = record["body"][:10_000]
        return reply

    result = judged("memlink/hard-values/level-roundtrip/through-custom", flaw)
    assert result.message.startswith("`body` lost a text of 1,200 lines")


@pytest.mark.parametrize("entry", ["importance-above", "importance-below"])
def test_a_record_that_never_arrives_does_not_pass(entry):
    def writes_nothing(request, reference):
        Path(request["output"]).mkdir()
        return {"status": "ok"}

    assert judged(f"memlink/write-ombre/{entry}", writes_nothing).outcome != "pass"


def test_a_converter_may_not_drop_unknown_keys_but_a_reader_may():
    def without(data):
        return {key: value for key, value in data.items() if key != "acme"}

    converted = judged("mif-1/hard-values/level-1/to-jsonld", rewrites_json(without))
    assert converted.blocks
    assert converted.requirements == ["mif-1/conversion/keeps-unknown-keys"]
    assert judged("mif-1/hard-values/level-1/read-jsonld", answers(without)).outcome == "pass"


@each_format
def test_every_route_has_an_input_that_loses_nothing(format):
    for declared in format.hard_values():
        if isinstance(declared, Carrier):
            assert trials.of_the_least_record(declared).steps


# The cases themselves


@each_format
def test_loading_the_cases_makes_no_input(format, monkeypatch):
    monkeypatch.setattr(trials, "steps_of", None)
    derived = derive(format.spec, format.hard_values())
    assert derived
    assert not any(step.inputs for case in derived for step in case.steps)


@each_format
def test_written_out_cases_are_sound(format):
    for case in format.cases:
        if case.is_derived and case.hard_fields:
            assert list(lint.case_problems(format.spec, case.written_out())) == []


def test_an_exported_case_can_be_judged_from_its_files_alone(tmp_path):
    export_case(case_named("mif-v2/hard-values/level-core/through-mem0"), tmp_path)
    steps = json.loads((tmp_path / "case.json").read_bytes())["steps"]
    assert [step["inputs"]["document"] for step in steps[1::2]] == [
        {"output_of": number} for number in range(0, len(steps), 2)
    ]
    there, back = steps[-2:]
    assert back["expect"]["refusal_warns"]
    sent = json.loads((tmp_path / there["inputs"]["document"]["path"]).read_bytes())["memories"]
    for memory, wanted in zip(sent, back["expect"]["arrives"]["records"], strict=False):
        assert wanted["marker"] in memory["content"]
        for value in wanted["values"]:
            found = memory
            for key in value["at"].split("/")[1:]:
                found = found[int(key) if key.isdecimal() else key]
            assert found == value["value"]


def test_a_wrapper_that_loses_nothing_is_not_caught():
    format = format_named("remember")
    wrapper = next(lossy_wrappers.wrappers(format))
    assert lossy_wrappers.is_caught(wrapper, format)
    harmless = replace(LOSSES[1], change=lambda value, depth: value)
    assert not lossy_wrappers.is_caught(replace(wrapper, loss=harmless), format)


def test_one_case_can_be_exported(tmp_path):
    assert memconform("export", tmp_path, "--case", READ).status == 0
    assert list(tmp_path.rglob("case.json")) == [tmp_path / READ / "case.json"]
    assert memconform("export", tmp_path / "more", "--case", "no/such").status == 2
