"""Which kind of store a path is, and where in a folder the store lies."""

import re
from pathlib import Path

from memref.formats.memlink import archive
from memref.formats.memlink.plugins import ombre, workspace
from memref.formats.memlink.plugins.generic import NOTES_FOLDER
from memref.io.files import first_bytes, walk

EXPORT_FILES = {"mem0": "memories.json", "zep": "facts.json"}

# memlink's writers put a record's name into its `metadata`, under a key that no product has.
_EXPORT_OF_MEMLINK = re.compile(rb'\W*"(?:results|facts)"\s*:.*"_memlink_name"', re.DOTALL)
_FRAMED_NOTE = re.compile(rb"\W*# MemLink notes v[0-9]")
# What memlink 2 adds to a file's name when it migrates into a store that has the file already.
_RENAMED = re.compile(r"-memlink-[0-9a-f]{16}(-[0-9]+)?(?=\.json$)")
_BYTES_SEARCHED = 2**16


def plugin_of(path: Path) -> str:
    """The plugin that a path's layout points to. `canonical` if it points to none."""
    if not path.is_dir():
        return plugin_that_wrote(path) or _plugin_of_file(path)
    if archive.is_in(path):
        for plugin, name in EXPORT_FILES.items():
            if is_there(path / name):
                return plugin
        if is_there(path / NOTES_FOLDER) and not _has_own_layout(path):
            return "generic"
    stores = ombre_stores(path)
    # An Ombre store may itself be called `memory`, or have a MEMORY.md beside its folders.
    is_ombre_store = path in stores or path / "memory" in stores
    if _has_workspace_parts(path) and not is_ombre_store:
        return "openclaw"
    if stores or any(ombre.is_bucket_name(file) for file in walk(path)):
        return "ombre"
    for name in EXPORT_FILES.values():
        writer = plugin_that_wrote(path / name)
        if writer:
            return writer
    return "canonical"


def plugin_that_wrote(file: Path) -> str | None:
    """`generic`, `mem0` or `zep`, for a file that something shows to be a memlink writer's.

    Any other such file is someone's note or a product's own dump, and memlink has no say in it.
    """
    if file.parent.name == NOTES_FOLDER and file.suffix == ".md":
        store = file.parent.parent
        return "generic" if archive.is_in(store) and not _has_own_layout(store) else None
    for plugin, name in EXPORT_FILES.items():
        if file.name == name and (archive.is_in(file.parent) or _has_memlinks_key(file)):
            return plugin
    return None


def is_export_file(path: str, plugin: str) -> bool:
    """Whether a path in a Mem0 or Zep store is one that holds records."""
    return _RENAMED.sub("", path) == EXPORT_FILES[plugin]


def _has_memlinks_key(file: Path) -> bool:
    return bool(_EXPORT_OF_MEMLINK.match(first_bytes(file, _BYTES_SEARCHED)))


def _has_own_layout(folder: Path) -> bool:
    return _has_workspace_parts(folder) or _has_type_folders(folder)


def _plugin_of_file(file: Path) -> str:
    if file.suffix.lower() != ".md":
        return "canonical"
    if workspace.holds_memories(workspace.path_of_lone_file(file)):
        return "openclaw"
    return "openclaw" if _FRAMED_NOTE.match(first_bytes(file, _BYTES_SEARCHED)) else "ombre"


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
