"""Invalid documents with exactly one fault. The reference validator says which requirement that breaks."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hypothesis import assume
from hypothesis import strategies as st

from memconform.api.judge import Judge
from memconform.catalogue import sources
from memref.io.pointer import MISSING, Json, Place, dig, spell
from memref.rules.findings import Finding

# Null is left out, since many specs leave open whether it is the same as absence.
_WRONG = [MISSING, 17, -1, 1.5, True, "Not so!", [17], {"x": 17}]


@st.composite
def one_fault(
    draw: st.DrawFn, judge: Judge, valid: st.SearchStrategy[Json], within: list[Place]
) -> Json:
    """An entry whose twin is a drawn source, and whose fault lies at or below one of the given places."""
    twin = draw(valid)
    data = sources.data_of(twin)
    places = [place for start in within for place in places_in(dig(data, start), start)]
    assume(places)
    pointer, value = spell(draw(st.sampled_from(places))), draw(st.sampled_from(_WRONG))
    edit: Json = {"remove": [pointer]} if value is MISSING else {pointer: value}
    findings = _serious_findings(judge, sources.flatten(twin | edit, {}))
    assume(len(findings) == 1 and findings[0].severity == "error")
    return {
        "requirements": [findings[0].requirement.partition("/")[2]],
        "input": twin,
        "twin": {},
        "invalid": edit,
    }


def _serious_findings(judge: Judge, source: Json) -> list[Finding]:
    with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
        sources.write(source, path := Path(scratch, source["name"]), judge.builders)
        return [
            finding
            for finding in judge.validator(path).run().findings
            if finding.severity != "info"
        ]


def places_in(data: Any, place: Place = ()) -> Iterator[Place]:
    if data is not MISSING:
        yield place
    children = (
        data.items()
        if isinstance(data, dict)
        else enumerate(data)
        if isinstance(data, list)
        else ()
    )
    for key, child in children:
        yield from places_in(child, (*place, key))
