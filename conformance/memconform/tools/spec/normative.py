"""Which statements of a spec lay down a rule. It errs towards too many: `informative.yaml` names the false hits."""

import re
from collections.abc import Iterator
from pathlib import Path

from memconform.tools.spec.statements import Statement, statements
from memref.io.files import BOM, read_text, unix_lines

_KEYWORDS = r"\b(must|shall|should|may|required|recommended|optional|never|forbidden)\b"
_KEYWORD = re.compile(_KEYWORDS, re.IGNORECASE)
_CAPITALS = re.compile(_KEYWORDS.upper())
_BOILERPLATE = re.compile(r"(?i)\bkey ?words\b.*\b(RFC ?2119|BCP ?14)")
_RULES = re.compile(
    r"(?i)\b(rules?|requirements|conformance|guarantees|semantics|normative|invariants|versioning)\b"
)
_MARKED_LINES = 0.05  # plain text may have a few lines that look like Markdown
_MAPPING = re.compile(r"(?i)\bmap(s|ped|pings?)?\b|\brequired\b")


def read_spec(path: Path) -> str:
    """A spec as Markdown, line for line."""
    text = unix_lines(read_text(path).removeprefix(BOM))
    if path.suffix.lower() == ".ebnf":
        return _from_grammar(text)
    marks = len(re.findall(r"^(#{1,6} |```|~~~|[-*] |\|)", text, re.MULTILINE))
    is_markdown = text.lstrip().startswith("#") or marks > text.count("\n") * _MARKED_LINES
    return text if is_markdown else _from_plain_text(text)


def normative(markdown: str) -> Iterator[Statement]:
    """Those with a keyword in either case, the items of a list of rules, and the rows of a mapping table."""
    lead = header = ""
    for one in statements(markdown):
        is_header = one.kind == "row" and not header
        header = (header or one.text) if one.kind == "row" else ""
        if one.kind == "heading":
            is_rule, lead = _CAPITALS.search(one.text), ""
        elif one.kind == "sentence":
            is_rule, lead = (
                _KEYWORD.search(one.text),
                one.text if one.text.rstrip("*").endswith(":") else "",
            )
        elif one.kind == "item":
            is_rule = _KEYWORD.search(f"{one.text} {lead}") or _RULES.search(
                f"{one.section} {lead}"
            )
        else:
            is_rule = _KEYWORD.search(one.text) or _MAPPING.search(f"{header} {one.section}")
        if is_rule and not is_header and not _BOILERPLATE.search(one.text):
            yield one


def _from_grammar(text: str) -> str:
    """The comments of a grammar. Its productions are no sentences, and a fingerprint ignores their punctuation."""
    parts = re.split(r"\(\*(.*?)\*\)", text, flags=re.DOTALL)
    kept = (
        re.sub(r"[-=]{3,}", "", part) if n % 2 else "\n" * part.count("\n")
        for n, part in enumerate(parts)
    )
    return "".join(kept)


def _from_plain_text(text: str) -> str:
    """In a page saved as text, a short line alone is a heading, tabs part cells, and adjacent lines are a list."""
    lines = ["", *text.split("\n"), ""]
    marked = []
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        continues, is_continued = (bool(re.match(r"\s*[a-z]", one)) for one in (line, after))
        if "\t" in line.strip():
            line = "| " + line.replace("\t", " | ")
        elif not before.strip() and not after.strip():
            line = f"# {line}" if re.fullmatch(r".{0,60}[^\s.:!?]", line) else line
        elif line.strip() and not continues and (before.strip() or not is_continued):
            line = line if re.match(r"\s*([-*+|]|\d+[.)])\s", line) else f"- {line}"
        marked.append(line)
    return "\n".join(marked)
