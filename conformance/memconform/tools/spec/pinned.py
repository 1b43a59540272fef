"""What we keep of a pinned spec's text: fingerprints in their order, and never the words.

In `spec/FORMAT/`, `outline.json` has the statements of each file, and `informative.yaml` has those
that only look like rules.
"""

from collections.abc import Container
from dataclasses import dataclass
from itertools import groupby

from memconform.catalogue.schemas import conforming, read_yaml
from memconform.catalogue.spec import Spec
from memconform.tools.spec.normative import normative
from memconform.tools.spec.statements import Statement, fingerprint, statements
from memref.io import strict_json

OUTLINE_FILE = "outline.json"


@dataclass(frozen=True)
class OutlineEntry:
    """What is kept of one statement."""

    fingerprint: str
    section: str  # the start of its heading's fingerprint

    @classmethod
    def of(cls, statement: Statement) -> "OutlineEntry":
        return cls(statement.fingerprint, fingerprint(statement.section)[:4])

    def __str__(self) -> str:
        """As it stands in `outline.json`."""
        return f"{self.fingerprint} {self.section}"


def outline(spec: Spec) -> dict[str, list[OutlineEntry]]:
    """The statements of each file, by its path in the upstream repository."""
    path = spec.folder / OUTLINE_FILE
    if not path.exists():
        return {}
    files = {}
    for name, entries in conforming(strict_json.read(path).data, "outline", path)["files"].items():
        files[name] = [OutlineEntry(*entry.split()) for entry in entries]
    return files


def informative(spec: Spec) -> set[str]:
    """The fingerprints of the statements that only look like rules."""
    path = spec.folder / "informative.yaml"
    fingerprints: set[str] = set()
    if path.exists():
        for group in read_yaml(path, "informative")["statements"]:
            fingerprints.update(group["fingerprints"])
    return fingerprints


def requirements_by_fingerprint(spec: Spec) -> dict[str, list[str]]:
    """For each statement, the ids of the requirements that rest on it."""
    found: dict[str, list[str]] = {}
    for requirement in spec.requirements.values():
        for source in requirement.fingerprints:
            found.setdefault(source, []).append(requirement.id)
    return found


def tracked(markdown: str, catalogued: Container[str]) -> list[Statement]:
    """The normative statements, and those that a requirement rests on.

    Where these make up most of a list or a table, the rest of it is tracked too.
    """
    rules = set(normative(markdown))
    found = []
    for (kind, _), group in groupby(statements(markdown), lambda one: (one.kind, one.section)):
        members = list(group)
        chosen = {one for one in members if one in rules or one.fingerprint in catalogued}
        entries = members[1:] if kind == "row" else members  # a table's header is no entry
        if kind in ("item", "row") and len(chosen) > len(entries) / 2:
            chosen.update(entries)
        found += [one for one in members if one in chosen]
    return found
