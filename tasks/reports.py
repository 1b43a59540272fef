"""Rebuilds reports/: a report on each implementation, the matrix, the catalogue and an index."""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from memconform.harness.ready_made import ready_made
from memconform.model.case_result import CaseResult
from memconform.model.result import RunResult
from memconform.report import html, matrix
from memconform.results import result_file
from memconform.wording import telling_line
from memref.io.output import Writer
from tasks.implementations import CHECKOUT, MEMCONFORM, PUBLISHED, add_roots, baseline_flags, flags

REPORTS = CHECKOUT / "reports"

_PLACEHOLDERS = {"--python": "PYTHON", "--root": "DIR"}  # for the values of these flags
_LOCAL_FOLDER = re.compile(r"(?<![\w.])(?:[A-Za-z]:)?(?:[/\\][\w.@+-]+){2,}[/\\]")
_INDEX = """
A level also needs the levels below it, where the format's levels build on each other.

| File | What |
|---|---|
| [index.html](index.html) | The front page, which leads to the report on each implementation |
| [matrix.html](matrix.html) | Every requirement and failing case, side by side |
| [catalogue.html](catalogue.html) | Every requirement with its source, errata, cases and faults |
| [peers/](peers) | Each implementation's failing and warning cases, as a baseline |

`nox -s reports -- --root TARGET=DIR ...` rebuilds this folder. Published packages are installed.
The others are checkouts at the revisions that their targets name (`memconform list targets`).
For `dna`, the folder is a virtual environment of Python 3.12 with that package. It is slow on a
large store, so a time-out in its report shows no loss. `--timeout 200` gives it more time.
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_roots(parser)
    roots = dict(parser.parse_args().root)

    runs = {"reference": _run(["--target", "reference", "--allow-reset"])}
    left_out = []
    for target in ready_made():
        if target in PUBLISHED or target in roots:
            arguments = flags(target, roots.get(target)) + baseline_flags(target, update=True)
            runs[target] = _run(arguments)
        elif target != "reference":
            left_out.append(target)

    writer = Writer(inputs=list(roots.values()), overwrite=True)
    for name, text in pages(runs, left_out).items():
        writer.write_text(REPORTS / name, text)
    subprocess.run([*MEMCONFORM, "spec", "show", "--html", REPORTS / "catalogue.html"], check=True)


def _run(arguments: list[str]) -> RunResult:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "result.json")
        command = [*MEMCONFORM, "run", *arguments, "--jobs", "2", "--json", str(file)]
        done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False)
        if done.returncode:
            sys.exit(done.stdout or done.returncode)
        result = result_file.read(file)
    assert isinstance(result, RunResult)
    headline = done.stdout.partition("\n")[0]
    print(headline, flush=True)
    return result


def pages(runs: dict[str, RunResult], left_out: list[str]) -> dict[str, str]:
    """The text of each file but the catalogue, by its name. `runs` are by the target's name."""
    reports = {f"{target}.html": _publishable(target, run) for target, run in runs.items()}
    published = list(reports.values())
    readme = matrix.as_markdown(published) + _INDEX
    if left_out:
        readme += f"\nNot run: {', '.join(left_out)}.\n"
    texts = {name: html.render(run) for name, run in reports.items()}
    texts["index.html"] = matrix.as_index(reports)
    texts["matrix.html"] = matrix.as_html(published)
    texts["README.md"] = readme
    return texts


def _publishable(target: str, run: RunResult) -> RunResult:
    """It names no local folder, and its verdict is the tool's own and not that of our baseline."""
    arguments = []
    for flag, word in pairwise(["", *run.target.arguments]):
        arguments.append(_PLACEHOLDERS.get(flag, word))
    command = ["memconform", "run", *arguments]
    if target == "reference":
        command.append("--allow-reset")

    cases = []
    for case in run.cases:
        rerun = case.rerun
        if rerun:
            rerun = rerun.replace(shlex.join(run.target.arguments), shlex.join(arguments))
        cases.append(replace(_without_tracebacks(case), rerun=rerun, known=None))
    return replace(
        run,
        context=replace(run.context, command=command),
        target=replace(run.target, arguments=arguments),
        cases=cases,
        gate=None,
    )


def _without_tracebacks(case: CaseResult) -> CaseResult:
    """Only the line with the error is kept, since the rest quotes the tool's code."""
    if case.outcome == "error":
        case = replace(case, message=_error_line(case.message))
    if case.said:
        case = replace(case, said=_error_line(case.said))
    if case.stderr:
        case = replace(case, stderr=_error_line(case.stderr))
    return case


def _error_line(output: str) -> str:
    return _LOCAL_FOLDER.sub("", telling_line(output))


if __name__ == "__main__":
    main()
