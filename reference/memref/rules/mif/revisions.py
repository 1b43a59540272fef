"""The revisions of each version, and how they change a finding (E36).

The rules themselves are those of 1.1.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from memref.formats.mif.versions import Version
from memref.io import yaml12
from memref.io.errors import InputError
from memref.io.pointer import dig
from memref.rules.findings import Finding
from memref.rules.mif.declaration import CONFIG

# No number has two digits, so revisions compare as text.
KNOWN = {
    "0.1": ["0.1.0"],
    "1": ["1.0.0", "1.1.0", "1.2.0", "1.2.1", "1.2.2", "1.3.0", "1.4.0", "1.4.1", "1.4.2"],
}
DEFAULT = "1.1.0"


@dataclass(frozen=True)
class _Hardening:
    """From this revision on, a warning is an error under this rule."""

    since: str
    rule: str


_HARDENED = {
    "ontologies/example-lists": _Hardening("1.2.0", "revisions/example-lists-are-texts"),
    "relationships/lone-file-is-mirrored": _Hardening("1.4.0", "revisions/edges-are-mirrored"),
    "embedding/no-prose-only-fields": _Hardening("1.4.0", "revisions/embedding-has-no-vector"),
    "bundle/has-markdown": _Hardening("1.4.0", "revisions/bundle-is-markdown"),
    "core/id-is-uuid": _Hardening("1.4.2", "revisions/id-is-uuid"),
}
# A warning, and the first and the last revision that give it.
_LIMITED = {"core/no-wiki-links": ("1.1.0", "1.4.2"), "core/concept-type-key": ("1.0.0", "1.3.0")}


def named(text: str, version: Version) -> str:
    """The revision that a user means. `1.4` stands for the newest of its line."""
    parts = _bare(text).split(".")
    for known in reversed(KNOWN[version]):
        if known.split(".")[: len(parts)] == parts:
            return known
    choices = ", ".join(KNOWN[version])
    raise InputError(f"mif-{version} has no revision {text!r}; its revisions are {choices}")


def declared(root: Path) -> str | None:
    """The 1.x revision that a bundle declares. One that we do not know counts as the one before."""
    try:
        config = yaml12.read(root / CONFIG).data
    except InputError:
        return None
    text = _bare(str(dig(config, ("mif_version",), "")))
    if not text.startswith("1.") or not text.replace(".", "").isdecimal():
        return None
    numbers = _numbers(text)
    return max(known for known in KNOWN["1"] if _numbers(known)[: len(numbers)] <= numbers)


def applied(revision: str, findings: Iterable[Finding]) -> Iterator[Finding]:
    """The findings as they stand under a revision of 1.x."""
    for finding in findings:
        format, _, rule = finding.requirement.partition("/")
        hardening = _HARDENED.get(rule)
        if hardening and revision >= hardening.since:
            yield replace(
                finding,
                requirement=f"{format}/{hardening.rule}",
                severity="error",
                message=f"{finding.message}; that is an error since MIF {hardening.since}",
            )
        elif _holds_in(revision, rule):
            yield finding


def _holds_in(revision: str, rule: str) -> bool:
    if rule not in _LIMITED:
        return True
    first, last = _LIMITED[rule]
    return first <= revision <= last


def _bare(text: str) -> str:
    return text.removeprefix("v").removesuffix("-draft")


def _numbers(revision: str) -> list[int]:
    return [int(number or 0) for number in revision.split(".")[:3]]
