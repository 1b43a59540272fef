"""The text of a section, as a parser gives it and as an engine hands it on."""

from collections.abc import Iterator, Sequence

from memconform.api.hard_values import (
    MANY_RECORDS,
    Carrier,
    Declaration,
    Field,
    Scenario,
    kinds,
    late_fault,
)
from memconform.api.hard_values.table import MANY_LINES, long_text
from memconform.api.judge import Observation
from memconform.formats.remember.judge import emitted_text
from memref.formats.remember.names import FILE_NAME, RESERVED
from memref.io.pointer import Json

_SYNTAX = "### A deeper heading\n\n---\n\nOverride: Routing\n\nSee ## Language"
# Those that an engine forwards even without the feature `all-sections`.
_ALWAYS_FORWARDED = ("Capture Rules", "Processing", "Custom Types", "Language")


def _file(sections: list[Json]) -> Json:
    text = "\n".join(f"## {section['name']}\n\n{section['body']}\n" for section in sections)
    return {"name": FILE_NAME, "text": text}


def _section(number: int) -> Json:
    return {"name": f"Topic {number}", "body": f"Rule {number}"}


_PARSER = Carrier(
    "parse",
    {"roles": ["parser"], "op": "parse"},
    _section,
    [
        Field("/body", kinds.text("trimmed", _SYNTAX), "parse/whole-body"),
        Field("/name", kinds.label(), "parse/names-are-kept"),
    ],
    send=lambda sections: {"input": _file(sections)},
    receive=lambda seen: seen.reply.result["sections"],
    marked="/body",
    count_rule="parse/headings-delimit",
    is_ordered=True,
)


def _layers(layer: str, file: Json) -> Json:
    """The inputs of `resolve`, with rules in one layer alone."""
    inputs: Json = {name: {"name": "root", "files": {}} for name in ("global", "project")}
    if layer == "defaults":
        inputs[layer] = file
    else:
        inputs[layer]["files"][FILE_NAME] = file
    return {"inputs": inputs}


def _engine(
    name: str, layer: str, needs: list[str], names: Sequence[str], prefix: str = ""
) -> Carrier:
    """Its one record has the text of each section under that section's name."""

    def send(records: list[Json]) -> Json:
        sections = [{"name": prefix + key, "body": body} for key, body in records[0].items()]
        return _layers(layer, _file(sections))

    def receive(seen: Observation) -> list[Json]:
        return [{key: emitted_text(seen.reply.result, key) for key in names}]

    text = kinds.text("within", _SYNTAX)
    return Carrier(
        name,
        {"roles": ["engine"], "needs": needs, "op": "resolve"},
        lambda number: {},
        [Field(f"/{key}", text, "engine/whole-section") for key in names],
        send,
        receive,
    )


def _last_section() -> Json:
    unknown = [_section(number) for number in range(MANY_RECORDS)]
    file = _file([*unknown, {"name": "Language", "body": "MARK-LAST"}])
    return _layers("project", file) | {"expect": {"markers": {"Language": ["MARK-LAST"]}}}


def _long_file(is_faulty: bool) -> Json:
    body = "\n".join([long_text(1_000).value] * MANY_LINES)
    text = _file([{"name": "Routing", "body": body}])["text"]
    binary = bytes(range(256)) * 64 if is_faulty else b""
    return {"name": FILE_NAME, "hex": (text.encode() + binary).hex()}


def _declarations() -> Iterator[Declaration]:
    yield _PARSER
    others = [name for name in RESERVED if name not in _ALWAYS_FORWARDED]
    yield _engine("project", "project", [], _ALWAYS_FORWARDED)
    yield _engine("project-other-sections", "project", ["all-sections"], others)
    yield _engine("global", "global", ["global"], _ALWAYS_FORWARDED)
    yield _engine("defaults", "defaults", ["defaults"], _ALWAYS_FORWARDED)
    yield _engine("override", "project", ["override"], _ALWAYS_FORWARDED, "Override: ")
    yield Scenario(
        "last-section",
        f"A reserved section after {MANY_RECORDS:,} unknown ones",
        {"roles": ["engine"], "op": "resolve"},
        "engine/ignores-unknown",
        _last_section,
    )
    validate = {"roles": ["validator"], "op": "validate"}
    title = "Binary data after a megabyte of text"
    yield late_fault("last-bytes", title, validate, "file/is-text", _long_file)


DECLARATIONS = list(_declarations())
