"""Whatever a file holds, our own parsers and validators answer with a finding or a clear error.

For a longer hunt, set MEMCONFORM_EXAMPLES, and MEMCONFORM_SEED for other draws.
"""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from memconform.api.generators.damage import places_in
from memconform.catalogue import sources
from memconform.checking.check import check
from memconform.harness import workspace
from memconform.registry import all_formats
from memconform.tools.fuzz.search import contained
from memref import serve
from memref.io.pointer import MISSING, spell

SYNTAX = [
    *(b"\0", b"\xff", b"\xef\xbb\xbf", b"\r", b"\n", b"\t"),
    *(b'"', b"\\", b"\\ud800", b"[", b"]]", b"{", b"1e999", b"9" * 5000),
    *(b"\n---\n", b": ", b"- ", b"&a ", b"*a", b"!!set ", b"? ", b"<<: ", b"%"),
    *(b"@@", b"<!--"),
]
ODD_SCALARS = [
    *(None, True, 0, -1, 1.5, 1e308),
    *("", " ", "\0", "a\nb", "²", "/", "urn:mif:", "http://["),
    *("P", "P1e9D", "0000-00-00", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59"),
    *("[[", "[]", "{}", "null", "[null]"),
]
ODD = [
    *ODD_SCALARS,
    10**30,
    *([], [None], [[]], [{}], [1, "a"]),
    *({}, {"": None}, {"@id": 1}, {"id": [], "type": {}}),
]
CELLS = [*ODD_SCALARS, b"\xff", '{"a": {}}']  # what SQLite can hold


def first_steps(format):
    """Steps with files of every kind to start from. A store's operations are never sent."""
    steps = []
    for case in format.cases:
        if any(format.spec.roles[role].destructive for role in case.roles):
            continue
        step = case.steps[-1 if case.steps[0].is_twin else 0]
        inputs = repr(step.inputs)
        if step.inputs and len(inputs) < 5000 and "_of'" not in inputs:
            steps.append(step)
    return steps


def with_odd_value(draw, source):
    if source.get("files"):
        name = draw(st.sampled_from(list(source["files"])))
        return source | {
            "files": source["files"] | {name: with_odd_value(draw, source["files"][name])}
        }
    data = sources.data_of(source)
    if (
        data is MISSING
        or "build" in source
        or "replace" in source
        or not (places := list(places_in(data))[1:])
    ):
        return source
    return sources.flatten(
        source | {spell(draw(st.sampled_from(places))): draw(st.sampled_from(ODD))}, {}
    )


def spoil_a_cell(draw, file):
    with (
        closing(sqlite3.connect(file, isolation_level=None)) as connection,
        suppress(sqlite3.Error),
    ):
        query = (
            "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c"
            " WHERE m.type = 'table'"
        )
        if columns := connection.execute(query).fetchall():
            table, column = draw(st.sampled_from(columns))
            connection.execute(
                f'UPDATE "{table}" SET "{column}" = ? WHERE rowid = 1',
                [draw(st.sampled_from(CELLS))],
            )


def spoil_bytes(draw, file):
    raw = file.read_bytes()
    start = draw(st.integers(0, len(raw)))
    end = draw(st.sampled_from([start, start + 1, start + 8, len(raw)]))
    file.write_bytes(
        raw[:start] + draw(st.sampled_from(SYNTAX) | st.binary(max_size=40)) + raw[end:]
    )


@pytest.mark.parametrize("format", all_formats().values(), ids=all_formats())
def test_no_input_raises(format):
    steps = first_steps(format)

    @seed(int(os.environ.get("MEMCONFORM_SEED", 1)))
    @settings(
        max_examples=int(os.environ.get("MEMCONFORM_EXAMPLES", 100)),
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data())
    def holds(data):
        step = steps[data.draw(st.integers(0, len(steps) - 1))]
        name = data.draw(st.sampled_from(list(step.inputs)))
        harm = data.draw(st.sampled_from(["value", "splice", "noise"]))
        if harm == "value":
            step = replace(
                step, inputs=step.inputs | {name: with_odd_value(data.draw, step.inputs[name])}
            )
        with tempfile.TemporaryDirectory() as scratch:
            inputs = workspace.write_inputs(step, Path(scratch), format.judge(), [])
            output = Path(scratch, step.output or "output")
            if files := sorted(
                file for file in (inputs[name], *inputs[name].rglob("*")) if file.is_file()
            ):
                file = files[data.draw(st.integers(0, len(files) - 1))]
                if harm == "noise":
                    file.write_bytes(data.draw(st.binary(max_size=200)))
                elif harm == "splice":
                    spoil_bytes(data.draw, file)
                elif file.read_bytes().startswith(b"SQLite"):
                    spoil_a_cell(data.draw, file)
            for named in (format, None):
                result = check([inputs[name]], named)
                assert result.verdict == "conforms" or result.findings or result.problems
            request = {
                "op": step.op,
                "format": format.id,
                "output": str(output),
                "options": step.options,
            }
            reply = serve.answer(
                request | {"inputs": {key: str(path) for key, path in inputs.items()}}
            )
            assert reply["status"] == "ok" or (reply["status"] == "rejected" and reply["message"])

    with contained():
        holds()
