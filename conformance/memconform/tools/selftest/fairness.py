"""Proves that the cases accuse nobody falsely: each correct variant runs against every case that it touches."""

import json
import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from memconform.api import Format
from memconform.api.faults import Flaw, Handler
from memconform.api.variants import Variant
from memconform.harness.runner import run_case
from memconform.model.case import Case
from memconform.tools.selftest.selftest import reference_with
from memref.io.pointer import Json


@dataclass(frozen=True)
class Hearing:
    variant: Variant
    accusations: list[Json]  # the entries of the cases that failed it, or ended in an error
    differs: bool  # from the reference, in some reply or file. If not, it proves nothing


def variants_of(format: Format) -> list[Variant]:
    return list(format.variants())


def errata_without_a_variant(format: Format) -> dict[str, str | None]:
    """Each with the format's reason, if it gives one."""
    reasons = format.errata_without_a_variant()
    read = {variant.erratum for variant in variants_of(format)}
    return {id: reasons.get(id) for id in format.spec.errata if id not in read}


def hearings(format: Format) -> Iterator[Hearing]:
    variants = variants_of(format)
    findings = _survey(format, {op for variant in variants if variant.rules for op in variant.ops})
    texts = {case.id: repr(case.steps) for case in format.cases}
    for variant in variants:
        cases = [
            case for case in _using(variant.ops, format) if re.search(variant.cue, texts[case.id])
        ]
        if variant.rules:
            cases = [case for case in cases if findings[case.id] & set(variant.rules)]
        yield _hear(variant, cases, format)


def _using(ops: Container[str], format: Format) -> list[Case]:
    return [case for case in format.cases if any(step.op in ops for step in case.steps)]


def _hear(variant: Variant, cases: list[Case], format: Format) -> Hearing:
    def change(request: Json, reference: Handler) -> Json:
        applies = request["op"] in variant.ops
        if applies and variant.rules:
            applies = bool(_findings(request, reference) & set(variant.rules))
        return variant.change(request, reference) if applies else reference(request)

    varied, sound = (
        _Witness(format, change),
        _Witness(format, lambda request, reference: reference(request)),
    )
    accusations, differs = [], False
    for case in cases:
        before = None if differs else sound.run(case)[1]
        entry, acts = varied.run(case)
        # What differs between two runs of the reference itself, such as a random name, shows nothing.
        differs = differs or (acts != before and before == sound.run(case)[1])
        if entry["outcome"] in ("fail", "error"):
            accusations.append(entry)
    return Hearing(variant, accusations, differs)


def _findings(request: Json, reference: Handler) -> set[str]:
    """The rules under which the request's document has a finding."""
    if "document" not in request["inputs"]:
        return set()
    return _rules_in(
        reference(
            request if request["op"] == "validate" else request | {"op": "validate", "options": {}}
        )
    )


def _rules_in(reply: Json) -> set[str]:
    return {finding["requirement"].partition("/")[2] for finding in reply.get("findings", [])}


def _survey(format: Format, ops: set[str]) -> dict[str, set[str]]:
    """Those rules for each case, so that a variant which differs on a few documents runs on those alone."""
    found: dict[str, set[str]] = {}

    def note(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        if request["op"] in ops:
            found[case.id] |= (
                _rules_in(reply) if request["op"] == "validate" else _findings(request, reference)
            )
        return reply

    session = reference_with(note)
    for case in _using(ops, format):
        found[case.id] = set()
        run_case(case, format, session)
    return found


class _Witness:
    """Runs cases against the reference behind a change, and watches what it does."""

    def __init__(self, format: Format, change: Flaw) -> None:
        self._format, self._change = format, change
        self._session = reference_with(self._answer)
        self._acts: list[object] = []

    def run(self, case: Case) -> tuple[Json, list[object]]:
        """The case's entry, and each reply with the files that it left."""
        self._acts = []
        return run_case(case, self._format, self._session), self._acts

    def _answer(self, request: Json, reference: Handler) -> Json:
        reply, folder = self._change(request, reference), Path(request["output"]).parent
        said = json.dumps(reply).replace(folder.name, "").replace(folder.parent.name, "")
        files = {
            file.relative_to(folder): _timeless(file.read_bytes())
            for file in folder.rglob("*")
            if file.is_file()
        }
        self._acts.append((_timeless(said.encode()), files))
        return reply


def _timeless(raw: bytes) -> bytes:
    """Without the time of day of what was stamped today."""
    return re.sub(rf"{datetime.now(UTC):%Y-%m-%d}T[0-9:.]+".encode(), b"", raw)
