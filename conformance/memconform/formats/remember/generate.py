"""The properties of REMEMBER.md. No drawn line is one whose meaning an erratum leaves open."""

from itertools import count

from hypothesis import strategies as st

from memconform.api.generators import values
from memconform.api.properties import Property, Way
from memref.formats.remember.names import FILE_NAME, RESERVED
from memref.io.pointer import Json

_PARSE = {"roles": ["parser"], "op": "parse"}
_VALIDATE = {"roles": ["validator"], "op": "validate"}

# Sections

_inline_text = values.lines.filter(lambda line: "<!" not in line)
_line_starts = st.sampled_from(["", "- ", "1. ", "> ", "### ", "a ## ", "##"])
_line_breaks = st.sampled_from(["\n", "\n\n", "\n\n\n", "  \n", "\n\n    ", " \u2028a"])
_lines = st.builds("{}a{}".format, _line_starts, _inline_text)
_further_lines = st.lists(st.builds("{}{}".format, _line_breaks, _lines), max_size=3).map("".join)
_bodies = st.builds("{}{}".format, _lines, _further_lines)

_text_without_hashes = _inline_text.filter(lambda line: "#" not in line)
_own_names = st.builds("{} {}".format, values.words, _text_without_hashes) | values.words
# Every engine forwards these four.
_forwarded_names = st.sampled_from(("Capture Rules", "Processing", "Custom Types", "Language"))


def _sections_named(names: st.SearchStrategy[str]) -> st.SearchStrategy[list[Json]]:
    return values.some(values.record({"name": names, "body": _bodies}), by="name")


_sections = _sections_named(st.sampled_from(RESERVED) | _own_names)


def _file(text: str) -> Json:
    return {"name": FILE_NAME, "text": text}


def _text(sections: list[Json], gap: str = "\n") -> str:
    return gap.join(f"## {section['name']}{gap}{section['body']}" for section in sections)


# Cases for parsers and validators


def _parsed(
    sections: list[Json], before: str = "", gap: str = "\n", end: str = "\n", newline: str = "lf"
) -> Json:
    """A case in which these sections come back, however the file is laid out."""
    source = _file(before + _text(sections, gap) + end)
    source["newline"] = newline
    return {"input": source, "expect": {"data": {"sections": sections}}}


def _valid_file(parts: list[str]) -> Json:
    return {"valid": _file("\n".join(parts))}


def _binary_file(rest: bytes) -> Json:
    content = b"\x89\0\1\0\0\2" + rest
    return {"twin": _file("a\n"), "invalid": {"name": FILE_NAME, "hex": content.hex()}}


_line_ends = st.builds(_parsed, _sections, newline=st.sampled_from(["crlf", "cr"]))
_layouts = st.builds(
    _parsed,
    _sections,
    before=st.sampled_from(["", "\n", "# Rules\n\n"]) | _bodies.map("{}\n\n".format),
    gap=st.sampled_from(["\n", "\n\n", "\n\n\n"]),
    end=st.sampled_from(["\n", "", "\n\n"]),
)
_any_markdown = st.lists(values.paragraphs | _sections.map(_text), max_size=3).map(_valid_file)
_binary = st.binary(max_size=8).map(_binary_file)


# Cases for engines


def _resolve(*needs: str) -> Json:
    route: Json = {"roles": ["engine"], "op": "resolve"}
    if needs:
        route["needs"] = list(needs)
    return route


def _layers(texts: dict[str, str]) -> Json:
    """The inputs of `resolve`, given the text of each layer that has a file."""
    inputs: Json = {}
    for layer in ("global", "project"):
        files = {FILE_NAME: texts[layer]} if layer in texts else {}
        inputs[layer] = {"name": "root", "files": files}
    if "defaults" in texts:
        inputs["defaults"] = _file(texts["defaults"])
    return inputs


def _whole_section(name: str, body: str) -> Json:
    return {"inputs": _layers({"project": f"## {name}\n{body}\n"}), "expect": {"contains": [body]}}


@st.composite
def _among_unknown(draw: st.DrawFn) -> Json:
    markers = {}
    sections = []
    for number, name in enumerate(draw(values.some(_forwarded_names))):
        markers[name] = [f"MARK-{number}"]
        sections.append({"name": name, "body": f"MARK-{number}"})
    sections += draw(_sections_named(_own_names))
    text = _text(draw(st.permutations(sections))) + "\n"
    return {"inputs": _layers({"project": text}), "expect": {"markers": markers}}


@st.composite
def _over_defaults(draw: st.DrawFn, layer: str, *, overrides: bool) -> Json:
    """One layer over the defaults. A section in both files would have two readings (R20, R21)."""
    numbers = count()
    in_effect = {}
    defaults = []
    for name in draw(values.some(_forwarded_names)):
        marker = f"MARK-{next(numbers)}"
        in_effect[name] = [marker]
        defaults.append({"name": name, "body": marker})

    sections = []
    gone = []
    for name in draw(values.some(_forwarded_names)):
        marker = f"MARK-{next(numbers)}"
        heading = name
        if overrides and name in in_effect and draw(st.booleans()):
            heading = f"Override: {name}"
            gone += in_effect.pop(name)
        in_effect.setdefault(name, []).append(marker)
        sections.append({"name": heading, "body": marker})

    texts = {"defaults": _text(defaults) + "\n", layer: _text(sections) + "\n"}
    return {"inputs": _layers(texts), "expect": {"markers": in_effect, "gone": gone}}


def _merging(*needs: str, overrides: bool) -> list[Way]:
    return [
        Way(_resolve("defaults", *needs), _over_defaults("project", overrides=overrides)),
        Way(_resolve("defaults", "global", *needs), _over_defaults("global", overrides=overrides)),
    ]


PROPERTIES = [
    Property(
        "round-trip/sections",
        "Sections come back with their names and bodies",
        "parse/whole-body",
        [Way(_PARSE, _sections.map(_parsed))],
    ),
    Property(
        "respelling/line-ends",
        "Other line ends change nothing",
        "parse/line-ends",
        [Way(_PARSE, _line_ends)],
    ),
    Property(
        "respelling/layout",
        "A preamble and blank lines change nothing",
        "parse/preamble-is-no-section",
        [Way(_PARSE, _layouts)],
    ),
    Property(
        "valid/markdown",
        "Any Markdown is accepted",
        "file/any-markdown-is-valid",
        [Way(_VALIDATE, _any_markdown)],
    ),
    Property(
        "one-fault/binary",
        "Binary data is rejected",
        "file/is-text",
        [Way(_VALIDATE, _binary)],
    ),
    Property(
        "round-trip/rules",
        "All of a section reaches the model",
        "engine/whole-section",
        [Way(_resolve(), st.builds(_whole_section, _forwarded_names, _bodies))],
    ),
    Property(
        "merge/unknown-sections",
        "Unknown sections change no other",
        "engine/ignores-unknown",
        [Way(_resolve(), _among_unknown())],
    ),
    Property("merge/appends", "A merge loses no rule", "engine/appends", _merging(overrides=False)),
    Property(
        "merge/overrides",
        "An Override replaces one default and no other",
        "engine/overrides",
        _merging("override", overrides=True),
    ),
]
