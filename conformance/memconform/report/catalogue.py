"""The catalogue as a page or as lines: what is required, on whose word, and how that is tested."""

from collections import defaultdict
from collections.abc import Iterator

import memconform
from memconform.api import Format
from memconform.model.case import Case
from memconform.model.context import PinnedSpec
from memconform.model.spec import Requirement
from memconform.report import html
from memconform.tools.examples import Example, good_and_bad
from memconform.wording import count


class Sheet:
    """One format's catalogue, with the links between its parts."""

    def __init__(self, format: Format) -> None:
        self.id = format.id
        self.spec = format.spec
        self.upstream = PinnedSpec(**format.spec.about["upstream"])
        self._format = format
        requirements = self.spec.requirements.values()

        self.cases: dict[str, list[Case]] = defaultdict(list)  # by requirement
        for case in format.cases:
            for id in case.requirements:
                self.cases[id].append(case)

        self.faults: dict[str, list[str]] = defaultdict(list)  # descriptions, by requirement
        for fault in format.faults():
            self.faults[f"{format.id}/{fault.rule}"].append(fault.description)

        self.affected: dict[str, list[str]] = defaultdict(list)  # requirements, by erratum
        for requirement in requirements:
            for id in requirement.errata:
                self.affected[id].append(requirement.id)

        self.totals = {
            "requirements": len(requirements),
            "not tested": sum(1 for requirement in requirements if requirement.untested),
            "cases": len(format.cases),
            "seeded faults": len(format.faults()),
            "errata": len(self.spec.errata),
        }

    def examples(self, requirement: Requirement) -> tuple[Example, Example]:
        return good_and_bad(requirement, self._format, self.cases[requirement.id])

    def case_titles(self, requirement: Requirement) -> dict[str, list[str]]:
        """The ids of its cases by their title, which the variants of one case share."""
        ids = defaultdict(list)
        for case in self.cases[requirement.id]:
            ids[case.title].append(case.id)
        return ids

    @property
    def summary(self) -> str:
        totals = [f"{number:,} {name}" for name, number in self.totals.items()]
        return f"{self.id}: {', '.join(totals)}"


def as_html(sheets: list[Sheet]) -> str:
    return html.page("catalogue.html", sheets=sheets, version=memconform.__version__)


def as_lines(sheets: list[Sheet]) -> Iterator[str]:
    for sheet in sheets:
        yield sheet.summary
        for requirement in sheet.spec.requirements.values():
            yield from _requirement_lines(sheet, requirement)
        for erratum in sheet.spec.errata.values():
            yield f"\n{sheet.id}/{erratum.id}  {erratum.title}"
            yield f"  {erratum.conflict}"
            yield f"  Ruling: {erratum.ruling}"
            yield f"  Proposal: {erratum.proposal}"
        yield ""


def _requirement_lines(sheet: Sheet, requirement: Requirement) -> Iterator[str]:
    source = "; ".join([requirement.section, *requirement.errata])
    yield f"\n{requirement.id}  {requirement.strength}, level {requirement.level}  ({source})"
    yield f"  {requirement.statement}"
    if requirement.untested:
        yield f"  Not tested: {requirement.untested}"
    else:
        yield f"  Tested by {count(len(sheet.cases[requirement.id]), 'case')}."
    for fault in sheet.faults[requirement.id]:
        yield f"  Seeded fault: {fault}"
