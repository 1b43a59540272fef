"""Validation to a depth: `schema`, then `semantic`, then `roundtrip`."""

from dataclasses import dataclass
from pathlib import Path

from memref.formats.memlink import conversion
from memref.frontends.memlink.plugins import ALL_PLUGINS
from memref.rules.findings import Finding, Report
from memref.rules.memlink import codes
from memref.rules.memlink.validator import MemlinkValidator


@dataclass(frozen=True)
class Issue:
    """A finding, with memlink's code for it if there is one."""

    finding: Finding
    code: str | None


@dataclass(frozen=True)
class Diagnosis:
    """What validation found."""

    issues: list[Issue]
    judged_nothing: bool
    refusals: list[str]  # files beyond a limit, which got no verdict

    @property
    def valid(self) -> bool:
        return all(issue.finding.severity != "error" for issue in self.issues)


def validate(
    path: Path,
    level: str,
    plugin: str | None = None,
    via: str = "openclaw",
    revision: str | None = None,
) -> Diagnosis:
    validator = MemlinkValidator(path, revision, plugin=plugin, level=level)
    inspection = validator.run()
    issues = []
    for finding in inspection.findings:
        issues.append(Issue(finding, codes.of_requirement(finding.requirement)))
    # A reader passes over what is invalid, so the trip of such a store would prove nothing.
    if level == "roundtrip" and inspection.valid:
        issues += _round_trip_issues(path, validator.plugin, via, revision)
    return Diagnosis(issues, inspection.judged_nothing, inspection.refusals)


def _round_trip_issues(path: Path, plugin: str, via: str, revision: str | None) -> list[Issue]:
    home = ALL_PLUGINS[plugin].in_revision(revision)
    away = ALL_PLUGINS[via].in_revision(revision)
    reading = home.read(path)
    reading.make_ids_unique()
    report = Report(MemlinkValidator.format, str(path))
    issues = []
    for loss in conversion.round_trip(reading.memories, home, away):
        code = codes.of_loss(loss.field)
        message = f"{loss.field} is {loss.severity} on the way through {via} ({code})"
        report.error("roundtrip/losses-are-found", message, found=loss.id)
        issues.append(Issue(report.findings[-1], code))
    return issues
