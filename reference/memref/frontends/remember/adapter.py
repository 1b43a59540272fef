"""REMEMBER.md over the adapter protocol."""

from pathlib import Path

from memref.formats.remember import cascade, parser
from memref.frontends.protocol import Adapter, Request, ok, verdict
from memref.io.pointer import Json
from memref.rules.remember.validator import RememberValidator


def sections_in(file: Path) -> Json:
    return {
        "sections": [
            {"name": one.name, "body": one.body} for one in parser.parse(parser.read(file)[0])
        ]
    }


def _resolve(request: Request) -> Json:
    files = {
        layer: cascade.find(path) if path.is_dir() else path
        for layer, path in request.inputs.items()
    }
    return ok(cascade.as_json(cascade.resolve(files)))


ADAPTER = Adapter(
    format="remember",
    claims=[
        {"role": "parser", "levels": ["parser"], "ops": ["parse"]},
        {"role": "validator", "levels": ["parser"], "ops": ["validate"]},
        {"role": "engine", "levels": ["engine"], "ops": ["resolve", "maintain"]},
    ],
    operations={
        "parse": lambda request: ok(sections_in(request.document)),
        "validate": lambda request: verdict(RememberValidator(request.document)),
        "resolve": _resolve,
        # The only other thing that this engine does to a brain is to lint it.
        "maintain": lambda request: verdict(RememberValidator(request.inputs["global"])),
    },
)
ADAPTERS = [ADAPTER]
