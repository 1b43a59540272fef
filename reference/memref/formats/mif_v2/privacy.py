"""Redaction markers, and the list of them in `export_meta.privacy` (§5)."""

import re

from memref.io.pointer import Json, dig
from memref.rules.findings import Report
from memref.rules.schema import label

_LISTED = ("export_meta", "privacy", "redacted_fields")
_MARKER = re.compile(r"\[REDACTED:([\w-]+)\]")
# Plain patterns, which show the mechanism. They are no guarantee that a text is free of personal data.
_PERSONAL = {
    "email": r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    "api_key": r"\b(?:sk|pk|ghp|xox[bp])[-_][\w-]{16,}",
    "credit_card": r"\b\d{4}(?:[ -]?\d{4}){3}\b",
    "ssn": r"\b\d{3}-\d\d-\d{4}\b",
    "phone": r"(?:\+\d{1,3}[ -]?)?(?:\(\d{3}\) ?|\b\d{3}[ .-])\d{3}[ .-]\d{4}\b",
}


def redact(document: Json) -> Json:
    """The document with markers in place of the personal data in each `content`. Other fields are not searched."""
    memories = [
        memory | {"content": _redacted(memory["content"])} for memory in document["memories"]
    ]
    if memories == document["memories"]:
        return document
    kinds = {kind for memory in memories for kind in _MARKER.findall(memory["content"])}
    meta = document.get("export_meta", {})
    listed = sorted(kinds.union(dig(document, _LISTED, [])))
    privacy = meta.get("privacy", {}) | {"pii_detected": True, "redacted_fields": listed}
    return document | {"memories": memories, "export_meta": meta | {"privacy": privacy}}


def check(document: Json, memories: list[tuple[int, Json]], report: Report) -> None:
    if not isinstance(listed := dig(document, _LISTED, []), list):
        return
    for index, memory in memories:
        if isinstance(content := memory.get("content"), str) and "[REDACTED:" in content:
            at = ("memories", index, "content")
            for kind in sorted(
                kind for kind in set(_MARKER.findall(content)) if kind not in listed
            ):
                message = (
                    f"{label(at)} has a marker whose type should be listed in {label(_LISTED)}"
                )
                report.warn("privacy/markers-are-listed", message, at, kind)


def _redacted(text: str) -> str:
    for kind, pattern in _PERSONAL.items():
        text = re.sub(pattern, f"[REDACTED:{kind}]", text)
    return text
