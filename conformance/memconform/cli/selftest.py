"""`memconform selftest`."""

import typer

from memconform.cli import console, options
from memconform.harness import selftest
from memconform.plugins.registry import Format, formats_named


def command(format: options.Formats = None) -> None:
    """Show that the cases catch every seeded fault. Exits 1 if one survives, or if a MUST has none."""
    reports = [_test(one) for one in formats_named(format)]
    failures = [failure for _, failures in reports for failure in failures]
    typer.secho("SELFTEST FAILED" if failures else "SELFTEST PASSED", fg="red" if failures else "green", bold=True)
    for line in [summary for summary, _ in reports] + failures:
        print(f"  {line}")
    raise typer.Exit(bool(failures))


def _test(format: Format) -> tuple[str, list[str]]:
    survivors = []
    with console.progress(format.id, len(format.faults)) as advance:
        for trial in selftest.trials(format):
            advance()
            if trial.caught_by is None:
                survivors.append(f"survived: {trial.requirement}: {trial.description}")
    unseeded = [f"no seeded fault: {id}" for id in selftest.musts_without_a_fault(format)]
    caught = len(format.faults) - len(survivors)
    return f"{format.id}: {caught} of {len(format.faults)} seeded faults caught", survivors + unseeded
