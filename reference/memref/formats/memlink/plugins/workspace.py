"""The files of an OpenClaw workspace, and what the path of each says of its memories.

The app also takes `memory.md` and `dreams.md`, so letter case is ignored.
"""

import re
from pathlib import Path
from urllib.parse import unquote

from memref.formats.memlink.fields import as_time

INDEX = "MEMORY.md"  # long-term memory in the app, and a list of files in the structured dialect
DIARY = "DREAMS.md"
INDEX_ENTRY = re.compile(r"^- (?P<path>memory/.+?\.md)(?: — (?P<remark>.*))?$", re.MULTILINE)

_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def is_index(path: str) -> bool:
    return path.lower() == "memory.md"


def is_diary(path: str) -> bool:
    return path.lower() == "dreams.md"


def holds_memories(path: str) -> bool:
    """Other Markdown in a workspace, such as AGENTS.md, is instructions."""
    is_note = path.lower().startswith("memory/") and path.lower().endswith(".md")
    return is_note or is_index(path) or is_diary(path)


def path_of_lone_file(file: Path) -> str:
    """The path that a file has in its workspace, for one that is given by itself."""
    parts = file.absolute().parts
    for length in (2, 3):  # memory/NAME, and memory/feels/NAME
        tail = parts[-length:]
        if tail[0] == "memory":
            return "/".join(tail)
    return file.name


def id_of(path: str) -> str:
    name = path.removeprefix("memory/").removeprefix("feels/")
    return unquote(name[: -len(".md")])


def kind_of(path: str) -> str:
    if is_index(path):
        return "permanent"
    if is_diary(path) or path.startswith("memory/feels/"):
        return "emotion"
    return "dynamic"


def day_of(path: str) -> str | None:
    """The start of the day that a daily note is named after."""
    day = _DAY.match(path.rpartition("/")[2])
    return as_time(day[0]) if day else None
