"""The adapters in their order of detection, and conversion between any two."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from memref.formats.mif_v2.adapters.base import FormatAdapter
from memref.formats.mif_v2.adapters.markdown import Markdown
from memref.formats.mif_v2.adapters.products import CrewAI, Generic, LangChain, Mem0
from memref.formats.mif_v2.adapters.shodh import Shodh
from memref.formats.mif_v2.meaning import meaning
from memref.io.errors import InputError
from memref.io.files import BOM
from memref.io.pointer import Json


@dataclass(frozen=True)
class Converted:
    text: str
    warnings: list[str]  # all that was made up, left out or changed


class Registry:
    def __init__(self) -> None:
        self.adapters: list[FormatAdapter] = [
            Shodh(),
            Mem0(),
            CrewAI(),
            LangChain(),
            Generic(),
            Markdown(),
        ]

    def register(self, adapter: FormatAdapter) -> None:
        """Add an adapter ahead of all others, both in detection and under its id."""
        self.adapters.insert(0, adapter)

    def named(self, id: str) -> FormatAdapter:
        for adapter in self.adapters:
            if adapter.id == id:
                return adapter
        raise InputError(
            f"there is no adapter {id!r}; use {', '.join(adapter.id for adapter in self.adapters)}"
        )

    def detect(self, text: str) -> FormatAdapter | None:
        return next(
            (adapter for adapter in self.adapters if adapter.detect(text.removeprefix(BOM))), None
        )

    def load(self, text: str, warnings: list[str], source: str = "auto") -> Json:
        adapter = self.detect(text) if source == "auto" else self.named(source)
        if adapter is None and not text.removeprefix(BOM).lstrip().startswith(("{", "[")):
            raise InputError("is in no format that an adapter recognises")
        return (adapter or Shodh()).to_mif(
            text.removeprefix(BOM), warnings
        )  # which says what is wrong with JSON

    def convert(self, text: str, source: str = "auto", to: str = "shodh") -> Converted:
        warnings: list[str] = []
        document, writer = self.load(text, warnings, source), self.named(to)
        written = writer.from_mif(document)
        if not isinstance(writer, Shodh):
            warnings += _losses(document, writer.to_mif(written, []), to)
        return Converted(written, warnings)


def _losses(sent: Json, back: Json, to: str) -> Iterator[str]:
    """What the other format cannot hold, found by reading it back."""
    for key, value in meaning(sent | {"memories": []}).items():
        if key not in ("mif_version", "memories") and value != meaning({key: back.get(key)}).get(
            key
        ):
            yield f"`{key}` does not survive in {to}"
    if len(sent["memories"]) != len(back["memories"]):
        yield f"{len(sent['memories'])} records are written to {to}, but {len(back['memories'])} can be read back"
        return
    pairs = zip(map(meaning, sent["memories"]), map(meaning, back["memories"]), strict=True)
    lost = Counter(
        key for before, after in pairs for key, value in before.items() if after.get(key) != value
    )
    yield from (
        f"`{key}` does not survive in {to}, in {count} record(s)" for key, count in lost.items()
    )
