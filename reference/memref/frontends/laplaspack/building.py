"""A build as the command line and the adapter do it: check the source, then write the pack."""

from pathlib import Path

from memref.formats.laplaspack import store, writer
from memref.formats.laplaspack.tables import shard_id
from memref.io.errors import InputError
from memref.io.files import walk
from memref.io.output import Writer
from memref.rules.findings import Finding, Report
from memref.rules.laplaspack import source as source_rules


def build(
    paths: list[Path],
    output: Path,
    *,
    name: str | None = None,
    owner: str = "",
    allow_dangling: bool = False,
    overwrite: bool = False,
) -> list[Finding]:
    """Each file becomes a shard. Returns the warnings on the source."""
    files = writer.shard_files(paths)
    destination = Writer(inputs=list(files.values()), overwrite=overwrite)
    destination.require_allowed(output)
    source = writer.read_source(files)

    reports = [Report("laplaspack", str(files[shard_id(shard.row)])) for shard in source.shards]
    source_rules.check(source, reports)
    warnings = []
    for report in reports:
        warnings += report.findings

    # No text is invalid LMD, but a writer may refuse these (§8, E23).
    refused = {"laplaspack/identity/is-unambiguous"}
    if not allow_dangling:
        refused.add("laplaspack/source/refs-resolve")
    for finding in warnings:
        if finding.requirement in refused:
            raise InputError(finding.message, finding.path, finding.line)

    first_id = next(iter(files))
    store.write(writer.contents_of(source, name or Path(first_id).stem, owner), output, destination)
    return warnings


def passed_over(paths: list[Path], output: Path) -> list[Path]:
    """The files in the source's folders that became no shard."""
    used = {*writer.shard_files(paths).values()}
    found = []
    for folder in filter(Path.is_dir, paths):
        for file in walk(folder):
            if file not in used and file.resolve() != output.resolve():
                found.append(file)
    return found
