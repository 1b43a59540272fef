"""An adapter that works from the start, since it hands each operation to `memref`."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import jinja2

from memconform import __version__
from memconform.catalogue.spec import Spec
from memconform.errors import UsageError


class Kind(StrEnum):
    """A way to connect an implementation. Each has a template of its name."""

    PYTHON = "python"
    JAVASCRIPT = "javascript"
    MANIFEST = "manifest"


@dataclass(frozen=True)
class Starter:
    """What a project needs for its first run."""

    files: dict[str, str]  # the text of each, by its path in the project
    command: str  # runs the suite on them


# The file that each kind gets, and the flags that name it as a target.
_ADAPTERS = {
    Kind.PYTHON: ("memconform_adapter.py", "--import memconform_adapter:Adapter"),
    Kind.JAVASCRIPT: ("memconform-adapter.mjs", "--cmd 'node memconform-adapter.mjs'"),
    Kind.MANIFEST: ("memconform-target.toml", "--target memconform-target.toml"),
}
_WORKFLOW = ".github/workflows/memconform.yml"


def make_starter(spec: Spec, role: str | None, kind: Kind) -> Starter:
    """Without a role, it has the format's first."""
    roles = [name for name in spec.roles if not spec.roles[name].destructive]
    role = role or roles[0]
    if role not in roles:
        raise UsageError(f"--role must be one of {', '.join(roles)}")

    adapter, flags = _ADAPTERS[kind]
    command = f"memconform run {flags}"
    values = {
        "format": spec.id,
        "role": role,
        "levels": spec.roles[role].levels,
        "operations": {op: spec.operations[op] for op in spec.roles[role].ops},
        "kind": kind,
        "command": command,
        "version": __version__,
    }
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    files = {
        adapter: templates.get_template(f"{kind}.jinja").render(values),
        _WORKFLOW: templates.get_template("workflow.jinja").render(values),
    }
    return Starter(files, command)
