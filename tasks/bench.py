"""Times whole processes beside their peers: the median wall time, and the peak memory."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from memconform.model.result import RunResult
from memconform.results import result_file
from memref.io.pointer import Json
from tasks import workloads
from tasks.implementations import MEMCONFORM, add_roots, install

MEMREF = [sys.executable, "-m", "memref"]

Command = list[str | Path]
Roots = dict[str, Path]

_BYTES_IN_A_UNIT_OF_RSS = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Measure:
    seconds: float
    megabytes: float  # of the largest process

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


@dataclass(frozen=True)
class Commands:
    """Two commands that do the same work. The peer's is None when it was not given with --root."""

    ours: Command
    peer: Command | None


Prepare = Callable[[Path, int, Roots], Commands]  # writes an input of some size into a folder


@dataclass(frozen=True)
class Workload:
    name: str
    size: int
    prepare: Prepare


def measure(repeats: int, *commands: Command) -> list[Measure]:
    """The commands take turns, so that a slow minute of the machine costs them all alike."""
    os.sync()  # or the first runs would compete with the writing of their own input
    runs_by_command: list[list[Measure]] = [[] for _ in commands]
    for _ in range(repeats):
        for command, runs in zip(commands, runs_by_command, strict=True):
            runs.append(_measure_once(command))
    measures = []
    for runs in runs_by_command:
        seconds = statistics.median(run.seconds for run in runs)
        measures.append(Measure(seconds, max(run.megabytes for run in runs)))
    return measures


def _measure_once(command: Command) -> Measure:
    """A command that fails has not done the work, so it stops the benchmark."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(map(str, command))} exited with {process.returncode}")
    return Measure(seconds, usage.ru_maxrss * _BYTES_IN_A_UNIT_OF_RSS / 1e6)


# The workloads


def _mif(folder: Path, size: int, roots: Roots) -> Commands:
    bundle = workloads.mif_bundle(folder, size)
    peer: Command | None = None
    if "mif-scripts" in roots:
        peer = [sys.executable, roots["mif-scripts"] / "scripts" / "okf_validate.py", bundle]
    return Commands([*MEMCONFORM, "check", bundle], peer)


def _mif_v2(folder: Path, size: int, roots: Roots) -> Commands:
    file = workloads.mif_v2_document(folder, size)
    program = install("mif-tools").with_name("mif")
    return Commands([*MEMCONFORM, "check", file], [program, "validate", file])


def _ombre(folder: Path, size: int, roots: Roots) -> Commands:
    workloads.ombre_folder(folder, size)
    program = install("memlink").with_name("memlink")
    peer: Command = [program, "validate", "--level", "semantic", "-s", folder]
    return Commands([*MEMCONFORM, "check", folder], peer)


def _okf(folder: Path, size: int, roots: Roots) -> Commands:
    workloads.okf_bundle(folder, size)
    program = install("okf-parser").with_name("okf-parser")
    return Commands([*MEMCONFORM, "check", folder], [program, "check", folder])


def _mif_v2_beside_typescript(folder: Path, size: int, roots: Roots) -> Commands:
    file = workloads.mif_v2_document(folder, size)
    peer: Command | None = None
    if "mif-tools-js" in roots:
        peer = ["node", roots["mif-tools-js"] / "dist" / "cli.js", "validate", file]
    return Commands([*MEMCONFORM, "check", file], peer)


def _why(folder: Path, size: int, roots: Roots) -> Commands:
    source = workloads.lmd_chain(folder, size)
    pack = folder / "chain.laplaspack"
    build: Command = [*MEMREF, "laplaspack", "build", source, "-o", pack]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    last_step = f"Step {size}"
    peer: Command | None = None
    if "laplaspack-tools" in roots:
        reader = roots["laplaspack-tools"] / "laplaspack_reader.py"
        peer = [sys.executable, reader, pack, "--why", last_step]
    return Commands([*MEMREF, "laplaspack", "why", pack, last_step, "--depth", str(size)], peer)


WORKLOADS = [
    Workload("MIF 1.x bundle, files", 2_000, _mif),
    Workload("MIF v2 document, memories", 20_000, _mif_v2),
    Workload("MIF v2 document beside the TypeScript twin", 20_000, _mif_v2_beside_typescript),
    Workload("Ombre folder, files", 10_000, _ombre),
    Workload("OKF bundle, files", 20_000, _okf),
    Workload("why-walk, entities", 3_000, _why),
]


def _prepare_elsewhere(prepare: Prepare, folder: Path, size: int, roots: Roots) -> Commands:
    """A child's peak memory starts from its parent's, so this process must stay small."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(prepare, folder, size, roots).result()


# The figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_roots(parser)
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()

    print("| Workload | Ours | Peer | Faster by | Ours at ten times the size |")
    print("|---|---|---|---|---|")
    for workload in WORKLOADS:
        cells = _table_row(workload, dict(arguments.root), arguments.repeats)
        print(f"| {' | '.join(cells)} |", flush=True)
    print()
    _print_smallest_and_largest_check(arguments.repeats)
    _print_whole_suite()
    print(f"Harness time for a case: {_harness_milliseconds():.2f} ms")


def _table_row(workload: Workload, roots: Roots, repeats: int) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        size = workload.size
        small = _prepare_elsewhere(workload.prepare, Path(scratch, "small"), size, roots)
        large = _prepare_elsewhere(workload.prepare, Path(scratch, "large"), size * 10, roots)
        # Ten times the size is timed once. It takes long, and only shows the shape of the growth.
        (tenfold,) = measure(1, large.ours)
        if small.peer:
            ours, peer = measure(repeats, small.ours, small.peer)
            comparison = [str(peer), f"{peer.seconds / ours.seconds:.2f}x"]
        else:
            (ours,) = measure(repeats, small.ours)
            comparison = ["needs --root", "-"]
    growth = f"{tenfold} ({tenfold.seconds / ours.seconds:.1f}x the time)"
    return [f"{workload.name}: {size:,}", str(ours), *comparison, growth]


def _print_smallest_and_largest_check(repeats: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        bundle = workloads.mif_bundle(Path(scratch, "one"), 1)
        (file,) = bundle.rglob("*.md")
        (smallest,) = measure(repeats * 3, [*MEMCONFORM, "check", file])
        print(f"`check` on one small file: {smallest}")
        huge = _prepare_elsewhere(_mif, Path(scratch, "huge"), 100_000, {})
        (largest,) = measure(1, huge.ours)
        print(f"A MIF 1.x bundle of 100,000 files: {largest}")


def _print_whole_suite() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "result.json")
        arguments = ["--target", "reference", "--allow-reset", "--json", str(file)]
        (whole,) = measure(1, [*MEMCONFORM, "run", *arguments])
        result = result_file.read(file)
    assert isinstance(result, RunResult)
    print(f"The whole suite against the reference, {len(result.cases):,} cases: {whole}")


def _harness_milliseconds() -> float:
    """The time that running a case takes, less the time spent inside the reference."""
    # Imported only now, so that this process was small while it measured the others.
    from memconform.api.faults import Handler
    from memconform.harness.reference import reference_session
    from memconform.harness.runner import run_case
    from memconform.registry import all_formats

    seconds_inside = 0.0

    def timed(request: Json, reference: Handler) -> Json:
        nonlocal seconds_inside
        start = time.perf_counter()
        reply = reference(request)
        seconds_inside += time.perf_counter() - start
        return reply

    session = reference_session(timed)
    formats = all_formats().values()
    number_of_cases = sum(len(format.cases) for format in formats)  # loads them too
    start = time.perf_counter()
    for format in formats:
        for case in format.cases:
            run_case(case, format, session)
    seconds = time.perf_counter() - start - seconds_inside
    return seconds * 1000 / number_of_cases


if __name__ == "__main__":
    main()
