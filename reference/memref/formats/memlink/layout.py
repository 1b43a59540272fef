"""Which kind of store a path is, and where in a folder the store lies."""

from pathlib import Path

from memref.formats.memlink.plugin import is_there
from memref.formats.memlink.plugins import ombre, openclaw
from memref.io.files import walk


def plugin_of(path: Path) -> str:
    """`canonical`, `ombre` or `openclaw`, by the names of the files alone."""
    if not path.is_dir():
        return _plugin_of_file(path)
    stores = ombre_stores(path)
    # An Ombre store may itself be called `memory`, or have a MEMORY.md beside its folders.
    is_ombre_store = path in stores or path / "memory" in stores
    if _has_workspace_parts(path) and not is_ombre_store:
        return "openclaw"
    if stores or any(ombre.is_bucket_name(file) for file in walk(path)):
        return "ombre"
    return "canonical"


def _plugin_of_file(file: Path) -> str:
    if file.suffix.lower() != ".md":
        return "canonical"
    return "openclaw" if openclaw.holds_memories(path_in_workspace(file)) else "ombre"


def _has_workspace_parts(folder: Path) -> bool:
    return any(is_there(folder / name) for name in ("memory", openclaw.INDEX, openclaw.DREAMS))


def ombre_stores(root: Path) -> list[Path]:
    """The folder itself if it has Ombre's type folders, or else the folders in it that do."""
    if _has_type_folders(root):
        return [root]
    return [child for child in root.glob("[!.]*") if _has_type_folders(child)]


def _has_type_folders(folder: Path) -> bool:
    return any(is_there(folder / name) for name in ombre.TYPE_FOLDERS)


def path_in_workspace(file: Path) -> str:
    """The path that a file has in its workspace, for one that is given by itself."""
    parts = file.absolute().parts
    for length in (2, 3):  # memory/NAME, and memory/feels/NAME
        tail = parts[-length:]
        if tail[0] == "memory":
            return "/".join(tail)
    return file.name
