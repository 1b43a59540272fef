"""The flags that several commands share."""

import functools
from collections.abc import Callable, Sequence
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from memconform.cli import settings
from memconform.report.outputs import Outputs
from memref.frontends.limit_flags import Command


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

HtmlFile = Annotated[Path | None, _option("--html", "FILE", "Write the HTML report.", "Outputs")]


def _file_flag(name: str, help: str, panel: str = "Outputs", metavar: str = "FILE") -> Parameter:
    annotation = Annotated[Path | None, _option(f"--{name}", metavar, help, panel)]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


_NoExcerpts = Annotated[
    bool, _option("--no-excerpts", None, "Quote no value in any output.", "Outputs")
]
_Verbose = Annotated[
    bool, _option("--verbose", None, "Print every failure and warning.", "Outputs")
]

# Each flag sets the field of `Outputs` that has its name.
_REPORT_FLAGS = [
    _file_flag("json", "Write the result file."),
    Parameter("html", Parameter.KEYWORD_ONLY, default=None, annotation=HtmlFile),
    _file_flag("junit", "Write JUnit XML."),
    _file_flag("sarif", "Write SARIF 2.1.0."),
    _file_flag("markdown", "Write a summary for a pull request."),
    _file_flag("badge", "Write an SVG badge."),
    Parameter("no_excerpts", Parameter.KEYWORD_ONLY, default=False, annotation=_NoExcerpts),
    Parameter("verbose", Parameter.KEYWORD_ONLY, default=False, annotation=_Verbose),
]
_CERTIFICATE_FLAGS = [
    _file_flag("attest", "Write an in-toto statement.", "Certificate"),
    _file_flag("key", "Sign it with this Ed25519 key.", "Certificate"),
    _file_flag("artifact", "The build that was tested.", "Certificate", metavar="PATH"),
]

# The sets of flags that a command may take.
REPORTS = ("json", "html", "junit", "sarif", "markdown", "no_excerpts", "verbose")
BADGE = ("badge",)
CERTIFICATE = ("attest", "key")
ARTIFACT = ("artifact",)


def with_outputs(names: Sequence[str]) -> Callable[[Command], Command]:
    """Gives a command these output flags. It gets their values as one argument, `outputs`."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def with_flags(**arguments: Any) -> Any:
            values = {name: arguments.pop(name) for name in names}
            return command(outputs=Outputs(settings_file=settings.FILE, **values), **arguments)

        # Typer finds a command's flags in its signature, and --help lists them in that order.
        parameters = []
        for parameter in signature(command).parameters.values():
            if parameter.name == "outputs":
                parameters += [flag for flag in _REPORT_FLAGS if flag.name in names]
            else:
                parameters.append(parameter.replace(kind=Parameter.KEYWORD_ONLY))
        parameters += [flag for flag in _CERTIFICATE_FLAGS if flag.name in names]
        with_flags.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        return with_flags

    return decorate
