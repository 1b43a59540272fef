"""The flags that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer


def _option(
    name: str, metavar: str | None, help: str, panel: str | None = None, **more: Any
) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel=panel, **more)


Formats = Annotated[
    list[str] | None, _option("--format", "ID", "Only this format. May be repeated.")
]

TargetName = Annotated[
    str | None,
    _option("--target", "NAME|FILE.toml", "A ready-made target or a manifest.", "Target"),
]
Cmd = Annotated[
    str | None,
    _option("--cmd", "COMMAND", "An adapter that speaks JSON lines. No shell.", "Target"),
]
Import = Annotated[
    str | None,
    _option(
        "--import", "MODULE:OBJECT", "A Python adapter, or an entry point's GROUP:NAME.", "Target"
    ),
]
Python = Annotated[
    str | None, _option("--python", "EXE", "The interpreter that has the implementation.", "Target")
]
Root = Annotated[
    Path | None, _option("--root", "DIR", "Where the implementation is unpacked.", "Target")
]
Timeout = Annotated[
    float, _option("--timeout", "SECONDS", "For each operation.", "Target", min=0.001, max=86_400)
]

JsonFile = Annotated[Path | None, _option("--json", "FILE", "Write the result file.", "Outputs")]
JunitFile = Annotated[Path | None, _option("--junit", "FILE", "Write JUnit XML.", "Outputs")]
SarifFile = Annotated[Path | None, _option("--sarif", "FILE", "Write SARIF 2.1.0.", "Outputs")]
MarkdownFile = Annotated[
    Path | None, _option("--markdown", "FILE", "Write a summary for a pull request.", "Outputs")
]
BadgeFile = Annotated[Path | None, _option("--badge", "FILE", "Write an SVG badge.", "Outputs")]
HtmlFile = Annotated[Path | None, _option("--html", "FILE", "Write the HTML report.", "Outputs")]
NoExcerpts = Annotated[
    bool, _option("--no-excerpts", None, "Quote no value in any output.", "Outputs")
]

Require = Annotated[
    list[str] | None,
    _option("--require", "FORMAT:LEVEL[:ROLE]", "Let this level decide the exit status.", "Gate"),
]
Strict = Annotated[bool, _option("--strict", None, "Exit 1 on a warning too.", "Gate")]
BaselineFile = Annotated[
    Path | None, _option("--baseline", "FILE", "Exit 1 only on a change from it.", "Gate")
]
UpdateBaseline = Annotated[
    bool, _option("--update-baseline", None, "Write this run into the baseline.", "Gate")
]

AttestFile = Annotated[
    Path | None, _option("--attest", "FILE", "Write an in-toto statement.", "Certificate")
]
SigningKey = Annotated[
    Path | None, _option("--key", "FILE", "Sign it with this Ed25519 key.", "Certificate")
]
Artifact = Annotated[
    Path | None, _option("--artifact", "PATH", "The build that was tested.", "Certificate")
]
