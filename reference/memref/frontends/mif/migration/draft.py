"""A memory on its way into a bundle."""

from dataclasses import dataclass, field

from memref.io.pointer import Json


@dataclass
class Draft:
    origin: str  # the file or the record that it came from
    path: str  # where it goes, from the bundle's root and without a suffix
    memory: Json  # as in 0.1: any id, wiki-links in the content, and targets that are names
    remarks: list[str] = field(default_factory=list)  # what had no place, or had to be made up
