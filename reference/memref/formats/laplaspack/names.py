"""The format's vocabulary: slugs (§3.1), edge roles (§3.3) and think types (§3.4)."""

from typing import Literal

End = Literal["src", "dst"]

VERSION = "3"

# For each directed causal role, the end of `src role dst` that is the other's ancestor (E7).
_ANCESTOR_ENDS: dict[str, End] = {
    "derived-from": "dst",
    "supersedes": "dst",
    "closes": "dst",
    "supports": "src",
    "raises": "src",
}
CAUSAL = (*_ANCESTOR_ENDS, "contradicts")
CONTAINMENT = (
    "part_of",
    "belongs_to",
    "subordinate_to",
    "aspect_of",
    "goal_of",
    "milestone_of",
    "deliverable_of",
    "scope_of",
    "has_goal",
    "has_milestone",
    "has_deliverable",
    "has_part",
    "contains",
    "targets",
)
_INVERSES = {"raised-by": "raises", "raised_by": "raises"}
THINK_TYPES = ("question", "decision", "todo", "hypothesis", "insight", "note")

# The two fields that a merge adds (§3.9).
CONFLICTS = "_conflicts"
AKA = "aka"


def _roles_by_spelling() -> dict[str, str]:
    roles = dict(_INVERSES)
    for role in (*CAUSAL, *CONTAINMENT):
        for spelling in (role.replace("_", "-"), role.replace("-", "_"), role.replace("-", "")):
            roles[spelling] = role
    return roles


_ROLES = _roles_by_spelling()


def slug(label: str) -> str:
    """An entity's id. Punctuation stays, so "Prof. Choi" gives "prof._choi"."""
    return label.strip().lower().replace(" ", "_")


def edge_role(spelling: str) -> str | None:
    """The causal or containment role that is spelled so, if any."""
    return _ROLES.get(spelling.lower())


def is_inverse(spelling: str | None) -> bool:
    """Whether a link with this role names its ends the other way round (E8)."""
    return (spelling or "").lower() in _INVERSES


def ancestor_end(role: str | None) -> End | None:
    """Which end of an edge is the ancestor of the other. Most roles have none."""
    return _ANCESTOR_ENDS.get(role or "")


def kind_of(role: str | None) -> str:
    return "knowing" if role in CAUSAL else "subject"


def layer_of(type: str | None) -> str:
    """LMD cannot state a layer (E15), so it follows from the type."""
    return "knowing" if type in THINK_TYPES else "subject"
