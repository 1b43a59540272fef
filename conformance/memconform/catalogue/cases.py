"""Reads case files, and expands their entries into cases of plain steps (docs/cases.md)."""

import difflib
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from memconform.catalogue import sources
from memconform.catalogue.schemas import read_yaml
from memconform.catalogue.spec import Spec, common_expectations, store_expectations
from memconform.model.case import Case, OtherReading, Step, Validity
from memconform.model.spec import Expectation, Requirement, firmest_basis
from memref.io.errors import InputError
from memref.io.pointer import Json

BASES_FILE = "_bases.yaml"
CASE_FILE_VERSION = 2  # in version 1, some keys of `expect` had other names

_VALIDITIES: tuple[Validity, ...] = ("valid", "invalid", "tolerated")
_STEP_KEYS = ("op", "input", "inputs", "options", "output", "expect", "otherwise")

Upgrade = Callable[[Json], Json]  # from an older `expect` to today's


def load_cases(spec: Spec, folder: Path) -> list[Case]:
    """All the cases of a format. A file's path in the folder is its topic."""
    bases = shared_bases(folder)
    cases: list[Case] = []
    for path in sorted(folder.rglob("*.yaml")):
        if path.name != BASES_FILE:
            topic = path.relative_to(folder).with_suffix("").as_posix()
            data = with_shared_entries(read_yaml(path, "cases"), path, folder)
            cases += expand(spec, data, topic, bases, path)
    return cases


def shared_bases(folder: Path) -> Json:
    """The inputs that every case file of a format may start from."""
    if not (folder / BASES_FILE).exists():
        return {}
    return dict(read_yaml(folder / BASES_FILE, "cases")["bases"])


def with_shared_entries(data: Json, path: Path, cases_folder: Path) -> Json:
    """A case file's data, with all that it takes from the file that its `shares` names."""
    other: Json = {}
    if "shares" in data:
        other = read_yaml(cases_folder.parent / f"{data['shares']}.yaml", "cases")
        if "shares" in other:
            raise InputError(f"shares {data['shares']}, which itself shares another file", path)
        other = _without_revisions(other)

    entries = []
    for written in data.get("cases", []):
        own = {"shared": written} if isinstance(written, str) else dict(written)
        if "shared" not in own:
            entries.append(own)
            continue
        id = own.pop("shared")
        # Several entries may have one id, when each is `only` for some of the variants.
        taken = [entry | own for entry in other.get("cases", []) if entry["id"] == id]
        if not taken:
            raise InputError(f"takes the entry {id}, but shares no file that has it", path)
        entries += taken

    whole = _pick(other, "defaults", "variants") | data
    whole["bases"] = other.get("bases", {}) | data.get("bases", {})
    whole["cases"] = entries
    return whole


def _without_revisions(data: Json) -> Json:
    """A copy for another format, which does not have the revisions of the file's own."""
    copy = deepcopy(data)
    layers = [copy.get("defaults", {}), *copy.get("variants", {}).values(), *copy.get("cases", [])]
    for layer in layers:
        layer.pop("revisions", None)
    return copy


def expand(
    spec: Spec, data: Json, topic: str, shared: Json, path: Path, upgrade: Upgrade = dict
) -> Iterator[Case]:
    """The cases of one file: each entry, once for each of the file's variants."""
    bases = shared | data.get("bases", {})
    variants = data.get("variants") or {"": {}}
    for entry in data.get("cases", []):
        for variant in entry.get("only", variants):
            entry_id = f"{spec.id}/{data.get('topic', topic)}/{entry['id']}"
            id = f"{entry_id}/{variant}" if variant else entry_id
            try:
                whole_entry = _merge(data.get("defaults", {}), variants[variant], entry)
                case = _case(spec, id, whole_entry, bases, upgrade)
            except (LookupError, ValueError, TypeError) as error:
                raise InputError(f"has a faulty case, {id}: {error!r}", path) from None
            # A misspelt key is our mistake. It must not get as far as failing an implementation.
            if problem := _expect_problem(spec, case):
                raise InputError(f"has a faulty case, {id}: {problem}", path)
            yield replace(case, entry=entry_id)


def _merge(*layers: Json) -> Json:
    """Each layer over those before it. A few keys are merged and not replaced."""
    merged: Json = {}
    for layer in layers:
        for key, value in layer.items():
            if key in ("expect", "options", "input"):
                merged[key] = _laid_over(merged.get(key), value)
            elif key == "needs":
                merged[key] = merged.get(key, []) + value
            else:
                merged[key] = value
    return merged


def _laid_over(below: Json | str | None, above: Json | str) -> Json | str:
    if isinstance(below, dict) and isinstance(above, dict):
        return below | above
    return above


def _case(spec: Spec, id: str, entry: Json, bases: Json, upgrade: Upgrade) -> Case:
    requirements = [spec.requirements[f"{spec.id}/{rule}"] for rule in entry["requirements"]]
    if len({(requirement.level, requirement.strength) for requirement in requirements}) != 1:
        raise ValueError("its requirements must share one level and one strength")
    return Case(
        id=id,
        format=spec.id,
        title=entry["title"],
        requirements=[requirement.id for requirement in requirements],
        strength=requirements[0].strength,
        level=requirements[0].level,
        roles=entry["roles"],
        steps=steps_of(entry, bases, upgrade),
        needs=entry.get("needs", []),
        revisions=spans_of(entry, requirements),
        verdict=_validity(entry),
        since=entry.get("since", Case.since),
        field=entry.get("field"),
        via=entry.get("via"),
        basis=firmest_basis(requirements),
    )


def spans_of(entry: Json, requirements: list[Requirement]) -> list[str]:
    """The spans of revisions to which the entry itself and its requirements are limited."""
    spans = [entry.get("revisions"), *(requirement.revisions for requirement in requirements)]
    return sorted({span for span in spans if span})


def steps_of(entry: Json, bases: Json | None = None, upgrade: Upgrade = dict) -> list[Step]:
    """The plain steps of an entry."""
    validity = _validity(entry)
    written = _listed_steps(entry) if "steps" in entry else _implied_steps(entry, validity)
    return [_step(step, entry.get("base"), bases or {}, upgrade) for step in written]


def _validity(entry: Json) -> Validity | None:
    for validity in _VALIDITIES:
        if validity in entry:
            return validity
    return None


def _listed_steps(entry: Json) -> list[Json]:
    """The entry's `steps`. Its `input` goes to those that share it, and `expect` to the last."""
    steps = []
    for step in entry["steps"]:
        is_shared = step.get("input") == "shared"
        steps.append(step | {"input": entry["input"]} if is_shared else step)
    steps[-1] = _merge(steps[-1], _pick(entry, "expect", "otherwise"))
    return steps


def _implied_steps(entry: Json, validity: Validity | None) -> list[Json]:
    """The one step of an entry without `steps`. One that expects a rejection follows its twin."""
    step = _pick(entry, *_STEP_KEYS)
    if validity:
        step.setdefault("op", "validate")
        step["input"] = _laid_over(entry.get("input"), entry[validity])
    if validity == "invalid":
        step = _merge(step, {"expect": {"status": "rejected"}})
    if "twin" not in entry or step.get("expect", {}).get("status") != "rejected":
        return [step]
    twin = _pick(step, "op", "inputs", "options", "output")
    twin["input"] = _laid_over(entry.get("input"), entry["twin"]) if validity else entry["twin"]
    twin["is_twin"] = True
    return [twin, step]


def _pick(entry: Json, *keys: str) -> Json:
    return {key: entry[key] for key in keys if key in entry}


def _step(written: Json, base: str | None, bases: Json, upgrade: Upgrade) -> Step:
    inputs = dict(written.get("inputs", {}))
    if "input" in written:
        inputs["document"] = written["input"]
    otherwise = []
    for reading in written.get("otherwise", []):
        expect = upgrade(sources.with_repeats(reading["expect"]))
        otherwise.append(OtherReading(**reading | {"expect": expect}))
    return Step(
        op=written["op"],
        inputs={name: sources.flatten(source, bases, base) for name, source in inputs.items()},
        options=written.get("options", {}),
        output=written.get("output"),
        expect=upgrade(sources.with_repeats(written.get("expect", {}))),
        otherwise=otherwise,
        is_twin=written.get("is_twin", False),
        base=_base_of(inputs.get("document"), base, bases),
    )


def _base_of(source: Json | str | None, default: str | None, bases: Json) -> Json | None:
    """The base that a step's document names, or else that of its case."""
    if source is None:
        return None
    name = default
    if isinstance(source, dict):
        if sources.is_from_earlier_step(source):
            return None
        name = source.get("base", default)
    return sources.flatten(bases[name], bases) if name else None


def _expect_problem(spec: Spec, case: Case) -> str | None:
    known = common_expectations() | spec.expectations
    if any(role in spec.roles and spec.roles[role].destructive for role in case.roles):
        known |= store_expectations()
    for step in case.steps:
        for expect in (step.expect, *(reading.expect for reading in step.otherwise)):
            if problem := _key_problem(expect, known):
                return problem
    return None


def _key_problem(expect: Json, known: dict[str, Expectation]) -> str | None:
    for key, value in expect.items():
        if key not in known:
            close = difflib.get_close_matches(key, known, 1)
            hint = f"did you mean `{close[0]}`?" if close else f"the keys are {', '.join(known)}"
            return f"`expect` has no key `{key}`; {hint}"
        if problem := known[key].schema.problem({key: value}):
            return f"in `expect`, {problem}"
    return None
