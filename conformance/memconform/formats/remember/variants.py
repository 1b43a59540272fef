"""Correct variants for REMEMBER.md."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from memconform.api.faults import Flaw, Handler, alters, replaces, wraps
from memconform.api.variants import Variant, answers, insists, keys_reversed, together
from memref.formats.remember import names, parser
from memref.formats.remember.cascade import Merged
from memref.formats.remember.parser import Section
from memref.io.pointer import Json

_REMEMBER = "memref.formats.remember"
_PARSING, _ENGINE = ("parse", "resolve"), ("resolve",)

Parse = Callable[[str], list[Section]]


def _sections(change: Callable[[list[Section]], list[Section]]) -> Flaw:
    return alters(f"{_REMEMBER}.parser:parse", change)


def _scans(kind: str, where: Callable[[list[str]], bool] = bool) -> Flaw:
    """A `## ` line starts a section inside this kind of block too."""

    def heading_lines(original: Callable[[str], list[int]], text: str) -> list[int]:
        lines = text.split("\n")
        spans = [
            one.lines
            for one in parser.blocks(text)
            if one.kind == kind and where([lines[i] for i in one.lines])
        ]
        return sorted(
            original(text)
            + [index for span in spans for index in span if lines[index].startswith("## ")]
        )

    return wraps(f"{_REMEMBER}.parser:heading_lines", heading_lines)


def _no_heading(pattern: str) -> Flaw:
    return wraps(
        f"{_REMEMBER}.parser:heading_name",
        lambda name, line: None if re.match(pattern, line) else name(line),
    )


def _line_scanner(text: str) -> list[Section]:
    parts = re.split(r"^## (.+)$", text, flags=re.MULTILINE)[1:]
    return [
        Section(name.strip(), body.strip(), 1)
        for name, body in zip(parts[::2], parts[1::2], strict=True)
    ]


def _with_underlined(parse: Parse, text: str) -> list[Section]:
    lines = text.split("\n")
    for block in reversed(parser.blocks(text)):
        if block.kind == "H2" and len(block.lines) > 1:
            start, stop = block.lines.start, block.lines.stop
            lines[start:stop] = ["## " + " ".join(lines[start : stop - 1])]
    return parse("\n".join(lines))


def _up_to_a_title(section: Section) -> Section:
    end = next(
        (block.lines[0] for block in parser.blocks(section.body) if block.kind == "H1"), None
    )
    return replace(section, body="\n".join(section.body.split("\n")[:end]))


def _exact_case(split: Callable[[str], tuple[str, bool]], heading: str) -> tuple[str, bool]:
    name, overrides = split(heading) if heading.startswith("Override: ") else (heading, False)
    return (f"x-{name}" if names.reserved(name) not in (name, None) else name), overrides


def _merged(change: Callable[[Merged], list[Json]]) -> Flaw:
    """Chooses among the parts that the layers gave to each section."""
    return alters(
        f"{_REMEMBER}.cascade:resolve",
        lambda merged: [replace(one, parts=change(one)) for one in merged],
    )


def _project_hides_global(section: Merged) -> list[Json]:
    hides = any(part["layer"] == "project" for part in section.parts)
    return [part for part in section.parts if not hides or part["layer"] != "global"]


def _templates_replace(section: Merged) -> list[Json]:
    own = [part for part in section.parts if part["layer"] != "defaults"]
    return own if own and section.name == "Templates" else section.parts


def _override_hides_plain(sections: list[Section]) -> list[Section]:
    overridden = {
        name
        for name, overrides in (names.split_override(one.name) for one in sections)
        if overrides
    }
    return [one for one in sections if one.name not in overridden]


def _is_override_of_nothing(section: Section) -> bool:
    name, overrides = names.split_override(section.name)
    return overrides and not names.reserved(name)


def _writes_a_starter(request: Json, reference: Handler) -> Json:
    if not (file := Path(request["inputs"]["global"], names.FILE_NAME)).exists():
        file.write_text("# Rules\n\n## Capture Rules\n", "utf-8")
    return reference(request)


def _as_free_text(result: Json) -> Json:
    return {
        "text": "\n\n".join(
            f"<{one['name']}>\n{one['body']}" for one in reversed(result["sections"])
        )
    }


def _padded(section: Section) -> Section:
    return replace(section, body=f"\n{section.body}\n\n".replace("\n", "\r\n"))


_UNDERLINED = wraps(f"{_REMEMBER}.parser:parse", _with_underlined)
_NO_FRONT_MATTER = replaces(f"{_REMEMBER}.parser:_front_matter_lines", lambda text: 0)

VARIANTS = [
    Variant(
        "It scans lines, and knows nothing of CommonMark.",
        _PARSING,
        replaces(f"{_REMEMBER}.parser:parse", _line_scanner),
    ),
    Variant("It starts a section inside a fence.", _PARSING, _scans("CodeBlock"), "R2"),
    Variant(
        "It ignores a fence that never closes.",
        _PARSING,
        _scans("CodeBlock", lambda lines: lines[-1].strip("`~ ") != ""),
        "R3",
    ),
    Variant("It starts a section inside a comment.", _PARSING, _scans("HtmlBlock"), "R4"),
    Variant(
        "It keeps a byte order mark.",
        _PARSING,
        together(replaces(f"{_REMEMBER}.parser:BOM", ""), _no_heading("\ufeff")),
        "R6",
    ),
    Variant(
        "The last of two sections wins.",
        _PARSING,
        _sections(lambda found: list({one.name: one for one in found}.values())),
        "R7",
    ),
    Variant(
        "It leaves out empty sections.",
        ("parse",),
        _sections(lambda found: [one for one in found if one.body]),
        "R8",
    ),
    Variant(
        "It leaves out a heading on the last line.",
        _PARSING,
        wraps(
            f"{_REMEMBER}.parser:parse",
            lambda parse, text: parse(re.sub(r"(?m)^## .*\Z", "", text)),
        ),
        "R9",
    ),
    Variant(
        "It keeps closing hashes.",
        _PARSING,
        replaces(f"{_REMEMBER}.parser:_HEADING", re.compile(r" {0,3}##(?:[ \t]+(.*))?")),
        "R10",
    ),
    Variant("It wants a space after the hashes.", _PARSING, _no_heading("##\t"), "R11"),
    Variant("It takes no indented heading.", _PARSING, _no_heading(" "), "R12"),
    Variant("It starts a section at an underlined heading.", _PARSING, _UNDERLINED, "R13"),
    Variant(
        "It is plain CommonMark, without front matter.",
        _PARSING,
        together(_UNDERLINED, _NO_FRONT_MATTER),
        "R14",
    ),
    Variant(
        "A title ends a section.",
        _PARSING,
        _sections(lambda found: list(map(_up_to_a_title, found))),
        "R15",
    ),
    Variant("A bare `##` is text.", _PARSING, _no_heading(r"##\s*$"), "R16"),
    insists("R17", ("validate", "parse"), "lint/is-utf-8"),
    Variant(
        "It matches names exactly.",
        _ENGINE,
        wraps(f"{_REMEMBER}.names:split_override", _exact_case),
        "R18",
    ),
    Variant(
        "The project's text replaces the global text.",
        _ENGINE,
        _merged(_project_hides_global),
        "R20",
    ),
    Variant(
        "An Override also hides its file's plain section.",
        _ENGINE,
        _sections(_override_hides_plain),
        "R21",
    ),
    Variant(
        "It ignores an empty Override.",
        _ENGINE,
        _sections(lambda found: [one for one in found if one.body]),
        "R22",
    ),
    Variant(
        "It passes on no unknown section.",
        _ENGINE,
        _merged(lambda one: one.parts if names.reserved(one.name) else []),
        "R23",
    ),
    Variant(
        "It ignores an Override with no default.",
        _ENGINE,
        _sections(lambda found: [one for one in found if not _is_override_of_nothing(one)]),
        "R24",
    ),
    Variant(
        "A user's Templates replace the default ones.", _ENGINE, _merged(_templates_replace), "R26"
    ),
    Variant(
        "It writes a starter file where there is none.", ("maintain",), _writes_a_starter, "R27"
    ),
    Variant(
        "It emits free text, with the sections in another order.",
        _ENGINE,
        answers(_as_free_text),
        "R29",
    ),
    Variant(
        "It gives bodies untrimmed, with CRLF.",
        _PARSING,
        _sections(lambda found: list(map(_padded, found))),
    ),
    Variant("It orders keys otherwise.", _PARSING, answers(keys_reversed)),
]

WITHOUT_A_VARIANT = {
    "R1": "A parser that finds no section in an ordinary file is no reading of C3.",
    "R5": "CommonMark and the printed parser end a line in the same three ways.",
    "R19": "C4 does not say which of the table's eight names it would leave out.",
    "R25": "The prefix is asked of engines' own sections, which no request shows.",
    "R28": "Each request names the root, and an engine without a global layer says so in its claim.",
    "R30": "No operation gives a note's fields, and G2 sets no values that a validator could demand.",
    "R31": "With no syntax given, passing the text on is all that an engine can be seen to do.",
}
