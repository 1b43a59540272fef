"""The plugin with which to read a path, when the user names none.

`layout` knows the stores that memlink can judge. A reader also takes products' own exports, and
any folder of notes.
"""

import re
from pathlib import Path

from memref.formats.memlink import layout
from memref.formats.memlink.notes import keys_of, read_note
from memref.formats.memlink.plugins import ombre
from memref.io.errors import InputError
from memref.io.files import first_bytes, walk
from memref.products.saved import JSON_SUFFIXES

# A key that only this plugin's records have. Canonical's extensions may hold any of the others.
_MARKS = {
    "canonical": "schema_version",
    "chatgpt": "mapping",
    "claude_export": "(?:chat_messages|conversations_memory|project_memories|is_starter_project)",
    "mem0": "memory",
    "zep": "facts?",
}
_BYTES_SEARCHED = 2**16


def plugin_for(path: Path) -> str:
    by_layout = layout.plugin_of(path)
    files = list(walk(path)) if path.is_dir() else [path]
    is_guess = by_layout == "canonical" or (by_layout == "ombre" and not _is_ombre(path, files))
    if not is_guess:
        return by_layout
    # An export may have Markdown beside it, such as a file that was uploaded to a chat.
    return _plugin_of_export(files) or ("generic" if by_layout == "ombre" else "canonical")


def _is_ombre(path: Path, files: list[Path]) -> bool:
    """A vault's notes may have an `id` too, so it takes more than that."""
    if path.is_dir() and layout.ombre_stores(path):
        return True
    return any(_has_ombres_keys(file) for file in files if ombre.is_bucket_name(file))


def _has_ombres_keys(file: Path) -> bool:
    try:
        keys = keys_of(read_note(file))
    except InputError:
        return False
    is_typed = "id" in keys and keys.get("type") in ombre.TYPES
    return is_typed or "bucket_id" in keys or "valence" in keys


def _plugin_of_export(files: list[Path]) -> str | None:
    starts = []
    for file in files:
        if file.suffix.lower() in JSON_SUFFIXES:
            starts.append(first_bytes(file, _BYTES_SEARCHED))
    for plugin, key in _MARKS.items():
        mark = re.compile(rf'"{key}"\s*:'.encode())
        if any(mark.search(start) for start in starts):
            return plugin
    return None
