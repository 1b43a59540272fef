"""Other ways to split a file into sections. The seeded faults and correct variants share them."""

import re
from collections.abc import Callable

from memconform.api.faults import Flaw, alters, replaces, wraps
from memref.formats.remember import parser
from memref.formats.remember.parser import Section


def splits_on(pattern: str) -> Flaw:
    """It scans lines for a pattern, whose one group is the section's name."""

    def parse(text: str) -> list[Section]:
        _preamble, *parts = re.split(pattern, text, flags=re.MULTILINE)
        sections = []
        for name, body in zip(parts[::2], parts[1::2], strict=True):
            sections.append(Section(name.strip(), body.strip(), 1))
        return sections

    return replaces(parser.parse, parse)


def sees_text(change: Callable[[str], str]) -> Flaw:
    """It behaves as if the file's text were changed in this way."""
    return wraps(parser.parse, lambda parse, text: parse(change(text)))


def changes_each_section(change: Callable[[Section], Section]) -> Flaw:
    return alters(parser.parse, lambda sections: [change(section) for section in sections])


def _last_of_each_name(sections: list[Section]) -> list[Section]:
    by_name = {section.name: section for section in sections}
    return list(by_name.values())


LINE_SCANNER = splits_on(r"^## (.+)$")
LAST_ONE_WINS = alters(parser.parse, _last_of_each_name)
