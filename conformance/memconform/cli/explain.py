"""`memconform explain`."""

from typing import Annotated

import typer

from memconform.tools.explain import explanation
from memref.io.display import printable


def command(
    id: Annotated[str, typer.Argument(metavar="REQUIREMENT", help="Or a case, or FORMAT/ERRATUM.")],
) -> None:
    """Show a requirement with its source, its errata, and a good and a bad example."""
    print(printable(explanation(id)))
