"""What `check --fix` repairs in OKF."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import accumulate

from memconform.api.fixes import Edit, Fix, Repair, Source, in_rfc_3339, respelling
from memref.formats.okf.trust import STATUSES
from memref.rules.findings import Finding

# Each of these can be read in only one way. 02/03/2026 cannot, and so is left to its author.
_DATE_FORMS = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%B %d, %Y", "%b %d, %Y", "%d %B %Y", "%d %b %Y")


def _log_dates(source: Source, findings: Sequence[Finding]) -> Iterator[Repair]:
    lines = source.text.split("\n")
    line_starts = [0, *accumulate(len(line) + 1 for line in lines)]
    for finding in findings:
        if finding.line is None:
            continue
        line = lines[finding.line - 1]
        heading = line.strip("# \t")
        if date := _in_iso_8601(heading):
            start = line_starts[finding.line - 1] + line.index(heading)
            yield Repair([finding], [Edit(start, start + len(heading), date)])


def _in_iso_8601(text: str) -> str | None:
    for form in _DATE_FORMS:
        try:
            return datetime.strptime(text, form).date().isoformat()
        except ValueError:
            continue
    return None


def _known_status(text: str) -> str | None:
    return text.lower() if text.lower() in STATUSES else None


FIXES: dict[str, Fix] = {
    "log/dates-are-iso-8601": _log_dates,
    "families/times-are-iso-8601": respelling(in_rfc_3339),
    "fields/timestamp-is-iso-8601": respelling(in_rfc_3339),
    "lifecycle/status-is-known": respelling(_known_status),
}
