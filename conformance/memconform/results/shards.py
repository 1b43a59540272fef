"""Splits a run over several machines, and joins the parts again."""

import re

from memconform.errors import UsageError
from memconform.results import run
from memref.io.pointer import Json


def parse(text: str) -> tuple[int, int]:
    parts = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]):
        raise UsageError(f"--shard takes I/N with I from 1 to N, such as 2/4, not {text!r}")
    return int(parts[1]), int(parts[2])


def mark(result: Json, index: int, count: int) -> None:
    if count > 1:
        result["shard"] = {"index": index, "count": count, "partial": result["partial"]}
        result["partial"] = (
            f"it is shard {index} of {count}; join the shards with `memconform report`"
        )


def join(results: list[Json]) -> list[Json]:
    """The results, with the shards of each target made into one."""
    groups: dict[object, list[Json]] = {}
    for number, result in enumerate(results):
        key = (
            (result["target"]["name"], result["target"].get("version"))
            if "shard" in result
            else number
        )
        groups.setdefault(key, []).append(result)
    return [_joined(group) if "shard" in group[0] else group[0] for group in groups.values()]


def _joined(shards: list[Json]) -> Json:
    first, indexes = shards[0], [shard["shard"]["index"] for shard in shards]
    started = [shard for shard in shards if shard["target"]["claims"]] or shards
    if any(_identity(shard) != _identity(started[0]) for shard in started):
        raise UsageError(
            f"the shards of {first['target']['name']} differ in their suite, claims, formats or number"
        )
    if len(set(indexes)) < len(indexes):
        raise UsageError(f"a shard of {first['target']['name']} is given twice")
    count = first["shard"]["count"]
    missing = [str(index) for index in range(1, count + 1) if index not in indexes]
    joined = {key: value for key, value in started[0].items() if key not in ("shard", "gate")}
    joined["results"] = [entry for shard in shards for entry in shard["results"]]
    # A shard that held only unclaimed cases has no verdict of its own, but the whole run may.
    joined["problems"] = [
        problem
        for shard in shards
        for problem in shard["problems"]
        if problem != run.NOTHING_SCORED
    ]
    joined["partial"] = next(filter(None, (shard["shard"]["partial"] for shard in shards)), None)
    if missing:
        joined["partial"] = f"shard {', '.join(missing)} of {count} is missing"
        joined["problems"].append(joined["partial"])
    run.conclude(joined)
    return joined


def _identity(shard: Json) -> object:
    return (
        shard["suite"],
        shard["target"]["claims"],
        list(shard["formats"]),
        shard["shard"]["count"],
    )
