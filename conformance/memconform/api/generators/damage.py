"""Invalid documents with exactly one fault. The reference validator says which rule it breaks."""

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
_WRONG_VALUES = [MISSING, 17, -1, 1.5, True, "Not so!", [17], {"x": 17}]


@st.composite
def one_fault(
    draw: st.DrawFn, judge: Judge, valid: st.SearchStrategy[Json], within: list[Place]
) -> Json:
    """A case whose twin is a valid input, and whose fault is at or below one of the places."""
    twin = draw(valid)
    data = sources.data_of(twin)
    places: list[Place] = []
    for start in within:
        places += places_in(dig(data, start), start)
    assume(places)

    pointer = spell(draw(st.sampled_from(places)))
    value = draw(st.sampled_from(_WRONG_VALUES))
    edit: Json = {"remove": [pointer]} if value is MISSING else {pointer: value}

    findings = _errors_and_warnings(judge, sources.flatten({**twin, **edit}, {}))
    assume(len(findings) == 1 and findings[0].severity == "error")
    rule = findings[0].requirement.partition("/")[2]
    return {"requirements": [rule], "input": twin, "twin": {}, "invalid": edit}


def places_in(data: Any, place: Place = ()) -> Iterator[Place]:
    """The place of the data itself, and of every value inside it."""
    if data is not MISSING:
        yield place
    if isinstance(data, dict):
        for key, value in data.items():
            yield from places_in(value, (*place, key))
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from places_in(item, (*place, index))


def _errors_and_warnings(judge: Judge, source: Json) -> list[Finding]:
    with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
        path = Path(scratch, source["name"])
        sources.write(source, path, judge.builders)
        findings = judge.validator(path).run().findings
    return [finding for finding in findings if finding.severity != "info"]
