"""The revisions of each version, and how they change a finding (E36).

The rules give the findings of 1.1, and those that only 1.4 has. This sifts them for one revision.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from memref.formats.mif import config
from memref.formats.mif.versions import Version
from memref.io import times
from memref.io.errors import InputError
from memref.rules.findings import Finding
from memref.rules.validator import Outlook

# No number has two digits, so revisions compare as text.
KNOWN = {
    "0.1": ["0.1.0"],
    "1": ["1.0.0", "1.1.0", "1.2.0", "1.2.1", "1.2.2", "1.3.0", "1.4.0", "1.4.1", "1.4.2"],
}
DEFAULT = "1.1.0"
NEWEST = KNOWN["1"][-1]


@dataclass(frozen=True)
class _Hardening:
    """From this revision on, a warning is an error under this rule."""

    since: str
    rule: str
    applies_to: Callable[[Finding], bool] = lambda _: True


def _is_about_created(finding: Finding) -> bool:
    return (finding.pointer or "").endswith("dc:created")


def _is_about_a_bare_date(finding: Finding) -> bool:
    return times.spelling((finding.found or "").strip('"')) == "date"


_HARDENED = {
    "ontologies/example-lists": _Hardening("1.2.0", "revisions/example-lists-are-texts"),
    "relationships/lone-file-is-mirrored": _Hardening("1.4.0", "revisions/edges-are-mirrored"),
    "relationships/type-is-not-pascal-case": _Hardening("1.4.0", "revisions/type-is-a-token"),
    "embedding/no-prose-only-fields": _Hardening("1.4.0", "revisions/embedding-has-no-vector"),
    "bundle/has-markdown": _Hardening("1.4.0", "revisions/bundle-is-markdown"),
    "core/id-is-uuid": _Hardening("1.4.0", "revisions/id-is-uuid"),
    "core/id-is-bare": _Hardening("1.4.0", "revisions/id-is-uuid"),
    "core/plain-front-matter-keys": _Hardening("1.4.0", "revisions/front-matter-is-plain"),
    "core/plain-time-keys": _Hardening("1.4.0", "revisions/created-is-plain", _is_about_created),
    "core/times-are-rfc-3339": _Hardening(
        "1.4.0", "revisions/times-are-not-dates", _is_about_a_bare_date
    ),
    "bundle/readme-is-not-a-concept": _Hardening("1.4.1", "revisions/readme-is-a-concept"),
}
# For a rule, or for all the rules of a topic, the first and the last revision that have it.
_LIMITED = {
    "core/no-wiki-links": ("1.1.0", NEWEST),
    "core/concept-type-key": ("1.0.0", "1.3.0"),
    "revisions": ("1.4.0", NEWEST),
    "registry": ("1.4.0", NEWEST),
}


def named(text: str, version: Version) -> str:
    """The revision that a user means. `1.4` stands for the newest of its line."""
    parts = _bare(text).split(".")
    for known in reversed(KNOWN[version]):
        if known.split(".")[: len(parts)] == parts:
            return known
    choices = ", ".join(KNOWN[version])
    raise InputError(f"mif-{version} has no revision {text!r}; its revisions are {choices}")


def declared(bundle: Path) -> str | None:
    """The 1.x revision that a bundle declares. One that we do not know counts as the one before."""
    numbers = config.declared_version(bundle)
    if numbers[:1] != [1]:
        return None
    return max(known for known in KNOWN["1"] if _numbers(known)[: len(numbers)] <= numbers)


def applied(revision: str, findings: Iterable[Finding]) -> Iterator[Finding]:
    """The findings as they stand under a revision of 1.x."""
    for finding in findings:
        format, _, rule = finding.requirement.partition("/")
        hardening = _HARDENED.get(rule)
        if hardening and revision >= hardening.since and hardening.applies_to(finding):
            yield replace(
                finding,
                requirement=f"{format}/{hardening.rule}",
                severity="error",
                message=f"{finding.message}; that is an error since MIF {hardening.since}",
            )
        elif _holds_in(revision, rule) and not _is_mended_in(revision, rule, finding):
            yield finding


def outlook(findings: Iterable[Finding]) -> Outlook:
    has_error = any(finding.severity == "error" for finding in applied(NEWEST, findings))
    return Outlook(NEWEST, would_pass=not has_error)


def _is_mended_in(revision: str, rule: str, finding: Finding) -> bool:
    """The context of 1.4 takes `extensions` as plain JSON, so any key may stand there (E33)."""
    is_about_extensions = finding.pointer == "/extensions"
    return rule == "jsonld/free-form-data-expands" and is_about_extensions and revision >= "1.4.0"


def _holds_in(revision: str, rule: str) -> bool:
    topic = rule.partition("/")[0]
    span = _LIMITED.get(rule) or _LIMITED.get(topic)
    if span is None:
        return True
    first, last = span
    return first <= revision <= last


def _bare(text: str) -> str:
    """Without a `v` in front, or a suffix such as `-draft`."""
    return text.removeprefix("v").partition("-")[0]


def _numbers(revision: str) -> list[int]:
    return [int(number) for number in revision.split(".")]
