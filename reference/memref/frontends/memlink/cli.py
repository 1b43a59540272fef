"""`memref memlink`."""

import sys
from collections import Counter
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from memref.formats.memlink import conversion, detection
from memref.formats.memlink.plugin import Plugin
from memref.formats.memlink.reading import Reading
from memref.frontends.memlink import levels
from memref.frontends.memlink.adapter import impacts
from memref.frontends.memlink.plugins import ALL_PLUGINS
from memref.frontends.terminal import fail, print_json, warn
from memref.io.accounting import exit_status
from memref.io.display import one_line
from memref.io.errors import OutputError
from memref.io.output import Writer

app = typer.Typer(
    help="memlink: Canonical records, and the stores that its plugins convert.",
    no_args_is_help=True,
)

_WOULD_LOSE = 5  # memlink's exit status for --fail-on-loss
_RECORDS_NAMED = 10  # for each field that is lost

From = Annotated[
    str | None,
    typer.Option("--from", "-f", help="Default: the plugin that its look points to."),
]


class Revision(StrEnum):
    VERSION_1 = "1.0"
    VERSION_2 = "2.0"


RevisionOption = Annotated[
    Revision, typer.Option(help="Read and write as this version of memlink does.")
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
    overwrite: Annotated[
        bool, typer.Option(help="Replace the memories that the folder holds. Other files stay.")
    ] = False,
    dry_run: Annotated[bool, typer.Option(help="Only report.")] = False,
    revision: RevisionOption = Revision.VERSION_1,
) -> None:
    """Convert a store, and print what was lost, as measured by reading the output back.

    Exits 1 if memory data could not be read, and 2 if a file is beyond a limit.
    """
    away = _writing_plugin(to).in_revision(revision)
    reading = _read(source, from_, revision)
    reading.make_ids_unique()  # few stores have a place for a scope
    _report(reading, from_)
    status = exit_status(reading.left_behind, fail_on_loss=False)
    draft = conversion.draft(reading.memories, away)
    _report_losses(draft.losses)

    if status == 2:
        fail("nothing was written, because a file is beyond a limit", status)
    if fail_on_loss and (draft.losses or reading.left_behind):
        fail("nothing was written, because something would be lost (ML301)", _WOULD_LOSE)
    if not dry_run and _has_files(target):
        if not overwrite:
            cause = "is not empty; choose another folder, or replace its memories with --overwrite"
            raise OutputError(cause, target)
        if status:  # the target may hold the only sound copy of what could not be read
            fail("nothing was replaced, because a part of the source could not be read", status)

    stale = conversion.superseded(draft.files, target, away) if overwrite else []
    if not dry_run:
        conversion.save(draft.files, target, stale, Writer(inputs=[source], overwrite=overwrite))
    print_json(
        {
            "read": len(reading.memories),
            "skipped": len(reading.left_behind),
            "left_behind": [asdict(left) for left in reading.left_behind],
            "impacts": impacts(draft.losses),
            "removed": [file.relative_to(target).as_posix() for file in stale],
        }
    )
    _exit_if_unread(reading)


@app.command()
def validate(
    path: Path,
    level: Level = Level.SEMANTIC,
    via: Annotated[
        str, typer.Option(help="The plugin through which the round trip goes.")
    ] = "openclaw",
    revision: RevisionOption = Revision.VERSION_1,
) -> None:
    """Validate a Canonical file, an Ombre folder, an OpenClaw workspace or a writer's output.

    Exits 0 when it is valid and 1 when not.
    """
    _require_existing(path)
    diagnosis = levels.validate(path, level, via=_writing_plugin(via).name, revision=revision)
    for issue in diagnosis.issues:
        print(one_line(str(issue.finding)))
    if diagnosis.refusals:
        fail("; ".join(diagnosis.refusals), 2)
    if not diagnosis.valid:
        print(one_line(f"{path}: invalid"))
        sys.exit(1)
    if diagnosis.judged_nothing:
        fail(f"{path}: holds nothing to validate", 2)
    print(one_line(f"{path}: valid"))


@app.command()
def inspect(path: Path, from_: From = None, revision: RevisionOption = Revision.VERSION_1) -> None:
    """Print a store as a list of Canonical records, and name what they leave behind."""
    reading = _read(path, from_, revision)
    _report(reading, from_)
    print_json(reading.memories)
    _exit_if_unread(reading)


@app.command()
def formats() -> None:
    """Print the plugins and their capabilities."""
    listed = {}
    for name, plugin in ALL_PLUGINS.items():
        listed[name] = {"writes": plugin.render is not None, **asdict(plugin.capabilities)}
    print_json(listed)


def _read(path: Path, plugin_name: str | None, revision: Revision) -> Reading:
    _require_existing(path)
    return _plugin(plugin_name or detection.plugin_for(path)).in_revision(revision).read(path)


def _report(reading: Reading, plugin_name: str | None) -> None:
    """Print the warnings, and stop if there is no record to go on with."""
    for warning in reading.all_warnings():
        warn(warning)
    if not reading.memories:
        hint = "" if plugin_name else "; name its plugin with --from"
        status = exit_status(reading.left_behind, fail_on_loss=False) or 1
        fail(f"{reading.root}: no memory could be read{hint}", status)


def _report_losses(losses: list[conversion.Loss]) -> None:
    """A field that thousands of records lose must not push the other warnings off the screen."""
    counts: Counter[str] = Counter()
    for loss in losses:
        if loss.field != conversion.RECORD:  # each record that is gone is named
            counts[loss.what] += 1
        if counts[loss.what] <= _RECORDS_NAMED:
            warn(str(loss))
    for what, count in counts.items():
        if count > _RECORDS_NAMED:
            warn(f"{what} in {count - _RECORDS_NAMED} more record(s)")


def _exit_if_unread(reading: Reading) -> None:
    status = exit_status(reading.left_behind, fail_on_loss=False)
    if status:
        fail("the output is incomplete, because a part of the source could not be read", status)


def _require_existing(path: Path) -> None:
    if not path.exists():
        fail(f"{path}: no such file or folder", 2)


def _has_files(folder: Path) -> bool:
    return folder.is_dir() and any(folder.iterdir())


def _plugin(name: str) -> Plugin:
    if name not in ALL_PLUGINS:
        fail(f"there is no plugin {name!r}; the plugins are {', '.join(ALL_PLUGINS)}", 2)
    return ALL_PLUGINS[name]


def _writing_plugin(name: str) -> Plugin:
    plugin = _plugin(name)
    if plugin.render is None:
        fail(f"{name} can only be read", 2)
    return plugin
