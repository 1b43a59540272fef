"""Runs the properties against one target, and makes the result."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path

from memconform.api import Format
from memconform.api.properties import Property
from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.harness.session import Session
from memconform.results import codec
from memconform.tools.fuzz.search import Example, Search, claimed_ways
from memconform.wording import count
from memref.io import yaml12
from memref.io.output import Writer
from memref.io.pointer import Json


def properties_of(format: Format) -> dict[str, Property]:
    """By the id that each has in a result."""
    found = format.properties()
    return {f"{format.id}/generated/{property.id}": property for property in found}


@dataclass
class Campaign:
    result: Json
    session: Session
    seed: int
    examples: int
    timeout: float
    save: Path | None = None
    broken: list[Json] = field(default_factory=list)

    def test(self, format: Format, id: str, property: Property) -> None:
        if not claimed_ways(format, property, self.session.claims):
            self.result["results"].append(
                _unjudged(format, id, property, "its role, level or feature is not claimed")
            )
            return
        search = Search(format, property, self.session, self.timeout)
        smallest = search.run(self.seed, self.examples)
        judged = [
            example.entry for example in search.tried.values() if example.entry["outcome"] != "skip"
        ]
        if smallest and _breaks_the_reference(format, smallest):
            self.result["problems"].append(
                f"{id}: the reference fails too, which is memconform's bug: {self._rerun(id)}"
            )
            entry = smallest.entry | {"outcome": "skip", "blocks": False}
        elif smallest:
            entry = (
                smallest.entry
                | {"rerun": self._rerun(id)}
                | self._saved(format, property, smallest)
            )
            self.broken.append(entry)
        elif judged:
            entry = {key: judged[0][key] for key in ("id", "format", "title", "level")} | {
                "outcome": "pass"
            }
            entry |= {
                key: sorted({name for one in judged for name in one[key]})
                for key in ("requirements", "roles")
            }
            entry["message"] = f"it held in {count(len(judged), 'example')}"
        else:
            entry = _unjudged(format, id, property, "no example could be drawn; raise --examples")
        self.result["results"].append(entry | {"examples": len(judged)})

    def conclude(self) -> None:
        result = self.result
        result["results"].sort(key=lambda entry: entry["id"])
        if all(entry["outcome"] == "skip" for entry in result["results"]) and not (
            self.broken or result["problems"]
        ):
            result["problems"].append(
                "no property ran: the target claims none of those that were selected"
            )
        if not result["problems"]:
            fails = any(entry.get("blocks") for entry in self.broken)
            result["verdict"] = "does-not-conform" if fails else "conforms"
        found = count(len(self.broken), "counterexample") if self.broken else "No counterexample"
        result["headline"] = f"{found} with seed {self.seed}"

    def _rerun(self, id: str) -> str:
        flags = ["--property", id, "--seed", str(self.seed), "--examples", str(self.examples)]
        return shlex.join(["memconform", "fuzz", *self.result["target"]["arguments"], *flags])

    def _saved(self, format: Format, property: Property, example: Example) -> Json:
        if not self.save:
            return {}
        topic, name = property.id.rpartition("/")[0], f"{example.drawn['id']}-seed-{self.seed}"
        path = self.save / f"{format.id}.{topic.replace('/', '.')}.{name}.yaml"
        cases = {"version": 1, "format": format.id, "topic": f"generated/{topic}"}
        Writer(inputs=[], overwrite=True).write_text(
            path, yaml12.dump(cases | {"cases": [example.drawn | {"id": name}]})
        )
        return {"saved": str(path)}


def _breaks_the_reference(format: Format, example: Example) -> bool:
    """Nobody is accused of a case that the reference cannot pass."""
    entry = codec.to_json(run_case(example.case, format, reference_session()))
    return Example(example.drawn, example.case, entry).is_broken


def _unjudged(format: Format, id: str, property: Property, reason: str) -> Json:
    requirement = format.spec.requirements[f"{format.id}/{property.rule}"]
    roles = sorted({role for way in property.ways for role in way.route["roles"]})
    entry = {
        "id": id,
        "format": format.id,
        "title": property.title,
        "requirements": [requirement.id],
    }
    return entry | {
        "level": requirement.level,
        "roles": roles,
        "outcome": "skip",
        "message": reason,
    }
