"""`memconform selftest`."""

import typer

from memconform.api import Format
from memconform.cli import console, options
from memconform.registry import formats_named
from memconform.tools.selftest import fairness, selftest

Part = tuple[str, list[str]]  # a line of figures, and a line for each failure


def command(format: options.Formats = None) -> None:
    """Show that the cases catch every seeded fault and fail no correct variant. Exits 1 if they do not."""
    parts = [test(one) for one in formats_named(format) for test in (_faults, _variants)]
    failures = [failure for _, failures in parts for failure in failures]
    typer.secho(
        "SELFTEST FAILED" if failures else "SELFTEST PASSED",
        fg="red" if failures else "green",
        bold=True,
    )
    for line in [summary for summary, _ in parts] + failures:
        print(f"  {line}")
    raise typer.Exit(bool(failures))


def _faults(format: Format) -> Part:
    survivors = []
    with console.progress(f"{format.id}: faults", len(format.faults())) as advance:
        for trial in selftest.trials(format):
            advance()
            if trial.caught_by is None:
                survivors.append(f"survived: {trial.requirement}: {trial.description}")
    unseeded = [f"no seeded fault: {id}" for id in selftest.musts_without_a_fault(format)]
    caught = len(format.faults()) - len(survivors)
    return (
        f"{format.id}: {caught} of {len(format.faults())} seeded faults caught",
        survivors + unseeded,
    )


def _variants(format: Format) -> Part:
    if not (total := len(fairness.variants_of(format))):
        return f"{format.id}: no correct variants", []
    failures: list[str] = []
    cleared = 0
    with console.progress(f"{format.id}: variants", total) as advance:
        for hearing in fairness.hearings(format):
            advance()
            variant = hearing.variant
            name = (
                f"{variant.erratum}: {variant.description}"
                if variant.erratum
                else variant.description
            )
            failures += (
                f"falsely accused by {one['id']} ({one['message']}): {name}"
                for one in hearing.accusations
            )
            if not hearing.differs:
                failures.append(f"changes nothing in {format.id}: {name}")
            cleared += hearing.differs and not hearing.accusations
    errata = fairness.errata_without_a_variant(format)
    failures += (
        f"no variant, and no reason why: {format.id} {id}"
        for id, reason in errata.items()
        if not reason
    )
    rest = f"; errata without one: {' '.join(errata)}" if errata else ""
    return f"{format.id}: {cleared} of {total} correct variants cleared{rest}", failures
