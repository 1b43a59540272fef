"""Memories in files and in bundles (§3, §5, §6)."""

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
from memref.io.parsed import Parsed
from memref.io.pointer import Json

RESERVED_NAMES = ("index.md", "log.md")

_REQUIRED_KEYS = ("id", "type", "created", "content")
_BASE_TYPE_LINE = re.compile(rb"(?m)^type:\W*(semantic|episodic|procedural)")
_MEMORY_KEYS = re.compile(rb'"(conceptType|memoryType)"\s*:|"@id"\s*:\s*"urn:mif:(?!entity:)')


# One memory


def load(path: Path, version: Version | None = None) -> Json:
    """The memory in a file of either form. What could only be read by dropping data is refused."""
    version = version or version_of(path)
    if is_json(path):
        parsed = read_json(path)
        memory = from_jsonld(parsed.data, version)
    else:
        note = read_note(path)
        if note.front is None:
            raise InputError("has no front matter", path, 1)
        parsed = note.front
        _refuse_content_key(parsed, path, version)
        memory = from_note(parsed.data, note.body, version)
    for quirk in parsed.quirks:
        if quirk.kind == "duplicate-key":
            raise InputError("repeats a key", path, quirk.line or parsed.line_of(quirk.place))
    for key in _REQUIRED_KEYS:
        if not isinstance(memory.get(key), str) or not memory[key]:
            raise InputError(f"is not a MIF memory: it has no `{key}` text", path)
    return memory


def dump(memory: Json, form: str, version: Version = "1") -> str:
    """The text of a memory's file. The form is "markdown" or "jsonld"."""
    if form == "jsonld" and version == "0.1":
        return strict_json.dump(legacy_projection.to_jsonld(memory))
    if form == "jsonld":
        return strict_json.dump(projection.to_jsonld(memory))
    if version == "0.1":
        fields, body = legacy_note.write(memory)
        return front_matter.dump(fields, body)
    fields = {key: value for key, value in memory.items() if key != "content"}
    return front_matter.dump(fields, memory["content"].rstrip("\n"))


def from_jsonld(document: Json, version: Version) -> Json:
    if version == "0.1":
        return legacy_projection.from_jsonld(document)
    return projection.from_jsonld(document)


def from_note(front: Json, body: str, version: Version) -> Json:
    """Front matter may use the keys of JSON-LD (E34). A trip through that form respells them."""
    body = front_matter.trim_blank_lines(body)
    if version == "0.1":
        document = legacy_projection.to_jsonld(legacy_note.read(front, body))
    else:
        document = projection.project(front | {"content": body})
    return from_jsonld(document, version)


def read_note(path: Path) -> Note:
    # An id such as 20260101 or 123e4567 would otherwise be read as a number.
    return front_matter.parse(read_text(path), path, text_keys=("id",))


def read_json(path: Path) -> Parsed:
    parsed = strict_json.read(path)
    if not isinstance(parsed.data, dict):
        cause = "does not hold one JSON object; MIF keeps each memory in a file of its own"
        raise InputError(cause, path, 1)
    return parsed


def _refuse_content_key(front: Parsed, path: Path, version: Version) -> None:
    if "content" not in front.data:
        return
    if version == "0.1" and isinstance(front.data["content"], str):  # it joins the body (E21)
        return
    line = front.line_of(("content",))
    raise InputError("has a `content` key that its body would overwrite", path, line)


# The files of a bundle


def load_bundle(root: Path) -> dict[str, Json]:
    """The memories of a bundle, by their path from its root."""
    files = [path for path in walk(root) if may_hold_a_memory(path) and _is_concept(path, root)]
    if _is_vault(files):
        files = [path for path in files if version_of(path) == "0.1"]
    by_id = {}
    # Markdown comes last, and so wins over its projection (§6).
    for path in sorted(files, key=is_json, reverse=True):
        memory = load(path)
        by_id[memory["id"]] = ("/" + path.relative_to(root).as_posix(), memory)
    return dict(by_id.values())


def is_json(path: Path) -> bool:
    return path.suffix.lower() in (".jsonld", ".json")


def is_reserved(name: str) -> bool:
    """These files are never concepts, at any depth of a bundle."""
    return name in RESERVED_NAMES


def is_root_readme(path: Path, root: Path) -> bool:
    return path.name.lower() == "readme.md" and path.parent == root


def may_hold_a_memory(path: Path) -> bool:
    """Whether a bundle takes a file for a memory: by its name, and a plain `.json` by its keys."""
    name = path.name.lower()
    if name.endswith(LEGACY_SUFFIXES):
        return True
    if name.endswith((".ontology.jsonld", "context.jsonld")):
        return False
    if name.endswith(".json"):
        start = sniff(path)
        is_schema_or_context = b'"$schema"' in start or b'"@version"' in start
        return bool(_MEMORY_KEYS.search(start)) and not is_schema_or_context
    return name.endswith((".md", ".jsonld"))


def is_memory(path: Path) -> bool:
    """Whether a file is surely a memory, and not just a note that a bundle would take for one."""
    if not may_hold_a_memory(path):
        return False
    return is_json(path) or version_of(path) == "0.1" or bool(_BASE_TYPE_LINE.search(sniff(path)))


def is_local(memory: Json) -> bool:
    """A memory in the `_local` namespace stays in its store, and belongs in no bundle (§10.2)."""
    return str(memory.get("namespace")).partition("/")[0] == "_local"


def is_companion(document: Json) -> bool:
    """Whether JSON-LD is a context or an entity's definition (§7.4), which a bundle may hold."""
    if list(document) == ["@context"]:
        return True
    return str(document.get("@id")).startswith(projection.ENTITY_URN) and "content" not in document


def _is_concept(path: Path, root: Path) -> bool:
    if is_json(path):
        return not is_container(path) and not is_companion(read_json(path).data)
    if is_reserved(path.name):
        return False
    if is_root_readme(path, root):  # E24
        return read_note(path).front is not None
    return True


def _is_vault(files: list[Path]) -> bool:
    """A vault has memories of 0.1 and none of 1.x. Its other Markdown files are ordinary notes."""
    has_legacy_memory = False
    for path in files:
        if version_of(path) == "0.1":
            has_legacy_memory = True
        elif is_memory(path):
            return False
    return has_legacy_memory
