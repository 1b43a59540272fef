"""An implementation under test, as the user names it, and how to connect to it."""

import os
import re
import shlex
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from memconform.catalogue.schemas import conforming
from memconform.errors import UsageError
from memconform.harness.child import Launch
from memconform.harness.commands import CommandConnection, fill
from memconform.harness.connection import Connection
from memconform.harness.masking import Mask
from memconform.harness.pipe import PipeConnection
from memconform.harness.ready_made import bridges, ready_made
from memconform.harness.service import Service, Terms, running
from memref.io.errors import InputError
from memref.io.files import BOM, read_text
from memref.io.pointer import Json, dig

_HOST = Path(__file__).resolve().with_name("host.py")
_SECONDS_TO_SAVE = 5.0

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
            raise UsageError(
                "name the implementation with exactly one of --target, --cmd and --import"
            )
        if self.import_ is not None and ":" not in self.import_:
            raise UsageError("--import takes MODULE:OBJECT, such as acme.conformance:Adapter")
        if self.root and not self.root.is_dir():
            raise UsageError("is not a folder (--root)", self.root)

    @property
    def arguments(self) -> list[str]:
        """The flags that name this target again."""
        flags = {"--target": self.target, "--cmd": self.cmd, "--import": self.import_}
        flags |= {"--python": self.python, "--root": str(self.root or "")}
        return self.mask([word for flag, value in flags.items() if value for word in (flag, value)])

    @cached_property
    def mask(self) -> Mask:
        """For whatever is recorded beside a session, such as the command line."""
        try:
            return _mask_of(self._manifest)
        except InputError:  # `prepared` says what is wrong with the manifest
            return Mask()

    @contextmanager
    def prepared(self, *, allow_reset: bool = False) -> Iterator[Connect]:
        """Sets the target up, gives a maker of connections, and clears up after them."""
        timeouts = {
            key: self._manifest[key]
            for key in ("start_timeout", "index_timeout")
            if key in self._manifest
        }
        terms = Terms(allow_reset, mask=self.mask, **timeouts)
        launch = Launch(grace=_SECONDS_TO_SAVE) if allow_reset else Launch()
        with ExitStack() as stack:
            if self.cmd is not None:
                connect = _piping(_split(self.cmd), launch)
            elif self.import_ is not None:
                connect = self._hosting(self.import_, launch)
            else:
                connect = self._from_manifest(launch, terms, stack)
            yield lambda: Service(connect(), terms)

    @cached_property
    def _manifest(self) -> Json:
        return {} if self.target is None else _read_manifest(_find_manifest(self.target))

    @property
    def _interpreter(self) -> str:
        # Not resolved: a virtual environment's interpreter is a link, and following it leaves the environment.
        return (
            str(Path(shutil.which(self.python) or self.python).absolute())
            if self.python
            else sys.executable
        )

    def _hosting(self, reference: str, launch: Launch) -> Connect:
        args = [
            self._interpreter,
            str(_HOST),
            reference,
            str(self.root.resolve()) if self.root else "",
            *map(str, bridges()),
        ]
        return _piping(args, launch)

    def _from_manifest(self, launch: Launch, terms: Terms, stack: ExitStack) -> Connect:
        manifest, folder = self._manifest, _find_manifest(str(self.target)).parent
        if "{root}" in repr(manifest) and self.root is None:
            raise UsageError(
                f"the target {self.target} needs --root: the folder where the tool is unpacked"
            )
        places = {
            "python": self._interpreter,
            "here": str(_find_manifest(str(self.target)).resolve().parent),
        }
        places["scratch"] = stack.enter_context(tempfile.TemporaryDirectory(prefix="memconform-"))
        places["root"] = str(self.root.resolve()) if self.root else ""

        def filled(texts: list[str]) -> list[str]:
            return [fill(text, places) for text in texts]

        for needed in filled(manifest.get("needs_files", [])):
            if not Path(needed).exists():
                raise UsageError(
                    self.mask(f"the target {self.target} needs {needed}, which does not exist")
                )
        env = {name: fill(value, places) for name, value in manifest.get("env", {}).items()}
        launch = replace(
            launch,
            env=env,
            cwd=folder / fill(manifest["cwd"], places) if "cwd" in manifest else None,
        )
        setup, teardown = ([*map(filled, manifest.get(key, []))] for key in ("setup", "teardown"))
        stack.enter_context(running(setup, teardown, launch, terms))
        if "import" in manifest:
            return self._hosting(fill(manifest["import"], places), launch)
        if "serve" in manifest:
            return _piping(filled(manifest["serve"]), launch)
        return lambda: CommandConnection(
            manifest, lambda text, values: fill(text, values | places), launch
        )


def _piping(args: list[str], launch: Launch) -> Connect:
    return lambda: PipeConnection(args, launch)


def _find_manifest(name: str) -> Path:
    if name in ready_made():
        return ready_made()[name]
    if not Path(name).is_file():
        raise UsageError(
            f"{name} is neither a manifest file nor one of the targets {', '.join(ready_made())}"
        )
    return Path(name)


def _read_manifest(path: Path) -> Json:
    try:
        manifest = tomllib.loads(read_text(path).removeprefix(BOM))
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"is not TOML: {error}", path) from None
    try:
        for operation in conforming(manifest, "manifest", path).get("operations", []):
            for signs in (operation.get("accepted", {}), operation.get("rejected", {})):
                re.compile(signs.get("pattern", ""))
    except InputError as error:
        raise UsageError(_mask_of(manifest)(error.cause), path, error.line) from None
    except re.error as error:
        raise UsageError(
            _mask_of(manifest)(f"has a faulty pattern, {error.pattern!r}: {error}"), path
        ) from None
    for name in manifest.get("mask", []):
        if (
            name not in manifest.get("env", {}) and name not in os.environ
        ):  # a misspelt name would hide nothing
            raise UsageError(f"masks the variable {name}, which is not set", path)
    return manifest


def _mask_of(manifest: Json) -> Mask:
    """The manifest may be faulty, since the message that says so must be masked too."""
    names = map(
        str,
        manifest["mask"] if isinstance(manifest.get("mask"), list) else [manifest.get("mask", "")],
    )
    return Mask(
        str(value)
        for name in names
        for value in (dig(manifest, ("env", name), ""), os.environ.get(name, ""))
    )


def _split(command: str) -> list[str]:
    try:
        words = (
            [word.strip('"') for word in shlex.split(command, posix=False)]
            if os.name == "nt"
            else shlex.split(command)
        )
    except ValueError as error:
        raise UsageError(f"--cmd cannot be split into words: {str(error).lower()}") from None
    if not words:
        raise UsageError("--cmd is empty")
    return words
