"""The examples in the spec and the guides of REMEMBER.md. The format has no schema."""

import re

from memconform.api.upstream import Reading, Snippet, Upstream


def _classify(snippet: Snippet) -> Reading | None:
    is_example = snippet.language in ("markdown", "md", "text", "") and re.search(
        r"^## ", snippet.text, re.MULTILINE
    )
    return (
        Reading("document", {"name": "REMEMBER.md", "text": snippet.text}) if is_example else None
    )


UPSTREAM = Upstream(_classify)
