"""Lint for section names that will not do what their author hopes."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from memref.formats.remember import names
from memref.formats.remember.parser import Section
from memref.rules.findings import Report

_CLOSE_ENOUGH = 0.85  # "Routnig" is a typo; "Collections" and "Task Routing" are names of their own
_FIRST_WORD_AND_REST = re.compile(r"(\w+)\W+(.+)")


def check(sections: list[Section], report: Report) -> None:
    first_lines: dict[tuple[str, bool], int] = {}
    for section in sections:
        name, overrides = names.split_override(section.name)
        first_line = first_lines.setdefault((name.casefold(), overrides), section.line)
        if first_line != section.line:
            message = (
                f"this repeats the section on line {first_line}, "
                "and some parsers keep only the last; join them"
            )
            report.warn("lint/no-repeated-section", message, found=section.name, line=section.line)
        if overrides and not section.body:
            message = (
                "an empty Override clears the default in some engines, and is ignored by others"
            )
            report.warn("lint/override-has-a-body", message, line=section.line)
        _check_spelling(section, report)

    if not any(names.speaks_of_reserved(section.name) for section in sections):
        message = "the file has no reserved section, so the defaults apply"
        report.note("lint/has-a-reserved-section", message, line=1)


def _check_spelling(section: Section, report: Report) -> None:
    name, overrides = names.split_override(section.name)
    prefix = "Override: " if overrides else ""
    if overrides and names.is_engine_default(name):
        message = "this name is not reserved, so only some engines have a default to override"
        report.note("lint/override-has-a-default", message, found=section.name, line=section.line)
        return
    if proper := names.reserved(name):
        if name == proper and section.name.startswith(prefix):
            return
        rule = "lint/names-are-spelled-exactly"
        message = f"some engines match names exactly; write `## {prefix}{proper}`"
    elif meant := _name_meant_by(name):
        rule = "lint/no-typo"
        message = f"engines will ignore this section; did you mean `## {prefix}{meant}`?"
    elif overrides:
        rule = "lint/override-has-a-default"
        message = "this Override names no reserved section, so it may have nothing to override"
    else:
        return
    report.warn(rule, message, found=section.name, line=section.line)


def _name_meant_by(name: str) -> str | None:
    """The heading of which this one looks like a misspelling."""
    if name.lower().startswith("x-"):  # an engine's own section
        return None
    if close := _closest(name, names.RESERVED):
        return close
    # The fault may be in the word Override, as in "Overide: Routing" or "Override - Routing".
    words = _FIRST_WORD_AND_REST.fullmatch(name)
    if words and _closest(words[1], ["Override"]) and names.reserved(words[2]):
        return f"Override: {names.reserved(words[2])}"
    return None


def _closest(name: str, candidates: Iterable[str]) -> str | None:
    in_lower_case = {candidate.casefold(): candidate for candidate in candidates}
    matches = get_close_matches(name.casefold(), in_lower_case, 1, _CLOSE_ENOUGH)
    return in_lower_case[matches[0]] if matches else None
