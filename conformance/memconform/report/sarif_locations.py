"""The file and the line of a SARIF result. Code scanning refuses a result that has none."""

import os
from functools import cache
from pathlib import Path
from urllib.parse import quote

from memconform.model.result import CasesResult, FindingsResult
from memref.io.pointer import Json
from memref.rules.findings import Finding

# A ready-made target has no file in the project, so one of these stands for it.
_PROJECT_FILES = ("pyproject.toml", "package.json", "README.md")


def of_target(result: CasesResult) -> Json:
    """A case has no place in the user's files, so it is shown at the top of their adapter."""
    if result.target.file:
        return _location(_uri(Path(result.target.file)), 1)
    for name in _PROJECT_FILES:
        if Path(name).is_file():
            return _location(name, 1)
    return _location(".", 1)


class FindingLocator:
    """Places each finding in a file that exists, since only such a file can show an alert."""

    def __init__(self, result: FindingsResult) -> None:
        self._exports = {Path(export.path) for export in result.exports}
        self._placed = cache(self._place)  # a file may have thousands of findings

    def is_in_its_own_file(self, finding: Finding) -> bool:
        return self._placed(finding.path)[1]

    def location(self, finding: Finding) -> Json:
        uri, is_own_file = self._placed(finding.path)
        line = finding.line if is_own_file else None
        return _location(uri, line or 1)

    def _place(self, name: str) -> tuple[str, bool]:
        file = self._file_for(Path(name))
        return _uri(file), file == Path(name)

    def _file_for(self, path: Path) -> Path:
        """The file itself, the zip that holds it, or else the first file of its export.

        The path stays as it is where none of them exists, as when a result is read elsewhere.
        """
        for candidate in (path, *path.parents):
            if os.path.isfile(candidate):  # noqa: PTH113 (pathlib raises on too long a name)
                return candidate
        for candidate in (path, *path.parents):
            if candidate in self._exports:
                return _first_file(candidate) or path
        return path


def _first_file(folder: Path) -> Path | None:
    for parent, subfolders, names in os.walk(folder):
        subfolders[:] = sorted(name for name in subfolders if name != ".git")
        if names:
            return Path(parent, min(names))
    return None


def _location(uri: str, line: int) -> Json:
    # We know no columns, but GitHub wants all four numbers. These mark the start of the line.
    region = {"startLine": line, "startColumn": 1, "endLine": line, "endColumn": 1}
    return {"artifactLocation": {"uri": uri}, "region": region}


def _uri(path: Path) -> str:
    """Relative to the working folder where possible, and with links resolved, as GitHub asks."""
    real = Path(os.path.realpath(path))
    working_folder = Path.cwd()
    if real.is_relative_to(working_folder):
        return quote(os.fsencode(real.relative_to(working_folder).as_posix()))
    return real.as_uri()
