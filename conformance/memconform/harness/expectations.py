"""Judges a step by its `expect`. spec/protocol/common-expectations.yaml describes these keys."""

from collections.abc import Callable, Iterator
from typing import Any

from memconform.api.judge import Judge, Mismatch, Observation
from memconform.api.matching import differences, intruders, texts_in
from memconform.catalogue import sources
from memconform.model.case import Case
from memref.io.errors import InputError
from memref.io.pointer import MISSING, Json, dig, split

_STATUS_WORDS = {"ok": "accepted", "rejected": "rejected"}


def mismatches(expect: Json, seen: Observation, judge: Judge) -> list[Mismatch]:
    """All the ways in which a reply of `ok` or `rejected` falls short."""
    wanted = expect.get("status", "ok")
    status = seen.reply.status
    if wanted not in (status, "any"):
        subject = "the valid twin" if seen.step.is_twin else "the input"
        actual = _STATUS_WORDS[status]
        return [Mismatch(f"{subject} was {actual}", _STATUS_WORDS[wanted], actual)]
    if status == "rejected" and wanted == "any":
        return []
    if status == "ok" and seen.step.output and not seen.output.exists():
        return [Mismatch("nothing was written to the output path")]

    found: list[Mismatch] = []
    try:
        for key, value in expect.items():
            if key in judge.checks:
                found += judge.checks[key](value, seen)
            elif key != "status":
                found += COMMON_CHECKS[key](value, seen, judge)
    except InputError as error:
        found.append(Mismatch(f"the output {error.cause}"))
    return found


def _data(expected: Any, seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    yield from differences(judge.meaning(expected, seen.step), judge.came_back(seen))


def _keeps(pointers: list[str], seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    sent = judge.meaning(sources.data_of(_first_input(seen.case)), seen.step)
    came_back = judge.came_back(seen)
    for pointer in pointers:
        place = split(pointer)
        expected = dig(sent, place)
        if expected is MISSING:
            raise LookupError(f"the case's input has nothing at {pointer}")
        losses = list(differences(expected, dig(came_back, place), place))
        field = seen.case.field or ".".join(key for key in place if not key.isdecimal())
        if field and losses:
            seen.fates[field] = "reported" if seen.was_reported(field) else "silent"
        elif field:
            seen.fates.setdefault(field, "survives")
        yield from losses


def _first_input(case: Case) -> Json:
    for step in case.steps:
        if step.inputs and not step.is_twin:
            return next(iter(step.inputs.values()))
    raise LookupError("the case has no input")


def _absent(pointers: list[str], seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    yield from intruders(pointers, judge.came_back(seen))


def _contains(wanted: list[str], seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    held = "\0".join(texts_in(judge.came_back(seen)))
    for text in wanted:
        if text not in held:
            yield Mismatch("what came back lacks a text", text)


def _lacks(unwanted: list[str], seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    held = "\0".join(texts_in(judge.came_back(seen)))
    for text in unwanted:
        if text in held:
            yield Mismatch("what came back has a text that it should not", actual=text)


def _same_as(index: int, seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    before = judge.came_back(seen.earlier[index])
    now = judge.came_back(seen)
    if before != now:
        yield Mismatch(f"what came back differs from that of step {index + 1}", before, now)


def _valid(wanted: bool, seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    if not wanted:
        return
    inspection = judge.validator(seen.output, seen.revision).run()
    for refusal in inspection.refusals:
        yield Mismatch(f"the output could not be checked: {refusal}")
    for finding in inspection.findings:
        if finding.severity == "error":
            what = f"the output breaks {finding.requirement}: {finding.message}"
            yield Mismatch(what, broken_rule=finding.requirement)


def _without_findings(rules: list[str], seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    unwanted = {f"{seen.case.format}/{rule}" for rule in rules}
    for finding in judge.validator(seen.output, seen.revision).run().findings:
        if finding.requirement in unwanted:
            yield Mismatch(finding.message)


def _writes_nothing(wanted: bool, seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    if wanted and seen.output.exists():
        yield Mismatch("an output was written despite the refusal")


def _warns(wanted: bool, seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    # A tool that warns about everything has not warned about this input.
    usual = 0
    if seen.earlier and seen.earlier[-1].step.op == seen.step.op:
        usual = len(seen.earlier[-1].reply.warnings)
    warns = len(seen.reply.warnings) > usual
    if wanted and not warns:
        yield Mismatch("there is no warning about it", actual=list(seen.reply.warnings))
    elif warns and not wanted:
        yield Mismatch("there is a needless warning", actual=list(seen.reply.warnings))


def _message_names(names: list[str], seen: Observation, judge: Judge) -> Iterator[Mismatch]:
    for name in names:
        if name not in seen.reply.message:
            yield Mismatch("the message does not name what is at fault", name, seen.reply.message)


COMMON_CHECKS: dict[str, Callable[[Any, Observation, Judge], Iterator[Mismatch]]] = {
    "data": _data,
    "keeps": _keeps,
    "absent": _absent,
    "contains": _contains,
    "lacks": _lacks,
    "same_as": _same_as,
    "valid": _valid,
    "without_findings": _without_findings,
    "writes_nothing": _writes_nothing,
    "warns": _warns,
    "message_names": _message_names,
}
