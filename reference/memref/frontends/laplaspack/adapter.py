"""laplaspack over the adapter protocol."""

from dataclasses import asdict

from memref.formats.laplaspack import address, merge, reader, redact, seal
from memref.formats.laplaspack.recall import Recall
from memref.formats.laplaspack.tiers import Tiers
from memref.frontends.laplaspack import building
from memref.frontends.protocol import Adapter, Request, ok, verdict
from memref.io.pointer import Json
from memref.rules.laplaspack.validator import PackValidator


def _validate(request: Request) -> Json:
    return verdict(PackValidator(request.document))


def _read(request: Request) -> Json:
    return ok(reader.read(request.document))


def _find(request: Request) -> Json:
    return ok({"cards": Recall(request.document).find(**request.options)})


def _expand(request: Request) -> Json:
    return ok({"cards": Recall(request.document).expand(**request.options)})


def _why(request: Request) -> Json:
    return ok({"cards": Recall(request.document).why(**request.options)})


def _match(request: Request) -> Json:
    return ok({"cards": Recall(request.document).match(**request.options)})


def _build(request: Request) -> Json:
    findings = building.build([request.document], request.output)
    return ok(warnings=[finding.message for finding in findings])


def _verify(request: Request) -> Json:
    state = seal.state(seal.load(request.document))
    return ok({"seal": "invalid" if state == "unknown" else state})


def _redact(request: Request) -> Json:
    tiers = Tiers(request.options.get("fields", {}), request.options.get("thinks", "open"))
    return ok(warnings=redact.redact(request.document, request.output, tiers))


def _seal(request: Request) -> Json:
    return ok({"public_key": seal.sign(seal.load(request.document), request.inputs["key"])})


def _merge(request: Request) -> Json:
    other = request.inputs["other"]
    materialize = request.options.get("materialize", False)
    warnings = merge.merge(request.document, other, request.output, materialize=materialize)
    return ok(warnings=warnings)


def _address(request: Request) -> Json:
    return ok(asdict(address.parse(request.options["address"])))


ADAPTER = Adapter(
    format="laplaspack",
    claims=[
        {"role": "validator", "levels": ["0", "3", "merge"]},
        {"role": "reader", "levels": ["0"]},
        {"role": "consumer", "levels": ["1"]},
        {"role": "writer", "levels": ["2"]},
        {"role": "verifier", "levels": ["3"]},
        {"role": "signer", "levels": ["seal"]},
        {"role": "merger", "levels": ["merge"], "features": ["materialize"]},
        {"role": "resolver", "levels": ["address"]},
    ],
    operations={
        "validate": _validate,
        "read": _read,
        "find": _find,
        "expand": _expand,
        "why": _why,
        "match": _match,
        "build": _build,
        "verify": _verify,
        "redact": _redact,
        "seal": _seal,
        "merge": _merge,
        "address": _address,
    },
)
ADAPTERS = [ADAPTER]
