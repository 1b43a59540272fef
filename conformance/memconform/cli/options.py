"""The flags that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer


def _option(name: str, metavar: str, help: str, panel: str | None = None, **more: Any) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel=panel, **more)


Formats = Annotated[list[str] | None, _option("--format", "ID", "Only this format. May be repeated.")]

TargetName = Annotated[
    str | None, _option("--target", "NAME|FILE.toml", "A ready-made target or a manifest.", "Target")
]
Cmd = Annotated[str | None, _option("--cmd", "COMMAND", "An adapter that speaks JSON lines. No shell.", "Target")]
Import = Annotated[str | None, _option("--import", "MODULE:OBJECT", "A Python adapter.", "Target")]
Python = Annotated[str | None, _option("--python", "EXE", "The interpreter that has the implementation.", "Target")]
Root = Annotated[Path | None, _option("--root", "DIR", "Where the implementation is unpacked.", "Target")]
Timeout = Annotated[float, _option("--timeout", "SECONDS", "For each operation.", "Target", min=0.001, max=86_400)]

JsonFile = Annotated[Path | None, _option("--json", "FILE", "Write the result file.", "Outputs")]
HtmlFile = Annotated[Path | None, _option("--html", "FILE", "Write the HTML report.", "Outputs")]
