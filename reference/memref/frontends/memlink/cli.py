"""`memref memlink`."""

import sys
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from memref.formats.memlink import conversion, layout, levels
from memref.formats.memlink.plugin import Plugin, Reading
from memref.formats.memlink.plugins import PLUGINS
from memref.frontends.terminal import fail, print_json
from memref.io.display import one_line

app = typer.Typer(
    help="memlink: Canonical records, and the stores that its plugins convert.",
    no_args_is_help=True,
)

_WOULD_LOSE = 5  # memlink's exit status for --fail-on-loss

From = Annotated[
    str | None,
    typer.Option("--from", "-f", help="Default: canonical, ombre or openclaw, by its look."),
]


class Level(StrEnum):
    SCHEMA = "schema"
    SEMANTIC = "semantic"
    ROUNDTRIP = "roundtrip"


@app.command()
def convert(
    source: Path,
    target: Annotated[Path, typer.Argument(help="The folder to write.")],
    to: Annotated[str, typer.Option("--to", "-t", help="A plugin; see `formats`.")],
    from_: From = None,
    fail_on_loss: Annotated[
        bool, typer.Option(help="Write nothing, and exit 5, if anything would be lost.")
    ] = False,
    overwrite: Annotated[bool, typer.Option(help="Replace files that are in the way.")] = False,
    dry_run: Annotated[bool, typer.Option(help="Only report.")] = False,
) -> None:
    """Convert a store, and print what was lost, as measured by reading the output back."""
    away, reading = _writer(to), _read(source, from_)
    draft = conversion.draft(reading.memories, away)
    for loss in draft.losses:
        print(one_line(f"warning: {loss}"), file=sys.stderr)
    if fail_on_loss and (draft.losses or reading.invalid):
        fail("nothing was written, because something would be lost (ML301)", _WOULD_LOSE)
    if not dry_run:
        conversion.save(draft.files, target, overwrite=overwrite)
    print_json(
        {"read": len(reading.memories), "skipped": reading.invalid, "impacts": draft.impacts}
    )


@app.command()
def validate(
    path: Path,
    level: Level = Level.SEMANTIC,
    via: Annotated[
        str, typer.Option(help="The plugin through which the round trip goes.")
    ] = "openclaw",
) -> None:
    """Validate a Canonical file, an Ombre folder or an OpenClaw workspace. Exits 0 when it is valid and 1 when not."""
    inspection = levels.validate(_existing(path), level, via=_writer(via).name)
    for finding in inspection.findings:
        print(one_line(str(finding)))
    if inspection.refusals or inspection.judged_nothing:
        fail("; ".join(inspection.refusals) or f"{path}: holds nothing to validate", 2)
    print(one_line(f"{path}: {'valid' if inspection.valid else 'invalid'}"))
    sys.exit(int(not inspection.valid))


@app.command()
def inspect(path: Path, from_: From = None) -> None:
    """Print a store as a list of Canonical records."""
    print_json(_read(path, from_).memories)


@app.command()
def formats() -> None:
    """Print the plugins and their capabilities."""
    print_json(
        {
            name: {"writes": bool(one.render), **asdict(one.capabilities)}
            for name, one in PLUGINS.items()
        }
    )


def _read(path: Path, name: str | None) -> Reading:
    reading = _plugin(name or layout.plugin_of(path)).read(_existing(path))
    for warning in reading.warnings:
        print(one_line(f"warning: {warning}"), file=sys.stderr)
    if not reading.memories:
        fail(f"{path}: no memory could be read; name its plugin with --from", 1)
    return reading


def _existing(path: Path) -> Path:
    return path if path.exists() else fail(f"{path}: no such file or folder", 2)


def _plugin(name: str) -> Plugin:
    return PLUGINS.get(name) or fail(
        f"there is no plugin {name!r}; the plugins are {', '.join(PLUGINS)}", 2
    )


def _writer(name: str) -> Plugin:
    return plugin if (plugin := _plugin(name)).render else fail(f"{name} can only be read", 2)
