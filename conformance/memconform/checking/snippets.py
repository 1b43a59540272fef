"""Takes the lines around each finding, while the files are still at hand."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from memconform.checking.survey import Survey
from memconform.model.export import Snippet
from memconform.wording import start_of
from memref.io import files
from memref.io.errors import InputError
from memref.rules.findings import Finding

_LINES_AROUND = 2
_SHOWN_CHARACTERS = 200  # of a line
_LONGEST_FAULTY_LINE = 2_000  # the start of a longer one, as in minified JSON, shows nothing
_MOST_PER_REQUIREMENT = 1_000


class Snippets:
    """Those of one check. The bounds hold for all of its exports together."""

    def __init__(self) -> None:
        self.taken: list[Snippet] = []
        self._by_requirement: Counter[str] = Counter()

    def take(self, findings: Sequence[Finding], survey: Survey) -> None:
        wanted: dict[str, set[int]] = defaultdict(set)
        for finding in findings:
            if finding.line and self._by_requirement[finding.requirement] < _MOST_PER_REQUIREMENT:
                self._by_requirement[finding.requirement] += 1
                wanted[finding.path].add(finding.line)
        for path, numbers in wanted.items():
            lines = _lines_of(Path(path))
            for number in sorted(numbers):
                if number <= len(lines) and len(lines[number - 1]) <= _LONGEST_FAULTY_LINE:
                    first = max(number - _LINES_AROUND, 1)
                    shown = lines[first - 1 : number + _LINES_AROUND]
                    around = [start_of(line, _SHOWN_CHARACTERS) for line in shown]
                    self.taken.append(Snippet(survey.shown(path), number, first, around))


def _lines_of(path: Path) -> list[str]:
    """Empty for what is no text. A finding on a pack counts the lines of a text inside it."""
    try:
        raw = files.read_bytes(path, document=True)
    except InputError:
        return []
    if b"\0" in raw:
        return []
    return files.unix_lines(raw.decode("utf-8-sig", "replace")).removesuffix("\n").split("\n")
