"""`memconform selftest`."""

from dataclasses import dataclass

import typer

from memconform.api import Format
from memconform.cli import console, options
from memconform.registry import formats_named
from memconform.tools.selftest import correct_variants, lossy_wrappers, seeded_faults
from memconform.tools.selftest.correct_variants import VariantResult
from memconform.tools.selftest.seeded_faults import FaultResult
from memref.io.display import one_line


@dataclass(frozen=True)
class _Part:
    """What is printed about the faults, the wrappers or the variants of one format."""

    figures: str
    failures: list[str]


def command(format: options.Formats = None) -> None:
    """Show that the cases catch every seeded fault and loss, and fail no correct variant.

    Exits 1 if they do not.
    """
    parts = []
    for one in formats_named(format):
        parts += [_faults(one), _wrappers(one), _variants(one)]
    has_failed = any(part.failures for part in parts)
    if has_failed:
        typer.secho("SELFTEST FAILED", fg="red", bold=True)
    else:
        typer.secho("SELFTEST PASSED", fg="green", bold=True)
    for part in parts:
        print(f"  {part.figures}")
    for part in parts:
        for failure in part.failures:
            print(f"  {one_line(failure)}")
    raise typer.Exit(1 if has_failed else 0)


def _faults(format: Format) -> _Part:
    """Flipped verdicts are counted apart, since they show no more than that a rule has a case."""
    faults = []
    flips = []
    failures = []
    with console.progress(f"{format.id}: faults", len(format.faults())) as advance:
        for result in seeded_faults.try_faults(format):
            advance()
            if result.is_flip:
                flips.append(result)
            else:
                faults.append(result)
            if result.caught_by is None:
                failures.append(_uncaught(result))
    for id in seeded_faults.musts_without_a_fault(format):
        failures.append(f"no seeded fault: {id}")
    figures = f"{format.id}: {_caught(faults)} seeded faults caught"
    if flips:
        figures += f" (and {_caught(flips)} flipped verdicts)"
    return _Part(figures, failures)


def _caught(results: list[FaultResult]) -> str:
    caught = [result for result in results if result.caught_by]
    return f"{len(caught)} of {len(results)}"


def _uncaught(result: FaultResult) -> str:
    name = f"{result.requirement}: {result.description}"
    if result.crash:
        return f"the fault itself is broken in {result.crash.id} ({result.crash.message}): {name}"
    return f"survived: {name}"


def _wrappers(format: Format) -> _Part:
    wrappers = list(lossy_wrappers.wrappers(format))
    failures = []
    with console.progress(f"{format.id}: wrappers", len(wrappers)) as advance:
        for wrapper in wrappers:
            if not lossy_wrappers.is_caught(wrapper, format):
                failures.append(f"survived: {format.id} {wrapper.role}: {wrapper.loss.description}")
            advance()
    caught = len(wrappers) - len(failures)
    figures = f"{format.id}: {caught} of {len(wrappers)} lossy wrappers caught"
    roles = lossy_wrappers.roles_without_hard_values(format)
    if roles:
        figures += f"; roles without hard values: {' '.join(roles)}"
    return _Part(figures, failures)


def _variants(format: Format) -> _Part:
    total = len(format.variants())
    if total == 0:
        return _Part(f"{format.id}: no correct variants", [])
    failures = []
    cleared = 0
    with console.progress(f"{format.id}: variants", total) as advance:
        for result in correct_variants.try_variants(format):
            advance()
            if result.is_cleared:
                cleared += 1
            else:
                failures += _uncleared(result, format)

    figures = f"{format.id}: {cleared} of {total} correct variants cleared"
    errata = correct_variants.errata_without_a_variant(format)
    if errata:
        figures += f"; errata without one: {' '.join(errata)}"
    for id, reason in errata.items():
        if not reason:
            failures.append(f"no variant, and no reason why: {format.id} {id}")
    return _Part(figures, failures)


def _uncleared(result: VariantResult, format: Format) -> list[str]:
    name = result.variant.description
    if result.variant.erratum:
        name = f"{result.variant.erratum}: {name}"
    lines = [f"falsely accused by {case.id} ({case.message}): {name}" for case in result.failures]
    if result.crashes:
        first = result.crashes[0]
        lines.append(f"the variant itself is broken in {first.id} ({first.message}): {name}")
    elif not result.differs:
        lines.append(f"changes nothing in {format.id}: {name}")
    return lines
