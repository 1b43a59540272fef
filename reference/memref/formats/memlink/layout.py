"""Which kind of store a path is, and which of its files are memories."""

from pathlib import Path

from memref.formats.memlink.plugin import is_there
from memref.formats.memlink.plugins import ombre, openclaw
from memref.io.files import walk


def ombre_stores(root: Path) -> list[Path]:
    """The folder itself if it has Ombre's type folders, or else those in it that do, such as `buckets/`."""
    for folders in ([root], (child for child in root.glob("[!.]*") if child.is_dir())):
        if stores := [
            one for one in folders if any(is_there(one / name) for name in ombre.FOLDERS[:3])
        ]:
            return stores
    return []


def plugin_of(path: Path) -> str:
    if not path.is_dir():
        if path.suffix.lower() != ".md":
            return "canonical"
        return "openclaw" if openclaw.holds_memories(path_in_workspace(path)) else "ombre"
    stores = ombre_stores(path)
    has_workspace_parts = any(
        is_there(path / name) for name in ("memory", openclaw.INDEX, openclaw.DREAMS)
    )
    if has_workspace_parts and not {path, path / "memory"} & set(stores):
        return "openclaw"
    return "ombre" if stores or any(map(is_bucket_name, walk(path))) else "canonical"


def is_bucket_name(file: Path) -> bool:
    name = file.name.lower()
    return name.endswith(".md") and name != "readme.md"


def path_in_workspace(file: Path) -> str:
    """For a file that is given without its workspace."""
    parts = file.absolute().parts
    return "/".join(
        next((parts[start:] for start in (-2, -3) if parts[start:][0] == "memory"), parts[-1:])
    )
