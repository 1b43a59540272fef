"""REMEMBER.md over the adapter protocol."""

from collections.abc import Sequence

from memref.formats.remember import cascade, parser
from memref.frontends.protocol import Adapter, Request, ok, verdict
from memref.io.pointer import Json
from memref.rules.remember.validator import RememberValidator


def as_json(sections: Sequence[parser.Section | cascade.MergedSection]) -> Json:
    return {"sections": [{"name": section.name, "body": section.body} for section in sections]}


def _parse(request: Request) -> Json:
    return ok(as_json(parser.sections_in(request.document)))


def _validate(request: Request) -> Json:
    return verdict(RememberValidator(request.document))


def _resolve(request: Request) -> Json:
    files = {}
    for layer, path in request.inputs.items():
        files[layer] = cascade.find(path) if path.is_dir() else path
    return ok(as_json(cascade.resolve(files)))


def _maintain(request: Request) -> Json:
    """The only other thing that this engine does to a brain is to lint it."""
    return verdict(RememberValidator(request.inputs["global"]))


ADAPTER = Adapter(
    format="remember",
    claims=[
        {"role": "parser", "levels": ["parser"], "ops": ["parse"]},
        {"role": "validator", "levels": ["parser"], "ops": ["validate"]},
        {"role": "engine", "levels": ["engine"], "ops": ["resolve", "maintain"]},
    ],
    operations={"parse": _parse, "validate": _validate, "resolve": _resolve, "maintain": _maintain},
)
ADAPTERS = [ADAPTER]
