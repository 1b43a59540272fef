"""A memory on its way into a bundle."""

from dataclasses import dataclass, field
from typing import Any

from memref.formats.mif.legacy.wikilinks import WikiLink
from memref.io.accounting import InputFile
from memref.io.pointer import Json, Place, spell


@dataclass(frozen=True)
class Origin:
    """A file of the input, or a record in one."""

    file: InputFile
    place: Place = ()

    def __str__(self) -> str:
        return f"{self.file.name}, {spell(self.place)}" if self.place else self.file.name


@dataclass(frozen=True)
class BodyLink:
    """A wiki-link, and what the source's own rules make of it."""

    written: WikiLink
    type: str  # of the relationship that it states
    text: str  # what is shown in place of its name. Empty if nothing is


@dataclass
class Draft:
    origins: list[Origin]  # a memory may be in the input twice, such as in both its forms
    path: str  # where it goes, from the bundle's root and without a suffix
    memory: Json  # as in 0.1, its id may be any text and its targets are names
    links: list[BodyLink] = field(default_factory=list)  # the only text that is to be rewritten
    respelled: list[Any] = field(default_factory=list)  # what the bundle says in another way
    remarks: list[str] = field(default_factory=list)  # on what was moved, or had to be supplied
