"""Lint for section names that will not do what their author hopes."""

import re
from difflib import get_close_matches

from memref.formats.remember import names
from memref.formats.remember.parser import Section
from memref.rules.findings import Report

_CLOSE_ENOUGH = 0.85  # "Routnig" is a typo; "Collections" and "Task Routing" are names of their own
_FIRST_WORD = re.compile(r"(\w+)\W+(.+)")


def check(sections: list[Section], report: Report) -> None:
    first_seen: dict[tuple[str, bool], int] = {}
    for section in sections:
        name, overrides = names.split_override(section.name)
        first = first_seen.setdefault((name.casefold(), overrides), section.line)
        if first != section.line:
            message = f"this repeats the section on line {first}, and some parsers keep only the last; join them"
            report.warn("lint/no-repeated-section", message, found=section.name, line=section.line)
        if overrides and not section.body:
            message = (
                "an empty Override clears the default in some engines, and is ignored by others"
            )
            report.warn("lint/override-has-a-body", message, line=section.line)
        _check_name(section, name, overrides, report)
    if not any(names.reserved(name) for name, _ in first_seen):
        report.note(
            "lint/has-a-reserved-section",
            "the file has no reserved section, so the defaults apply",
            line=1,
        )


def _check_name(section: Section, name: str, overrides: bool, report: Report) -> None:
    if proper := names.reserved(name):
        if name != proper or (overrides and not section.name.startswith("Override: ")):
            message = (
                f"some engines match names exactly; write `## {'Override: ' * overrides}{proper}`"
            )
            report.warn(
                "lint/names-are-spelled-exactly", message, found=section.name, line=section.line
            )
    elif meant := _meant(name):
        message = f"engines will ignore this section; did you mean `## {'Override: ' * overrides}{meant}`?"
        report.warn("lint/no-typo", message, found=section.name, line=section.line)
    elif overrides:
        message = "this Override names no reserved section, so it may have nothing to override"
        report.warn("lint/override-has-a-default", message, found=section.name, line=section.line)


def _meant(name: str) -> str | None:
    if name.lower().startswith("x-"):
        return None
    if close := _closest(name, names.RESERVED):
        return close
    words = _FIRST_WORD.fullmatch(name)
    if words and _closest(words[1], ("Override",)) and (proper := names.reserved(words[2])):
        return f"Override: {proper}"
    return None


def _closest(name: str, candidates: tuple[str, ...]) -> str | None:
    by_key = {candidate.casefold(): candidate for candidate in candidates}
    return next(
        (by_key[key] for key in get_close_matches(name.casefold(), by_key, 1, _CLOSE_ENOUGH)), None
    )
