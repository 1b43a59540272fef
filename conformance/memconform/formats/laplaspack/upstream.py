"""The examples of LMD in the spec of laplaspack. The format has no JSON Schema."""

import re

from memconform.api.upstream import Reading, Snippet, Upstream

_LMD_LINE = re.compile(r"^(\[\[|>>|@@)", re.MULTILINE)


def _classify(snippet: Snippet) -> Reading | str | None:
    if snippet.language == "lmd" or (
        snippet.language in ("", "text", "markdown", "md") and _LMD_LINE.search(snippet.text)
    ):
        return Reading("document", {"name": "example.lmd", "text": snippet.text})
    return "table definition" if snippet.language == "sql" else None


# An excerpt names nodes that it does not declare, and ids are added when a source is first built.
UPSTREAM = Upstream(_classify, excused=["source/refs-resolve", "identity/has-stable-id"])
