"""`memconform export`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from memconform.catalogue import sources
from memconform.cli import console, options
from memconform.errors import UsageError
from memconform.model.case import Case
from memconform.registry import format_named, formats_named
from memref.io import strict_json
from memref.io.output import Writer
from memref.io.pointer import MISSING


def command(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    format: options.Formats = None,
) -> None:
    """Write the cases as plain files, for a runner of your own."""
    if folder.exists() and any(folder.iterdir()):
        raise UsageError("is not empty", folder)
    cases = [case for one in formats_named(format) for case in one.cases]
    with console.progress("Exporting", len(cases)) as advance:
        for case in cases:
            _export(case, folder / case.id)
            advance()
    print(f"Wrote {len(cases):,} cases to {folder}.")


def _export(case: Case, folder: Path) -> None:
    """`case.json`, with each input replaced by the path of its file and, where it has some, its data."""
    data = {"version": 2, **asdict(case)}
    for number, step in enumerate(data["steps"]):
        for name, source in step["inputs"].items():
            if "output_of" not in source and "input_of" not in source:
                path = Path(str(number), name, source.get("name", "input"))
                sources.write(source, folder / path, format_named(case.format).judge().builders)
                content = sources.data_of(source)
                has_data = content is not MISSING and "keeps" in case.steps[-1].expect
                step["inputs"][name] = {"path": path.as_posix()} | (
                    {"data": content} if has_data else {}
                )
    Writer(inputs=[], overwrite=True).write_text(folder / "case.json", strict_json.dump(data))
