"""The targets and bridges that come with the installed formats, in their `targets_folder`."""

from pathlib import Path

from memconform.registry import all_formats

_REFERENCE = Path(__file__).resolve().parent.parent / "targets" / "reference.toml"


def ready_made() -> dict[str, Path]:
    """The manifests, by name. A plugin cannot take a name that one of ours has."""
    manifests = {_REFERENCE.stem: _REFERENCE}
    for path in _find("*.toml"):
        manifests.setdefault(path.stem, path)
    return dict(sorted(manifests.items()))


def bridges() -> list[Path]:
    """The files that make an adapter of an object with another interface (see host.py)."""
    return _find("bridges/[!_]*.py")


def _find(pattern: str) -> list[Path]:
    paths = []
    for format in all_formats().values():
        if format.targets_folder:
            paths += sorted(format.targets_folder.resolve().glob(pattern))
    return paths
