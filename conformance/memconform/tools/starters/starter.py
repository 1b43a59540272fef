"""An adapter that works from the start, since it hands each operation to `memref`."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import jinja2

from memconform import __version__
from memconform.catalogue.spec import Spec
from memconform.errors import UsageError
from memref.io.pointer import Json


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
    Kind.JAVASCRIPT: ("memconform-adapter.mjs", '--cmd "node memconform-adapter.mjs"'),
    Kind.MANIFEST: ("memconform-target.toml", "--target memconform-target.toml"),
}
_WORKFLOW = ".github/workflows/memconform.yml"


def make_starter(spec: Spec, roles: Sequence[str], kind: Kind, source: str) -> Starter:
    """Without a role, it has the format's first. `source` is what the workflow installs."""
    roles = list(dict.fromkeys(roles)) or [next(iter(spec.roles))]
    operations = {}
    for role in roles:
        if role not in spec.roles:
            known = ", ".join(spec.roles)
            raise UsageError(f"{spec.id} has no role {role!r}; --role must be one of {known}")
        for op in spec.roles[role].ops:
            operations[op] = spec.operations[op]

    adapter, flags = _ADAPTERS[kind]
    command = f"memconform run {flags}"
    wipes_data = any(spec.roles[role].destructive for role in roles)
    if wipes_data:
        command += " --allow-reset"
    values = {
        "format": spec.id,
        "claims": [_claim(spec, role) for role in roles],
        "operations": operations,
        "wipes_data": wipes_data,
        "kind": kind,
        "command": command,
        "source": source,
        "version": __version__,
    }
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.policies["json.dumps_kwargs"] = {}  # a claim's keys stay in their order
    files = {
        adapter: templates.get_template(f"{kind}.jinja").render(values),
        _WORKFLOW: templates.get_template("workflow.jinja").render(values),
    }
    return Starter(files, command)


def _claim(spec: Spec, name: str) -> Json:
    """A role at all its levels. One that must choose among opt-in features gets them all."""
    role = spec.roles[name]
    claim: Json = {"format": spec.id, "role": name, "levels": role.levels}
    if role.one_of and all(spec.features[feature].get("opt_in") for feature in role.one_of):
        claim["features"] = role.one_of
    return claim
