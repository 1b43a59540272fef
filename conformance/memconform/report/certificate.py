"""A verified certificate in words, for someone who has never run the suite."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memconform.attestation.statement import CertifiedLevel, CheckAssertion, RunAssertion, Statement
from memconform.attestation.verification import Verification
from memconform.model.target import claimed_revision
from memconform.registry import all_formats
from memconform.report.views import Tone
from memconform.wording import count
from memref.io import times

SELF_CERTIFICATION = (
    "This is self-certification: the signer ran the suite, and no spec's author endorses it."
)

_SHOWN_FAULTS = 20
_SHOWN_WARNINGS = 10


@dataclass(frozen=True)
class Fact:
    """One thing that a certificate says, or that was done to check it."""

    label: str
    text: str
    details: Sequence[str] = ()


@dataclass(frozen=True)
class Reading:
    """All that the terminal and the page show."""

    headline: str
    tone: Tone
    subject: str
    objections: Sequence[str]
    claims_title: str
    claims: Sequence[Fact]
    checks: Sequence[Fact]


def read(found: Verification) -> Reading:
    objections = [*found.faults[:_SHOWN_FAULTS], *found.shortfalls]
    if len(found.faults) > _SHOWN_FAULTS:
        objections.append(f"... and {count(len(found.faults) - _SHOWN_FAULTS, 'more fault')}")
    stated = found.statement
    headline, tone = _headline(found)
    return Reading(
        headline=headline,
        tone=tone,
        subject=_subject(stated) if stated else "",
        objections=objections,
        claims_title="What it proves" if found.is_true else "What it claims, without proof",
        claims=list(_claims(stated)) if stated else [],
        checks=list(_checks(found)),
    )


def page(found: Verification, command: Sequence[str]) -> str:
    """`command` is what a reader runs to check the certificate for themselves."""
    from memconform.report import html  # Jinja is slow to import

    return html.page(
        "certificate.html",
        reading=read(found),
        obstacle=found.obstacle,
        self_certification=SELF_CERTIFICATION,
        command=command,
    )


def _headline(found: Verification) -> tuple[str, Tone]:
    """It is plainly "Verified" only when a trusted key signed it and nothing was left unchecked."""
    if found.exit_status != 0:
        tone: Tone = "error" if found.obstacle else "fail"
        if not found.is_signed:
            return "Not verified, and unsigned", tone
        if found.obstacle and found.signer is None:
            return "Not verified (no trusted key was given)", tone
        return "Not verified", tone
    assert found.statement is not None
    if not found.is_signed:
        return "Verified, but unsigned: anyone could have written this statement", "warn"
    if found.statement.assertion.verdict != "conforms":
        return "Verified, but only for the required levels", "warn"
    if found.statement.subjects and not found.subjects_match:
        return "Verified, but the artifact was not checked", "warn"
    return "Verified", "pass"


def _subject(stated: Statement) -> str:
    if isinstance(stated.assertion, RunAssertion):
        return f"{stated.assertion.target.name} {stated.assertion.target.version or ''}".strip()
    return ", ".join(subject.name for subject in stated.subjects)


def _claims(stated: Statement) -> Iterator[Fact]:
    assertion = stated.assertion
    if isinstance(assertion, RunAssertion):
        yield Fact("Product", _subject(stated))
        yield from _of_product(assertion, stated.version)
    else:
        yield Fact(
            "Export", f"{_subject(stated)}, with {count(assertion.counts.records, 'record')}"
        )
        yield from _of_export(assertion)
    created = times.instant(assertion.created)
    yield Fact("Date", f"{created:%Y-%m-%d %H:%M %Z}" if created else assertion.created)
    suite = f"memconform {assertion.suite.version}"
    if assertion.suite.scored_up_to:
        suite += f", scoring only the cases that version {assertion.suite.scored_up_to} had"
    yield Fact("Suite", suite)


def _of_export(export: CheckAssertion) -> Iterator[Fact]:
    for format, spec in export.specs.items():
        yield _format(format, ", ".join(export.revisions.get(format, [spec.revision])))
        if format in export.levels:
            yield Fact("Level", _level_name(format, export.levels[format]))
    verdict = "valid" if export.verdict == "conforms" else "invalid"
    yield Fact("Verdict", f"{verdict}, with {count(export.counts.errors, 'error')}")
    yield Fact("Warnings", f"{export.counts.warnings:,}" if export.counts.warnings else "none")
    if export.options.exclude:
        patterns = ", ".join(export.options.exclude)
        files = count(export.files_excluded, "file")
        yield Fact("Excluded", f"{files}, by {patterns}, which the verdict does not cover")
    if export.files_not_checked:
        files = count(export.files_not_checked, "other file")
        yield Fact("Left out", f"it did not check {files}, which the verdict does not cover")


def _of_product(product: RunAssertion, version: int) -> Iterator[Fact]:
    for format, spec in product.specs.items():
        rows = [row for row in product.levels if row.format == format]
        if rows:
            yield _format(format, claimed_revision(product.target.claims, format) or spec.revision)
        for role in dict.fromkeys(row.role for row in rows):
            own = [row for row in rows if row.role == role]
            details = [*_role_summary(format, role), *map(_score, own)]
            details += [_left_out(format, name) for name in own[0].without]
            if version == 1:  # it does not say what a level is without
                details += _extent_of_claim(product, format, role)
            yield Fact("Role", f"{role}: {_levels_reached(format, own)}", details)
    if product.verdict != "conforms":
        yield Fact("Verdict", "it does not conform to all that it claims")
    yield _warnings(product.warnings)


def _format(id: str, revision: str) -> Fact:
    known = all_formats().get(id)
    name = f"{known.spec.about['title']} ({id})" if known else id
    return Fact("Format", f"{name}, revision {revision}")


def _level_name(format: str, level: str) -> str:
    known = all_formats().get(format)
    name = known.spec.levels.get(level, level) if known else level
    return f"level {level}" if name.lower() == level.lower() else f"level {level} ({name})"


def _levels_reached(format: str, rows: list[CertifiedLevel]) -> str:
    reached = [row for row in rows if row.status == "reached"]
    if not reached:
        return "no level"
    known = all_formats().get(format)
    if known and known.spec.about["cumulative"]:
        reached = reached[-1:]
    words = ", ".join(_level_name(format, row.level) for row in reached)
    if reached[-1].without:
        words += f", without {', '.join(reached[-1].without)}"
    return words


def _role_summary(format: str, role: str) -> list[str]:
    known = all_formats().get(format)
    if known is None or role not in known.spec.roles:
        return []
    # Any further sentence is a warning to the one who runs the suite.
    return [known.spec.roles[role].summary.partition(". ")[0].removesuffix(".") + "."]


def _left_out(format: str, name: str) -> str:
    """A feature or an optional operation that a level is without, in its spec's words."""
    known = all_formats().get(format)
    summary = ""
    if known and name in known.spec.features:
        summary = known.spec.features[name]["summary"]
    elif known and name in known.spec.operations:
        summary = known.spec.operations[name].summary
    return f"Not claimed, and so not tested: {name}. {summary}".strip()


def _score(row: CertifiedLevel) -> str:
    status = row.status.replace("-", " ")
    return f"Level {row.level}: {status}, with {row.met} of {count(row.total, 'requirement')} met."


def _extent_of_claim(product: RunAssertion, format: str, role: str) -> Iterator[str]:
    for claim in product.target.claims:
        if (claim.format, claim.role) == (format, role):
            yield f"It covers only: {', '.join([*claim.ops, *claim.features])}."


def _warnings(requirements: Sequence[str] | None) -> Fact:
    if requirements is None:
        return Fact("Warnings", "not recorded by this version of the suite")
    if not requirements:
        return Fact("Warnings", "none")
    details = [_requirement(id) for id in requirements[:_SHOWN_WARNINGS]]
    if len(requirements) > _SHOWN_WARNINGS:
        details.append(f"And {len(requirements) - _SHOWN_WARNINGS:,} more.")
    unmet = count(len(requirements), "requirement")
    return Fact("Warnings", f"it falls short of {unmet} on which no level depends", details)


def _requirement(id: str) -> str:
    known = all_formats().get(id.partition("/")[0])
    if known is None or id not in known.spec.requirements:
        return id
    return f"{known.spec.requirements[id].statement} ({id})"


def _checks(found: Verification) -> Iterator[Fact]:
    if found.signer:
        signer = f"the holder of the key in {found.signer.key_file}"
        yield Fact("Signer", signer, [f"Key id {found.signer.key_id}"])
    else:
        yield Fact("Signer", "not confirmed" if found.is_signed else "nobody")
    if found.statement is None or not found.is_true:
        return

    subjects = found.statement.subjects
    digests = [f"Digest of {subject.name}: {subject.digest}" for subject in subjects]
    files = sum(1 if subject.files is None else len(subject.files) for subject in subjects)
    matching = f"the digests match, for {count(files, 'file')}"
    if isinstance(found.statement.assertion, CheckAssertion):
        yield Fact("Files", matching, digests)
        again = "checking the export again gives the same verdict"
        if found.checked_again_by:
            again += f", with another build of the suite ({found.checked_again_by})"
        yield Fact("Check", again)
    elif found.subjects_match:
        yield Fact("Artifact", matching, digests)
    elif subjects:
        advice = "If you have that build, give its path to `verify` too."
        yield Fact("Artifact", "not checked, since it is not here", [*digests, advice])
    else:
        yield Fact("Artifact", "not checked: the certificate names the product, but no build of it")
