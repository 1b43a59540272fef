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


@dataclass
class Inspection:
    """What was learned from one file, or from many."""

    findings: list[Finding] = field(default_factory=list)
    records: int = 0
    features: Counter[str] = field(default_factory=Counter)  # how many records use each feature
    refusals: list[str] = field(default_factory=list)  # files beyond a limit, which got no verdict
    facts: Any = None  # what the rules across files need of this one; keep it small

    @property
    def valid(self) -> bool:
        return not any(finding.severity == "error" for finding in self.findings)


Mapper = Callable[[Callable[[Path], Inspection], list[Path]], Iterable[Inspection]]


class Validator(ABC):
    """Validates one file or folder. Instances can be pickled, so a caller may spread the files over processes."""

    format: ClassVar[str]
    unreadable_rule: ClassVar[str]  # what an `InputError` breaks
    encoding_rule: ClassVar[str]  # what an `EncodingError` breaks
    feature_levels: ClassVar[dict[str, str]] = {}  # the level of each feature that `inspect` counts

    def __init__(self, root: Path, revision: str | None = None) -> None:
        self.root, self.revision, self.is_folder = root, revision, root.is_dir()

    @abstractmethod
    def covers(self, file: Path) -> bool:
        """Whether a file in the folder is this format's to judge."""

    @abstractmethod
    def inspect(self, file: Path, report: Report) -> Inspection:
        """Apply the rules on one file. Findings go to `report`; raising `InputError` makes one too."""

    def across(self, facts: list[Any]) -> Iterable[Finding]:
        """Apply the rules that need every file's `Inspection.facts`."""
        return ()

    def members(self) -> list[Path]:
        if not self.is_folder:
            return [self.root]
        return [path for path in walk(self.root) if self.covers(path) or path.is_dir()]

    def run(self, mapper: Mapper = map) -> Inspection:
        total, facts = Inspection(), []
        for one in mapper(self._inspect_safely, self.members()):
            total.findings += one.findings
            total.records += one.records
            total.features.update(one.features)
            total.refusals += one.refusals
            if one.facts is not None:
                facts.append(one.facts)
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
            inspection = Inspection(records=1)
        inspection.findings = report.findings
        return inspection
