"""The levels that a run reached, counted in requirements."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from memconform.results.document import format_of
from memref.io.pointer import Json

OUTCOMES = ("fail", "error", "warn", "pass", "skip")  # the worst first


def worst(entries: Iterable[Json]) -> str:
    """One outcome for several cases. A skip that blocks a level counts as an error: it is never green."""
    outcomes = {
        "error" if entry["outcome"] == "skip" and entry.get("blocks") else entry["outcome"]
        for entry in entries
    }
    return next((outcome for outcome in OUTCOMES if outcome in outcomes), "skip")


def score(result: Json) -> list[Json]:
    """One row for each level of each role of each format."""
    entries: dict[tuple[str, str], list[Json]] = defaultdict(list)
    for entry in result["results"]:
        if entry.get("scored", True):
            for id in entry["requirements"]:
                for role in entry["roles"]:
                    entries[id, role].append(entry)
    return [
        row
        for format, about in result["formats"].items()
        for role in about["roles"]
        for row in _score_role(result, format, role, entries)
    ]


def _score_role(
    result: Json, format: str, role: str, entries: dict[tuple[str, str], list[Json]]
) -> Iterator[Json]:
    about = result["formats"][format]
    claims = [
        claim
        for claim in result["target"]["claims"]
        if (claim["format"], claim["role"]) == (format, role)
    ]
    features = {feature for claim in claims for feature in claim["features"]}
    can_award = not result["partial"] and features.issuperset(about["roles"][role]["all_of"])
    below_is_reached = True
    for level in about["roles"][role]["levels"]:
        outcomes = {
            id: worst(entries.get((id, role), []))
            for id, requirement in result["requirements"].items()
            if format_of(id) == format
            and requirement["level"] == level
            and role in requirement.get("scored_for", [])
        }
        counts = {outcome: list(outcomes.values()).count(outcome) for outcome in OUTCOMES}
        blocked_by = [id for id, outcome in outcomes.items() if outcome in ("fail", "error")]
        met = counts["pass"] + counts["warn"]
        if not any(level in claim["levels"] for claim in claims):
            status, met, blocked_by = "not-claimed", 0, []
            counts = dict.fromkeys(OUTCOMES, 0) | {"skip": len(outcomes)}
        elif blocked_by or not below_is_reached:
            status = "blocked"
        else:
            status = "reached" if met and can_award else "not-awarded"
        below_is_reached = status != "blocked" or not about["cumulative"]
        row = {
            "format": format,
            "role": role,
            "level": level,
            "status": status,
            "met": met,
            "total": len(outcomes),
        }
        yield row | {"counts": counts, "blocked_by": blocked_by}
