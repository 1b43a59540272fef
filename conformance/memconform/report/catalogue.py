"""The catalogue itself, as a page or as lines: what is required, on whose word, and how that is tested."""

from collections import defaultdict
from collections.abc import Iterator

import memconform
from memconform.api import Format
from memconform.report import html
from memconform.wording import count


class Sheet:
    """One format's catalogue, with the links between its parts."""

    def __init__(self, format: Format) -> None:
        self.id, self.spec = format.id, format.spec
        self.cases: dict[str, list[str]] = defaultdict(list)
        self.faults: dict[str, list[str]] = defaultdict(list)
        self.affected: dict[str, list[str]] = defaultdict(list)  # the requirements, by erratum
        for case in format.cases:
            for id in case.requirements:
                self.cases[id].append(case.id)
        for fault in format.faults():
            self.faults[f"{format.id}/{fault.rule}"].append(fault.description)
        for requirement in self.spec.requirements.values():
            for name in requirement.errata:
                self.affected[name].append(requirement.id)
        self.totals = {
            "requirements": len(self.spec.requirements),
            "not tested": sum(bool(one.untested) for one in self.spec.requirements.values()),
            "cases": len(format.cases),
            "seeded faults": len(format.faults()),
            "errata": len(self.spec.errata),
        }

    @property
    def summary(self) -> str:
        return f"{self.id}: " + ", ".join(
            f"{number:,} {name}" for name, number in self.totals.items()
        )


def as_html(sheets: list[Sheet]) -> str:
    return html.page(
        "catalogue.html", sheets=sheets, version=memconform.__version__, abridged=_abridged
    )


def as_lines(sheets: list[Sheet]) -> Iterator[str]:
    for sheet in sheets:
        yield sheet.summary
        for id, one in sheet.spec.requirements.items():
            cases = count(len(sheet.cases[id]), "case")
            yield f"\n{id}  {one.strength}, level {one.level}  ({'; '.join([one.section, *one.errata])})"
            yield f"  {one.statement}"
            yield f"  Not tested: {one.untested}" if one.untested else f"  Tested by {cases}."
            yield from (f"  Seeded fault: {fault}" for fault in sheet.faults[id])
        for erratum in sheet.spec.errata.values():
            yield f"\n{sheet.id}/{erratum.id}  {erratum.title}\n  {erratum.conflict}"
            yield f"  Ruling: {erratum.ruling}\n  Proposal: {erratum.proposal}"
        yield ""


def _abridged(ids: list[str]) -> str:
    """Cases without their format, and with what they share said once: `core/no-id/{jsonld, markdown}`."""
    endings = defaultdict(list)
    for id in ids:
        start, _, end = id.partition("/")[2].rpartition("/")
        endings[start].append(end)
    groups = (
        f"{start}/{{{', '.join(ends)}}}" if ends[1:] else f"{start}/{ends[0]}"
        for start, ends in endings.items()
    )
    return " · ".join(groups)
