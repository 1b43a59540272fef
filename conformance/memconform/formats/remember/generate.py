"""The properties of REMEMBER.md. No drawn line is one whose meaning an erratum leaves open."""

from itertools import count

from hypothesis import strategies as st

from memconform.api.generators import values
from memconform.api.properties import Property, Way
from memref.formats.remember.names import FILE_NAME, RESERVED
from memref.io.pointer import Json

_PARSE = {"roles": ["parser"], "op": "parse"}
_VALIDATE = {"roles": ["validator"], "op": "validate"}
_AT_CAPTURE = (
    "Capture Rules",
    "Processing",
    "Custom Types",
    "Language",
)  # every engine forwards these

_inline = values.lines.filter(lambda line: "<!" not in line)
_lines = st.builds(
    "{}a{}".format, st.sampled_from(["", "- ", "1. ", "> ", "### ", "a ## ", "##"]), _inline
)
_bodies = st.builds(
    lambda first, rest: first + "".join(rest),
    _lines,
    st.lists(
        st.builds(
            "{}{}".format,
            st.sampled_from(["\n", "\n\n", "\n\n\n", "  \n", "\n\n    ", " \u2028a"]),
            _lines,
        ),
        max_size=3,
    ),
)
_own_names = (
    st.builds("{} {}".format, values.words, _inline.filter(lambda line: "#" not in line))
    | values.words
)
_sections = values.some(
    values.record({"name": st.sampled_from(RESERVED) | _own_names, "body": _bodies}), by="name"
)


def _file(text: str) -> Json:
    return {"name": FILE_NAME, "text": text}


def _text(sections: list[Json], gap: str = "\n") -> str:
    return gap.join(f"## {section['name']}{gap}{section['body']}" for section in sections)


def _parsed(
    sections: list[Json], before: str = "", gap: str = "\n", end: str = "\n", newline: str = "lf"
) -> Json:
    source = _file(before + _text(sections, gap) + end) | {"newline": newline}
    return {"input": source, "expect": {"data": {"sections": sections}}}


def _resolve(*needs: str) -> Json:
    return {"roles": ["engine"], "op": "resolve"} | ({"needs": list(needs)} if needs else {})


def _layers(**texts: str) -> Json:
    inputs = {layer: {"name": "root", "files": {}} for layer in ("global", "project")}
    for layer, text in texts.items():
        inputs[layer] = (
            _file(text) if layer == "defaults" else {"name": "root", "files": {FILE_NAME: text}}
        )
    return inputs


def _whole_section(name: str, body: str) -> Json:
    return {"inputs": _layers(project=f"## {name}\n{body}\n"), "expect": {"holds": [body]}}


@st.composite
def _among_unknown(draw: st.DrawFn) -> Json:
    known = {
        name: [f"MARK-{n}"]
        for n, name in enumerate(draw(values.some(st.sampled_from(_AT_CAPTURE))))
    }
    sections = [{"name": name, "body": markers[0]} for name, markers in known.items()]
    sections += draw(values.some(values.record({"name": _own_names, "body": _bodies}), by="name"))
    return {
        "inputs": _layers(project=_text(draw(st.permutations(sections))) + "\n"),
        "expect": {"markers": known},
    }


@st.composite
def _over_defaults(draw: st.DrawFn, layer: str, *, overrides: bool) -> Json:
    """One layer over the defaults, since a section in both files has two fair readings (R20, R21)."""
    markers = map("MARK-{}".format, count())
    names = values.some(st.sampled_from(_AT_CAPTURE))
    merged = {name: [next(markers)] for name in draw(names)}
    defaults = [{"name": name, "body": found[0]} for name, found in merged.items()]
    own, gone = [], []
    for name in draw(names):
        replaces = overrides and name in merged and draw(st.booleans())
        gone += merged.pop(name) if replaces else []
        merged.setdefault(name, []).append(marker := next(markers))
        own.append({"name": f"Override: {name}" if replaces else name, "body": marker})
    texts = {"defaults": _text(defaults) + "\n", layer: _text(own) + "\n"}
    return {"inputs": _layers(**texts), "expect": {"markers": merged, "gone": gone}}


def _merging(*needs: str, overrides: bool) -> list[Way]:
    return [
        Way(_resolve("defaults", *needs), _over_defaults("project", overrides=overrides)),
        Way(_resolve("defaults", "global", *needs), _over_defaults("global", overrides=overrides)),
    ]


_line_ends = st.builds(_parsed, _sections, newline=st.sampled_from(["crlf", "cr"]))
_layouts = st.builds(
    _parsed,
    _sections,
    before=st.sampled_from(["", "\n", "# Rules\n\n"]) | _bodies.map("{}\n\n".format),
    gap=st.sampled_from(["\n", "\n\n", "\n\n\n"]),
    end=st.sampled_from(["\n", "", "\n\n"]),
)
_any_markdown = st.lists(values.paragraphs | _sections.map(_text), max_size=3).map("\n".join)
_binary = st.binary(max_size=8).map(lambda rest: (b"\x89\0\1\0\0\2" + rest).hex())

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
        [Way(_VALIDATE, _any_markdown.map(lambda text: {"valid": _file(text)}))],
    ),
    Property(
        "one-fault/binary",
        "Binary data is rejected",
        "file/is-text",
        [
            Way(
                _VALIDATE,
                _binary.map(
                    lambda hex: {"twin": _file("a\n"), "invalid": {"name": FILE_NAME, "hex": hex}}
                ),
            )
        ],
    ),
    Property(
        "round-trip/rules",
        "All of a section reaches the model",
        "engine/whole-section",
        [Way(_resolve(), st.builds(_whole_section, st.sampled_from(_AT_CAPTURE), _bodies))],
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
