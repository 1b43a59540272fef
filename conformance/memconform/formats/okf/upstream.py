"""The examples in the spec of OKF. The format has no schema."""

import re

from memconform.api.upstream import Reading, Snippet, Upstream, is_mostly
from memref.formats.okf import names

_FIELDS = {
    *("type", "title", "description", "resource", "tags", "timestamp"),
    *("sources", "usage_window", "generated", "verified", "status", "stale_after"),
    *("runtime", "parameters", "computation", "executor", "attester"),
}
_DATE_HEADING = re.compile(r"^## .*\d", re.MULTILINE)
_INDEX_ENTRY = re.compile(r"^[*-] \[", re.MULTILINE)


def _classify(snippet: Snippet) -> Reading | str | None:
    data = snippet.data
    if snippet.syntax == "front-matter" and snippet.body:
        return Reading("document", {"name": "example.md", "text": snippet.text})
    if is_mostly(data, _FIELDS):
        kind = "Attested Computation" if "runtime" in data else "Example"
        return Reading("fragment", {"name": "example.md", "markdown": {"type": kind} | data})
    if snippet.language not in ("markdown", "md"):
        return None
    if _DATE_HEADING.search(snippet.text):
        return Reading("document", {"name": names.LOG, "text": snippet.text})
    if _INDEX_ENTRY.search(snippet.text):
        return Reading("document", {"name": names.INDEX, "text": snippet.text})
    return "part of a body"


UPSTREAM = Upstream(_classify)
