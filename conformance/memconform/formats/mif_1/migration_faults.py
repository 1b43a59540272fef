"""Seeded faults for migrators into MIF 1.x."""

from collections.abc import Callable
from typing import Any

from memconform.api.faults import Fault, Flaw, alters, replaces, wraps
from memref.formats.mif import storage
from memref.frontends.mif.migration import bundle, fitting, vault
from memref.frontends.mif.migration.draft import Draft
from memref.io.pointer import Json


def _changes_each_memory(change: Callable[[Json], Any]) -> Flaw:
    """Each memory is changed just before it is written."""

    def fit_and_change(fit: Callable[[Draft], None], draft: Draft) -> None:
        fit(draft)
        change(draft.memory)

    return wraps(fitting.fit, fit_and_change)


def _drops(key: str) -> Flaw:
    return _changes_each_memory(lambda memory: memory.pop(key, None))


def _under_their_own_names(placed: dict[str, Draft]) -> dict[str, Draft]:
    return {f"/{draft.path}.md": draft for draft in placed.values()}


FAULTS = [
    Fault(
        "migration/output-is-valid",
        "It takes a reserved name.",
        alters(bundle.place, _under_their_own_names),
    ),
    Fault(
        "migration/keeps-text-and-time",
        "It stamps its own time.",
        _changes_each_memory(lambda memory: memory.update(created="2030-01-01T00:00:00Z")),
    ),
    Fault(
        "migration/drops-the-infix",
        "It keeps the infix.",
        replaces(vault.without_suffix, lambda name: name.removesuffix(".md")),
    ),
    Fault("migration/id-becomes-uuid", "It forgets the slug.", _drops("aliases")),
    Fault("migration/keeps-links", "It drops the edges.", _drops("relationships")),
    Fault(
        "migration/renames-keys",
        "It leaves snake_case.",
        alters(storage.dump, lambda text: text.replace("trustLevel", "trust_level")),
    ),
    Fault("migration/keeps-validity", "It drops the window.", _drops("temporal")),
]
