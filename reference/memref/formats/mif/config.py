"""Finds a bundle's `.mif/config.yaml`, and the version of MIF that it declares (§13.4)."""

import os
import re
from pathlib import Path

from memref.io import yaml12
from memref.io.errors import InputError
from memref.io.files import first_bytes
from memref.io.pointer import dig

CONFIG = Path(".mif", "config.yaml")

_MOST_BYTES = 2**20
_VERSION_LINE = re.compile(rb"""(?m)^(?:\xef\xbb\xbf)?mif_version:[ \t]*["']?([\w.-]+)""")
# What may follow the numbers, as in `1.4.2-draft` or `1.4.x`, makes no difference.
_NUMBERS = re.compile(r"v?([0-9]{1,9}(\.[0-9]{1,9}){1,2})")


def bundle_around(path: Path) -> Path | None:
    """The nearest folder with a `.mif` folder that is, or holds, a path."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 (`resolve` would follow a link out of it)
    for folder in (path, *path.parents):
        if not os.path.isdir(folder / CONFIG.parent):  # noqa: PTH112 (Path.is_dir can raise)
            continue
        # `~/.mif` holds a user's own ontologies (§10.8.5), and makes no bundle of all their files.
        if folder != path and str(folder) == os.path.expanduser("~"):  # noqa: PTH111
            return None
        return folder
    return None


def declared_version(bundle: Path) -> list[int]:
    """The two or three numbers of `mif_version`. Empty if it has none."""
    match = _NUMBERS.match(_version_text(bundle / CONFIG))
    if match is None:
        return []
    return [int(number) for number in match[1].split(".")]


def declares_1_4(bundle: Path) -> bool:
    """Whether it declares 1.4 or a later revision of 1.x."""
    return [1, 4] <= declared_version(bundle) < [2]


def _version_text(config: Path) -> str:
    try:
        return str(dig(yaml12.read(config).data, ("mif_version",), ""))
    except InputError:
        # A fault elsewhere in the file must not get the bundle the milder rules of 1.1.
        line = _VERSION_LINE.search(first_bytes(config, _MOST_BYTES))
        return line[1].decode() if line else ""
