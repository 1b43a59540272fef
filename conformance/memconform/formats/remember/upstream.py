"""The examples in the spec and the guides of REMEMBER.md. The format has no schema."""

import re

from memconform.api.upstream import Reading, Snippet, Upstream


def _classify(snippet: Snippet) -> Reading | None:
    """A block of Markdown with a section in it is an example of the file."""
    if snippet.language not in ("markdown", "md", "text", ""):
        return None
    if not re.search(r"^## ", snippet.text, re.MULTILINE):
        return None
    return Reading("document", {"name": "REMEMBER.md", "text": snippet.text})


UPSTREAM = Upstream(_classify)
