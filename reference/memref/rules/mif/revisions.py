"""The revisions of each version, and how they change a finding (E36). The rules themselves are those of 1.1."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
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
# A warning, the revision from which it is an error, and the rule that it then breaks.
_HARDENED = {
    "ontologies/example-lists": ("1.2.0", "revisions/example-lists-are-texts"),
    "relationships/lone-file-is-mirrored": ("1.4.0", "revisions/edges-are-mirrored"),
    "embedding/no-prose-only-fields": ("1.4.0", "revisions/embedding-has-no-vector"),
    "bundle/has-markdown": ("1.4.0", "revisions/bundle-is-markdown"),
    "core/id-is-uuid": ("1.4.2", "revisions/id-is-uuid"),
}
# A warning, and the first and last revision that give it.
_LIMITED = {"core/no-wiki-links": ("1.1.0", "1.4.2"), "core/concept-type-key": ("1.0.0", "1.3.0")}


def named(text: str, version: Version) -> str:
    """`1.4` stands for the newest revision of its line."""
    matching = [known for known in KNOWN[version] if f"{known}.".startswith(f"{_bare(text)}.")]
    if not matching:
        raise InputError(
            f"mif-{version} has no revision {text!r}; its revisions are {', '.join(KNOWN[version])}"
        )
    return matching[-1]


def declared(root: Path) -> str | None:
    """The 1.x revision that a bundle declares. One that is newer than all we know counts as the newest."""
    with suppress(InputError):
        text = _bare(str(dig(yaml12.read(root / CONFIG).data, ("mif_version",), "")))
        if text.startswith("1.") and text.replace(".", "").isdecimal():
            numbers = [int(number or 0) for number in text.split(".")[:3]]
            return max(
                known
                for known in KNOWN["1"]
                if [*map(int, known.split("."))][: len(numbers)] <= numbers
            )
    return None


def applied(revision: str | None, findings: Iterable[Finding]) -> Iterator[Finding]:
    revision = revision or DEFAULT
    for finding in findings:
        format, _, rule = finding.requirement.partition("/")
        if rule in _HARDENED and revision >= _HARDENED[rule][0]:
            since, strict = _HARDENED[rule]
            message = f"{finding.message}; that is an error since MIF {since}"
            yield replace(
                finding, requirement=f"{format}/{strict}", severity="error", message=message
            )
        elif rule not in _LIMITED or _LIMITED[rule][0] <= revision <= _LIMITED[rule][1]:
            yield finding


def _bare(text: str) -> str:
    return text.removeprefix("v").removesuffix("-draft")
