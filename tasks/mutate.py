"""Measures how many mutants of the reference the cases notice (docs/power.md).

It needs cosmic-ray, and POSIX.
"""

import json
import os
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import memref
from memconform.registry import all_formats
from memref.io.output import Writer
from tasks.mutation import mutants, score
from tasks.mutation.bench import Bench

_PACKAGE = Path(memref.__file__).parent


def main(
    seed: Annotated[int, typer.Option(help="Another seed draws another sample.")] = 5,
    size: Annotated[int, typer.Option(help="How many mutants to draw.")] = 150,
    only: Annotated[
        list[str] | None, typer.Option(help="Of those, run one id or the files under one path.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--json", help="Write each mutant and its fate here.")
    ] = None,
) -> None:
    """Run the conformance cases against a seeded sample of mutants of memref."""
    os.nice(10)
    writer = Writer(inputs=[_PACKAGE, score.SURVIVORS], overwrite=True)
    if out:
        writer.require_allowed(out)

    sites = mutants.sites(_PACKAGE)
    drawn = mutants.sample(_PACKAGE, sites, seed, size)
    if only:
        drawn = [one for one in drawn if one.id in only or one.file.startswith(tuple(only))]
    files = {site.file for site in sites}
    print(f"seed {seed}: {len(drawn)} mutants, from {len(sites)} sites in {len(files)} files")

    with tempfile.TemporaryDirectory(prefix="mutate-") as scratch:
        tempfile.tempdir = scratch  # the cases' own folders go there too
        bench = Bench(_PACKAGE, Path(scratch).resolve())
        for format in all_formats().values():
            bench.trace(format)
        print(f"cases that the reference does not claim: {len(bench.skipped)}", flush=True)
        trials = [_try(mutant, bench) for mutant in drawn]

    if out:
        data = {"seed": seed, "mutants": [asdict(trial) for trial in trials]}
        writer.write_text(out, json.dumps(data, indent=1) + "\n")
    print("\n".join(score.summary(trials)))


def _try(mutant: mutants.Mutant, bench: Bench) -> score.Trial:
    fate, case = bench.fate(mutant)
    at = f"{mutant.file}:{mutant.line}"
    if fate not in score.NOTICED:
        print(f"{fate}: {mutant.id} {at}\n  - {mutant.before}\n  + {mutant.after}", flush=True)
    return score.Trial(mutant.id, at, mutant.before, mutant.after, fate, case)


if __name__ == "__main__":
    typer.run(main)
