"""Cuts a Letta block into facts, since MIF's guide makes a memory of each.

A fact is a line, or a sentence of a plain line. Each is a piece of the block word for word, and
what says nothing by itself, such as a list's number or a heading, stays with its neighbour.
"""

import re

from memref.formats.mif.legacy import wikilinks
from memref.formats.mif.legacy.wikilinks import Line
from memref.io.files import unix_lines

_LIST_ITEM = re.compile(r"\s*([-*+•]|\w{1,3}[.)])\s")
_HEADING = re.compile(r" {0,3}#{1,6}\s|\*\*[^*]+\*\*:?\s*$")  # a line in bold serves as one
_OPENING_TAG = re.compile(r"\s*<\w[^<>]*(?<!/)>\s*")
_CLOSING_TAG = re.compile(r"\s*</\w[^<>]*>\s*")
_LABELLED = re.compile(r"[\w-]+:\s")
_NARROWEST_MARGIN = 60
_LETTER = re.compile(r"[^\W\d_]")
# A line with markup, brackets or quotes is not cut, since a cut could fall inside them.
_PLAIN_LINE = re.compile(r"[^`*\[(\"“<>|#]+")
_SENTENCE_END = re.compile(r"(?<=[.!?]) +(?=[A-Z])")
_ABBREVIATION = re.compile(r"(\d+|[A-Z][a-z]?|Mrs|Prof|Inc|Ltd|approx|etc|vs|\w+(\.\w)+)\.")


def split(block: str) -> list[str]:
    facts = []
    for group in _groups_of_lines(unix_lines(block)):
        text = "\n".join(line.text for line in group).strip()
        if "\n" in text or _LIST_ITEM.match(text) or not _PLAIN_LINE.fullmatch(text):
            facts.append(text)
        else:
            facts += _sentences(text)
    return facts


def _groups_of_lines(block: str) -> list[list[Line]]:
    groups: list[list[Line]] = []
    blank_lines: list[Line] = []
    has_words = False
    for line in wikilinks.lines(block):
        if not line.text.strip():
            blank_lines.append(line)
            continue
        if groups and (not has_words or _continues(groups[-1], line)):
            groups[-1] += [*blank_lines, line]
        else:
            groups.append([line])
        blank_lines = []
        has_words = has_words or bool(_LETTER.search(line.text))
    return groups


def _continues(group: list[Line], line: Line) -> bool:
    """Whether a line belongs to the fact above it."""
    above = group[-1].text
    is_code = not line.prose.strip(wikilinks.CODE + " ")
    if is_code or not _LETTER.search(line.text):
        return True
    if _indentation(line.text) > _indentation(group[0].text):
        return True
    if _HEADING.match(above) or _OPENING_TAG.fullmatch(above) or _CLOSING_TAG.fullmatch(line.text):
        return True
    if line.number == group[-1].number + 1 and _is_wrapped(above, line.text):
        return True
    if above.rstrip().endswith(":") and _LIST_ITEM.match(line.text):
        return True
    return above[0] in "|>" and line.text[0] == above[0]  # the rows of a table, or a quotation


def _is_wrapped(above: str, text: str) -> bool:
    """Whether a sentence was broken at the margin. Short lines in lower case are facts."""
    if len(above) < _NARROWEST_MARGIN or above.rstrip().endswith((".", "!", "?")):
        return False
    return text[0].islower() and not _LIST_ITEM.match(text) and not _LABELLED.match(text)


def _indentation(text: str) -> int:
    return len(text) - len(text.lstrip())


def _sentences(line: str) -> list[str]:
    sentences = []
    start = 0
    for end in _SENTENCE_END.finditer(line):
        last_word = line[line.rfind(" ", 0, end.start()) + 1 : end.start()]
        if not _ABBREVIATION.fullmatch(last_word):
            sentences.append(line[start : end.start()])
            start = end.end()
    sentences.append(line[start:])
    return sentences
