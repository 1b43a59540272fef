"""Validation to a depth: `schema`, then `semantic`, then `roundtrip`."""

from pathlib import Path

from memref.formats.memlink import codes, conversion
from memref.formats.memlink.plugins import PLUGINS
from memref.rules.findings import Report
from memref.rules.memlink.validator import MemlinkValidator
from memref.rules.validator import Inspection


def validate(
    path: Path, level: str, plugin: str | None = None, via: str = "openclaw"
) -> Inspection:
    """The round trip is made only of a store that is valid, since a reader passes over what is not."""
    validator = MemlinkValidator(path, plugin=plugin, level=level)
    inspection = validator.run()
    if level == "roundtrip" and inspection.valid:
        home, report = PLUGINS[validator.plugin], Report(validator.format, str(path))
        for loss in conversion.round_trip(home.read(path).memories, home, PLUGINS[via]):
            message = f"{loss.field} is {loss.severity} on the way through {via} ({codes.of_loss(loss.field)})"
            report.error("roundtrip/losses-are-found", message, found=loss.id)
        inspection.findings += report.findings
    return inspection
