"""Tells wiki-links from the other uses of double brackets, whose text must stay as it is."""

import re
from collections.abc import Iterator

from memref.formats.mif.legacy import wikilinks
from memref.formats.mif.legacy.wikilinks import WikiLink

# Each is matched at the opening brackets.
_OTHER_USES = (
    re.compile(r"""\[\[ [-!$"']"""),  # the shell's `[[ -f .env ]]`
    re.compile(r"\[\[ [^\[\]]* (==|!=|=~) [^\[\]]* \]\]"),  # its `[[ a == b ]]`
    re.compile(r"(?a)(?<=[\w)\]])\[\[(\d+|[a-z])\]\]"),  # R's `x[[1]]`
    re.compile(r"""\[\[(['"])[^\[\]]*\1\]\]"""),  # pandas' `frame[["a", "b"]]`
    re.compile(r"\[\[ *-?[\d.]+( *, *-?[\d.]+)+ *\]\]"),  # the matrix `[[1, 2]]`
    re.compile(r"\[\[[^\[\]]*\]\]\((https?://|#)"),  # a Markdown link whose text is `[1]`
)


def in_text(content: str) -> Iterator[WikiLink]:
    lines = content.split("\n")
    for link in wikilinks.links(content):
        brackets = link.start + len(link.mark)
        if not any(use.match(lines[link.line], brackets) for use in _OTHER_USES):
            yield link
