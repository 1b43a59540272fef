"""Runs the cases against a scratch copy of the reference. The judge, in this process, is never mutated."""

import compileall
import random
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from py_compile import PycInvalidationMode

from memconform.api import Format
from memconform.harness.child import Launch
from memconform.harness.connection import AdapterError
from memconform.harness.pipe import PipeConnection
from memconform.harness.runner import run_case
from memconform.harness.session import Session, SessionSettings
from memconform.model.case import Case
from memconform.registry import format_named
from memref.io.data import SPEC
from memref.io.pointer import Json
from tasks.mutation.mutants import Mutant

Line = tuple[str, int]

_SUBJECT = Path(__file__).with_name("subject.py")
_PATIENCE = 300.0  # the subject bounds its own CPU time, so this only ends a wait


class _Subject(PipeConnection):
    """The copy's process, and the lines that it says it has run."""

    def __init__(self, scratch: Path, *flags: str) -> None:
        places = dict.fromkeys(("HOME", "TMPDIR", "MEMREF_STORE"), tempfile.mkdtemp(dir=scratch))
        super().__init__(
            [sys.executable, "-BP", str(_SUBJECT), str(scratch), *flags], Launch(places, scratch)
        )
        self.lines: set[Line] = set()

    def ask(self, request: Json, timeout: float) -> Json:
        reply = super().ask(request, timeout)
        self.lines.update(map(tuple, reply.pop("lines")))
        return reply

    def session(self) -> "closing[Session]":
        """Its store is in the scratch folder, so the store cases may wipe it."""
        return closing(Session(self, SessionSettings(_PATIENCE, allow_reset=True)))


class Bench:
    """The cases' own folders must be under `scratch` too, since the copy can write nowhere else."""

    def __init__(self, package: Path, scratch: Path) -> None:
        self.scratch, self.copy = scratch, scratch / "reference" / "memref"
        shutil.copytree(package, self.copy, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copytree(SPEC, scratch / "spec")
        compileall.compile_dir(
            self.copy, quiet=1, invalidation_mode=PycInvalidationMode.CHECKED_HASH
        )
        self.skipped: set[str] = set()  # the cases that the reference does not claim
        self._cases: dict[str, Case] = {}
        self._run_by: dict[Line, set[str]] = defaultdict(set)
        self._run_once: set[Line] = set()  # on import, or to fill a cache
        self._uses: dict[str, set[str]] = defaultdict(
            set
        )  # by file, the formats whose requests run any of it

    def trace(self, format: Format) -> None:
        """Learn which lines each case runs, and make sure that the unchanged copy passes them all."""
        subject = _Subject(self.scratch, "--trace")
        with subject.session() as session:
            session.start()
            self._run_once |= subject.lines
            known: set[Line] = set()
            for case in format.cases:
                lines = self._lines_of(case, session, subject)
                if not lines <= known:
                    self._run_once |= lines - self._lines_of(case, session, subject)
                known |= lines
                self._cases[case.id] = case
                for line in lines:
                    self._run_by[line].add(case.id)
        for file, _ in known:
            self._uses[file].add(format.id)

    def cases_for(self, mutant: Mutant) -> list[Case]:
        """Those that run its statement. What runs only once may matter to any case of a format that uses the file."""
        lines = {(mutant.file, line) for line in mutant.statement}
        ids = self._running(lines)
        if lines & self._run_once:
            formats = self._uses[mutant.file] or self._neighbours(mutant.file)
            ids += self._running({line for line in self._run_by if line[0] == mutant.file})
            ids += _shuffled({id for id, case in self._cases.items() if case.format in formats})
        return [self._cases[id] for id in dict.fromkeys(ids)]

    def fate(self, mutant: Mutant) -> tuple[str, str | None]:
        """The first outcome that is not a pass, with its case. Or else `survived`, or `unreached`."""
        if not (cases := self.cases_for(mutant)):
            return "unreached", None
        with self._mutated(mutant), _Subject(self.scratch).session() as session:
            try:
                session.start()
            except AdapterError:
                return "error", "hello"
            for case in cases:
                if (outcome := run_case(case, format_named(case.format), session).outcome) not in (
                    "pass",
                    "skip",
                ):
                    return outcome, case.id
        return "survived", None

    def _lines_of(self, case: Case, session: Session, subject: _Subject) -> set[Line]:
        subject.lines = set()
        entry = run_case(case, format_named(case.format), session)
        if entry.outcome == "skip":
            self.skipped.add(case.id)
        elif entry.outcome != "pass":
            raise SystemExit(f"the unchanged reference does not pass {case.id}: {entry.message}")
        return subject.lines

    def _running(self, lines: set[Line]) -> list[str]:
        return _shuffled({id for line in lines for id in self._run_by.get(line, ())})

    def _neighbours(self, file: str) -> set[str]:
        """For a file of constants alone, the formats that use anything in its folder."""
        return {
            id
            for other, ids in self._uses.items()
            if Path(other).parent == Path(file).parent
            for id in ids
        }

    @contextmanager
    def _mutated(self, mutant: Mutant) -> Iterator[None]:
        file = self.copy / mutant.file
        original = file.read_bytes()
        file.write_text(mutant.source, "utf-8")
        try:
            yield
        finally:
            file.write_bytes(original)


def _shuffled(ids: set[str]) -> list[str]:
    """Neighbouring cases are alike, so a mixed order comes to the first failure sooner."""
    return random.Random(0).sample(sorted(ids), len(ids))
