"""Rules across the files of a vault: identity, and where links lead."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from memref.formats.mif import storage
from memref.formats.mif.body import Link
from memref.formats.mif.legacy.meaning import meaning
from memref.formats.mif.links import handle, handles
from memref.io.errors import InputError
from memref.io.files import walk
from memref.io.pointer import Json, objects
from memref.rules.findings import Finding, Report
from memref.rules.mif.bundle import fold
from memref.rules.mif.references import Reference


@dataclass(slots=True)
class Unit:
    """As much of a memory as these rules need."""

    file: Path
    names: Json  # its id, title and aliases
    id_line: int
    level: str  # the highest whose features it uses
    links: list[Link]
    reference: Reference | None


def findings(format: str, units: list[Unit], root: Path) -> Iterator[Finding]:
    known = {
        *handles({unit.file.as_posix(): unit.names for unit in units}),
        *(handle(one.name) for one in walk(root)),
    }
    holders: dict[str, list[Unit]] = {}
    for unit in units:
        report = Report(format, str(unit.file))
        if isinstance(id := unit.names["id"], str):
            earlier = holders.setdefault(fold(id), [])
            if earlier:
                _check_identity(unit, earlier, root, report)
            earlier.append(unit)
        for link in unit.links:
            if handle(link.target) not in known:
                report.note(
                    "vault/links-resolve",
                    "no note answers to this link",
                    found=link.target,
                    line=link.line,
                )
        yield from report.findings


def _check_identity(unit: Unit, earlier: list[Unit], root: Path, report: Report) -> None:
    peer = next(
        (one for one in earlier if storage.is_json(one.file) == storage.is_json(unit.file)), None
    )
    other = peer or earlier[0]
    name, same, line = (
        other.file.relative_to(root).as_posix(),
        _same_memory(unit, other),
        unit.id_line,
    )
    if peer and same:
        report.warn("vault/no-copies", f"this is a copy of {name}", line=line)
    elif peer:
        report.error(
            "vault/ids-are-unique", f"a different memory, {name}, has the same id", line=line
        )
    elif not same:
        report.warn(
            "vault/forms-agree",
            f"this differs from its other form, {name}; convert one again",
            line=line,
        )


def _same_memory(one: Unit, other: Unit) -> bool:
    try:
        first, second = (meaning(storage.load(unit.file, "0.1")) for unit in (one, other))
    except InputError:
        return False
    for _, edge in objects(first.get("relationships")) + objects(second.get("relationships")):
        for key in ("strength", "metadata"):  # Markdown has no place for them (E17)
            edge.pop(key, None)
    return first == second
