"""Writes and reads the result file (spec/protocol/result.schema.json)."""

import dataclasses
import json
from pathlib import Path

from memconform.catalogue.schemas import conforming
from memconform.model.case_result import CaseResult
from memconform.model.context import Context, format_of
from memconform.model.result import (
    CasesResult,
    CheckResult,
    CompareResult,
    FindingsResult,
    FuzzResult,
    InteropResult,
    Result,
    RunResult,
)
from memconform.model.spec_result import SpecCoverageResult, SpecDiffResult, SpecExamplesResult
from memconform.results import codec, migration
from memref.io import strict_json
from memref.io.errors import InputError
from memref.io.pointer import Json

_TYPES: tuple[type[Result], ...] = (
    CheckResult,
    CompareResult,
    RunResult,
    FuzzResult,
    InteropResult,
    SpecExamplesResult,
    SpecDiffResult,
    SpecCoverageResult,
)
# Where a field of a result has another name in the file.
_KEYS = {"exports": "subjects", "unchecked": "not_checked", "cases": "results"}
# The fields that have no key of their own, or not as they are.
_RESHAPED = ("context", "problems", "partial", "cases", "scored_for", "role_features")


# Writing


def dump(result: Result) -> str:
    return json.dumps(to_data(result), indent=1) + "\n"


def to_data(result: Result) -> Json:
    context = result.context
    data = {
        "version": 1,
        "kind": result.kind,
        "created": context.created,
        "suite": codec.to_json(context.suite),
        "command": list(context.command),
        "verdict": result.verdict,
        "partial": result.partial,
        "problems": [problem.message for problem in result.problems],
        "problem_codes": [problem.code.value for problem in result.problems],
        "formats": _formats_data(context),
        "requirements": _requirements_data(context),
    }
    for field in dataclasses.fields(result):
        value = getattr(result, field.name)
        if field.name not in _RESHAPED and value is not None:
            data[_KEYS.get(field.name, field.name)] = codec.to_json(value)
    if isinstance(result, FindingsResult):
        data["passed_over"] = [file.path for file in result.unchecked]
    if isinstance(result, CasesResult):
        data.setdefault("levels", [])
        data["results"] = [_case_data(case) for case in result.cases]
    if isinstance(result, RunResult):
        _add_scoring(data, result)
    return data


def _formats_data(context: Context) -> Json:
    formats = {}
    for id, info in context.formats.items():
        formats[id] = codec.to_json(info)
        # A role is written with its defaults too.
        formats[id]["roles"] = {name: dataclasses.asdict(role) for name, role in info.roles.items()}
    return formats


def _requirements_data(context: Context) -> Json:
    requirements = {}
    for id, requirement in context.requirements.items():
        requirements[id] = codec.to_json(dataclasses.replace(requirement, fingerprints=[]))
        del requirements[id]["id"]
    return requirements


def _case_data(case: CaseResult) -> Json:
    data: Json = codec.to_json(case)
    if case.known == "":  # so that a reader can test it for truth
        data["known"] = True
    return data


def _add_scoring(data: Json, result: RunResult) -> None:
    for id, roles in result.scored_for.items():
        data["requirements"][id]["scored_for"] = list(roles)
    for format, by_role in result.role_features.items():
        for role, features in by_role.items():
            data["formats"][format]["roles"][role]["features"] = list(features)


# Reading


def read(path: Path) -> Result:
    data = conforming(strict_json.read(path).data, "result", path)
    try:
        result = from_data(data)
        _require_known_rules(result)
        if result.verdict != data["verdict"]:
            raise codec.ShapeError(("verdict",), "does not follow from the rest of the file")
    except codec.ShapeError as error:
        raise InputError(f"is not a valid result file: {error}", path) from None
    return result


def from_data(data: Json) -> Result:
    """The result in data that has passed the schema. Raises `codec.ShapeError`."""
    types = {result_type.kind: result_type for result_type in _TYPES}
    if data["kind"] not in types:
        raise codec.ShapeError(("kind",), f"is none of {', '.join(types)}")
    data = migration.upgraded(data)
    fields = dict(data)
    for name, key in _KEYS.items():
        fields[name] = data.get(key, [])
    fields["context"] = _context_fields(data)
    fields["problems"] = _problem_fields(data)
    fields["cases"] = [_case_fields(entry) for entry in fields["cases"]]
    fields["scored_for"] = _each_value_of("scored_for", data["requirements"])
    fields["role_features"] = {
        id: _each_value_of("features", info["roles"]) for id, info in data["formats"].items()
    }
    return codec.from_json(types[data["kind"]], fields)


def _context_fields(data: Json) -> Json:
    fields = {key: data[key] for key in ("created", "suite", "command", "formats")}
    fields["requirements"] = {id: {**one, "id": id} for id, one in data["requirements"].items()}
    return fields


def _problem_fields(data: Json) -> list[Json]:
    if len(data["problem_codes"]) != len(data["problems"]):
        raise codec.ShapeError(("problem_codes",), "must have one code for each problem")
    pairs = zip(data["problem_codes"], data["problems"], strict=True)
    return [{"code": code, "message": message} for code, message in pairs]


def _case_fields(entry: Json) -> Json:
    if entry.get("known") is True:
        return {**entry, "known": ""}
    return entry


def _each_value_of(key: str, objects: Json) -> Json:
    return {name: one[key] for name, one in objects.items() if key in one}


def _require_known_rules(result: Result) -> None:
    """Reports look up the requirement and the format of each finding and case."""
    cited: set[str] = set()
    if isinstance(result, FindingsResult):
        cited.update(finding.requirement for finding in result.findings)
    if isinstance(result, CasesResult):
        for case in result.cases:
            cited.update(case.requirements)
    for id in sorted(cited):
        if id not in result.context.requirements:
            raise codec.ShapeError(("requirements",), f"lacks {id}")
        if format_of(id) not in result.context.formats:
            raise codec.ShapeError(("formats",), f"lacks {format_of(id)}")
