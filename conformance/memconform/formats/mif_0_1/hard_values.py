"""The fields of a MIF 0.1 memory, and the roles that carry them."""

from dataclasses import replace

from memconform.api.hard_values import Field, kinds
from memconform.formats.mif_0_1.judge import JUDGE
from memconform.formats.mif_0_1.records import records
from memconform.formats.mif_0_1.routes import ONLY_IN_1, ROUTES
from memconform.formats.mif_1 import fields as current
from memconform.formats.mif_1.hard_values import Version
from memref.formats.mif.legacy.meaning import meaning
from memref.io.pointer import Json

# A wiki-link holds only a type and a name, so §15 gives the rest of these no place (E17).
_LINKS = ("entities", "relationships")
_NOT_IN_0_1 = ("/provenance/wasDerivedFrom", "/citations/0/author")  # an author is a link here


def _relationship(number: int) -> Json:
    return {"target": f"urn:mif:trip-{number}", "type": "RelatesTo"}


_RELATIONSHIPS = kinds.items(_relationship, alike=[{"type": "DerivedFrom"}])


def _fields() -> list[Field]:
    fields = []
    for field in current.FIELDS:
        key = field.name.partition(".")[0]
        if field.pointer == "/relationships":
            fields.append(replace(field, kind=_RELATIONSHIPS))
        elif field.pointer == "/entities":  # a name is an id here, so there are no namesakes
            fields.append(replace(field, kind=kinds.items(current.entity)))
        elif field.pointer == "/title":  # it may be written as a heading
            fields.append(replace(field, kind=kinds.line(syntax=current.YAML_SYNTAX, is_bare=True)))
        elif key not in (*ONLY_IN_1, *_LINKS) and field.pointer not in _NOT_IN_0_1:
            fields.append(field)
    return fields


VERSION_0_1 = Version(ROUTES, JUDGE, records, _fields(), "vault", expected=meaning)
DECLARATIONS = VERSION_0_1.declarations()
