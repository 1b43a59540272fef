"""Known failures. A baseline changes the exit status, never a level."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from memconform.catalogue.schemas import conforming
from memconform.registry import all_formats
from memconform.results.document import format_of
from memref.io import strict_json
from memref.io.output import Writer
from memref.io.pointer import Json

IsFailure = Callable[[Json], bool]


@dataclass
class Baseline:
    claims: list[str] = field(default_factory=list)
    failures: dict[str, str] = field(
        default_factory=dict
    )  # a note for each case, which the user may edit

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        data = conforming(strict_json.read(path).data, "baseline", path)
        return cls(data["claims"], data["failures"])

    def write(self, path: Path) -> None:
        Writer(inputs=[], overwrite=True).write_text(
            path, strict_json.dump({"version": 1, "claims": self.claims, "failures": self.failures})
        )

    def updated(self, result: Json, is_failure: IsFailure) -> "Baseline":
        """Notes survive, and so do the entries of cases that this run left out."""
        ran = {entry["id"] for entry in result["results"]}
        claimed = {claim["format"] for claim in result["target"]["claims"]}
        kept = {
            id: note
            for id, note in self.failures.items()
            if id not in ran and format_of(id) in claimed
        }
        failing = {
            entry["id"]: self.failures.get(entry["id"], entry["title"])
            for entry in result["results"]
            if is_failure(entry)
        }
        failures = {id: note for id, note in sorted((kept | failing).items()) if _is_a_case(id)}
        return Baseline(_claims(result), failures)

    def objections(self, result: Json, is_failure: IsFailure) -> Iterator[str]:
        """What has changed since. Known failures are marked as such in the result."""
        for entry in result["results"]:
            if not is_failure(entry):
                if (
                    entry["id"] in self.failures
                    and entry["outcome"] != "skip"
                    and entry.get("scored", True)
                ):
                    yield f"{entry['id']} now passes; take it out of the baseline"
            elif entry["id"] in self.failures:
                entry["known"] = self.failures[entry["id"]] or True
            else:
                yield f"{entry['id']} is a new failure"
        yield from (
            f"{id} is in the baseline, but names no case"
            for id in self.failures
            if not _is_a_case(id)
        )
        held = _claims(result)
        yield from (
            f"the target has dropped its claim of {claim}"
            for claim in self.claims
            if claim not in held
        )


def _claims(result: Json) -> list[str]:
    return sorted(
        {
            f"{claim['format']} {claim['role']} {kind} {name}"
            for claim in result["target"]["claims"]
            for kind in ("level", "op", "feature")
            for name in claim[f"{kind}s"]
        }
    )


def _is_a_case(id: str) -> bool:
    format = all_formats().get(format_of(id))
    return format is not None and any(case.id == id for case in format.cases)
