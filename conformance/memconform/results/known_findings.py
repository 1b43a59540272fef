"""The baseline of `check`. It changes the exit status, never a verdict or a level."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from memconform.catalogue.schemas import conforming
from memconform.errors import UsageError
from memconform.model.result import CheckResult
from memconform.wording import count
from memref.io import pointer, strict_json, yaml12
from memref.io.errors import InputError
from memref.io.output import Writer
from memref.rules.findings import Finding

_KIND = "check baseline"
_FINGERPRINT_DIGITS = 8  # enough to tell the findings of one file apart
_READERS = {
    ".json": strict_json.read,
    ".jsonld": strict_json.read,
    ".yaml": yaml12.read,
    ".yml": yaml12.read,
}
# Where the item of a list has its id. The last is for the entries of a MIF container.
_ID_PLACES = (("id",), ("@id",), ("payload", "@id"))


@dataclass(frozen=True, order=True)
class _Entry:
    """What stays the same about a finding when its line moves or its message is reworded."""

    path: str  # from the baseline's folder
    requirement: str
    fingerprint: str


class KnownFindings:
    """The findings that a baseline file allows. An entry covers one finding, and no second."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._folder = file.parent
        self._entries = _read(file) if file.exists() else Counter()
        self._data_of_files: dict[str, Any] = {}

    def update(self, result: CheckResult, severities: Iterable[str]) -> None:
        """Record the findings of these severities. Entries on what was not checked stay."""
        for entry in self._on_checked_files(result):
            del self._entries[entry]
        for finding in result.findings:
            if finding.severity in severities:
                self._entries[self._entry_for(finding)] += 1
        # What it replaces has been read as a baseline.
        Writer(inputs=[], overwrite=True).write_text(self._file, _dump(self._entries))

    def marked(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        """The findings, with `known` set on those that an entry covers."""
        unused = self._entries.copy()
        for finding in findings:
            entry = self._entry_for(finding)
            yield replace(finding, known=unused[entry] > 0)
            unused[entry] -= 1

    def outdated(self, result: CheckResult) -> list[str]:
        """A sentence on the entries whose findings are gone. They would let a fault come back."""
        found = Counter(self._entry_for(finding) for finding in result.findings)
        gone = self._on_checked_files(result) - found
        if not gone:
            return []
        first = min(gone)
        return [
            f"the baseline lists {count(gone.total(), 'finding')} that this check did not make, "
            f"such as {first.requirement} in {first.path}; --update-baseline takes them out"
        ]

    def _on_checked_files(self, result: CheckResult) -> Counter[_Entry]:
        exports = {Path(self._relative(export.path)) for export in result.exports}
        excluded = {self._relative(path) for path in result.excluded}
        entries: Counter[_Entry] = Counter()
        for entry, number in self._entries.items():
            path = Path(entry.path)
            if entry.path not in excluded and not exports.isdisjoint([path, *path.parents]):
                entries[entry] = number
        return entries

    def _entry_for(self, finding: Finding) -> _Entry:
        path = self._relative(finding.path)
        identity = ascii([path, self._lasting_place(finding), finding.severity, finding.found])
        digest = hashlib.sha256(identity.encode()).hexdigest()
        return _Entry(path, finding.requirement, digest[:_FINGERPRINT_DIGITS])

    def _lasting_place(self, finding: Finding) -> list[str]:
        """A finding's pointer, with each item's id in place of its index.

        An index changes when an item is put in before it, as a line number does. Without the id,
        a fault in a new record could take the entry of the same fault in a repaired one.
        """
        keys = pointer.split(finding.pointer or "")
        place = []
        for depth, key in enumerate(keys, start=1):
            if str(key).isdecimal():
                item = pointer.dig(self._data_of(finding.path), keys[:depth])
                place.append(_id_of(item))
            else:
                place.append(str(key))
        return place

    def _data_of(self, path: str) -> Any:
        if path not in self._data_of_files:
            self._data_of_files[path] = _parsed(Path(path))
        return self._data_of_files[path]

    def _relative(self, path: str) -> str:
        return Path(os.path.relpath(path, self._folder)).as_posix()


def _parsed(file: Path) -> Any:
    """None for a note, which is one record, and for a file in a zip, which is not at hand."""
    read = _READERS.get(file.suffix.lower())
    try:
        return read(file).data if read else None
    except InputError:
        return None


def _id_of(item: Any) -> str:
    for place in _ID_PLACES:
        id = pointer.dig(item, place)
        if isinstance(id, str):
            return id
    return ""


def _read(file: Path) -> Counter[_Entry]:
    data = strict_json.read(file).data
    if isinstance(data, dict) and "failures" in data:
        raise UsageError("is a baseline of `run`; give `check` a file of its own", file)
    entries: Counter[_Entry] = Counter()
    for path, requirements in conforming(data, "check-baseline", file)["findings"].items():
        for requirement, fingerprints in requirements.items():
            entries.update(_Entry(path, requirement, one) for one in fingerprints)
    return entries


def _dump(entries: Counter[_Entry]) -> str:
    findings: dict[str, dict[str, list[str]]] = {}
    for entry in sorted(entries.elements()):
        requirements = findings.setdefault(entry.path, {})
        requirements.setdefault(entry.requirement, []).append(entry.fingerprint)
    return strict_json.dump({"version": 1, "kind": _KIND, "findings": findings})
