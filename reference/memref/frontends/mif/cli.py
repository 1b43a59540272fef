"""`memref mif`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from memref.formats.mif import storage
from memref.formats.mif.ontology import export, library, traits
from memref.formats.mif.versions import LEGACY_SUFFIXES, version_of
from memref.frontends.mif import queries
from memref.frontends.mif.migration import bundle as migration
from memref.frontends.terminal import fail, print_json, print_verdict
from memref.io import strict_json
from memref.io.display import one_line
from memref.io.errors import InputError
from memref.io.files import walk
from memref.io.output import Writer
from memref.rules.mif.legacy import Mif01Validator
from memref.rules.mif.validator import Mif1Validator

app = typer.Typer(
    help="MIF 0.1 and 1.x: Markdown memories and their JSON-LD form.", no_args_is_help=True
)


class Form(StrEnum):
    MARKDOWN = "markdown"
    JSONLD = "jsonld"


@app.command()
def validate(paths: list[Path]) -> None:
    """Validate memories, ontologies, bundles or vaults. Exits 0 when all are valid and 1 when one is not."""
    files = [file for path in paths for file in (walk(path) if path.is_dir() else [path])]
    versions = {version_of(file) for file in files if file in paths or storage.is_memory(file)}
    if len(versions) > 1:
        fail(
            "these files mix MIF 0.1 and 1.x; validate each version by itself, or use `memconform check`",
            2,
        )
    print_verdict(Mif01Validator if versions == {"0.1"} else Mif1Validator, paths)


@app.command()
def convert(
    source: Path,
    destination: Annotated[
        Path | None, typer.Argument(help="Where to write. Default: standard output.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The same as DESTINATION.")
    ] = None,
    to: Annotated[
        Form | None, typer.Option(help="Default: by the destination's name, or the other form.")
    ] = None,
) -> None:
    """Convert a memory between Markdown and JSON-LD, within its version, or an ontology to JSON-LD."""
    destination = destination or output
    if library.is_ontology(source):
        text = strict_json.dump(export.to_jsonld(library.read(source), version_of(source)))
        if destination:
            Writer(inputs=[], overwrite=True).write_text(destination, text)
        else:
            sys.stdout.write(text)
        return
    wants_json = storage.is_json(destination) if destination else not storage.is_json(source)
    form = to or (Form.JSONLD if wants_json else Form.MARKDOWN)
    memory, version = storage.load(source), version_of(source)
    if destination is None:
        sys.stdout.write(storage.dump(memory, form, version))
    elif form is Form.JSONLD and destination.suffix.lower() == ".md":
        raise InputError("JSON-LD must not be named .md", destination)
    elif version == "0.1" and form is Form.MARKDOWN and version_of(destination) == "1":
        raise InputError(
            "would be taken for 1.x; name it .memory.md, or use `memref mif migrate`", destination
        )
    elif version == "1" and destination.name.lower().endswith(LEGACY_SUFFIXES):
        raise InputError("would be taken for 0.1; name it .md or .jsonld", destination)
    else:
        storage.save(memory, destination, form, version)


@app.command()
def migrate(
    source: Path,
    destination: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    kind: Annotated[
        str, typer.Option("--from", help=f"One of {', '.join(migration.SOURCES)}.")
    ] = "mif-0.1",
) -> None:
    """Make a 1.x bundle from a 0.1 vault or another system's export, and name what had no place in it."""
    outcome = migration.migrate(source, destination, kind)
    for remark in outcome["remarks"]:
        print(one_line(remark), file=sys.stderr)
    print(one_line(f"{destination}: wrote {len(outcome['written'])} file(s)"))


@app.command()
def compose(ontology: Path, entity_type: str) -> None:
    """Print an entity type's fields, with those of its traits."""
    print_json(traits.compose(ontology, entity_type))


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
