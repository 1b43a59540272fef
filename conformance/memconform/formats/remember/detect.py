"""Recognises a REMEMBER.md, and a brain folder."""

from collections.abc import Iterable, Iterator

from memconform.api.folder import File, Folder, Root
from memconform.api.sample import Sample

_OWN_FILES = {"remember.md", "persona.md"}
_NOTE_FOLDERS = ("People", "Projects", "Notes", "Journal", "Tasks", "Areas", "Resources", "Inbox")
# Any Markdown passes as a brain's note, so a brain must not take what another format recognises.
_BRAIN = 1


def confidence(sample: Sample) -> int:
    return 95 if sample.name == "remember.md" else 0


def roots(folder: Folder, *, is_in_a_brain: bool = False) -> Iterator[Root]:
    is_marked = _has_brain_layout(folder)
    is_brain = is_marked or (not is_in_a_brain and _may_be_a_brain(folder))
    if is_brain:
        yield Root(folder, _BRAIN, is_marked=is_marked)
    for subfolder in folder.subfolders:
        yield from roots(subfolder, is_in_a_brain=is_in_a_brain or is_brain)


def _has_brain_layout(folder: Folder) -> bool:
    own_files = _own_files(folder)
    if own_files == _OWN_FILES:
        return True
    return bool(own_files and _filed_notes(folder))


def _may_be_a_brain(folder: Folder) -> bool:
    """Any project may have a REMEMBER.md, so a folder with another format in it is no brain."""
    if folder.formats - {"remember"}:
        return False
    if _own_files(folder):
        return any(note.name != "readme.md" for note in _notes(folder.all_files()))
    return any(map(_has_brain_fields, _notes(folder.files) + _filed_notes(folder)))


def _own_files(folder: Folder) -> set[str]:
    return {file.name for file in folder.files if file.name in _OWN_FILES}


def _notes(files: Iterable[File]) -> list[File]:
    return [file for file in files if file.format is None and file.name.endswith(".md")]


def _filed_notes(folder: Folder) -> list[File]:
    notes = []
    for subfolder in folder.subfolders:
        if subfolder.path.name in _NOTE_FOLDERS:
            notes += _notes(subfolder.all_files())
    return notes


def _has_brain_fields(note: File) -> bool:
    words = Sample(note.path).front_words
    is_template = words.get("created") == "{{date}}"
    return is_template or "freshness" in words or "sources_count" in words
