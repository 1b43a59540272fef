"""The keys of a step's `expect` that every format has. A format's judge may add more."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from memconform.api.judge import Judge, Mismatch, Observation
from memconform.api.matching import differences, intruders
from memconform.catalogue import sources
from memref.io.errors import InputError
from memref.io.pointer import MISSING, Json, dig, split

_STATUS_WORDS = {"ok": "accepted", "rejected": "rejected"}


def mismatches(expect: Json, seen: Observation, judge: Judge) -> list[Mismatch]:
    wanted, status = expect.get("status", "ok"), seen.reply.status
    if wanted not in (status, "any"):
        subject = "the valid twin" if seen.step.is_twin else "the input"
        return [
            Mismatch(
                f"{subject} was {_STATUS_WORDS[status]}",
                _STATUS_WORDS[wanted],
                _STATUS_WORDS[status],
            )
        ]
    if status == "rejected" and wanted == "any":
        return []
    if status == "ok" and seen.step.output and not seen.output.exists():
        return [Mismatch("nothing was written to the output path")]
    found: list[Mismatch] = []
    try:
        for key, value in expect.items():
            if key != "status":
                found += (
                    judge.checks[key](value, seen)
                    if key in judge.checks
                    else _COMMON[key](value, seen, judge)
                )
    except InputError as error:
        found.append(Mismatch(f"the output {error.cause}"))
    return found


def _came_back(seen: Observation, judge: Judge) -> Any:
    """The file that was written or, for an operation that writes none, the reply's result."""
    data = (
        judge.view(seen.output, seen.step) if seen.step.output and judge.view else seen.reply.result
    )
    return judge.meaning(data, seen.step)


def _data(expected: Any, seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    yield from differences(judge.meaning(expected, seen.step), _came_back(seen, judge))


def _keeps(pointers: list[str], seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    """These parts of the case's first input come back."""
    first = next(
        source for step in seen.case.steps if not step.is_twin for source in step.inputs.values()
    )
    sent, came_back = judge.meaning(sources.data_of(first), seen.step), _came_back(seen, judge)
    for pointer in pointers:
        place = split(pointer)
        if (expected := dig(sent, place)) is MISSING:
            raise LookupError(f"the case's input has nothing at {pointer}")
        losses = list(differences(expected, dig(came_back, place), place))
        name = seen.case.field or ".".join(key for key in place if not key.isdecimal())
        if name and losses:
            seen.fates[name] = "reported" if was_reported(name, seen) else "silent"
        elif name:
            seen.fates.setdefault(name, "survives")
        yield from losses


def was_reported(field: str, seen: Observation) -> bool:
    """Whether any reply so far names the field, or an object that holds it, in its `warnings` or `lost`."""
    said = json.dumps([(one.reply.warnings, one.reply.lost) for one in (*seen.earlier, seen)])
    return any(re.search(rf"(?<!\w){re.escape(part)}(?!\w)", said) for part in field.split("."))


def _absent(pointers: list[str], seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    yield from intruders(pointers, _came_back(seen, judge))


def _valid(wanted: bool, seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    if not wanted:
        return
    inspection = judge.validator(seen.output).run()
    yield from (
        Mismatch(f"the output could not be checked: {refusal}") for refusal in inspection.refusals
    )
    for finding in inspection.findings:
        if finding.severity == "error":
            yield Mismatch(f"the output breaks {finding.requirement}: {finding.message}")


_COMMON: dict[str, Callable[[Any, Observation, Judge], Iterator[Mismatch]]] = {
    "data": _data,
    "keeps": _keeps,
    "absent": _absent,
    "valid": _valid,
}
