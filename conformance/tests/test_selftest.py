"""`selftest` itself can fail."""

import re
import uuid
from datetime import UTC, datetime
from pathlib import Path

import pytest
import typer

from memconform.api.faults import Fault, refuses
from memconform.api.variants import Variant, answers, insists
from memconform.cli import selftest
from memconform.formats.remember import faults, variants
from memconform.registry import all_formats, format_named
from memconform.targets import reference as reference_target


def failing_with(seeded, monkeypatch, capsys, correct=()):
    monkeypatch.setattr(faults, "FAULTS", seeded)
    monkeypatch.setattr(variants, "VARIANTS", correct)
    with pytest.raises(typer.Exit) as ending:
        selftest.command(["remember"])
    assert ending.value.exit_code == 1
    return capsys.readouterr().out


def crashes(request, reference):
    return 1 / 0


def test_a_fault_that_changes_nothing_survives(monkeypatch, capsys):
    fault = Fault("parse/whole-body", "Harmless.", lambda request, reference: reference(request))
    said = failing_with([fault], monkeypatch, capsys)
    assert "survived: remember/parse/whole-body: Harmless." in said


def test_a_fault_that_crashes_is_broken_and_has_not_survived(monkeypatch, capsys):
    said = failing_with([Fault("parse/whole-body", "Clumsy.", crashes)], monkeypatch, capsys)
    assert re.search(r"the fault itself is broken in .+ \(ZeroDivisionError.+Clumsy\.", said)
    assert "survived" not in said


def test_a_must_needs_a_fault(monkeypatch, capsys):
    seeded = [fault for fault in faults.FAULTS if fault.rule != "parse/last-line"]
    assert "no seeded fault: remember/parse/last-line" in failing_with(seeded, monkeypatch, capsys)


def failing_on(variant, monkeypatch, capsys):
    """Sound in every other way, so that the variant alone is what fails."""
    reasons = dict.fromkeys(format_named("remember").spec.errata, "None is needed here.")
    monkeypatch.setattr(variants, "WITHOUT_A_VARIANT", reasons)
    return failing_with(faults.FAULTS, monkeypatch, capsys, [variant])


def test_a_variant_that_a_case_fails_is_falsely_accused(monkeypatch, capsys):
    picky = Variant("Picky.", ("validate",), refuses(lambda raw: not raw), "R8")
    said = failing_on(picky, monkeypatch, capsys)
    assert "0 of 1 correct variants cleared" in said
    assert re.search(r"falsely accused by remember/lint/empty \(.+\): R8: Picky\.", said)


def test_a_variant_that_crashes_is_broken_and_not_accused(monkeypatch, capsys):
    said = failing_on(Variant("Clumsy.", ("validate",), crashes, "R8"), monkeypatch, capsys)
    assert "0 of 1 correct variants cleared" in said
    assert len(re.findall(r"the variant itself is broken in .+ \(ZeroDivisionError", said)) == 1
    assert "falsely accused" not in said


def stamped(request, reference):
    Path(request["output"]).write_text(datetime.now(UTC).isoformat())
    return reference(request)


def named_at_random(request, reference):
    return reference(request) | {"message": uuid.uuid4().hex}


IDLE = Variant("Idle.", ("parse",), answers(dict))


@pytest.mark.parametrize(
    "variant",
    [
        IDLE,
        insists("R2", ("validate",), "lint/no-such-rule"),
        Variant("Never cued.", ("parse",), refuses(bool), cue="in no case"),
    ],
)
def test_a_variant_that_changes_nothing_proves_nothing(variant, monkeypatch, capsys):
    assert "changes nothing in remember" in failing_on(variant, monkeypatch, capsys)


@pytest.mark.parametrize("noise", [stamped, named_at_random])
def test_what_the_reference_itself_varies_is_no_change(noise, monkeypatch, capsys):
    answer = reference_target.answer
    monkeypatch.setattr(
        reference_target,
        "answer",
        lambda ask: noise(ask, answer) if ask["op"] == "parse" else answer(ask),
    )
    assert "changes nothing in remember: Idle." in failing_on(IDLE, monkeypatch, capsys)


def test_an_erratum_needs_a_variant_or_a_reason(monkeypatch, capsys):
    said = failing_with(
        faults.FAULTS,
        monkeypatch,
        capsys,
        [one for one in variants.VARIANTS if one.erratum == "R2"],
    )
    assert "no variant, and no reason why: remember R3\n" in said
    assert not re.search(r"no reason why: remember R[12]\n", said)


@pytest.mark.parametrize("format", all_formats().values(), ids=list(all_formats()))
def test_variants_and_reasons_name_real_things(format):
    read = {one.erratum for one in format.variants()} - {None}
    assert sorted([*read, *format.errata_without_a_variant()]) == sorted(format.spec.errata)
    assert {op for one in format.variants() for op in one.ops} <= set(format.spec.operations)
    assert {f"{format.id}/{rule}" for one in format.variants() for rule in one.rules} <= set(
        format.spec.requirements
    )
