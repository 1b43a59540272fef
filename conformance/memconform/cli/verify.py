"""`memconform verify`."""

from pathlib import Path
from typing import Annotated

import typer

from memconform.attestation.verification import Verification, verify
from memconform.wording import count
from memref.frontends.limit_flags import with_limit_flags
from memref.frontends.terminal import fail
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
    headline, colour = _headline(found, has_key=key is not None)
    typer.secho(headline, fg=colour, bold=True)
    lines = list(found.faults[:_SHOWN_FAULTS])
    if len(found.faults) > _SHOWN_FAULTS:
        lines.append(f"... and {count(len(found.faults) - _SHOWN_FAULTS, 'more fault')}")
    for line in [*lines, *found.confirmed]:
        print(f"  {one_line(line)}")
    if found.obstacle:
        fail(found.obstacle, 2)
    raise typer.Exit(1 if found.faults else 0)


def _headline(found: Verification, *, has_key: bool) -> tuple[str, str]:
    """The words and their colour. Only a signature by a trusted key is plainly VERIFIED."""
    if not found.faults and not found.obstacle:
        if found.is_signed:
            return "VERIFIED", "green"
        return "VERIFIED, BUT UNSIGNED: anyone could have written this statement", "yellow"
    if not found.is_signed:
        return "NOT VERIFIED, AND UNSIGNED", "red"
    if not has_key:
        return "NOT VERIFIED (no trusted key was given)", "red"
    return "NOT VERIFIED", "red"
