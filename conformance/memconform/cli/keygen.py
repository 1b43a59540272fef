"""`memconform keygen`."""

from pathlib import Path
from typing import Annotated

import typer

from memconform.attestation.envelope import write_key_pair


def command(
    file: Annotated[Path, typer.Argument(help="The private key. The public one gets .pub added.")],
) -> None:
    """Make an Ed25519 key pair for signing certificates."""
    public = file.with_name(file.name + ".pub")
    write_key_pair(file, public)
    print(f"Keep {file} secret, and publish {public}.")
