"""What an adapter is."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from memref.formats.mif_v2 import importing
from memref.io import strict_json
from memref.io.accounting import Account, InputFile, LeftBehind
from memref.io.errors import InputError, LimitError
from memref.io.parsed import Parsed
from memref.io.pointer import Json, dig, spell
from memref.io.traces import is_empty
from memref.products import saved


class Reading:
    """One input as it is read: the account of all that it holds, and what was made up for it."""

    def __init__(self) -> None:
        self.account = Account(Path("input"), on_disk=False)
        self.file = self.account.open(self.account.source)
        self.envelope = InputFile("input")  # a reply that the input came wrapped in, if any
        self.warnings: list[str] = []
        self.made_up: set[tuple[str, str]] = set()  # a memory's id, and a key of that memory
        self._faulty: list[LeftBehind] = []

    def parse_json(self, text: str) -> Any:
        """The input's data, all of which must now be accounted for."""
        self.file.holds_data(parse(text))
        return self.file.data

    def parse_dump(self, text: str) -> Any:
        """The same for another product's output, which may also be JSON Lines."""
        saved.read_json(self.file, text.encode("utf-8", "backslashreplace"))
        return self.file.data

    def valid_part(self, data: Any) -> Json:
        """A MIF document without its faulty parts, each of which is named."""
        usable = importing.usable_part(data)
        self.warnings += usable.repairs
        for omission in usable.omissions:
            where = spell(omission.place)
            if is_empty(dig(data, omission.place)):  # such as a null, with which nothing is lost
                self.warnings.append(f"{omission.cause}; {where} is left out")
            elif omission.is_a_memory:
                self._faulty.append(LeftBehind(self.file.name, where, omission.cause, "unreadable"))
            else:
                self._faulty.append(LeftBehind(self.file.name, where, omission.cause))
        return usable.document

    def left_behind(self) -> list[LeftBehind]:
        return [*self.envelope.left_behind(), *self.account.left_behind(), *self._faulty]

    def lines(self) -> list[str]:
        """A line on all that was made up or left behind."""
        return [*self.warnings, *map(describe, self.left_behind())]


class FormatAdapter(ABC):
    """Converts one format to and from MIF v2. An adapter of your own derives from this."""

    id: str

    @abstractmethod
    def detect(self, text: str) -> bool:
        """Whether the text is in this format."""

    @abstractmethod
    def to_mif(self, text: str, warnings: list[str]) -> Json:
        """A MIF v2 document. Whatever is made up or left out gets a line in `warnings`."""

    @abstractmethod
    def from_mif(self, document: Json) -> str:
        """The document's memories in this format."""

    def read(self, text: str, reading: Reading) -> Json:
        """What the registry calls. The document is valid, whatever `to_mif` gave."""
        return reading.valid_part(self.to_mif(text, reading.warnings))


class AccountingAdapter(FormatAdapter):
    """An adapter that need not name what it leaves behind, since the account works that out."""

    @abstractmethod
    def read(self, text: str, reading: Reading) -> Json:
        """A valid document. It tells `reading.file` what the text holds, and what became of it."""

    def to_mif(self, text: str, warnings: list[str]) -> Json:
        reading = Reading()
        document = self.read(text, reading)
        warnings += reading.lines()
        return document


def describe(left: LeftBehind) -> str:
    """A line without the file's name, which an adapter does not know."""
    return f"{left.where or 'the input'} was left behind: {left.reason}"


def parse(text: str) -> Parsed:
    return strict_json.parse(text.encode("utf-8", "backslashreplace"))


def parse_json(text: str, warnings: list[str]) -> Any:
    """The data of a JSON text, for `to_mif`."""
    parsed = parse(text)
    for quirk in parsed.quirks:
        if quirk.kind == "duplicate-key":
            warnings.append(f"{spell(quirk.place)} is given twice, and only the last is kept")
    return parsed.data


def json_or_none(text: str) -> Any:
    """The data of a text that may be anything, for `detect`."""
    try:
        return parse(text).data
    except LimitError:
        raise
    except InputError:
        return None
