"""What a consumer works out from the trust and lifecycle fields (§5.2 to §5.5, §13.1)."""

from datetime import datetime
from typing import Any, Literal

from memref.io import times
from memref.io.pointer import Json, dig

Tier = Literal["unverified", "machine-confirmed", "human-reviewed"]

STATUSES = ("draft", "stable", "deprecated")
HUMAN = "human:"


def verifications(fields: Json) -> list[Json]:
    """The events under `verified`. A bare mapping is a list of one."""
    verified = fields.get("verified")
    events = verified if isinstance(verified, list) else [verified]
    return [event for event in events if isinstance(event, dict)]


def is_human(actor: Any) -> bool:
    return isinstance(actor, str) and actor.startswith(HUMAN)


def tier(fields: Json) -> Tier:
    """Only `verified` counts. Who wrote the concept does not."""
    actors = [event["by"] for event in verifications(fields) if event.get("by")]
    if not actors:
        return "unverified"
    if any(is_human(actor) for actor in actors):
        return "human-reviewed"
    return "machine-confirmed"


def status(fields: Json) -> str:
    return str(fields.get("status") or "stable")


def is_stale(fields: Json, now: datetime) -> bool:
    """A concept is stale from the instant `stale_after` on. No offset means UTC (K8)."""
    limit = times.instant(fields.get("stale_after"))
    return limit is not None and now >= limit


def last_changed(fields: Json) -> str | None:
    """When the content last changed. The `timestamp` of 0.1 counts only without `generated`."""
    has_generated = fields.get("generated") is not None
    time = dig(fields, ("generated", "at")) if has_generated else fields.get("timestamp")
    return time if isinstance(time, str) else None
