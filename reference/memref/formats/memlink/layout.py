"""Which kind of store a path is, and where in a folder the store lies."""

from pathlib import Path

from memref.formats.memlink.plugins import ombre, workspace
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
    return "openclaw" if workspace.holds_memories(workspace.path_of_lone_file(file)) else "ombre"


def _has_workspace_parts(folder: Path) -> bool:
    names = ("memory", workspace.INDEX, workspace.DIARY, "memory.md", "dreams.md")
    return any(is_there(folder / name) for name in names)


def ombre_stores(root: Path) -> list[Path]:
    """The folder itself if it has Ombre's type folders, or else the folders in it that do."""
    if _has_type_folders(root):
        return [root]
    return [child for child in root.glob("[!.]*") if _has_type_folders(child)]


def _has_type_folders(folder: Path) -> bool:
    return any(is_there(folder / name) for name in ombre.TYPE_FOLDERS)


def is_there(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a name that is too long, or a folder that cannot be entered
        return False
