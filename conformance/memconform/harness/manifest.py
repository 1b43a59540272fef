"""A target's manifest: the TOML file that says how to run it (docs/protocol.md)."""

import json
import os
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from memconform.catalogue.schemas import conforming
from memconform.errors import UsageError
from memconform.harness.masking import Mask
from memconform.harness.ready_made import ready_made
from memref.io.errors import InputError
from memref.io.files import BOM, read_text
from memref.io.pointer import Json, dig

_PLACEHOLDER = re.compile(r"\{((?:inputs|options)\.[\w-]+|\w+)\}")


@dataclass(frozen=True)
class Signs:
    """The exit status and the output by which a command shows one kind of answer."""

    exit_statuses: list[int]
    pattern: re.Pattern[str]

    def are_shown(self, status: int, printed: str) -> bool:
        return status in self.exit_statuses and self.pattern.search(printed) is not None


@dataclass(frozen=True)
class Command:
    """An entry of `operations`: the command line that serves one kind of request."""

    op: str
    format: str | None
    when: Json  # the options that the request must have
    args: list[str]
    stdout: Literal["output", "result"] | None  # what the command prints
    accepted: Signs
    rejected: Signs | None


@dataclass(frozen=True, repr=False)  # it may hold secrets
class Manifest:
    """Its texts still have their placeholders. It has one of `serve`, `import_` and `commands`."""

    path: Path
    needs_root: bool
    needs_files: list[str]
    cwd: str | None
    env: dict[str, str]
    mask: Mask
    setup: list[list[str]]
    teardown: list[list[str]]
    start_timeout: float | None
    index_timeout: float
    is_isolated: bool
    serve: list[str] | None
    import_: str | None
    commands: list[Command]
    hello: Json  # what we say in the name of the `commands`

    def words(self) -> list[str]:
        """Those of all its command lines, and the files that it needs."""
        words = [*self.needs_files, *(self.serve or [])]
        for args in (*self.setup, *self.teardown):
            words += args
        for command in self.commands:
            words += command.args
        return words


def find_manifest(name: str) -> Path:
    """The manifest of a ready-made target, or else the file of this name."""
    manifests = ready_made()
    if name in manifests:
        return manifests[name]
    if not Path(name).is_file():
        names = ", ".join(manifests)
        raise UsageError(f"{name} is neither a manifest file nor one of the targets {names}")
    return Path(name)


def read_manifest(path: Path) -> Manifest:
    try:
        data = tomllib.loads(read_text(path).removeprefix(BOM))
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"is not TOML: {error}", path) from None

    mask = _mask_of(data)
    try:
        conforming(data, "manifest", path)
        commands = [_command(entry) for entry in data.get("operations", [])]
    except InputError as error:
        raise UsageError(mask(error.cause), path, error.line) from None
    except re.error as error:
        raise UsageError(mask(f"has a faulty pattern, {error.pattern!r}: {error}"), path) from None

    env = data.get("env", {})
    for name in data.get("mask", []):
        if name not in env and name not in os.environ:  # a misspelt name would hide nothing
            raise UsageError(f"masks the variable {name}, which is not set", path)

    return Manifest(
        path=path,
        needs_root="{root}" in repr(data),
        needs_files=data.get("needs_files", []),
        cwd=data.get("cwd"),
        env=env,
        mask=mask,
        setup=data.get("setup", []),
        teardown=data.get("teardown", []),
        start_timeout=data.get("start_timeout"),
        index_timeout=data.get("index_timeout", 0),
        is_isolated=data.get("isolated", False),
        serve=data.get("serve"),
        import_=data.get("import"),
        commands=commands,
        hello={**data.get("tool", {}), "claims": data.get("claims", [])},
    )


def fill(template: str, values: Json) -> str:
    """Replace `{name}`, `{inputs.name}` and `{options.name}`. Other braces stay as they are."""

    def replacement(placeholder: re.Match[str]) -> str:
        name = placeholder[1]
        # An option that the request lacks is empty, and an unknown name is no placeholder.
        default = "" if "." in name else placeholder[0]
        value = dig(values, name.split("."), default)
        return value if isinstance(value, str) else json.dumps(value)

    return _PLACEHOLDER.sub(replacement, template)


def _command(entry: Json) -> Command:
    return Command(
        op=entry["op"],
        format=entry.get("format"),
        when=entry.get("when", {}),
        args=entry["args"],
        stdout=entry.get("stdout"),
        accepted=_signs(entry.get("accepted", {"exit": [0]})),
        rejected=_signs(entry["rejected"]) if "rejected" in entry else None,
    )


def _signs(entry: Json) -> Signs:
    return Signs(entry["exit"], re.compile(entry.get("pattern", ""), re.MULTILINE))


def _mask_of(data: Json) -> Mask:
    """The data may be faulty, since the message that says so must be masked too."""
    names = data.get("mask", [])
    if not isinstance(names, list):
        names = [names]
    secrets = []
    for name in map(str, names):
        secrets.append(str(dig(data, ("env", name), "")))
        secrets.append(os.environ.get(name, ""))
    return Mask(secrets)
