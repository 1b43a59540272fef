"""The exporter role: what a product without an import may do, and what costs it its level."""

import json
import uuid
from datetime import UTC, datetime
from pathlib import Path

import pytest

from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.registry import format_named

MIF = format_named("mif-1")


def on_adding(change):
    """The product changes the list of memories as it takes them in."""

    def flaw(request, reference):
        if request["op"] != "add_memories":
            return reference(request)
        data = json.loads(Path(request["inputs"]["document"]).read_bytes())
        own = Path(request["output"]).with_name("own.json")
        own.write_text(json.dumps(data | {"memories": change(data["memories"])}))
        return reference(request | {"inputs": {"document": str(own)}})

    return flaw


def on_exporting(fields):
    """Each export gives every memory the fields that this function makes."""

    def flaw(request, reference):
        reply = reference(request)
        if request["op"] == "export":
            for file in Path(request["output"]).glob("*.jsonld"):
                file.write_text(json.dumps(json.loads(file.read_bytes()) | fields()))
        return reply

    return flaw


def each(change):
    return on_adding(lambda memories: [memory | change(memory) for memory in memories])


def with_new_ids(memories):
    text = json.dumps(memories)
    for memory in memories:
        text = text.replace(memory["id"], str(uuid.uuid4()))
    return json.loads(text)


def rounded(memories):
    return json.loads(json.dumps(memories), parse_float=lambda text: round(float(text), 4))


def now(timespec="microseconds"):
    return datetime.now(UTC).isoformat(timespec=timespec)


def troubles(flaw, words, format=MIF):
    session = reference_session(flaw)
    cases = [case for case in format.cases if "exporter" in case.roles and words in case.id]
    assert cases
    found = set()
    for case in cases:
        result = run_case(case, format, session)
        if result.outcome != "pass":
            found.add((result.requirements[0].partition("/")[2], result.outcome))
    return found


@pytest.mark.parametrize(
    ("format", "created"), [("mif-1", "created"), ("mif-0.1", "created"), ("mif-v2", "created_at")]
)
def test_a_product_may_mint_ids_and_stamp_times(format, created):
    def change(memories):
        return [memory | {created: now()} for memory in with_new_ids(memories)]

    assert troubles(on_adding(change), f"{format}/exporter", format_named(format)) == set()


@pytest.mark.parametrize(
    ("flaw", "words", "expected"),
    [
        pytest.param(
            on_adding(lambda memories: memories[:100]),
            "/many/",
            ("store/exports-its-own", "fail"),
            id="pages",
        ),
        pytest.param(
            each(lambda memory: {"content": memory["content"][:20_000]}),
            "/level-1/",
            ("keeps/content", "fail"),
            id="caps a text",
        ),
        pytest.param(
            on_adding(rounded), "/level-2/", ("keeps/properties", "fail"), id="rounds numbers"
        ),
        pytest.param(
            each(lambda memory: {"tags": []}), "/tags", ("keeps/tags", "fail"), id="drops a field"
        ),
        pytest.param(
            each(lambda memory: {"created": memory["created"][:19] + "Z"}),
            "/created",
            ("keeps/created", "fail"),
            id="drops the offset",
        ),
        pytest.param(
            on_exporting(lambda: {"created": now("seconds")}),
            "/created-in-two",
            ("keeps/created", "fail"),
            id="gives the time of the export",
        ),
        pytest.param(
            on_exporting(lambda: {"@id": f"urn:mif:{uuid.uuid4()}"}),
            "/id-in-two",
            ("exporter/ids-are-steady", "warn"),
            id="mints ids at each export",
        ),
    ],
)
def test_an_exporter_that(flaw, words, expected):
    assert expected in troubles(flaw, words)
