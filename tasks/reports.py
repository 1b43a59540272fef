"""Rebuilds reports/: the matrix of implementations, its index, and the catalogue."""

import argparse
import re
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from memconform.harness.ready_made import ready_made
from memconform.model.case_result import CaseResult
from memconform.model.result import RunResult
from memconform.report import matrix
from memconform.results import result_file
from memref.io.output import Writer
from tasks.implementations import CHECKOUT, MEMCONFORM, PUBLISHED, add_roots, baseline_flags, flags

REPORTS = CHECKOUT / "reports"

_ABSOLUTE_FOLDER = re.compile(r"(?<![\w.])(?:[A-Za-z]:)?(?:[/\\][\w.@+-]+){2,}[/\\]")
_INDEX = """
Requirements that a role does not claim count in its total but not as met. A level also needs the
levels below it, where the format's levels build on each other.

| File | What |
|---|---|
| [matrix.html](matrix.html) | Every requirement and failing case, side by side |
| [catalogue.html](catalogue.html) | Every requirement with its source, errata, cases and faults |
| [peers/](peers) | Each implementation's failing and warning cases, as a baseline |

`nox -s reports -- --root TARGET=DIR ...` rebuilds this folder. Published packages are installed.
The others are checkouts at the revisions that their targets name (`memconform list targets`).
For `dna`, the folder is a virtual environment of Python 3.12 with that package.
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_roots(parser)
    roots = dict(parser.parse_args().root)

    runs = [_run(["--target", "reference", "--allow-reset"])]
    left_out = []
    for target in ready_made():
        if target in PUBLISHED or target in roots:
            arguments = flags(target, roots.get(target)) + baseline_flags(target, update=True)
            runs.append(_run(arguments))
        elif target != "reference":
            left_out.append(target)

    index = matrix.as_markdown(runs) + _INDEX
    if left_out:
        index += f"\nNot run: {', '.join(left_out)}.\n"
    writer = Writer(inputs=list(roots.values()), overwrite=True)
    writer.write_text(REPORTS / "matrix.html", matrix.as_html(runs))
    writer.write_text(REPORTS / "README.md", index)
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
    return replace(result, cases=[_publishable(case) for case in result.cases])


def _publishable(case: CaseResult) -> CaseResult:
    """Keep only a traceback's last line, which quotes no code, and name no local folder."""
    last_line = case.message.strip().rpartition("\n")[2]
    return replace(case, message=_ABSOLUTE_FOLDER.sub("", last_line))


if __name__ == "__main__":
    main()
