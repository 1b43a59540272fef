"""The names of a bundle's files (§2, §3.1)."""

from pathlib import Path

INDEX = "index.md"
LOG = "log.md"
RESERVED = (INDEX, LOG)  # at any depth, and only in lower case (K10)
SUFFIX = ".md"


def is_markdown(name: str) -> bool:
    return name.lower().endswith(SUFFIX)


def is_concept(name: str) -> bool:
    return is_markdown(name) and name not in RESERVED


def id_of(file: Path, root: Path) -> str:
    """A concept's id is its path in the bundle, without the suffix."""
    return file.relative_to(root).with_suffix("").as_posix()


def why_unusable(id: str) -> str | None:
    """Why no concept can be written under this id, if none can."""
    parts = id.split("/")
    if "\0" in id or "\\" in id or "" in parts:
        return "is not a relative path with forward slashes"
    if any(part.startswith(".") for part in parts):
        return "has a part that starts with a dot, which leaves the bundle or hides the concept"
    if parts[-1] + SUFFIX in RESERVED:
        return "would give a reserved file name"
    return None
