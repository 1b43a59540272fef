"""Correct variants for REMEMBER.md."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from memconform.api.faults import Flaw, Handler, alters, replaces, wraps
from memconform.api.variants import Variant, answers, insists, keys_reversed, together
from memconform.formats.remember.other_parsers import (
    LAST_ONE_WINS,
    LINE_SCANNER,
    changes_each_section,
    sees_text,
)
from memref.formats.remember import cascade, names, parser
from memref.formats.remember.cascade import MergedSection, Part
from memref.formats.remember.parser import Section
from memref.io.pointer import Json

_PARSING = ("parse", "resolve")
_ENGINE = ("resolve",)


# Other readings of what a heading is


def _finds_headings_in(kind: str, *, only_unclosed: bool = False) -> Flaw:
    """A `## ` line starts a section inside this kind of block too."""

    def heading_lines(original: Callable[[str], list[int]], text: str) -> list[int]:
        lines = text.split("\n")
        found = original(text)
        for block in parser.blocks(text):
            is_closed = not lines[block.lines[-1]].strip("`~ ")
            if block.kind == kind and not (only_unclosed and is_closed):
                found += [index for index in block.lines if lines[index].startswith("## ")]
        return sorted(found)

    return wraps(parser.heading_lines, heading_lines)


def _no_heading_at(pattern: str) -> Flaw:
    """A line that starts like this is ordinary text."""

    def heading_name(original: Callable[[str], str | None], line: str) -> str | None:
        return None if re.match(pattern, line) else original(line)

    return wraps(parser.heading_name, heading_name)


def _name_with_closing_hashes(line: str) -> str | None:
    heading = re.fullmatch(r" {0,3}##([ \t].*|)", line)
    return heading[1].strip() if heading else None


def _underlined_as_hashes(text: str) -> str:
    lines = text.split("\n")
    for block in reversed(parser.blocks(text)):
        if block.kind == "H2" and len(block.lines) > 1:
            name = " ".join(lines[index] for index in block.lines[:-1])
            lines[block.lines.start : block.lines.stop] = [f"## {name}"]
    return "\n".join(lines)


def _without_heading_on_last_line(text: str) -> str:
    return re.sub(r"(?m)^## .*\Z", "", text)


# Other readings of what a section is


def _up_to_a_title(section: Section) -> Section:
    for block in parser.blocks(section.body):
        if block.kind == "H1":
            lines = section.body.split("\n")
            return replace(section, body="\n".join(lines[: block.lines.start]))
    return section


def _without_empty(sections: list[Section]) -> list[Section]:
    return [section for section in sections if section.body]


def _padded(section: Section) -> Section:
    return replace(section, body=f"\n{section.body}\n\n".replace("\n", "\r\n"))


# Other readings of the cascade


def _exact_case(split: Callable[[str], tuple[str, bool]], heading: str) -> tuple[str, bool]:
    name, overrides = split(heading) if heading.startswith("Override: ") else (heading, False)
    if names.reserved(name) not in (name, None):
        name = f"x-{name}"  # so that the reference takes it for an unknown section
    return name, overrides


def _chooses_parts(choose: Callable[[MergedSection], list[Part]]) -> Flaw:
    """It keeps only some of the parts that the layers gave to each section."""

    def chosen(sections: list[MergedSection]) -> list[MergedSection]:
        return [replace(section, parts=choose(section)) for section in sections]

    return alters(cascade.resolve, chosen)


def _project_hides_global(section: MergedSection) -> list[Part]:
    if any(part.layer == "project" for part in section.parts):
        return [part for part in section.parts if part.layer != "global"]
    return section.parts


def _templates_replace(section: MergedSection) -> list[Part]:
    users_parts = [part for part in section.parts if part.layer != "defaults"]
    if section.name == "Templates" and users_parts:
        return users_parts
    return section.parts


def _only_reserved(section: MergedSection) -> list[Part]:
    return section.parts if names.reserved(section.name) else []


def _override_hides_plain(sections: list[Section]) -> list[Section]:
    overridden = set()
    for section in sections:
        name, overrides = names.split_override(section.name)
        if overrides:
            overridden.add(name)
    return [section for section in sections if section.name not in overridden]


def _without_overrides_of_nothing(sections: list[Section]) -> list[Section]:
    kept = []
    for section in sections:
        name, overrides = names.split_override(section.name)
        if not overrides or names.reserved(name):
            kept.append(section)
    return kept


def _writes_a_starter(request: Json, reference: Handler) -> Json:
    file = Path(request["inputs"]["global"], names.FILE_NAME)
    if not file.exists():
        file.write_text("# Rules\n\n## Capture Rules\n", "utf-8")
    return reference(request)


def _as_free_text(result: Json) -> Json:
    parts = [f"<{section['name']}>\n{section['body']}" for section in result["sections"]]
    return {"text": "\n\n".join(reversed(parts))}


_KEEPS_BOM = together(replaces(parser.without_bom, lambda text: text), _no_heading_at("\ufeff"))
_TAKES_UNDERLINED = sees_text(_underlined_as_hashes)
_KNOWS_NO_FRONT_MATTER = replaces(parser.front_matter_lines, lambda text: 0)
_DROPS_EMPTY = alters(parser.parse, _without_empty)

VARIANTS = [
    Variant("It scans lines, and knows nothing of CommonMark.", _PARSING, LINE_SCANNER),
    Variant("It starts a section inside a fence.", _PARSING, _finds_headings_in("CodeBlock"), "R2"),
    Variant(
        "It ignores a fence that never closes.",
        _PARSING,
        _finds_headings_in("CodeBlock", only_unclosed=True),
        "R3",
    ),
    Variant(
        "It starts a section inside a comment.", _PARSING, _finds_headings_in("HtmlBlock"), "R4"
    ),
    Variant("It keeps a byte order mark.", _PARSING, _KEEPS_BOM, "R6"),
    Variant("The last of two sections wins.", _PARSING, LAST_ONE_WINS, "R7"),
    Variant("It leaves out empty sections.", ("parse",), _DROPS_EMPTY, "R8"),
    Variant(
        "It leaves out a heading on the last line.",
        _PARSING,
        sees_text(_without_heading_on_last_line),
        "R9",
    ),
    Variant(
        "It keeps closing hashes.",
        _PARSING,
        replaces(parser.heading_name, _name_with_closing_hashes),
        "R10",
    ),
    Variant("It wants a space after the hashes.", _PARSING, _no_heading_at("##\t"), "R11"),
    Variant("It takes no indented heading.", _PARSING, _no_heading_at(" "), "R12"),
    Variant("It starts a section at an underlined heading.", _PARSING, _TAKES_UNDERLINED, "R13"),
    Variant(
        "It is plain CommonMark, without front matter.",
        _PARSING,
        together(_TAKES_UNDERLINED, _KNOWS_NO_FRONT_MATTER),
        "R14",
    ),
    Variant("A title ends a section.", _PARSING, changes_each_section(_up_to_a_title), "R15"),
    Variant("A bare `##` is text.", _PARSING, _no_heading_at(r"##\s*$"), "R16"),
    insists("R17", ("validate", "parse"), "lint/is-utf-8"),
    Variant("It matches names exactly.", _ENGINE, wraps(names.split_override, _exact_case), "R18"),
    Variant(
        "The project's text replaces the global text.",
        _ENGINE,
        _chooses_parts(_project_hides_global),
        "R20",
    ),
    Variant(
        "An Override also hides its file's plain section.",
        _ENGINE,
        alters(parser.parse, _override_hides_plain),
        "R21",
    ),
    Variant("It ignores an empty Override.", _ENGINE, _DROPS_EMPTY, "R22"),
    Variant("It passes on no unknown section.", _ENGINE, _chooses_parts(_only_reserved), "R23"),
    Variant(
        "It ignores an Override with no default.",
        _ENGINE,
        alters(parser.parse, _without_overrides_of_nothing),
        "R24",
    ),
    Variant(
        "A user's Templates replace the default ones.",
        _ENGINE,
        _chooses_parts(_templates_replace),
        "R26",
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
    Variant("It gives bodies untrimmed, with CRLF.", _PARSING, changes_each_section(_padded)),
    Variant("It orders keys otherwise.", _PARSING, answers(keys_reversed)),
]

WITHOUT_A_VARIANT = {
    "R1": "A parser that finds no section in an ordinary file is no reading of C3.",
    "R5": "CommonMark and the printed parser end a line in the same three ways.",
    "R19": "C4 does not say which of the table's eight names it would leave out.",
    "R25": "The prefix is asked of engines' own sections, which no request shows.",
    "R28": "Each request names the root, and a claim says whether there is a global layer.",
    "R30": "No operation gives a note's fields, and G2 sets no values to demand.",
    "R31": "With no syntax given, passing the text on is all that an engine can be seen to do.",
}
