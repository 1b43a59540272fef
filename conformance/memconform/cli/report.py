"""`memconform report`."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.model.result import ProblemCode, Result, RunResult
from memconform.report import matrix
from memconform.report.outputs import Destinations, Outputs
from memconform.results import result_file, shards
from memconform.results.excerpts import without_excerpts
from memconform.results.gate import Gate, RequiredLevel


@options.with_outputs(options.REPORTS + options.BADGE + options.CERTIFICATE + options.ARTIFACT)
def command(
    results: Annotated[list[Path], typer.Argument(help="Result files.")],
    require: options.Require = None,
    strict: options.Strict = False,
    baseline: options.BaselineFile = None,
    update_baseline: options.UpdateBaseline = False,
    *,
    outputs: Outputs,
) -> None:
    """Make reports from result files. Shards are joined, and several runs make a matrix."""
    destinations = outputs.prepare(inputs=[*results, baseline] if baseline else results)
    required = [RequiredLevel.parse(text) for text in require or []]
    gate = Gate(required, strict, baseline, update_baseline)
    has_demands = bool(required or strict or baseline)

    joined = shards.join([result_file.read(path) for path in results])
    if len(joined) > 1:
        runs = _only_runs(joined)
        other_outputs = [outputs.json, outputs.junit, outputs.sarif, outputs.badge, outputs.attest]
        if has_demands or any(other_outputs):
            _require_every_shard(runs)
            raise UsageError(
                "several runs make a matrix, which takes only --html, --markdown and --no-excerpts"
            )
        _finish_matrix(runs, destinations)
    if required or baseline or outputs.attest:
        _only_runs(joined)
    # Without demands of its own, a report keeps the gate that the result was made with.
    console.finish(joined[0], destinations, gate if has_demands else None)


def _only_runs(results: list[Result]) -> list[RunResult]:
    runs = [result for result in results if isinstance(result, RunResult)]
    if len(runs) < len(results):
        raise UsageError("only results of `run` can be compared, gated or attested here")
    return runs


def _finish_matrix(runs: list[RunResult], destinations: Destinations) -> NoReturn:
    outputs = destinations.outputs
    if outputs.no_excerpts:
        runs = [without_excerpts(run) for run in runs]
    if outputs.html:
        destinations.writer.write_text(outputs.html, matrix.as_html(runs))
    if outputs.markdown:
        destinations.writer.write_text(outputs.markdown, matrix.as_markdown(runs))
    print("\n".join(matrix.as_lines(runs)))
    _require_every_shard(runs)
    raise typer.Exit


def _require_every_shard(runs: list[RunResult]) -> None:
    """Shards that differ in their target's name or version would otherwise pass for a matrix."""
    for run in runs:
        for problem in run.problems:
            if problem.code is ProblemCode.MISSING_SHARD:
                raise UsageError(
                    f"the shards of {run.target.name} do not join: {problem.message}. "
                    "All shards of a run must name the same target and version"
                )
