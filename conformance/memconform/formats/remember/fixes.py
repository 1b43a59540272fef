"""What `check --fix` repairs in a REMEMBER.md."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from memconform.api.fixes import Edit, Fix, Repair, Source
from memref.formats.remember import names, parser
from memref.rules.findings import Finding


def _spell_names_exactly(source: Source, findings: Sequence[Finding]) -> Iterator[Repair]:
    lines = source.text.split("\n")
    line_starts = [0, *accumulate(len(line) + 1 for line in lines)]
    for finding in findings:
        index = (finding.line or 1) - 1
        heading = parser.heading_name(lines[index]) or ""
        name, overrides = names.split_override(heading)
        if proper := names.reserved(name):
            start = line_starts[index] + lines[index].index(heading)
            text = f"Override: {proper}" if overrides else proper
            yield Repair([finding], [Edit(start, start + len(heading), text)])


FIXES: dict[str, Fix] = {"lint/names-are-spelled-exactly": _spell_names_exactly}
