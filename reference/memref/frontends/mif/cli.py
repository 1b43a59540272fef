"""`memref mif`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from memref.formats.mif import storage
from memref.formats.mif.ontology import library
from memref.formats.mif.versions import LEGACY_SUFFIXES, Version, version_of
from memref.frontends.destination import Destination, Output, one_destination
from memref.frontends.mif import queries
from memref.frontends.mif.migration import bundle as migration
from memref.frontends.terminal import fail, print_json, print_verdict, warn
from memref.io.accounting import InputFile, exit_status
from memref.io.display import one_line
from memref.io.errors import InputError
from memref.io.files import walk
from memref.io.output import Writer
from memref.products import saved
from memref.rules.mif.legacy import Mif01Validator
from memref.rules.mif.validator import Mif1Validator

app = typer.Typer(
    help="MIF 0.1 and 1.x: Markdown memories and their JSON-LD form.", no_args_is_help=True
)


class Form(StrEnum):
    MARKDOWN = "markdown"
    JSONLD = "jsonld"


Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Replace what is at the destination already.")
]


@app.command()
def validate(paths: list[Path]) -> None:
    """Validate memories, ontologies, bundles or vaults.

    Exits 0 when all are valid and 1 when one is not.
    """
    versions: set[Version] = set()
    for path in paths:
        if path.is_dir():
            versions.update(version_of(file) for file in walk(path) if storage.is_memory(file))
        else:
            versions.add(version_of(path))
    if len(versions) > 1:
        advice = "validate each version by itself, or use `memconform check`"
        fail(f"these files mix MIF 0.1 and 1.x; {advice}", 2)
    print_verdict(Mif01Validator if versions == {"0.1"} else Mif1Validator, paths)


@app.command()
def convert(
    source: Path,
    destination: Destination = None,
    output: Output = None,
    to: Annotated[
        Form | None, typer.Option(help="Default: by the destination's name, or the other form.")
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Convert a memory between Markdown and JSON-LD in its version, or an ontology to JSON-LD."""
    destination = one_destination(destination, output)
    version = version_of(source)
    if library.is_ontology(source):
        text = queries.ontology_as_jsonld(source, version)
        if destination:
            _require_name_of_an_ontology(destination)
    else:
        form = to or _default_form(source, destination)
        memory = storage.load(source)
        try:
            text = storage.dump(memory, form, version)
        except InputError as error:  # a value that this form cannot hold
            raise InputError(error.cause, source) from None
        if destination:
            _require_fitting_name(destination, form, version)
        if not storage.is_json(source):
            _warn_of_comments(source)
    if destination:
        Writer(inputs=[source], overwrite=overwrite).write_text(destination, text)
    else:
        sys.stdout.write(text)


def _warn_of_comments(note: Path) -> None:
    """`title: Issue #4711` is a title and a comment, and only the title is converted."""
    file = InputFile(str(note))
    saved.account_for_copy(file, note)
    for left in file.left_behind():
        warn(str(left))


def _default_form(source: Path, destination: Path | None) -> Form:
    if destination:
        return Form.JSONLD if storage.is_json(destination) else Form.MARKDOWN
    return Form.MARKDOWN if storage.is_json(source) else Form.JSONLD


def _require_name_of_an_ontology(destination: Path) -> None:
    has_name_of_a_memory = storage.is_json(destination) or destination.suffix.lower() == ".md"
    if has_name_of_a_memory and not library.is_ontology(destination):
        raise InputError("would be taken for a memory; name it .ontology.jsonld", destination)


def _require_fitting_name(destination: Path, form: Form, version: Version) -> None:
    """Readers tell a file's form and version by its name."""
    has_legacy_name = destination.name.lower().endswith(LEGACY_SUFFIXES)
    if form is Form.JSONLD and destination.suffix.lower() == ".md":
        raise InputError("JSON-LD must not be named .md", destination)
    if form is Form.MARKDOWN and storage.is_json(destination):
        raise InputError("would be taken for JSON-LD; name it .md", destination)
    if version == "0.1" and form is Form.MARKDOWN and not has_legacy_name:
        advice = "name it .memory.md, or use `memref mif migrate`"
        raise InputError(f"would be taken for 1.x; {advice}", destination)
    if version == "1" and storage.is_reserved(destination.name):
        raise InputError("is a reserved name, which no memory may have", destination)
    if version == "1" and has_legacy_name:
        raise InputError("would be taken for 0.1; name it .md or .jsonld", destination)


@app.command()
def migrate(
    source: Path,
    destination: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    kind: Annotated[
        str, typer.Option("--from", help=f"One of {', '.join(migration.SOURCES)}.")
    ] = "mif-0.1",
    fail_on_loss: Annotated[
        bool,
        typer.Option("--fail-on-loss", help="Write nothing, and exit 1, if anything is lost."),
    ] = False,
    overwrite: Overwrite = False,
) -> None:
    """Make a 1.x bundle from a 0.1 vault or another system's export, and name what had no place.

    Exits 1 when a memory could not be read, after writing the others.
    """
    done = migration.migrate(
        source, destination, kind, overwrite=overwrite, fail_on_loss=fail_on_loss
    )
    for warning in done.warnings:
        print(one_line(warning), file=sys.stderr)
    print(one_line(f"{destination}: wrote {len(done.files)} file(s)"))
    status = exit_status(done.left_behind, fail_on_loss=False)
    if status:
        fail(f"{source}: some memories could not be read; the others were written", status)


@app.command()
def compose(ontology: Path, entity_type: str) -> None:
    """Print an entity type's fields, with those of its traits."""
    print_json(queries.compose(ontology, entity_type))


@app.command()
def read(file: Path) -> None:
    """Print a memory as JSON: its front matter, and its body as `content`."""
    print_json(storage.load(file))


@app.command()
def as_of(bundle: Path, known_at: str | None = None, true_at: str | None = None) -> None:
    """Print the ids of what had been recorded at one time, what was true at another, or both."""
    print_json(queries.as_of(bundle, known_at, true_at))


@app.command()
def decay(file: Path, at: Annotated[str, typer.Option()]) -> None:
    """Print a memory's strength at a time."""
    print_json(queries.decay(file, at))


@app.command()
def lineage(bundle: Path, id: Annotated[str, typer.Option()]) -> None:
    """Print the ids of all that a memory derives from, nearest first."""
    print_json(queries.lineage(bundle, id))
