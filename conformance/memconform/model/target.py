"""An implementation under test, as a result describes it."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Claim:
    """What a target says that it can do, in one role of one format."""

    format: str
    role: str
    levels: Sequence[str]
    ops: Sequence[str]
    features: Sequence[str]
    revision: str | None = None  # of the spec. None means the pinned one


def claimed_revision(claims: Sequence[Claim], format: str) -> str | None:
    """The revision that the claims on a format name. They all name the same one, or none."""
    for claim in claims:
        if claim.format == format:
            return claim.revision
    return None


@dataclass(frozen=True)
class TargetInfo:
    """Who was tested. A target that did not start has no claims."""

    name: str
    arguments: Sequence[str]  # the flags that name it, with secrets masked
    claims: Sequence[Claim]
    version: str | None = None
    note: str | None = None
    # The reference did the work in its place, as in the unchanged adapter that `init` writes.
    is_stand_in: bool = False
    file: str | None = None  # its adapter or manifest, if that lies in the working folder

    @property
    def is_reference(self) -> bool:
        """Whether it is our own reference, which its name alone would not show."""
        return list(self.arguments[:2]) == ["--target", "reference"]

    def claims_of(self, format: str, role: str | None = None) -> list[Claim]:
        """Its claims on a format, in one role or in all."""
        claims = [claim for claim in self.claims if claim.format == format]
        if role is None:
            return claims
        return [claim for claim in claims if claim.role == role]

    def rerun_command(self, *flags: str) -> str:
        """The command that runs it again, with these flags."""
        return shlex.join(["memconform", "run", *self.arguments, *flags])
