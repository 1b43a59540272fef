"""An implementation under test, as the user names it, and how to connect to it."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

from memconform.errors import UsageError
from memconform.harness import command_line, signals
from memconform.harness.child import Launch
from memconform.harness.commands import CommandConnection
from memconform.harness.connection import Connection
from memconform.harness.manifest import Manifest, fill, find_manifest, read_manifest
from memconform.harness.masking import Mask
from memconform.harness.pipe import PipeConnection
from memconform.harness.ready_made import bridges
from memconform.harness.service import Service
from memconform.harness.session import DEFAULT_TIMEOUT, Session, SessionSettings
from memref.frontends.shelf import SCRATCH_VARIABLE
from memref.io.errors import InputError
from memref.serve import STAND_IN_VARIABLE

_HOST = Path(__file__).resolve().with_name("host.py")
_SECONDS_TO_SAVE = 5.0  # for a target that holds data, when it is restarted

Connect = Callable[[], Connection]


@dataclass(frozen=True)
class Target:
    """The values of the flags that name an implementation."""

    target: str | None = None
    cmd: str | None = field(default=None, repr=False)  # it may hold secrets
    import_: str | None = None
    python: str | None = None
    root: Path | None = None

    def __post_init__(self) -> None:
        given = [value for value in (self.target, self.cmd, self.import_) if value is not None]
        if len(given) != 1:
            flags = "--target, --cmd and --import"
            raise UsageError(f"name the implementation with exactly one of {flags}")
        if self.import_ is not None and ":" not in self.import_:
            raise UsageError("--import takes MODULE:OBJECT, such as acme.conformance:Adapter")
        if self.root and not self.root.is_dir():
            raise UsageError("is not a folder (--root)", self.root)

    # What may be shown of it

    @property
    def name(self) -> str:
        """What to call it until it has said hello."""
        if self.cmd is not None:
            return self._redacted.shown
        return self.mask.in_name(self.target or self.import_ or "")

    @property
    def arguments(self) -> list[str]:
        """The flags that name it again."""
        flags = {
            "--target": self.target,
            "--cmd": self.cmd,
            "--import": self.import_,
            "--python": self.python,
            "--root": self.root,
        }
        words = []
        for flag, value in flags.items():
            if value:
                words += [flag, str(value)]
        return self.recorded(words)

    def recorded(self, words: Sequence[str]) -> list[str]:
        """A command line of ours, without this target's secrets."""
        if self.cmd is None:
            return [self.mask.in_name(word) for word in words]
        # The value may be joined to its flag, and `interop` takes a name in front of it.
        value = re.compile(rf"((?:--cmd=)?(?:[\w.-]+=)?){re.escape(self.cmd)}")
        shown = []
        for word in words:
            match = value.fullmatch(word)
            shown.append(match[1] + self._redacted.shown if match else word)
        return shown

    @cached_property
    def mask(self) -> Mask:
        """Hides its secrets in what it says."""
        if self.cmd is not None:
            return Mask(self._redacted.secrets)
        try:
            return self._manifest.mask if self._manifest else Mask()
        except InputError:  # `prepared` says what is wrong with the manifest
            return Mask()

    @cached_property
    def _redacted(self) -> command_line.Redacted:
        return command_line.redact(self.cmd or "")

    # How to run it

    @property
    def is_isolated(self) -> bool:
        """Whether its manifest says that copies of it share no data."""
        return self._manifest is not None and self._manifest.is_isolated

    @property
    def input_files(self) -> list[Path]:
        """The files that it is known to be made of, which no output may replace."""
        try:
            paths = self._possible_paths()
        except InputError:  # `prepared` says what is wrong with the command or the manifest
            paths = [self.target or ""]
        # Unlike pathlib, os.path does not raise on a word that is too long for a file's name.
        return [Path(path) for path in paths if os.path.isfile(path)]  # noqa: PTH113

    @property
    def own_file(self) -> str | None:
        """Its manifest or its adapter, if that is one of the files in the working folder."""
        for path in self.input_files:
            real = path.resolve()
            is_interpreter = path.name.lower().startswith("python") and path.suffix != ".py"
            if real.is_relative_to(Path.cwd()) and not is_interpreter:
                return self.mask.in_name(real.relative_to(Path.cwd()).as_posix())
        return None

    def _possible_paths(self) -> list[str]:
        words = [self._interpreter]
        reference = self.import_
        if self.cmd is not None:
            words += command_line.split(self.cmd)
        if self._manifest:
            places = self._places(self._manifest)
            words.append(str(self._manifest.path))
            for text in self._manifest.words():
                word = fill(text, places)
                words += [word, str(self._manifest.path.parent / word)]  # `cwd` is often "."
            reference = fill(self._manifest.import_ or "", places)
        if reference:
            module = reference.rpartition(":")[0]
            file = module if module.endswith(".py") else module.replace(".", "/") + ".py"
            words += [file, str(Path(self._root, file))]
        return words

    @contextmanager
    def prepared(
        self, timeout: float = DEFAULT_TIMEOUT, *, allow_reset: bool = False
    ) -> Iterator[Callable[[], Session]]:
        """Sets the target up, and gives a function that makes a session with it.

        However the block ends, the sessions are closed, the tear-down runs and the scratch folder
        is deleted, in that order. No signal cuts that short.
        """
        cleanup = ExitStack()
        with signals.interruptible_once():
            try:
                yield self._prepare(SessionSettings(timeout, allow_reset, mask=self.mask), cleanup)
            finally:
                with signals.uninterruptible():
                    cleanup.close()

    def _prepare(self, settings: SessionSettings, cleanup: ExitStack) -> Callable[[], Session]:
        temporary = tempfile.TemporaryDirectory(prefix="memconform-", ignore_cleanup_errors=True)
        folder = Path(cleanup.enter_context(temporary))
        settings = replace(settings, stand_in_trace=folder / "stand-in")
        launch = Launch(
            {STAND_IN_VARIABLE: str(settings.stand_in_trace), SCRATCH_VARIABLE: str(folder)}
        )
        if settings.allow_reset:
            launch = replace(launch, seconds_to_exit=_SECONDS_TO_SAVE)

        manifest = self._manifest
        if manifest:
            settings = replace(
                settings, start_timeout=manifest.start_timeout, index_timeout=manifest.index_timeout
            )
        connect = self._way_to_connect(folder, launch, cleanup)

        def new_session() -> Session:
            session = Session(connect(), settings)
            cleanup.callback(session.close)
            return session

        return new_session

    def _way_to_connect(self, folder: Path, launch: Launch, cleanup: ExitStack) -> Connect:
        manifest = self._manifest
        if manifest and manifest.is_isolated:  # each copy has its own set-up and scratch folder
            return lambda: self._set_up(manifest, folder, launch, cleanup)()
        if manifest:
            return self._set_up(manifest, folder, launch, cleanup)
        if self.import_ is not None:
            return partial(PipeConnection, self._host_command(self.import_), launch)
        return partial(PipeConnection, command_line.split(self.cmd or ""), launch)

    def _set_up(
        self, manifest: Manifest, folder: Path, launch: Launch, cleanup: ExitStack
    ) -> Connect:
        # 1. Find the values of the placeholders, and what the manifest needs.
        if manifest.needs_root and self.root is None:
            meaning = "the folder where the tool is unpacked"
            raise UsageError(f"the target {self.name} needs --root: {meaning}")
        scratch = tempfile.mkdtemp(prefix="scratch-", dir=folder)
        places = {**self._places(manifest), "scratch": scratch}

        def filled(texts: list[str]) -> list[str]:
            return [fill(text, places) for text in texts]

        for needed in filled(manifest.needs_files):
            if not Path(needed).exists():
                cause = f"the target {self.name} needs {needed}, which does not exist"
                raise UsageError(self.mask(cause))

        # 2. Say where its processes run.
        env = {name: fill(value, places) for name, value in manifest.env.items()}
        launch = replace(launch, env=env | launch.env)
        if manifest.cwd is not None:
            launch = replace(launch, cwd=manifest.path.parent / fill(manifest.cwd, places))

        # 3. Start its service. The tear-down is also due after a set-up that got part of the way.
        service = Service(launch, self.mask, manifest.start_timeout)
        cleanup.callback(service.tear_down, [filled(args) for args in manifest.teardown])
        service.set_up([filled(args) for args in manifest.setup])

        # 4. Choose the way to connect.
        if manifest.import_ is not None:
            args = self._host_command(fill(manifest.import_, places))
            return partial(PipeConnection, args, launch)
        if manifest.serve is not None:
            return partial(PipeConnection, filled(manifest.serve), launch)
        return partial(CommandConnection, manifest, places, launch)

    def _places(self, manifest: Manifest) -> dict[str, str]:
        """The values of the placeholders that are known before the run."""
        here = manifest.path.resolve().parent
        return {"python": self._interpreter, "root": self._root, "here": str(here)}

    def _host_command(self, reference: str) -> list[str]:
        return [self._interpreter, str(_HOST), reference, self._root, *map(str, bridges())]

    @cached_property
    def _manifest(self) -> Manifest | None:
        return None if self.target is None else read_manifest(find_manifest(self.target))

    @property
    def _root(self) -> str:
        return str(self.root.resolve()) if self.root else ""

    @property
    def _interpreter(self) -> str:
        if not self.python:
            return sys.executable
        # Not resolved: a virtual environment's interpreter is a link that leads out of it.
        return str(Path(shutil.which(self.python) or self.python).absolute())
