"""`selftest` itself can fail."""

import pytest
import typer

from memconform.cli import selftest
from memconform.formats.remember import faults
from memconform.plugins.faults import Fault


def failing_with(seeded, monkeypatch, capsys):
    monkeypatch.setattr(faults, "FAULTS", seeded)
    with pytest.raises(typer.Exit) as ending:
        selftest.command(["remember"])
    assert ending.value.exit_code == 1
    return capsys.readouterr().out


@pytest.mark.parametrize("flaw", [lambda request, reference: reference(request), lambda request, reference: 1 / 0])
def test_a_fault_that_changes_nothing_or_only_crashes_survives(flaw, monkeypatch, capsys):
    seeded = [*faults.FAULTS, Fault("parse/whole-body", "Harmless.", flaw)]
    assert "survived: remember/parse/whole-body: Harmless." in failing_with(seeded, monkeypatch, capsys)


def test_a_must_needs_a_fault(monkeypatch, capsys):
    seeded = [fault for fault in faults.FAULTS if fault.rule != "parse/last-line"]
    assert "no seeded fault: remember/parse/last-line" in failing_with(seeded, monkeypatch, capsys)
