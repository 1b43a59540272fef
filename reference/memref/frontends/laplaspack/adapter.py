"""laplaspack over the adapter protocol."""

from collections.abc import Callable

from memref.formats.laplaspack import address, merge, reader, redact, seal, writer
from memref.formats.laplaspack.recall import Recall
from memref.frontends.protocol import Adapter, Operation, Request, ok, verdict
from memref.io.pointer import Json
from memref.rules.laplaspack.validator import PackValidator


def _recall(operator: str) -> Operation:
    def operation(request: Request) -> Json:
        method: Callable[..., list[Json]] = getattr(Recall(request.document), operator)
        return ok({"cards": method(**request.options)})

    return operation


def _build(request: Request) -> Json:
    return ok(
        warnings=[finding.message for finding in writer.build([request.document], request.output)]
    )


def _verify(request: Request) -> Json:
    state = seal.state(seal.load(request.document))
    return ok({"seal": "invalid" if state == "unknown" else state})


def _redact(request: Request) -> Json:
    tiers = redact.Tiers(request.options.get("fields", {}), request.options.get("thinks", "open"))
    return ok(warnings=redact.redact(request.document, request.output, tiers))


def _merge(request: Request) -> Json:
    return ok(
        warnings=merge.merge(
            request.document, request.inputs["other"], request.output, **request.options
        )
    )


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
        "validate": lambda request: verdict(PackValidator(request.document)),
        "read": lambda request: ok(reader.read(request.document)),
        **{operator: _recall(operator) for operator in ("find", "expand", "why", "match")},
        "build": _build,
        "verify": _verify,
        "redact": _redact,
        "seal": lambda request: ok(
            {"public_key": seal.sign(request.document, request.inputs["key"])}
        ),
        "merge": _merge,
        "address": lambda request: ok(address.parse(request.options["address"])),
    },
)
ADAPTERS = [ADAPTER]
