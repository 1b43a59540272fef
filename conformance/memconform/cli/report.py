"""`memconform report`."""

from pathlib import Path
from typing import Annotated

import typer

from memconform.attestation.certificate import Certificate
from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.report import matrix, outputs
from memconform.results import document, excerpts, shards
from memconform.results.gate import Gate, RequiredLevel
from memref.io.pointer import Json


def command(
    results: Annotated[list[Path], typer.Argument(help="Result files.")],
    require: options.Require = None,
    strict: options.Strict = False,
    baseline: options.BaselineFile = None,
    update_baseline: options.UpdateBaseline = False,
    json: options.JsonFile = None,
    html: options.HtmlFile = None,
    junit: options.JunitFile = None,
    sarif: options.SarifFile = None,
    markdown: options.MarkdownFile = None,
    badge: options.BadgeFile = None,
    no_excerpts: options.NoExcerpts = False,
    attest: options.AttestFile = None,
    key: options.SigningKey = None,
    artifact: options.Artifact = None,
) -> None:
    """Make reports from result files. Shards are joined, and several runs make a matrix."""
    files = {
        "json": json,
        "html": html,
        "junit": junit,
        "sarif": sarif,
        "markdown": markdown,
        "badge": badge,
    }
    runs = shards.join([document.read(path) for path in results])
    if (len(runs) > 1 or require or baseline or attest) and any(
        one["kind"] != "run" for one in runs
    ):
        raise UsageError("only results of `run` can be compared, gated or attested here")
    if len(runs) > 1:
        if any((require, strict, baseline, attest, json, junit, sarif, badge)):
            raise UsageError(
                "several runs make a matrix, which takes only --html, --markdown and --no-excerpts"
            )
        _draw_matrix(runs, html, markdown, no_excerpts)
        return
    certificate = Certificate.ordered(attest, key, [artifact] if artifact else [], files.values())
    if require or strict or baseline or update_baseline:
        Gate(
            [RequiredLevel.parse(text) for text in require or []], strict, baseline, update_baseline
        ).apply(runs[0])
    console.finish(runs[0], certificate, no_excerpts, **files)


def _draw_matrix(
    runs: list[Json], html: Path | None, markdown: Path | None, no_excerpts: bool
) -> None:
    for run in runs if no_excerpts else []:
        excerpts.remove(run)
    for path, render in ((html, matrix.as_html), (markdown, matrix.as_markdown)):
        if path:
            outputs.save(path, render(runs))
    print("\n".join(matrix.as_lines(runs)))
