"""The schema and the vocabulary of 0.1 are written as patches on those of 1.x."""

from typing import Any


def patched(original: Any, patch: Any) -> Any:
    """A JSON merge patch (RFC 7396): objects merge, null removes, and all else replaces."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(original) if isinstance(original, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = patched(merged.get(key), value)
    return merged
