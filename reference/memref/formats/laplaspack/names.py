"""The format's vocabulary: slugs, roles and think types."""

VERSION = "3"

# For each directed causal role, the end of `src role dst` that is the other's ancestor (E7).
ANCESTOR_END = {
    "derived-from": "dst",
    "supersedes": "dst",
    "closes": "dst",
    "supports": "src",
    "raises": "src",
}
CAUSAL = (*ANCESTOR_END, "contradicts")
CONTAINMENT = (
    *(
        "part_of",
        "belongs_to",
        "subordinate_to",
        "aspect_of",
        "goal_of",
        "milestone_of",
        "deliverable_of",
        "scope_of",
    ),
    *("has_goal", "has_milestone", "has_deliverable", "has_part", "contains", "targets"),
)
INVERSES = {"raised-by": "raises", "raised_by": "raises"}
THINK_TYPES = ("question", "decision", "todo", "hypothesis", "insight", "note")
CONFLICTS = "_conflicts"

_SPELLINGS = {
    spelling: role
    for role in (*CAUSAL, *CONTAINMENT)
    for spelling in (role.replace("_", "-"), role.replace("-", "_"), role.replace("-", ""))
} | INVERSES


def slug(label: str) -> str:
    return label.strip().lower().replace(" ", "_")


def edge_role(spelling: str) -> str | None:
    """The causal or containment role that is spelled so."""
    return _SPELLINGS.get(spelling.lower())


def kind_of(role: str | None) -> str:
    return "knowing" if role in CAUSAL else "subject"


def layer_of(type: str | None) -> str:
    """LMD cannot state a layer (E15), so it follows from the type."""
    return "knowing" if type in THINK_TYPES else "subject"
