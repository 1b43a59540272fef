"""Case files, expanded into plain steps (docs/cases.md)."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from memconform.catalogue import sources
from memconform.catalogue.schemas import read_yaml
from memconform.catalogue.spec import Spec, Strength
from memref.io.errors import InputError
from memref.io.pointer import Json

BASES_FILE = "_bases.yaml"

Verdict = Literal["valid", "invalid", "tolerated"]
_VERDICTS: tuple[Verdict, ...] = ("valid", "invalid", "tolerated")
_STEP_KEYS = ("op", "input", "inputs", "options", "output", "expect", "otherwise")


@dataclass(frozen=True)
class Step:
    op: str
    inputs: dict[str, Json] = field(default_factory=dict)
    options: Json = field(default_factory=dict)
    output: str | None = None  # the name of the file or folder to be written
    expect: Json = field(default_factory=dict)
    otherwise: list[Json] = field(
        default_factory=list
    )  # other readings: an erratum, an outcome and its own `expect`
    is_twin: bool = False


@dataclass(frozen=True)
class Case:
    id: str
    format: str
    title: str
    requirements: list[str]
    strength: Strength
    level: str
    roles: list[str]
    steps: list[Step]
    needs: list[str] = field(default_factory=list)  # features that the target must have claimed
    verdict: Verdict | None = None  # what the spec says of the document, in a case for validators
    since: str = "0.1.0"
    field: str | None = None  # its row in the table of fields, where its `keeps` do not name one
    via: str | None = None  # its column there


def load_cases(spec: Spec, folder: Path) -> list[Case]:
    shared = shared_bases(folder)
    paths = sorted(path for path in folder.rglob("*.yaml") if path.name != BASES_FILE)
    topics = ((path.relative_to(folder).with_suffix("").as_posix(), path) for path in paths)
    return [
        case
        for topic, path in topics
        for case in expand(spec, read_yaml(path, "cases"), topic, shared, path)
    ]


def shared_bases(folder: Path) -> Json:
    return (
        dict(read_yaml(folder / BASES_FILE, "cases")["bases"])
        if (folder / BASES_FILE).exists()
        else {}
    )


def expand(spec: Spec, data: Json, topic: str, shared: Json, path: Path) -> Iterator[Case]:
    """The cases of one file: each entry, once for each of the file's variants."""
    bases, variants = shared | data.get("bases", {}), data.get("variants", {"": {}})
    for entry in data.get("cases", []):
        for name in entry.get("only", variants):
            id = "/".join(filter(None, (spec.id, data.get("topic", topic), entry["id"], name)))
            try:
                yield _case(
                    spec, id, _merge(data.get("defaults", {}), variants[name], entry), bases
                )
            except (LookupError, ValueError, TypeError) as error:
                raise InputError(f"has a faulty case, {id}: {error!r}", path) from None


def _merge(*layers: Json) -> Json:
    merged: Json = {}
    for layer in layers:
        for key, value in layer.items():
            if key in ("expect", "options", "input"):
                value = _on_top(merged.get(key), value)
            elif key == "needs":
                value = merged.get(key, []) + value
            merged[key] = value
    return merged


def _case(spec: Spec, id: str, entry: Json, bases: Json) -> Case:
    requirements = [spec.requirements[f"{spec.id}/{name}"] for name in entry["requirements"]]
    (level,) = {requirement.level for requirement in requirements}
    (strength,) = {requirement.strength for requirement in requirements}
    verdict = next((verdict for verdict in _VERDICTS if verdict in entry), None)
    steps = [_step(raw, entry.get("base"), bases) for raw in _raw_steps(entry, verdict)]
    optional = {key: entry[key] for key in ("needs", "since", "field", "via") if key in entry}
    ids = [requirement.id for requirement in requirements]
    return Case(
        id,
        spec.id,
        entry["title"],
        ids,
        strength,
        level,
        entry["roles"],
        steps,
        verdict=verdict,
        **optional,
    )


def _raw_steps(entry: Json, verdict: Verdict | None) -> list[Json]:
    own = {key: entry[key] for key in _STEP_KEYS if key in entry}
    if verdict:
        own = {"op": "validate"} | own | {"input": _on_top(entry.get("input"), entry[verdict])}
    if verdict == "invalid":
        own = _merge(own, {"expect": {"status": "rejected"}})
    if "steps" not in entry:
        if "twin" not in entry or own.get("expect", {}).get("status") != "rejected":
            return [own]
        twin = {key: own[key] for key in ("op", "inputs", "options", "output") if key in own}
        return [
            twin
            | {
                "input": _on_top(entry.get("input") if verdict else None, entry["twin"]),
                "is_twin": True,
            },
            own,
        ]
    steps = [
        step | {"input": entry["input"]} if step.get("input") == "shared" else step
        for step in entry["steps"]
    ]
    return [
        *steps[:-1],
        _merge(steps[-1], {key: own[key] for key in ("expect", "otherwise") if key in own}),
    ]


def _on_top(common: Json | str | None, own: Json | str) -> Json | str:
    return common | own if isinstance(common, dict) and isinstance(own, dict) else own


def _step(raw: Json, base: str | None, bases: Json) -> Step:
    inputs = raw.get("inputs", {}) | ({"document": raw["input"]} if "input" in raw else {})
    fields = {key: value for key, value in raw.items() if key != "input"}
    fields["inputs"] = {
        name: sources.flatten(source, bases, base) for name, source in inputs.items()
    }
    return Step(**fields | {"expect": sources.with_repeats(raw.get("expect", {}))})
