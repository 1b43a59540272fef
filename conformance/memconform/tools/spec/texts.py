"""Reads the text of a spec as Markdown, whether it is that, plain text or a grammar."""

import re
from pathlib import Path

from memref.io.files import BOM, read_text, unix_lines

_MARKDOWN_LINE = re.compile(r"^(#{1,6} |```|~~~|[-*] |\|)", re.MULTILINE)
_SHARE_OF_MARKDOWN_LINES = 0.05  # plain text may have a few lines that look like Markdown
_GRAMMAR_COMMENT = re.compile(r"\(\*(.*?)\*\)", re.DOTALL)
_HORIZONTAL_RULE = re.compile(r"[-=]{3,}")
_TITLE = re.compile(r".{0,60}[^\s.:!?]")
_STARTS_IN_LOWER_CASE = re.compile(r"\s*[a-z]")
_ITEM_OR_ROW = re.compile(r"\s*([-*+|]|\d+[.)])\s")


def read_spec(path: Path) -> str:
    """A spec as Markdown, in which every line keeps its number."""
    text = unix_lines(read_text(path).removeprefix(BOM))
    if path.suffix.lower() == ".ebnf":
        return _from_grammar(text)
    if _is_markdown(text):
        return text
    return _from_plain_text(text)


def _is_markdown(text: str) -> bool:
    if text.lstrip().startswith("#"):
        return True
    return len(_MARKDOWN_LINE.findall(text)) > text.count("\n") * _SHARE_OF_MARKDOWN_LINES


def _from_grammar(text: str) -> str:
    """Only the comments count, since a fingerprint would ignore a production's punctuation."""
    kept = []
    for index, part in enumerate(_GRAMMAR_COMMENT.split(text)):
        is_comment = index % 2 == 1
        if is_comment:
            kept.append(_HORIZONTAL_RULE.sub("", part))
        else:
            kept.append("\n" * part.count("\n"))
    return "".join(kept)


def _from_plain_text(text: str) -> str:
    lines = ["", *text.split("\n"), ""]
    marked = []
    for index in range(1, len(lines) - 1):
        marked.append(_marked_up(lines[index - 1], lines[index], lines[index + 1]))
    return "\n".join(marked)


def _marked_up(before: str, line: str, after: str) -> str:
    """One line of a page that was saved as text, with the mark that it had in Markdown."""
    # Tabs part the cells of a table.
    if "\t" in line.strip():
        return "| " + line.replace("\t", " | ")

    # A short line that stands alone is a heading.
    if not before.strip() and not after.strip():
        return f"# {line}" if _TITLE.fullmatch(line) else line

    # Adjacent lines are a list, unless they are one wrapped paragraph.
    if not line.strip() or _ITEM_OR_ROW.match(line) or _STARTS_IN_LOWER_CASE.match(line):
        return line
    if not before.strip() and _STARTS_IN_LOWER_CASE.match(after):
        return line
    return f"- {line}"
