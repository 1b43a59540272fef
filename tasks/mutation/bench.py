"""Runs the cases against a scratch copy of the reference. The judge is never mutated."""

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

Line = tuple[str, int]  # a file of the reference, and a line number

_SUBJECT = Path(__file__).with_name("subject.py")
# The subject bounds its own CPU time, so the time-out only ends a wait. Its store is in the
# scratch folder, so the store cases may wipe it.
_SETTINGS = SessionSettings(timeout=300.0, allow_reset=True)


class _Subject(PipeConnection):
    """The copy's process, and the lines that it says it has run."""

    def __init__(self, scratch: Path, *flags: str) -> None:
        home = tempfile.mkdtemp(dir=scratch)
        environment = {"HOME": home, "TMPDIR": home, "MEMREF_STORE": home}
        command = [sys.executable, "-BP", str(_SUBJECT), str(scratch), *flags]
        super().__init__(command, Launch(environment, scratch))
        self.lines: set[Line] = set()

    def ask(self, request: Json, timeout: float) -> Json:
        reply = super().ask(request, timeout)
        self.lines.update(map(tuple, reply.pop("lines")))
        return reply


class Bench:
    """The copy can write only under `scratch`, so the cases' own folders must be there too."""

    def __init__(self, package: Path, scratch: Path) -> None:
        self._scratch = scratch
        self._copy = scratch / "reference" / "memref"
        shutil.copytree(package, self._copy, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copytree(SPEC, scratch / "spec")
        # By hash, since a mutant may have the size and the time of the file that it replaces.
        by_hash = PycInvalidationMode.CHECKED_HASH
        compileall.compile_dir(self._copy, quiet=1, invalidation_mode=by_hash)

        self.skipped: set[str] = set()  # the cases that the reference does not claim
        self._cases: dict[str, Case] = {}
        self._cases_by_line: dict[Line, set[str]] = defaultdict(set)
        self._formats_by_file: dict[str, set[str]] = defaultdict(set)
        self._run_only_once: set[Line] = set()  # on import, or to fill a cache

    def trace(self, format: Format) -> None:
        """Learn which lines each case runs, and make sure that the unchanged copy passes it."""
        subject = _Subject(self._scratch, "--trace")
        seen: set[Line] = set()
        with closing(Session(subject, _SETTINGS)) as session:
            session.start()
            self._run_only_once |= subject.lines
            for case in format.cases:
                lines = self._lines_run_by(case, session, subject)
                if not lines <= seen:
                    lines_run_again = self._lines_run_by(case, session, subject)
                    self._run_only_once |= lines - lines_run_again
                seen |= lines
                self._cases[case.id] = case
                for line in lines:
                    self._cases_by_line[line].add(case.id)
        for file, _ in seen:
            self._formats_by_file[file].add(format.id)

    def fate(self, mutant: Mutant) -> tuple[str, str | None]:
        """The first outcome that is not a pass, with its case. Or else survived, or unreached."""
        cases = self._cases_for(mutant)
        if not cases:
            return "unreached", None
        with self._mutated(mutant), closing(Session(_Subject(self._scratch), _SETTINGS)) as session:
            try:
                session.start()
            except AdapterError:
                return "error", "hello"
            for case in cases:
                outcome = run_case(case, format_named(case.format), session).outcome
                if outcome not in ("pass", "skip"):
                    return outcome, case.id
        return "survived", None

    def _lines_run_by(self, case: Case, session: Session, subject: _Subject) -> set[Line]:
        subject.lines = set()
        result = run_case(case, format_named(case.format), session)
        if result.outcome == "skip":
            self.skipped.add(case.id)
        elif result.outcome != "pass":
            raise SystemExit(f"the unchanged reference does not pass {case.id}: {result.message}")
        return subject.lines

    def _cases_for(self, mutant: Mutant) -> list[Case]:
        """The cases that may notice a mutant, the likeliest first."""
        lines = {(mutant.file, number) for number in mutant.statement}
        ids = self._cases_running(lines)
        # What runs only once may matter to any case of a format that uses the file.
        if lines & self._run_only_once:
            whole_file = {line for line in self._cases_by_line if line[0] == mutant.file}
            ids += self._cases_running(whole_file)
            formats = self._formats_using(mutant.file)
            ids += _shuffled({case.id for case in self._cases.values() if case.format in formats})
        return [self._cases[id] for id in dict.fromkeys(ids)]

    def _cases_running(self, lines: set[Line]) -> list[str]:
        ids: set[str] = set()
        for line in lines:
            ids.update(self._cases_by_line.get(line, ()))
        return _shuffled(ids)

    def _formats_using(self, file: str) -> set[str]:
        """No request runs a file of constants alone, so that goes by the rest of its folder."""
        if file in self._formats_by_file:
            return self._formats_by_file[file]
        formats: set[str] = set()
        for other, ids in self._formats_by_file.items():
            if Path(other).parent == Path(file).parent:
                formats |= ids
        return formats

    @contextmanager
    def _mutated(self, mutant: Mutant) -> Iterator[None]:
        file = self._copy / mutant.file
        original = file.read_bytes()
        file.write_text(mutant.source, "utf-8")
        try:
            yield
        finally:
            file.write_bytes(original)


def _shuffled(ids: set[str]) -> list[str]:
    """Neighbouring cases are alike, so a mixed order comes to the first failure sooner."""
    return random.Random(0).sample(sorted(ids), len(ids))
