"""An adapter that works from the start, because it hands each operation to `memref` until you replace that."""

from enum import StrEnum
from pathlib import Path

import jinja2

from memconform import __version__
from memconform.catalogue.spec import Spec
from memconform.errors import UsageError


class Kind(StrEnum):
    PYTHON = "python"
    JAVASCRIPT = "javascript"
    MANIFEST = "manifest"


# The file that each kind gets, and the flags that name it as a target.
_ADAPTERS = {
    Kind.PYTHON: ("memconform_adapter.py", "--import memconform_adapter:Adapter"),
    Kind.JAVASCRIPT: ("memconform-adapter.mjs", "--cmd 'node memconform-adapter.mjs'"),
    Kind.MANIFEST: ("memconform-target.toml", "--target memconform-target.toml"),
}


def files(spec: Spec, role: str | None, kind: Kind) -> tuple[dict[str, str], str]:
    """The files by their path, and the command that runs the suite on them."""
    roles = [name for name, one in spec.roles.items() if not one.destructive]
    if (role := role or roles[0]) not in roles:
        raise UsageError(f"--role must be one of {', '.join(roles)}")
    name, flags = _ADAPTERS[kind]
    operations = {op: spec.operations[op] for op in spec.roles[role].ops}
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    command = f"memconform run {flags}"
    environment.globals |= {
        "format": spec.id,
        "role": role,
        "levels": spec.roles[role].levels,
        "kind": kind,
    }
    environment.globals |= {"operations": operations, "command": command, "version": __version__}
    written = {name: f"{kind}.jinja", ".github/workflows/memconform.yml": "workflow.jinja"}
    return {
        path: environment.get_template(template).render() for path, template in written.items()
    }, command
