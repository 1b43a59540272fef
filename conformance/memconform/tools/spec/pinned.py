"""What we keep of a pinned spec's text: fingerprints, in their order, and never the words.

In `spec/FORMAT`, `outline.json` has each file's statements, and `informative.yaml` those that only look like rules.
"""

from collections import defaultdict
from collections.abc import Container
from itertools import groupby
from typing import NamedTuple

from memconform.catalogue.schemas import conforming, read_yaml
from memconform.catalogue.spec import Spec
from memconform.tools.spec.normative import normative
from memconform.tools.spec.statements import Statement, fingerprint, statements
from memref.io import strict_json

OUTLINE_FILE = "outline.json"


class Mark(NamedTuple):
    fingerprint: str
    section: str  # the start of its heading's fingerprint

    @classmethod
    def of(cls, statement: Statement) -> "Mark":
        return cls(statement.fingerprint, fingerprint(statement.section)[:4])


def outline(spec: Spec) -> dict[str, list[Mark]]:
    """By each file's path in the upstream repository."""
    path = spec.folder / OUTLINE_FILE
    files = (
        conforming(strict_json.read(path).data, "outline", path)["files"] if path.exists() else {}
    )
    return {name: [Mark(*mark.split()) for mark in marks] for name, marks in files.items()}


def informative(spec: Spec) -> set[str]:
    path = spec.folder / "informative.yaml"
    groups = read_yaml(path, "informative")["statements"] if path.exists() else []
    return {one for group in groups for one in group["fingerprints"]}


def requirements_by_fingerprint(spec: Spec) -> dict[str, list[str]]:
    found = defaultdict(list)
    for requirement in spec.requirements.values():
        for one in requirement.fingerprints:
            found[one].append(requirement.id)
    return dict(found)


def tracked(markdown: str, catalogued: Container[str]) -> list[Statement]:
    """The normative statements, any that a requirement rests on, and the rest of a list or table full of such."""
    rules, found = set(normative(markdown)), list[Statement]()
    for (kind, _), grouped in groupby(statements(markdown), lambda one: (one.kind, one.section)):
        members = list(grouped)
        own = [one for one in members if one in rules or one.fingerprint in catalogued]
        peers = members[kind == "row" :]  # without a table's header
        is_full = kind in ("item", "row") and 2 * len(own) > len(peers)
        found += (one for one in members if one in own or (is_full and one in peers))
    return found
