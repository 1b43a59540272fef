"""The bi-temporal questions and the decay models (§9)."""

from datetime import datetime

from memref.io.errors import InputError
from memref.io.pointer import Json, dig
from memref.io.times import duration_seconds, instant


def recorded_at(memory: Json) -> datetime:
    """When the system took the memory in, which is when it was created unless it says otherwise."""
    moment = instant(dig(memory, ("temporal", "recordedAt"))) or instant(memory["created"])
    if moment is None:
        raise InputError("a memory's `created` is not a date-time")
    return moment


def was_known(memory: Json, moment: datetime) -> bool:
    """Transaction time: had the system recorded it by then?"""
    return recorded_at(memory) <= moment


def was_true(memory: Json, moment: datetime) -> bool:
    """Valid time: did the fact hold then? An end that is absent or null is open."""
    start = instant(dig(memory, ("temporal", "validFrom")))
    end = instant(dig(memory, ("temporal", "validUntil")))
    return (start is None or start <= moment) and (end is None or moment < end)


def strength(memory: Json, moment: datetime) -> float:
    """Freshness from 0 to 1, counted from the last reinforcement, or else from its recording."""
    start = instant(dig(memory, ("temporal", "decay", "lastReinforced"))) or recorded_at(memory)
    age = max(0.0, (moment - start).total_seconds())
    match dig(memory, ("temporal", "decay", "model"), "none"):
        case "none":
            return 1.0
        case "linear":
            return max(0.0, 1 - age / _seconds(memory, "ttl"))
        case "step":
            return 1.0 if age < _seconds(memory, "ttl") else 0.0
        case "exponential":  # halves in each half-life, which the printed formula does not (E8)
            return float(0.5 ** (age / _seconds(memory, "decay", "halfLife")))
    raise InputError("`temporal.decay.model` is not none, linear, exponential or step")


def _seconds(memory: Json, *keys: str) -> float:
    """The length of the duration at these keys of `temporal`."""
    seconds = duration_seconds(dig(memory, ("temporal", *keys)))
    if not seconds:
        name = ".".join(keys)
        raise InputError(f"this decay model needs a duration above zero in `temporal.{name}`")
    return seconds
