"""Shows that the cases are fair: each correct variant runs against every case that it touches."""

import json
import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from memconform.api import Format
from memconform.api.faults import Flaw, Handler, files_at
from memconform.api.hard_values import Carrier
from memconform.api.hard_values.cases import DerivedCase
from memconform.api.variants import Variant
from memconform.harness.outcomes import breaks_a_must
from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.model.case import Case
from memconform.model.case_result import CaseResult
from memref.io.pointer import Json

# Each reply in a case, with the files that it left.
Behaviour = list[tuple[bytes, dict[Path, bytes]]]


@dataclass(frozen=True)
class VariantResult:
    """What the cases made of one correct variant."""

    variant: Variant
    failures: list[CaseResult]  # the cases that failed it, and so are unfair
    crashes: list[CaseResult]  # those in which its own code failed, so it is the variant's fault
    differs: bool  # from the reference, in some reply or file. If not, it proves nothing

    @property
    def is_cleared(self) -> bool:
        return self.differs and not self.failures and not self.crashes


def try_variants(format: Format) -> Iterator[VariantResult]:
    variants = format.variants()
    ops_with_rules: set[str] = set()
    for variant in variants:
        if variant.rules:
            ops_with_rules.update(variant.ops)
    rules_by_case = _rules_by_case(format, ops_with_rules)
    text_by_case = {case.id: repr(case.steps) for case in format.cases}

    for variant in variants:
        cases = []
        for case in _cases_using(variant.ops, format):
            if variant.rules and rules_by_case[case.id].isdisjoint(variant.rules):
                continue
            if re.search(variant.cue, text_by_case[case.id]):
                cases.append(case)
        yield _try(variant, cases, format)


def errata_without_a_variant(format: Format) -> dict[str, str | None]:
    """Their ids, each with the format's reason if it gives one."""
    reasons = format.errata_without_a_variant()
    covered = {variant.erratum for variant in format.variants()}
    return {id: reasons.get(id) for id in format.spec.errata if id not in covered}


def _cases_using(ops: Container[str], format: Format) -> Iterator[Case]:
    """Of the hard values only the ordinary ones are sent, since the others take long."""
    for case in format.cases:
        if not any(step.op in ops for step in case.steps):
            continue
        if not isinstance(case, DerivedCase):
            yield case
        elif isinstance(case.declaration, Carrier):
            yield replace(case, sorts=("ordinary",))


def _try(variant: Variant, cases: list[Case], format: Format) -> VariantResult:
    varied = _Recorder(format, _as_flaw(variant))
    sound = _Recorder(format, lambda request, reference: reference(request))
    failures = []
    crashes = []
    differs = False
    for case in cases:
        result, behaviour = varied.run(case)
        if breaks_a_must(case, result):
            failures.append(result)
        elif result.outcome == "error":
            crashes.append(result)
        if not differs and behaviour != sound.run(case)[1]:
            # Both run again, since a first run may include the harness's search for general tips.
            _, usual = sound.run(case)
            # What differs between two runs of the reference, such as a random name, shows nothing.
            differs = varied.run(case)[1] != usual and usual == sound.run(case)[1]
    return VariantResult(variant, failures, crashes, differs)


def _as_flaw(variant: Variant) -> Flaw:
    """The variant's change, on just the requests that it is meant for."""

    def flaw(request: Json, reference: Handler) -> Json:
        if request["op"] not in variant.ops:
            return reference(request)
        if variant.rules and _rules_broken(request, reference).isdisjoint(variant.rules):
            return reference(request)
        return variant.change(request, reference)

    return flaw


def _rules_by_case(format: Format, ops: set[str]) -> dict[str, set[str]]:
    """The rules that each case's documents break, so that a variant runs on a few cases alone."""
    rules: set[str] = set()

    def note_rules(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        if request["op"] not in ops:
            return reply
        if request["op"] == "validate":
            rules.update(_rules_in(reply))
        else:
            rules.update(_rules_broken(request, reference))
        return reply

    session = reference_session(note_rules)
    by_case = {}
    for case in _cases_using(ops, format):
        rules.clear()
        run_case(case, format, session)
        by_case[case.id] = set(rules)
    return by_case


def _rules_broken(request: Json, reference: Handler) -> set[str]:
    """The rules under which the request's document has a finding."""
    if "document" not in request["inputs"]:
        return set()
    if request["op"] != "validate":
        request = {**request, "op": "validate", "options": {}}
    return _rules_in(reference(request))


def _rules_in(reply: Json) -> set[str]:
    return {finding["requirement"].partition("/")[2] for finding in reply.get("findings", [])}


class _Recorder:
    """Runs cases against the reference behind a flaw, and records what it does."""

    def __init__(self, format: Format, flaw: Flaw) -> None:
        self._format = format
        self._flaw = flaw
        self._session = reference_session(self._answer)
        self._behaviour: Behaviour = []

    def run(self, case: Case) -> tuple[CaseResult, Behaviour]:
        self._behaviour = []
        result = run_case(case, self._format, self._session)
        return result, self._behaviour

    def _answer(self, request: Json, reference: Handler) -> Json:
        reply = self._flaw(request, reference)
        folder = Path(request["output"]).parent
        # The folders of the step and of the case have random names.
        said = json.dumps(reply).replace(folder.name, "").replace(folder.parent.name, "")
        files = {}
        for file in files_at(folder):
            files[file.relative_to(folder)] = _without_todays_times(file.read_bytes())
        self._behaviour.append((_without_todays_times(said.encode()), files))
        return reply


def _without_todays_times(content: bytes) -> bytes:
    today = f"{datetime.now(UTC):%Y-%m-%d}"
    return re.sub(f"{today}T[0-9:.]+".encode(), b"", content)
