"""Serves the commands that still build their result as a dict. It goes when the last has moved."""

from collections.abc import Collection, Iterable
from dataclasses import asdict
from typing import Any

from memconform.api import Format
from memconform.model import case_result
from memconform.model.case_result import CaseResult, Outcome
from memconform.model.result import CheckResult, Result
from memconform.results import codec, migration, result_file
from memconform.results.context import new_context
from memref.io.pointer import Json


def new(
    kind: str, command: list[str], formats: Iterable[Format], only: Collection[str] | None = None
) -> Json:
    data = result_file.to_data(CheckResult(context=new_context(command, formats, only)))
    for key in ("problem_codes", "not_checked", "subjects", "findings", "passed_over"):
        del data[key]
    return data | {"kind": kind}


def typed(result: Json) -> Result:
    return result_file.from_data(result)


def typed_case(entry: Json) -> CaseResult:
    data = migration.upgraded({"problems": [], "results": [entry]})
    return codec.from_json(CaseResult, data["results"][0])


def worst(entries: Iterable[Json]) -> Outcome:
    return case_result.worst(map(typed_case, entries))


def describe_target(hello: Json, claims: list[Any], arguments: list[str]) -> Json:
    about: Json = {key: hello[key] for key in ("name", "version", "note") if key in hello}
    claimed = [asdict(claim) for claim in claims]
    return {"name": " ".join(arguments[1:2]), **about, "arguments": arguments, "claims": claimed}
