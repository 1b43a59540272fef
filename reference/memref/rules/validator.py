"""The shape of every format's validator: rules on each file, then rules across the files."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from memref.io.errors import EncodingError, InputError, LimitError
from memref.io.files import walk
from memref.rules.findings import Finding, Report


@dataclass(frozen=True)
class Outlook:
    """How an export that names no revision of its spec would fare under the newest."""

    revision: str
    would_pass: bool


@dataclass
class Inspection:
    """What was learned from one file, or from many."""

    findings: list[Finding] = field(default_factory=list)
    records: int = 0  # how many were read; an empty export has none
    documents: int = 0  # files that were judged as a whole, even if they hold no record
    features: Counter[str] = field(default_factory=Counter)  # how many records use each feature
    refusals: list[str] = field(default_factory=list)  # why a file got no verdict, such as a limit
    outlook: Outlook | None = None
    facts: Any = None  # what the rules across files need of this one; keep it small

    @property
    def valid(self) -> bool:
        """Whether no finding is an error."""
        return not any(finding.severity == "error" for finding in self.findings)

    @property
    def judged_nothing(self) -> bool:
        """Whether there was nothing to judge. That is not the same as a valid, empty export."""
        return self.valid and not (self.records or self.documents or self.refusals)


# Applies a function to each file, as `map` does. `check` has one that uses several processes.
Mapper = Callable[[Callable[[Path], Inspection], list[Path]], Iterable[Inspection]]


class Validator(ABC):
    """Validates one file or folder.

    Instances can be pickled, so that a caller may spread the files over processes.
    """

    format: ClassVar[str]
    unreadable_rule: ClassVar[str]  # what an `InputError` breaks
    encoding_rule: ClassVar[str]  # what an `EncodingError` breaks
    feature_levels: ClassVar[dict[str, str]] = {}  # the level of each feature that `inspect` counts

    def __init__(self, root: Path, revision: str | None = None) -> None:
        self.root = root
        self.revision = revision
        self.is_folder = root.is_dir()
        self._chosen_files: list[Path] | None = None

    @abstractmethod
    def covers(self, file: Path) -> bool:
        """Whether a file in the folder is this format's to judge."""

    @abstractmethod
    def inspect(self, file: Path, report: Report) -> Inspection:
        """Apply the rules on one file. Findings go to `report`, and an `InputError` makes one."""

    def across(self, facts: list[Any]) -> Iterable[Finding]:
        """Apply the rules that need every file's `Inspection.facts`."""
        return ()

    def applied_revision(self) -> str | None:
        """The revision of the spec that `run` applies. None where the rules know only one."""
        return None

    def choose_files(self, files: list[Path]) -> None:
        """Judge only these files of the folder, because the others belong to other exports."""
        self._chosen_files = files

    def members(self) -> list[Path]:
        """The files to inspect. A folder that cannot be listed is one, and so gets a finding."""
        if not self.is_folder:
            return [self.root]
        if self._chosen_files is not None:
            return self._chosen_files
        return [path for path in walk(self.root) if self.covers(path) or path.is_dir()]

    def run(self, mapper: Mapper = map) -> Inspection:
        """Apply every rule to every member."""
        total = Inspection()
        facts = []
        for inspection in mapper(self._inspect_safely, self.members()):
            total.findings += inspection.findings
            total.records += inspection.records
            total.documents += inspection.documents
            total.features.update(inspection.features)
            total.refusals += inspection.refusals
            if inspection.facts is not None:
                facts.append(inspection.facts)
        total.findings += self.across(facts)
        return total

    def _inspect_safely(self, file: Path) -> Inspection:
        report = Report(self.format, str(file))
        try:
            inspection = self.inspect(file, report)
        except LimitError as error:
            return Inspection(refusals=[f"{file}: {error.cause}"])
        except RecursionError:
            return Inspection(refusals=[f"{file}: is nested too deeply to check"])
        except InputError as error:
            rule = self.encoding_rule if isinstance(error, EncodingError) else self.unreadable_rule
            report.error(rule, f"the file {error.cause}", line=error.line)
            inspection = Inspection(documents=1)
        inspection.findings = report.findings
        return inspection
