"""`check --fix`: tries each repair with the validator, and keeps those that do only good."""

import difflib
import os
import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from memconform.api import Format
from memconform.api.fixes import Edit, Repair
from memconform.checking.repairs import Repairer, edited, text_of
from memconform.checking.sorting import Export
from memconform.checking.survey import surveyed
from memref.io import files
from memref.io.errors import InputError, OutputError
from memref.io.output import Writer
from memref.rules.validator import Inspection

# A trial applies the rules across files anew, so a search for harmful repairs must have an end.
_MOST_TRIALS_FOR_A_RULE = 64
_LINE = re.compile(r"[^\n]*\n|[^\n]+")

_Proposal = tuple[Path, Repair]


@dataclass(frozen=True)
class FixedFile:
    """A file's text before and after its repairs."""

    path: Path
    before: str
    after: str
    findings: int  # how many the repairs remove

    def write(self) -> None:
        if text_of(self.path) != self.before:
            raise OutputError("changed while it was checked; run --fix again", self.path)
        # To replace this input is what --fix asks for.
        Writer(inputs=[], overwrite=True).write_text(self.path, self.after)

    def diff(self) -> str:
        """A unified diff, as `patch -p0` takes it."""
        name = self.path.as_posix()
        before = _LINE.findall(self.before)
        after = _LINE.findall(self.after)
        lines = []
        for line in difflib.unified_diff(before, after, f"{name}\t", f"{name}\t"):
            lines.append(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n")
        return "".join(lines)


def fixed_files(
    paths: Sequence[Path],
    format: Format | None = None,
    revision: str | None = None,
    exclude: Sequence[str] = (),
) -> list[FixedFile]:
    """What --fix would write. The arguments are those of `check`."""
    by_real_path: dict[str, FixedFile] = {}  # of two paths, one may lie inside the other
    for path in paths:
        # The check that follows reports what cannot be read.
        with suppress(InputError), surveyed(path, format, exclude) as survey:
            for export in survey.exports:
                for file in _fixed_in(export, revision, Repairer(export, survey, path)):
                    by_real_path.setdefault(os.path.realpath(file.path), file)
    return list(by_real_path.values())


def _fixed_in(export: Export, revision: str | None, repairer: Repairer) -> list[FixedFile]:
    if not export.format.fixes():
        return []
    draft = _Draft(export, revision)
    # One repair can make another possible, and a second --fix must have nothing to do.
    before = None
    while before != draft.texts:
        before = dict(draft.texts)
        for requirement in sorted({finding.requirement for finding in draft.inspection.findings}):
            own = [one for one in draft.inspection.findings if one.requirement == requirement]
            draft.make_the_harmless(list(repairer.proposals(own, draft.texts)))
    return draft.fixed_files()


class _Draft:
    """An export with the repairs that have been kept so far. No file is touched."""

    def __init__(self, export: Export, revision: str | None) -> None:
        self.texts: dict[Path, str] = {}
        self._originals: dict[Path, str] = {}
        self._removed: Counter[Path] = Counter()
        self._validator = export.format.validator()(export.path, revision)
        self._validator.choose_files(export.files)
        self._latest: dict[Path, tuple[str | None, Inspection]] = {}  # with the text that it is of
        self.inspection = self._inspect({})

    def fixed_files(self) -> list[FixedFile]:
        fixed = []
        for path, text in sorted(self.texts.items()):
            fixed.append(FixedFile(path, self._originals[path], text, self._removed[path]))
        return fixed

    def make_the_harmless(self, proposals: list[_Proposal]) -> None:
        """All are tried at once. A group that does harm is split, until the cause is alone."""
        for path, _ in proposals:
            if path not in self._originals:
                self._originals[path] = text_of(path)
        unedited = self._originals | self.texts  # what the proposals' offsets are in
        kept: list[_Proposal] = []
        groups = deque([proposals] if proposals else [])
        for _ in range(_MOST_TRIALS_FOR_A_RULE):
            if not groups:
                break
            group = groups.popleft()
            texts = self.texts | _with_repairs(unedited, kept + group)
            inspection = self._inspect(texts)
            harmed = _harmed_paths(self.inspection, inspection, group)
            if harmed or inspection.refusals != self.inspection.refusals:
                groups += _split(group, harmed)
                continue
            kept += group
            self.texts = texts
            self.inspection = inspection
        for path, repair in kept:
            self._removed[path] += len(repair.findings)

    def _inspect(self, texts: dict[Path, str]) -> Inspection:
        """Validate the export as if these texts were in its files."""

        def changed_only(
            inspect: Callable[[Path], Inspection], members: list[Path]
        ) -> Iterator[Inspection]:
            for path in members:
                text = texts.get(path)
                if path not in self._latest or self._latest[path][0] != text:
                    self._latest[path] = text, inspect(path)
                yield self._latest[path][1]

        with files.as_if_written(texts):
            return self._validator.run(changed_only)


def _with_repairs(texts: dict[Path, str], proposals: list[_Proposal]) -> dict[Path, str]:
    edits: dict[Path, list[Edit]] = {}
    for path, repair in proposals:
        edits.setdefault(path, []).extend(repair.edits)
    return {path: edited(texts[path], own) for path, own in edits.items()}


def _harmed_paths(before: Inspection, after: Inspection, group: list[_Proposal]) -> set[str]:
    """Those that have a new finding, or still have one that a repair was to remove."""
    surplus = Counter((one.path, one.requirement, one.severity) for one in after.findings)
    surplus.subtract((one.path, one.requirement, one.severity) for one in before.findings)
    for _, repair in group:
        surplus.update((one.path, one.requirement, one.severity) for one in repair.findings)
    return {path for (path, _, _), number in surplus.items() if number > 0}


def _split(group: list[_Proposal], harmed: set[str]) -> list[list[_Proposal]]:
    """The repairs of the harmed files and the others. Where that divides nothing, two halves."""
    if len(group) == 1:
        return []
    suspects = [(path, repair) for path, repair in group if str(path) in harmed]
    others = [(path, repair) for path, repair in group if str(path) not in harmed]
    if suspects and others:
        return [others, suspects]
    middle = len(group) // 2
    return [group[:middle], group[middle:]]
