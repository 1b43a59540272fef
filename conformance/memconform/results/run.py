"""The result of running cases against a target."""

import re
from dataclasses import asdict

from memconform import __version__
from memconform.api import Format
from memconform.errors import UsageError
from memconform.harness.claims import Claim
from memconform.model.case import Case
from memconform.results import document, levels
from memref.io.pointer import Json

NOTHING_SCORED = "no case was scored: the target claims none of those that were selected"


def describe_target(hello: Json, claims: list[Claim], arguments: list[str]) -> Json:
    about: Json = {key: hello[key] for key in ("name", "version", "note") if key in hello}
    return {
        "name": " ".join(arguments[1:2]),
        **about,
        "arguments": arguments,
        "claims": list(map(asdict, claims)),
    }


def new(
    command: list[str], formats: list[Format], target: Json, scored_up_to: str | None = None
) -> Json:
    """`scored_up_to` is a suite version. Cases that were added after it are run and shown, but not scored."""
    result: Json = document.new("run", command, formats) | {
        "target": target,
        "levels": [],
        "results": [],
    }
    if scored_up_to:
        result["suite"]["scored_up_to"] = scored_up_to
    # The denominators come from the catalogue, so they are the same whichever cases run.
    for case in (
        case for format in formats for case in format.cases if is_scored(case, scored_up_to)
    ):
        for id in case.requirements:
            _extend(result["requirements"][id], "scored_for", case.roles)
        for role in case.roles:
            _extend(result["formats"][case.format]["roles"][role], "features", case.needs)
    return result


def is_scored(case: Case, up_to: str | None) -> bool:
    return case.strength != "MAY" and (
        up_to is None or version_key(case.since) <= version_key(up_to)
    )


def version_key(version: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[0-9]+(\.[0-9]+){0,2}", version):
        raise UsageError(f"--suite takes a version such as {__version__}, not {version!r}")
    return (*map(int, version.split(".")), 0, 0)[:3]


def add(result: Json, case: Case, entry: Json) -> None:
    if not is_scored(case, result["suite"].get("scored_up_to")):
        entry.pop("blocks", None)
        entry["scored"] = False
    result["results"].append(entry)


def _extend(owner: Json, key: str, names: list[str]) -> None:
    owner[key] = list(dict.fromkeys([*owner.get(key, []), *names]))


def conclude(result: Json) -> None:
    """Work out the levels and the verdict from the entries."""
    result["results"].sort(key=lambda entry: entry["id"])
    result["levels"] = levels.score(result)
    if any(entry.get("blocks") for entry in result["results"]):
        result["verdict"] = "does-not-conform"
    elif not any(_counts(entry, result) for entry in result["results"]) and not result["problems"]:
        result["problems"].append(NOTHING_SCORED)
    else:
        result["verdict"] = "conforms"
    if result["problems"]:
        result["verdict"] = "could-not-run"


def _counts(entry: Json, result: Json) -> bool:
    return entry["outcome"] != "skip" and bool(entry.get("scored", True) or result["partial"])
