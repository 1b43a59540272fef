"""memlink over the adapter protocol."""

from collections import Counter
from pathlib import Path

from memref.formats.memlink import conversion
from memref.formats.memlink.conversion import Loss
from memref.formats.memlink.plugin import Capabilities, Plugin
from memref.formats.memlink.plugins import PLUGINS
from memref.frontends.memlink import levels
from memref.frontends.memlink.plugins import CANONICAL
from memref.frontends.protocol import Adapter, Request, ok, verdict
from memref.io.errors import OutputError
from memref.io.output import Writer
from memref.io.pointer import Json
from memref.rules.memlink.validator import MemlinkValidator

# The suite knows nothing of a `custom` plugin's files, so any store can stand for one.
_PLUGINS = {**PLUGINS, "custom": CANONICAL}


def impacts(losses: list[Loss]) -> list[Json]:
    """The losses as memlink's report has them: for each field, the number of records."""
    counts = Counter((loss.field, loss.severity) for loss in losses)
    rows = []
    for (field, severity), count in counts.items():
        rows.append({"feature": field, "count": count, "severity": severity, "recoverable": False})
    return rows


def _plugin(request: Request, option: str) -> Plugin:
    return _PLUGINS[request.options[option]].in_revision(request.options.get("revision"))


def _validate(request: Request) -> Json:
    return verdict(MemlinkValidator(request.document, **request.options))


def _diagnose(request: Request) -> Json:
    issues = []
    for issue in levels.validate(request.document, **request.options).issues:
        issues.append({"severity": issue.finding.severity, "code": issue.code})
    return ok({"issues": issues})


def _read(request: Request) -> Json:
    reading = _plugin(request, "plugin").read(request.document)
    return ok({"memories": reading.memories}, warnings=reading.all_warnings())


def _write(request: Request) -> Json:
    target = request.inputs.get("into", request.output)
    return _transfer(request, CANONICAL, _plugin(request, "plugin"), target)


def _convert(request: Request) -> Json:
    home = _plugin(request, "from")
    away = _plugin(request, "to")
    return _transfer(request, home, away, request.output)


def _transfer(request: Request, home: Plugin, away: Plugin, target: Path) -> Json:
    reading = home.read(request.document)
    reading.make_ids_unique()  # few stores have a place for a scope
    draft = conversion.draft(reading.memories, away)
    would_lose = bool(draft.losses or reading.left_behind)
    refused = would_lose and request.options.get("fail_on_loss", False)
    if not refused:
        try:
            conversion.save(draft.files, target, [], Writer(inputs=[request.document]))
        except OutputError as error:  # a user's file in `into` is in the way (E19)
            return {"status": "rejected", "message": str(error)}
    warnings = reading.all_warnings() + [str(loss) for loss in draft.losses]
    return ok({"impacts": impacts(draft.losses), "refused": refused}, warnings=warnings)


def _features_of(capabilities: Capabilities) -> list[str]:
    """The capabilities that are declared, by their names in spec/memlink/format.yaml."""
    kinds = capabilities.supported_kinds
    declared = {
        "emotion": capabilities.emotion,
        "summary": capabilities.summary,
        "importance-label": capabilities.importance_label,
        "relationships": capabilities.relationships,
        "preserve-unknown-fields": capabilities.preserve_unknown_fields,
        "kind-permanent": kinds is None or "permanent" in kinds,
        "kind-emotion": kinds is None or "emotion" in kinds,
        "kind-any": kinds is None,
        "long-body": True,
    }
    return [feature for feature, is_declared in declared.items() if is_declared]


def _converter_claim(features: list[str]) -> Json:
    ops = ["read", "write", "convert", "diagnose"]
    return {"role": "converter", "levels": ["roundtrip"], "ops": ops, "features": features}


def _claims() -> list[Json]:
    depths = ["schema", "semantic"]
    writers = [name for name, plugin in _PLUGINS.items() if plugin.render]
    claims: list[Json] = [
        {
            "role": "validator",
            "levels": depths,
            "ops": ["validate", "diagnose"],
            "features": ["canonical", "ombre", "openclaw", "generic", "mem0", "zep", "ml-codes"],
        },
        {"role": "reader", "levels": depths, "ops": ["read", "write"], "features": list(_PLUGINS)},
        {"role": "writer", "levels": depths, "features": writers},
        _converter_claim([*writers, "loss-report", "fail-on-loss", "ml-codes"]),
    ]
    # Capabilities hold for every plugin of a claim, so each plugin has a claim of its own.
    for name in writers:
        claims.append(_converter_claim([name, *_features_of(_PLUGINS[name].capabilities)]))
    return [{**claim, "features": [*claim["features"], "revisions"]} for claim in claims]


ADAPTER = Adapter(
    format="memlink",
    claims=_claims(),
    operations={
        "validate": _validate,
        "diagnose": _diagnose,
        "read": _read,
        "write": _write,
        "convert": _convert,
    },
)
ADAPTERS = [ADAPTER]
