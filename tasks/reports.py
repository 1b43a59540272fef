"""Rebuilds reports/: the matrix of implementations, its index, and the catalogue."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from memconform.harness.ready_made import ready_made
from memconform.model.result import RunResult
from memconform.report import matrix
from memconform.results import result_file
from memref.io.output import Writer
from tasks.implementations import BASELINES, CHECKOUT, MEMCONFORM, PUBLISHED, add_roots, flags

REPORTS = CHECKOUT / "reports"

_FOLDERS = re.compile(r"(?<![\w.])(?:[A-Za-z]:)?(?:[/\\][\w.@+-]+){2,}[/\\]")
_INDEX = """
Requirements that a role does not claim count in its total but not as met. A level also needs the levels below it,
where the format's levels build on each other.

| File | What |
|---|---|
| [matrix.html](matrix.html) | Every requirement and failing case, side by side |
| [catalogue.html](catalogue.html) | Every requirement with its source, errata, cases and seeded fault |
| [peers/](peers) | Each implementation's failing and warning cases, as a baseline |

`nox -s reports -- --root TARGET=DIR ...` rebuilds this folder. Published packages are installed; the others are
checkouts at the revisions that their targets name (`memconform list targets`).
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_roots(parser)
    roots = dict(parser.parse_args().root)
    targets = [target for target in ready_made() if target in (*PUBLISHED, *roots)]
    runs = [_run(["--target", "reference", "--allow-reset"])]
    for target in targets:
        record = ["--strict", "--baseline", str(BASELINES / f"{target}.json"), "--update-baseline"]
        runs.append(_run([*flags(target, roots.get(target)), *record]))
    left_out = ", ".join(sorted(ready_made().keys() - {"reference", *targets}))
    Writer(inputs=[], overwrite=True).write_text(REPORTS / "matrix.html", matrix.as_html(runs))
    Writer(inputs=[], overwrite=True).write_text(
        REPORTS / "README.md",
        matrix.as_markdown(runs) + _INDEX + f"\nNot run: {left_out}.\n" * bool(left_out),
    )
    subprocess.run([*MEMCONFORM, "spec", "show", "--html", REPORTS / "catalogue.html"], check=True)


def _run(arguments: list[str]) -> RunResult:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "result.json")
        command = [*MEMCONFORM, "run", *arguments, "--jobs", "2", "--json", str(file)]
        done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False)
        if done.returncode:
            sys.exit(done.stdout or done.returncode)
        result = result_file.to_data(result_file.read(file))
    print(done.stdout.partition("\n")[0], flush=True)
    for entry in (entry for entry in result["results"] if "message" in entry):
        # Only a traceback's last line, which quotes no code, and no folder of this machine.
        entry["message"] = _FOLDERS.sub("", entry["message"].strip().rpartition("\n")[2])
    cleaned = result_file.from_data(result)
    assert isinstance(cleaned, RunResult)
    return cleaned


if __name__ == "__main__":
    main()
