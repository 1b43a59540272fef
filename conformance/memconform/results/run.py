"""The result of running cases against a target."""

from dataclasses import asdict

from memconform.harness.claims import Claim
from memconform.plugins.registry import Format
from memconform.results import document, levels
from memref.core.pointer import Json


def describe_target(hello: Json, claims: list[Claim], arguments: list[str]) -> Json:
    about: Json = {key: hello[key] for key in ("name", "version", "note") if key in hello}
    return {"name": " ".join(arguments[1:2]), **about, "arguments": arguments, "claims": list(map(asdict, claims))}


def new(command: list[str], formats: list[Format], target: Json) -> Json:
    result: Json = document.new("run", command, formats) | {"target": target, "levels": [], "results": []}
    # The denominators come from the catalogue, so they are the same whichever cases run.
    for case in (case for format in formats for case in format.cases if case.strength != "MAY"):
        for id in case.requirements:
            _extend(result["requirements"][id], "scored_for", case.roles)
        for role in case.roles:
            _extend(result["formats"][case.format]["roles"][role], "features", case.needs)
    return result


def _extend(owner: Json, key: str, names: list[str]) -> None:
    owner[key] = list(dict.fromkeys([*owner.get(key, []), *names]))


def conclude(result: Json) -> None:
    """Work out the levels and the verdict from the entries."""
    result["results"].sort(key=lambda entry: entry["id"])
    result["levels"] = levels.score(result)
    if any(entry.get("blocks") for entry in result["results"]):
        result["verdict"] = "does-not-conform"
    elif not any(entry["outcome"] != "skip" for entry in result["results"]) and not result["problems"]:
        result["problems"].append("no case was run: the target claims none of those that were selected")
    else:
        result["verdict"] = "conforms"
    if result["problems"]:
        result["verdict"] = "could-not-run"
