"""The adapters in their order of detection, and conversion between any two."""

from dataclasses import dataclass

from memref.formats.mif_v2 import losses, shapes
from memref.formats.mif_v2.adapters import shodh
from memref.formats.mif_v2.adapters.base import FormatAdapter, Reading, describe, json_or_none
from memref.formats.mif_v2.adapters.crewai import CrewAI
from memref.formats.mif_v2.adapters.generic import Generic
from memref.formats.mif_v2.adapters.langchain import LangChain
from memref.formats.mif_v2.adapters.markdown import Markdown
from memref.formats.mif_v2.adapters.mem0 import Mem0
from memref.io.accounting import LeftBehind
from memref.io.errors import InputError
from memref.io.files import BOM
from memref.io.pointer import Json


@dataclass(frozen=True)
class Converted:
    text: str
    warnings: list[str]  # a line on all that was made up, left behind or lost
    left_behind: list[LeftBehind]  # what the input has and the MIF document does not
    lost: list[str]  # what the MIF document has and the other format does not


class Registry:
    """Converts between MIF v2 and the formats that it has adapters for."""

    def __init__(self) -> None:
        self.adapters: list[FormatAdapter] = [
            shodh.Shodh(),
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
        known = ", ".join(adapter.id for adapter in self.adapters)
        raise InputError(f"there is no adapter {id!r}; use {known}")

    def detect(self, text: str) -> FormatAdapter | None:
        text = shodh.unwrapped(text.removeprefix(BOM), Reading())
        for adapter in self.adapters:
            if adapter.detect(text):
                return adapter
        return None

    def load(self, text: str, warnings: list[str], source: str = "auto") -> Json:
        """A valid MIF v2 document. What was made up or left behind gets a line in `warnings`."""
        reading = Reading()
        document = self._read(text, source, reading)
        warnings += reading.lines()
        return document

    def convert(self, text: str, source: str = "auto", to: str = "shodh") -> Converted:
        reading = Reading()
        document = self._read(text, source, reading)
        writer = self.named(to)
        written = writer.from_mif(document)
        lost = []
        if not isinstance(writer, shodh.Shodh):
            lost = losses.losses(document, _read_back(writer, written), to, reading.made_up)
        left_behind = reading.left_behind()
        warnings = [*reading.warnings, *map(describe, left_behind), *lost]
        return Converted(written, warnings, left_behind, lost)

    def _read(self, text: str, source: str, reading: Reading) -> Json:
        text = shodh.unwrapped(text.removeprefix(BOM), reading)
        adapter = self.detect(text) if source == "auto" else self.named(source)
        if adapter is None:
            if not text.lstrip().startswith(("{", "[")):
                raise InputError("is in no format that an adapter recognises")
            if shapes.is_unknown_listing(json_or_none(text)):
                raise InputError("holds no record that an adapter recognises")
            adapter = shodh.Shodh()  # which says what is wrong with the JSON
        return adapter.read(text, reading)


def _read_back(writer: FormatAdapter, written: str) -> Json:
    try:
        return writer.read(written, Reading())
    except InputError:  # such as a list in which no record has any text
        return {"memories": []}
