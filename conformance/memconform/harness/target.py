"""An implementation under test, as the user names it, and how to connect to it."""

import os
import re
import shlex
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from memconform.catalogue.schemas import conforming
from memconform.errors import UsageError
from memconform.harness.child import Launch
from memconform.harness.commands import CommandConnection, fill
from memconform.harness.connection import Connection
from memconform.harness.pipe import PipeConnection
from memref.core.files import BOM, read_text
from memref.core.pointer import Json

READY_MADE = Path(__file__).resolve().parent.parent / "targets"
_HOST = Path(__file__).resolve().with_name("host.py")

Connect = Callable[[], Connection]


@dataclass(frozen=True)
class Target:
    target: str | None = None
    cmd: str | None = None
    import_: str | None = None
    python: str | None = None
    root: Path | None = None

    def __post_init__(self) -> None:
        if [self.target, self.cmd, self.import_].count(None) != 2:
            raise UsageError("name the implementation with exactly one of --target, --cmd and --import")
        if self.import_ is not None and ":" not in self.import_:
            raise UsageError("--import takes MODULE:OBJECT, such as acme.conformance:Adapter")
        if self.root and not self.root.is_dir():
            raise UsageError("is not a folder (--root)", self.root)

    @property
    def arguments(self) -> list[str]:
        """The flags that name this target again."""
        flags = {"--target": self.target, "--cmd": self.cmd, "--import": self.import_}
        flags |= {"--python": self.python, "--root": str(self.root or "")}
        return [word for flag, value in flags.items() if value for word in (flag, value)]

    @contextmanager
    def prepared(self) -> Iterator[Connect]:
        """Gives a maker of connections, and clears up after them."""
        if self.cmd is not None:
            args = _split(self.cmd)
            yield lambda: PipeConnection(args, Launch())
        elif self.import_ is not None:
            yield self._hosting(self.import_, Launch())
        else:
            with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
                yield self._from_manifest(_find_manifest(str(self.target)), scratch)

    @property
    def _interpreter(self) -> str:
        # Not resolved: a virtual environment's interpreter is a link, and following it leaves the environment.
        return str(Path(shutil.which(self.python) or self.python).absolute()) if self.python else sys.executable

    def _hosting(self, reference: str, launch: Launch) -> Connect:
        args = [self._interpreter, str(_HOST), reference, *([str(self.root.resolve())] if self.root else [])]
        return lambda: PipeConnection(args, launch)

    def _from_manifest(self, path: Path, scratch: str) -> Connect:
        manifest = _read_manifest(path)
        if "{root}" in repr(manifest) and self.root is None:
            raise UsageError(f"the target {self.target} needs --root: the folder where the tool is unpacked")
        places = {"python": self._interpreter, "here": str(path.resolve().parent), "scratch": scratch}
        places["root"] = str(self.root.resolve()) if self.root else ""
        for needed in manifest.get("needs_files", []):
            if not Path(fill(needed, places)).exists():
                raise UsageError(f"the target {self.target} needs {fill(needed, places)}, which does not exist")
        env = {name: fill(value, places) for name, value in manifest.get("env", {}).items()}
        launch = Launch(env, path.parent / fill(manifest["cwd"], places) if "cwd" in manifest else None)
        if "import" in manifest:
            return self._hosting(fill(manifest["import"], places), launch)
        if "serve" in manifest:
            return lambda: PipeConnection([fill(argument, places) for argument in manifest["serve"]], launch)
        return lambda: CommandConnection(manifest, lambda text, values: fill(text, values | places), launch)


def ready_made() -> dict[str, Path]:
    return {path.stem: path for path in sorted(READY_MADE.glob("*.toml"))}


def _find_manifest(name: str) -> Path:
    if name in ready_made():
        return ready_made()[name]
    if not Path(name).is_file():
        raise UsageError(f"{name} is neither a manifest file nor one of the targets {', '.join(ready_made())}")
    return Path(name)


def _read_manifest(path: Path) -> Json:
    try:
        manifest = conforming(tomllib.loads(read_text(path).removeprefix(BOM)), "manifest", path)
        for operation in manifest.get("operations", []):
            for signs in (operation.get("accepted", {}), operation.get("rejected", {})):
                re.compile(signs.get("pattern", ""))
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"is not TOML: {error}", path) from None
    except re.error as error:
        raise UsageError(f"has a faulty pattern, {error.pattern!r}: {error}", path) from None
    return manifest


def _split(command: str) -> list[str]:
    try:
        words = (
            [word.strip('"') for word in shlex.split(command, posix=False)] if os.name == "nt" else shlex.split(command)
        )
    except ValueError as error:
        raise UsageError(f"--cmd cannot be split into words: {str(error).lower()}") from None
    if not words:
        raise UsageError("--cmd is empty")
    return words
