"""Asks a format which findings it can repair, and applies its edits to a file's own text."""

import os
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from memconform.api.fixes import Edit, Repair, Source
from memconform.checking.sorting import Export
from memconform.checking.survey import Survey
from memref.io.errors import InputError
from memref.io.files import BOM, decode, read_bytes, unix_lines
from memref.rules.findings import Finding

_LINE_END = re.compile(r"\r\n?|\n")


class Repairer:
    """Proposes repairs for one export, which lies at or under the path `named`."""

    def __init__(self, export: Export, survey: Survey, named: Path) -> None:
        self._survey = survey
        self._named = named
        self._real_named = os.path.realpath(named)
        self._files = {str(file): file for file in export.files}
        format = export.format
        self._fixes = {f"{format.id}/{rule}": fix for rule, fix in format.fixes().items()}

    def marked(self, findings: Sequence[Finding]) -> list[Finding]:
        """The findings, with `fixable` set on those that have a repair."""
        fixable: set[Finding] = set()
        for _, repair in self.proposals(findings, {}):
            fixable.update(repair.findings)
        return [replace(one, fixable=True) if one in fixable else one for one in findings]

    def proposals(
        self, findings: Iterable[Finding], texts: Mapping[Path, str]
    ) -> Iterator[tuple[Path, Repair]]:
        """`texts` has the files that earlier repairs have changed."""
        by_file: dict[Path, dict[str, list[Finding]]] = {}
        for finding in findings:
            if finding.requirement in self._fixes and finding.path in self._files:
                by_requirement = by_file.setdefault(self._files[finding.path], {})
                by_requirement.setdefault(finding.requirement, []).append(finding)
        for file, by_requirement in by_file.items():
            if not self._may_edit(file):
                continue
            try:
                text = texts[file] if file in texts else text_of(file)
                source = Source(file, unix_lines(text.removeprefix(BOM)))
                for requirement, own in by_requirement.items():
                    for repair in self._fixes[requirement](source, own):
                        yield file, repair
            except InputError:  # what cannot be read whole, as UTF-8, cannot be edited safely
                continue

    def _may_edit(self, file: Path) -> bool:
        if self._survey.shown(file) != str(file):  # it came out of a zip
            return False
        # A link may lead out of the export, or to a file that is excluded.
        without_links = Path(self._real_named, file.relative_to(self._named))
        return Path(os.path.realpath(file)) == without_links


def text_of(file: Path) -> str:
    """A file's text with its byte order mark and its line ends."""
    return decode(read_bytes(file, document=True), file)


def edited(text: str, edits: Iterable[Edit]) -> str:
    """A file's own text after edits of its `Source`. New lines end as the file's first does."""
    bom = BOM if text.startswith(BOM) else ""
    text = text.removeprefix(bom)
    first_line_end = _LINE_END.search(text)
    line_end = first_line_end[0] if first_line_end else "\n"
    # The offsets in the source of the line feeds that stand for two characters here.
    crlfs = [match.start() - number for number, match in enumerate(re.finditer("\r\n", text))]

    pieces = [bom]
    done = 0
    for edit in sorted(edits):
        start = edit.start + bisect_left(crlfs, edit.start)
        if start >= done:  # of two edits that overlap, the first is made
            pieces += [text[done:start], edit.text.replace("\n", line_end)]
            done = edit.end + bisect_left(crlfs, edit.end)
    return "".join([*pieces, text[done:]])
