"""The ways into and out of an implementation of MIF, and a memory as the input of each."""

from collections.abc import Callable
from dataclasses import dataclass

from memref.formats.mif import projection
from memref.io.pointer import Json

FORMS = ("markdown", "jsonld")
OTHER = {"markdown": "jsonld", "jsonld": "markdown"}
MINIMAL = {
    "id": "3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a5b",
    "type": "semantic",
    "created": "2026-03-01T09:30:00Z",
    "content": "Nine.",
}


@dataclass(frozen=True)
class Routes:
    """The routes of one version of MIF. A form is `markdown` or `jsonld`."""

    suffixes: dict[str, str]  # by form
    to_markdown: Callable[[Json], Json]  # to front matter with a `content` key
    to_jsonld: Callable[[Json], Json]

    def source(self, form: str, memory: Json) -> Json:
        """A memory as a case's input. The further form `view` is what `write` takes."""
        if form == "view":
            return {"name": "note.json", "json": memory}
        name = f"note{self.suffixes[form]}"
        if form == "markdown":
            return {"name": name, "markdown": self.to_markdown(memory)}
        return {"name": name, "json": self.to_jsonld(memory)}

    def validate(self, form: str) -> Json:
        return {"roles": ["validator"], "needs": [form], "op": "validate"}

    def read(self, form: str) -> Json:
        return {"roles": ["reader"], "needs": [form], "op": "read"}

    def write(self, to: str) -> Json:
        return {"roles": ["writer"], "needs": [to], **self._step("write", to)}

    def convert(self, to: str) -> Json:
        return {"roles": ["converter"], "needs": list(FORMS), **self._step("convert", to)}

    def readers(self, form: str) -> list[Json]:
        """A converter shows what it has read by writing the other form."""
        return [self.read(form), self.convert(OTHER[form])]

    def _step(self, op: str, to: str) -> Json:
        return {"op": op, "options": {"to": to}, "output": f"out{self.suffixes[to]}"}


ROUTES = Routes(
    suffixes={"markdown": ".md", "jsonld": ".jsonld"},
    to_markdown=dict,
    to_jsonld=projection.project,
)
