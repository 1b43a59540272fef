"""What a user demands of a run, and the exit status that follows. None of it changes a level."""

from collections.abc import Iterator
from dataclasses import dataclass

from memconform.errors import UsageError
from memconform.plugins.registry import format_named
from memref.core.pointer import Json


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
            raise UsageError(f"{spec.id} has no role {required.role!r}; its roles are {', '.join(spec.roles)}")
        levels = spec.roles[required.role].levels if required.role else list(spec.levels)
        if required.level not in levels:
            raise UsageError(f"--require {text}: the level must be one of {', '.join(levels)}")
        return required

    def shortfalls(self, result: Json) -> Iterator[str]:
        """Without a role, the level is asked of every claimed role that has such a level."""
        claimed = {claim["role"] for claim in result["target"]["claims"] if claim["format"] == self.format}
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
    required: list[RequiredLevel]

    def apply(self, result: Json) -> None:
        """Record the exit status in the result, with the reasons that the verdict alone does not give."""
        reasons = [reason for required in self.required for reason in required.shortfalls(result)]
        fails = bool(reasons) if self.required else result["verdict"] != "conforms"
        result["gate"] = {"status": 2 if result["verdict"] == "could-not-run" else int(fails), "reasons": reasons}
