"""Which cases a run takes."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from memconform.api import Format
from memconform.errors import UsageError
from memconform.harness.case_files import load_case_files
from memconform.model.case import Case


@dataclass(frozen=True)
class Selection:
    """What the user has narrowed a run to. An empty list narrows nothing."""

    patterns: list[str] = field(default_factory=list)
    levels: list[str] = field(default_factory=list)
    shard: tuple[int, int] = (1, 1)  # which one, of how many
    files: list[Path] = field(default_factory=list)  # case files to run in place of the suite's

    @property
    def partial(self) -> str | None:
        """Why a run of these cases awards no level."""
        if self.files:
            return "its cases came from --case-file"
        if self.patterns:
            return "it was narrowed with --case"
        return None

    def cases(self, formats: list[Format]) -> list[Case]:
        taken = [case for case in self._candidates(formats) if self._takes(case)]
        index, count = self.shard
        return taken[index - 1 :: count]

    def require_matches(self, formats: list[Format]) -> None:
        """A faulty case file or a misspelt pattern is refused before the target starts."""
        if not self.partial:
            return
        candidates = self._candidates(formats)
        for pattern in self.patterns:
            if not any(matches(case.id, pattern) for case in candidates):
                hint = "`memconform list cases` shows them"
                raise UsageError(f"--case {pattern} matches no case; {hint}")

    def _candidates(self, formats: list[Format]) -> list[Case]:
        if self.files:
            ids = {format.id for format in formats}
            return [case for case in self._from_files if case.format in ids]
        cases = []
        for format in formats:
            cases += format.cases
        return cases

    @cached_property
    def _from_files(self) -> list[Case]:
        return load_case_files(self.files)

    def _takes(self, case: Case) -> bool:
        if self.levels and case.level not in self.levels:
            return False
        return not self.patterns or any(matches(case.id, pattern) for pattern in self.patterns)


def matches(id: str, pattern: str) -> bool:
    """A pattern is a glob, or the start of an id up to a slash."""
    return fnmatchcase(id, pattern) or id.startswith(pattern.rstrip("/") + "/")
