"""Redaction markers, and the list of them in `export_meta.privacy` (§5)."""

import re
from typing import Any

from memref.io.pointer import Json

MARKER = re.compile(r"\[REDACTED:([\w-]+)\]")

# Plain patterns, which show the mechanism. They do not find all personal data.
_PERSONAL = {
    "email": re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+"),
    "api_key": re.compile(r"\b(?:sk|pk|ghp|xox[bp])[-_][\w-]{16,}"),
    "credit_card": re.compile(r"\b\d{4}(?:[ -]?\d{4}){3}\b"),
    "ssn": re.compile(r"\b\d{3}-\d\d-\d{4}\b"),
    "phone": re.compile(r"(?:\+\d{1,3}[ -]?)?(?:\(\d{3}\) ?|\b\d{3}[ .-])\d{3}[ .-]\d{4}\b"),
}


def redact(document: Json) -> Json:
    """The document with markers in place of the personal data that its contents hold.

    A copy of such a value in any other text, such as an entity's name, is replaced too.
    """
    personal = set()
    for memory in document["memories"]:
        text = memory["content"]
        for kind, pattern in _PERSONAL.items():  # in the order in which they are replaced
            personal.update(pattern.findall(text))
            text = pattern.sub(f"[REDACTED:{kind}]", text)
    if not personal:
        return document
    redacted: Json = _without(document, personal)

    privacy = redacted.setdefault("export_meta", {}).setdefault("privacy", {})
    kinds = set(privacy.get("redacted_fields", []))
    for memory in redacted["memories"]:
        kinds.update(MARKER.findall(memory["content"]))
    privacy.update(pii_detected=True, redacted_fields=sorted(kinds))
    return redacted


def _without(value: Any, personal: set[str]) -> Any:
    """A deep copy with markers in place of these texts."""
    if isinstance(value, dict):
        return {key: _without(item, personal) for key, item in value.items()}
    if isinstance(value, list):
        return [_without(item, personal) for item in value]
    if isinstance(value, str):
        for kind in _PERSONAL:
            value = _marked(value, kind, personal)
    return value


def _marked(text: str, kind: str, personal: set[str]) -> str:
    def marker(found: re.Match[str]) -> str:
        return f"[REDACTED:{kind}]" if found[0] in personal else found[0]

    return _PERSONAL[kind].sub(marker, text)
