"""The examples of LMD in the spec of laplaspack. The format has no JSON Schema."""

import re

from memconform.api.upstream import Reading, Snippet, Upstream

_LMD_LINE = re.compile(r"^(\[\[|>>|@@)", re.MULTILINE)
_PLAIN_LANGUAGES = ("", "text", "markdown", "md")


def _classify(snippet: Snippet) -> Reading | str | None:
    looks_like_lmd = snippet.language in _PLAIN_LANGUAGES and _LMD_LINE.search(snippet.text)
    if snippet.language == "lmd" or looks_like_lmd:
        return Reading("document", {"name": "example.lmd", "text": snippet.text})
    return "table definition" if snippet.language == "sql" else None


# An excerpt names nodes that it does not declare, and ids are added when a source is first built.
UPSTREAM = Upstream(_classify, excused=["source/refs-resolve", "identity/has-stable-id"])
