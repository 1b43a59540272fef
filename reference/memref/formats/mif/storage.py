"""Memories in files and in bundles."""

import re
from pathlib import Path

from memref.formats.mif import projection
from memref.formats.mif.legacy import note as legacy_note
from memref.formats.mif.legacy import projection as legacy_projection
from memref.formats.mif.versions import LEGACY_SUFFIXES, Version, is_container, sniff, version_of
from memref.io import front_matter, strict_json
from memref.io.errors import InputError
from memref.io.files import read_text, walk
from memref.io.front_matter import Note
from memref.io.output import Writer
from memref.io.parsed import Parsed
from memref.io.pointer import Json

RESERVED_NAMES = ("index.md", "log.md")

_BASE_TYPE_LINE = re.compile(rb"(?m)^type:\W*(semantic|episodic|procedural)")
_MEMORY_KEYS = re.compile(rb'"(conceptType|memoryType)"\s*:|"@id"\s*:\s*"urn:mif:(?!entity:)')


def is_json(path: Path) -> bool:
    return path.suffix.lower() in (".jsonld", ".json")


def may_hold_a_memory(path: Path) -> bool:
    """Whether a file in a bundle is a memory's, going by its name and, for plain `.json`, by its keys."""
    name = path.name.lower()
    if name.endswith(LEGACY_SUFFIXES):
        return True
    if name.endswith(".json"):
        start = sniff(path)
        return (
            bool(_MEMORY_KEYS.search(start))
            and b'"$schema"' not in start
            and b'"@version"' not in start
        )
    return name.endswith((".md", ".jsonld")) and not name.endswith(
        (".ontology.jsonld", "context.jsonld")
    )


def is_companion(document: Json) -> bool:
    """Whether JSON-LD is a context or an entity's definition (§7.4), which a bundle may hold beside its memories."""
    is_entity = (
        str(document.get("@id")).startswith(projection.URN + "entity:")
        and "content" not in document
    )
    return is_entity or list(document) == ["@context"]


def read_note(path: Path) -> Note:
    # An id such as 20260101 or 123e4567 would otherwise be read as a number.
    return front_matter.parse(read_text(path), path, text_keys=("id",))


def read_json(path: Path) -> Parsed:
    parsed = strict_json.read(path)
    if not isinstance(parsed.data, dict):
        raise InputError(
            "does not hold one JSON object; MIF keeps each memory in a file of its own", path, 1
        )
    return parsed


def load(path: Path, version: Version | None = None) -> Json:
    """The memory in a file of either form. What could only be read by dropping data is refused."""
    memory: Json
    is_legacy = (version or version_of(path)) == "0.1"
    if is_json(path):
        parsed = read_json(path)
        memory = (legacy_projection if is_legacy else projection).from_jsonld(parsed.data)
    else:
        note = read_note(path)
        if note.front is None:
            raise InputError("has no front matter", path, 1)
        parsed, body = note.front, front_matter.trim_blank_lines(note.body)
        if "content" in parsed.data and not (is_legacy and isinstance(parsed.data["content"], str)):
            raise InputError(
                "has a `content` key that its body would overwrite",
                path,
                parsed.line_of(("content",)),
            )
        if is_legacy:
            memory = legacy_projection.from_jsonld(
                legacy_projection.to_jsonld(legacy_note.read(parsed.data, body))
            )
        else:
            memory = projection.from_jsonld(projection.project(parsed.data | {"content": body}))
    for quirk in parsed.quirks:
        if quirk.kind == "duplicate-key":
            raise InputError("repeats a key", path, quirk.line or parsed.line_of(quirk.place))
    for key in ("id", "type", "created", "content"):
        if not isinstance(memory.get(key), str) or not memory[key]:
            raise InputError(f"is not a MIF memory: it has no `{key}` text", path)
    return memory


def load_bundle(root: Path) -> dict[str, Json]:
    """The memories of a bundle, by their path from its root. Markdown wins over its projection (§6)."""
    files = [path for path in walk(root) if may_hold_a_memory(path) and _is_concept(path, root)]
    if files and all(version_of(path) == "0.1" or not is_memory(path) for path in files):
        files = [
            path for path in files if version_of(path) == "0.1"
        ] or files  # a vault also holds ordinary notes
    by_id = {}
    for path in sorted(files, key=is_json, reverse=True):
        memory = load(path)
        by_id[memory["id"]] = "/" + path.relative_to(root).as_posix(), memory
    return dict(by_id.values())


def is_root_readme(path: Path, root: Path) -> bool:
    return path.name.lower() == "readme.md" and path.parent == root


def dump(memory: Json, form: str, version: Version = "1") -> str:
    if form == "jsonld":
        return strict_json.dump(
            (legacy_projection if version == "0.1" else projection).to_jsonld(memory)
        )
    if version == "0.1":
        return front_matter.dump(*legacy_note.write(memory))
    fields = {key: value for key, value in memory.items() if key != "content"}
    return front_matter.dump(fields, memory["content"].rstrip("\n"))


def save(memory: Json, path: Path, form: str, version: Version = "1") -> None:
    Writer(inputs=[], overwrite=True).write_text(path, dump(memory, form, version))


def is_memory(path: Path) -> bool:
    """Whether a file is surely a memory, and not just a note that a bundle would take for one."""
    if not may_hold_a_memory(path):
        return False
    return is_json(path) or version_of(path) == "0.1" or bool(_BASE_TYPE_LINE.search(sniff(path)))


def _is_concept(path: Path, root: Path) -> bool:
    if is_json(path):
        return not is_container(path) and not is_companion(read_json(path).data)
    return path.name not in RESERVED_NAMES and not (
        is_root_readme(path, root) and read_note(path).front is None
    )
