"""memlink over the adapter protocol."""

import re
from collections.abc import Iterator
from pathlib import Path

from memref.formats.memlink import conversion, levels
from memref.formats.memlink.plugin import Capabilities, Plugin
from memref.formats.memlink.plugins import PLUGINS
from memref.frontends.protocol import Adapter, Request, ok, verdict
from memref.io.pointer import Json
from memref.rules.memlink.validator import MemlinkValidator

# The suite knows nothing of a `custom` plugin's files, so any store can stand for one.
_PLUGINS = PLUGINS | {"custom": PLUGINS["canonical"]}
_READERS = [name for name in _PLUGINS if name != "canonical"]
_WRITERS = [name for name in _READERS if _PLUGINS[name].render]
_LEVELS = ["schema", "semantic"]


def _read(request: Request) -> Json:
    reading = _PLUGINS[request.options["plugin"]].read(request.document)
    return ok({"memories": reading.memories}, warnings=reading.warnings)


def _write(request: Request) -> Json:
    target = request.inputs.get("into", request.output)
    return _transfer(
        PLUGINS["canonical"], request.document, _PLUGINS[request.options["plugin"]], target
    )


def _convert(request: Request) -> Json:
    home, away = _PLUGINS[request.options["from"]], _PLUGINS[request.options["to"]]
    return _transfer(
        home, request.document, away, request.output, request.options.get("fail_on_loss", False)
    )


def _transfer(
    home: Plugin, source: Path, away: Plugin, target: Path, fail_on_loss: bool = False
) -> Json:
    reading = home.read(source)
    draft = conversion.draft(reading.memories, away)
    if not (refused := fail_on_loss and bool(draft.losses)):
        conversion.save(draft.files, target)
    return ok(
        {"impacts": draft.impacts, "refused": refused},
        warnings=[*reading.warnings, *map(str, draft.losses)],
    )


def _diagnose(request: Request) -> Json:
    issues = [
        {
            "severity": finding.severity,
            "code": code[1] if (code := re.search(r"\((ML\d+)\)$", finding.message)) else None,
        }
        for finding in levels.validate(request.document, **request.options).findings
    ]
    return ok({"issues": issues})


def _declared(capabilities: Capabilities) -> Iterator[str]:
    flags = ("emotion", "summary", "importance_label", "relationships", "preserve_unknown_fields")
    yield from (flag.replace("_", "-") for flag in flags if getattr(capabilities, flag))
    kinds = capabilities.supported_kinds
    yield from (
        f"kind-{kind}" for kind in ("permanent", "emotion", "any") if kinds is None or kind in kinds
    )
    yield "long-body"


def _claims() -> Iterator[Json]:
    checked = ["canonical", "ombre", "openclaw", "ml-codes"]
    yield {
        "role": "validator",
        "levels": _LEVELS,
        "ops": ["validate", "diagnose"],
        "features": checked,
    }
    yield {"role": "reader", "levels": _LEVELS, "ops": ["read", "write"], "features": _READERS}
    yield {"role": "writer", "levels": _LEVELS, "features": _WRITERS}
    converter = {
        "role": "converter",
        "levels": ["roundtrip"],
        "ops": ["read", "write", "convert", "diagnose"],
    }
    yield converter | {"features": [*_WRITERS, "loss-report", "fail-on-loss", "ml-codes"]}
    for name in _WRITERS:
        yield converter | {"features": [name, *_declared(_PLUGINS[name].capabilities)]}


ADAPTER = Adapter(
    format="memlink",
    claims=list(_claims()),
    operations={
        "validate": lambda request: verdict(MemlinkValidator(request.document, **request.options)),
        "diagnose": _diagnose,
        "read": _read,
        "write": _write,
        "convert": _convert,
    },
)
ADAPTERS = [ADAPTER]
