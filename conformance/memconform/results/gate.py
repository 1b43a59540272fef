"""What a user demands of a run, and the exit status that follows. None of it changes a level."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from memconform.errors import UsageError
from memconform.registry import format_named
from memconform.results.baseline import Baseline
from memref.io.pointer import Json


@dataclass(frozen=True)
class RequiredLevel:
    format: str
    level: str
    role: str | None = None

    @classmethod
    def parse(cls, text: str) -> "RequiredLevel":
        parts = text.split(":")
        if len(parts) not in (2, 3):
            raise UsageError(f"--require takes FORMAT:LEVEL or FORMAT:LEVEL:ROLE, not {text!r}")
        required = cls(*parts)
        spec = format_named(required.format).spec
        if required.role is not None and required.role not in spec.roles:
            raise UsageError(
                f"{spec.id} has no role {required.role!r}; its roles are {', '.join(spec.roles)}"
            )
        levels = spec.roles[required.role].levels if required.role else list(spec.levels)
        if required.level not in levels:
            raise UsageError(f"--require {text}: the level must be one of {', '.join(levels)}")
        return required

    def covers(self, entry: Json, result: Json) -> bool:
        """Whether this level rests on a case."""
        if entry["format"] != self.format or self.role not in (None, *entry["roles"]):
            return False
        about = result["formats"][self.format]
        levels = list(about["levels"])
        return entry["level"] in (
            levels[: levels.index(self.level) + 1] if about["cumulative"] else [self.level]
        )

    def shortfalls(self, result: Json) -> Iterator[str]:
        """Without a role, the level is asked of every claimed role that has such a level."""
        claimed = {
            claim["role"] for claim in result["target"]["claims"] if claim["format"] == self.format
        }
        rows = [
            row
            for row in result["levels"]
            if (row["format"], row["level"]) == (self.format, self.level)
            and row["role"] in ({self.role} if self.role else claimed)
        ]
        if not rows:
            yield f"{self.format} level {self.level} is required, but not claimed"
        for row in rows:
            if row["status"] != "reached":
                status = row["status"].replace("-", " ")
                yield f"{self.format} level {self.level} as {row['role']} is required, but {status}"


@dataclass(frozen=True)
class Gate:
    required: list[RequiredLevel] = field(default_factory=list)
    strict: bool = False
    baseline: Path | None = None
    update_baseline: bool = False

    def __post_init__(self) -> None:
        if self.update_baseline and not self.baseline:
            raise UsageError("--update-baseline needs --baseline FILE")
        if self.baseline and not self.baseline.exists() and not self.update_baseline:
            raise UsageError("does not exist; create it with --update-baseline", self.baseline)
        self._known()  # a faulty file should stop the command before the run, not after it

    def apply(self, result: Json) -> None:
        """Record the exit status in the result, with the reasons that the verdict alone does not give."""
        if result["verdict"] == "could-not-run":
            result["gate"] = {"status": 2, "reasons": []}
            return
        reasons = [reason for required in self.required for reason in required.shortfalls(result)]
        if self.baseline:
            known = self._known()
            if self.update_baseline:
                known = known.updated(result, self._is_failure)
                known.write(self.baseline)
            reasons += known.objections(result, self._is_failure)
        elif self.strict and (warnings := self._warnings(result)):
            reasons.append(f"--strict does not allow warnings, and there are {warnings:,}")
        decides_alone = self.required or self.baseline
        fails = bool(reasons) or (not decides_alone and result["verdict"] != "conforms")
        result["gate"] = {"status": int(fails), "reasons": reasons}

    def _known(self) -> Baseline:
        return (
            Baseline.read(self.baseline) if self.baseline and self.baseline.exists() else Baseline()
        )

    def _is_failure(self, entry: Json) -> bool:
        return bool(
            entry.get("blocks")
            or (self.strict and entry["outcome"] == "warn" and entry.get("scored", True))
        )

    def _warnings(self, result: Json) -> int:
        if "findings" in result:
            return sum(finding["severity"] == "warning" for finding in result["findings"])
        warned = (
            entry
            for entry in result["results"]
            if entry["outcome"] == "warn" and self._is_failure(entry)
        )
        return sum(
            not self.required or any(one.covers(entry, result) for one in self.required)
            for entry in warned
        )
