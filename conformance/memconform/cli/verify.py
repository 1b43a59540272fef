"""`memconform verify`."""

from pathlib import Path
from typing import Annotated

import typer

from memconform.attestation.verification import verify
from memref.frontends.limit_flags import with_limit_flags
from memref.io.display import one_line

_SHOWN_FAULTS = 20


@with_limit_flags
def command(
    statement: Annotated[Path, typer.Argument(help="A file written by --attest.")],
    paths: Annotated[
        list[Path] | None, typer.Argument(help="The export or artifact. Default: where it was.")
    ] = None,
    key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The public key that you trust.")
    ] = None,
) -> None:
    """Check a certificate's signature and digests, and check its export again."""
    found = verify(statement, paths or [], key)
    typer.secho(
        "NOT VERIFIED" if found.faults else "VERIFIED",
        fg="red" if found.faults else "green",
        bold=True,
    )
    for line in found.faults[:_SHOWN_FAULTS] + found.confirmed:
        print(f"  {one_line(line)}")
    raise typer.Exit(bool(found.faults))
