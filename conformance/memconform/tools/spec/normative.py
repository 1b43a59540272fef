"""Which statements of a spec lay down a rule.

It errs towards too many. A format's `informative.yaml` names the false positives.
"""

import re
from collections.abc import Iterator

from memconform.tools.spec.statements import Statement, statements

_KEYWORDS = "must|shall|should|may|required|recommended|optional|never|forbidden"
_KEYWORD = re.compile(rf"\b({_KEYWORDS})\b", re.IGNORECASE)
_KEYWORD_IN_CAPITALS = re.compile(rf"\b({_KEYWORDS.upper()})\b")
_BOILERPLATE = re.compile(r"\bkey ?words\b.*\b(RFC ?2119|BCP ?14)", re.IGNORECASE)
_ANNOUNCES_RULES = re.compile(
    r"\b(rules?|requirements|conformance|guarantees|semantics|normative|invariants|versioning)\b",
    re.IGNORECASE,
)
_ANNOUNCES_MAPPING = re.compile(r"\bmap(s|ped|pings?)?\b|\brequired\b", re.IGNORECASE)


def normative(markdown: str) -> Iterator[Statement]:
    """Those with a keyword, the items of a list of rules, and the rows of a mapping table."""
    lead_in = ""  # the last sentence, if it introduces a list with a colon
    header = ""  # of the table that is being read
    for statement in statements(markdown):
        if statement.kind != "row":
            header = ""
        elif not header:
            header = statement.text
            continue
        if statement.kind == "sentence" and statement.text.rstrip("*").endswith(":"):
            lead_in = statement.text
        elif statement.kind in ("sentence", "heading"):
            lead_in = ""
        if _is_rule(statement, lead_in, header) and not _BOILERPLATE.search(statement.text):
            yield statement


def _is_rule(statement: Statement, lead_in: str, header: str) -> bool:
    if statement.kind == "heading":
        # "Optional fields" only names a topic.
        return bool(_KEYWORD_IN_CAPITALS.search(statement.text))
    if _KEYWORD.search(statement.text):
        return True
    if statement.kind == "item":
        introduction = f"{statement.section} {lead_in}"
        return bool(_KEYWORD.search(lead_in) or _ANNOUNCES_RULES.search(introduction))
    if statement.kind == "row":
        return bool(_ANNOUNCES_MAPPING.search(f"{header} {statement.section}"))
    return False
