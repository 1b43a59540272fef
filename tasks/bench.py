"""Times whole processes beside their peers: the median wall time, and the peak memory of the largest process."""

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

from memconform.results import result_file
from tasks import workloads
from tasks.implementations import MEMCONFORM, add_roots, install

MEMREF = [sys.executable, "-m", "memref"]

Command = list[str | Path]
Roots = dict[str, Path]


@dataclass(frozen=True)
class Measure:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def measure(repeats: int, *commands: Command) -> list[Measure]:
    """The commands take turns, so that a slow minute of the machine costs them all alike."""
    os.sync()  # or the first runs would compete with the writing of their own input
    rounds = [[_once(command) for command in commands] for _ in range(repeats)]
    return [
        Measure(statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs))
        for runs in zip(*rounds, strict=True)
    ]


def _once(command: Command) -> Measure:
    """A command that fails has not done the work, so it stops the benchmark."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(map(str, command))} exited with {process.returncode}")
    return Measure(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def _mif(folder: Path, size: int, roots: Roots) -> tuple[Command, Command | None]:
    bundle, root = workloads.mif_bundle(folder, size), roots.get("mif-scripts")
    peer: Command | None = (
        [sys.executable, root / "scripts" / "okf_validate.py", bundle] if root else None
    )
    return [*MEMCONFORM, "check", bundle], peer


def _mif_v2(folder: Path, size: int, roots: Roots) -> tuple[Command, Command | None]:
    file = workloads.mif_v2_document(folder, size)
    return [*MEMCONFORM, "check", file], [install("mif-tools").with_name("mif"), "validate", file]


def _ombre(folder: Path, size: int, roots: Roots) -> tuple[Command, Command | None]:
    workloads.ombre_folder(folder, size)
    peer = install("memlink").with_name("memlink")
    return [*MEMCONFORM, "check", folder], [peer, "validate", "--level", "semantic", "-s", folder]


def _why(folder: Path, size: int, roots: Roots) -> tuple[Command, Command | None]:
    pack, tip, root = folder / "chain.laplaspack", f"Step {size}", roots.get("laplaspack-tools")
    build: Command = [*MEMREF, "laplaspack", "build", workloads.lmd_chain(folder, size), "-o", pack]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    peer: Command | None = (
        [sys.executable, root / "laplaspack_reader.py", pack, "--why", tip] if root else None
    )
    return [*MEMREF, "laplaspack", "why", pack, tip, "--depth", str(size)], peer


WORKLOADS: dict[str, tuple[Callable[[Path, int, Roots], tuple[Command, Command | None]], int]] = {
    "MIF 1.x bundle, files": (_mif, 2_000),
    "MIF v2 document, memories": (_mif_v2, 20_000),
    "Ombre folder, files": (_ombre, 10_000),
    "why-walk, entities": (_why, 3_000),
}


def _prepared(name: str, folder: Path, size: int, roots: Roots) -> tuple[Command, Command | None]:
    """Made in another process: a child's peak memory starts from its parent's, so this one must stay small."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(WORKLOADS[name][0], folder, size, roots).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_roots(parser)
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    roots, repeats = dict(arguments.root), arguments.repeats
    print(
        "| Workload | Ours | Peer | Faster by | Ours at ten times the size |\n|---|---|---|---|---|"
    )
    for name, (_, size) in WORKLOADS.items():
        with tempfile.TemporaryDirectory() as scratch:
            command, peer = _prepared(name, Path(scratch, "small"), size, roots)
            tenfold, _ = _prepared(name, Path(scratch, "large"), size * 10, roots)
            ours, large, *peers = measure(repeats, command, tenfold, *[peer] if peer else [])
        theirs = peers[0] if peers else None
        ratio = f"{theirs.seconds / ours.seconds:.1f}x" if theirs else "-"
        growth = f"{large} ({large.seconds / ours.seconds:.1f}x the time)"
        print(
            f"| {name}: {size:,} | {ours} | {theirs or 'needs --root'} | {ratio} | {growth} |",
            flush=True,
        )
    with tempfile.TemporaryDirectory() as scratch:
        file = next(workloads.mif_bundle(Path(scratch, "one"), 1).rglob("*.md"))
        print(
            f"\n`check` on one small file: {measure(repeats * 3, [*MEMCONFORM, 'check', file])[0]}"
        )
        huge, _ = _prepared("MIF 1.x bundle, files", Path(scratch, "huge"), 100_000, {})
        print(f"A MIF 1.x bundle of 100,000 files: {measure(1, huge)[0]}")
    with tempfile.TemporaryDirectory() as scratch:
        result = Path(scratch, "result.json")
        (whole,) = measure(
            repeats,
            [*MEMCONFORM, "run", "--target", "reference", "--allow-reset", "--json", result],
        )
        cases = result_file.to_data(result_file.read(result))["results"]
        print(f"The whole suite against the reference, {len(cases):,} cases: {whole}")
    print(f"Harness time for a case: {_harness_milliseconds():.2f} ms")


def _harness_milliseconds() -> float:
    """The time that running the cases takes, less the time spent inside the reference."""
    from memconform.api.faults import Handler
    from memconform.harness.reference import reference_session
    from memconform.harness.runner import run_case
    from memconform.registry import all_formats
    from memref.io.pointer import Json

    inside = 0.0

    def timed(request: Json, reference: Handler) -> Json:
        nonlocal inside
        start = time.perf_counter()
        reply = reference(request)
        inside += time.perf_counter() - start
        return reply

    session, cases = (
        reference_session(timed),
        [(case, one) for one in all_formats().values() for case in one.cases],
    )
    start = time.perf_counter()
    for case, format in cases:
        run_case(case, format, session)
    return (time.perf_counter() - start - inside) * 1000 / len(cases)


if __name__ == "__main__":
    main()
