"""The fields of a MIF memory, and the roles that carry them. 0.1 shares most of this."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from memconform.api.hard_values import (
    MANY_ITEMS,
    MANY_RECORDS,
    NEAR_TWINS,
    Carrier,
    Declaration,
    Field,
    Scenario,
    kinds,
    late_fault,
    stores,
)
from memconform.api.hard_values.table import LONG_TEXT, long_text
from memconform.api.judge import Judge, Observation
from memconform.api.records import Record
from memconform.formats.mif_1 import hard_migrations, hard_ontologies
from memconform.formats.mif_1.fields import FIELDS, least_memory, own_group
from memconform.formats.mif_1.judge import JUDGE
from memconform.formats.mif_1.records import records
from memconform.formats.mif_1.routes import FORMS, OTHER, ROUTES, Routes
from memref.io.pointer import Json

_TITLES = {"markdown": "Markdown", "jsonld": "JSON-LD"}
# A store may stamp these anew (`store/keeps-its-bookkeeping`), or embed again.
_BOOKKEEPING = (
    "/modified",
    "/temporal/recordedAt",
    "/temporal/lastAccessed",
    "/temporal/accessCount",
    "/provenance/confidence",
    "/embedding/model",
    "/embedding/sourceText",
    "/embedding/vectorUri",
)
_UNKNOWN_KEY = Field("/acme", kinds.free_form(), "keeps/whole-values", demand="if-carried")
_CONVERTED_UNKNOWN_KEY = Field("/acme", kinds.free_form(), "conversion/keeps-unknown-keys")


@dataclass(frozen=True)
class Version:
    """What differs between the versions of MIF."""

    routes: Routes
    judge: Judge
    records: Callable[[Path], list[Record]]
    fields: Sequence[Field]
    folder: str  # its word for a folder of memories, which is also the feature's name
    as_sent: Callable[[Json], Json] = dict  # a memory with all that its fields call for
    expected: Callable[[Json], Json] = dict
    jsonld_folder_revisions: str | None = None  # those in which JSON-LD alone makes a folder

    def declarations(self) -> list[Declaration]:
        declared = [*hard_ontologies.DECLARATIONS]
        for form in FORMS:
            declared += self._of_one_memory(form)
            declared += self._late_faults(form)
        return [
            *declared,
            *self._stores(),
            self._exporter(),
            self.late_fault_in_a_folder("validator"),
        ]

    def _of_one_memory(self, form: str) -> Iterator[Carrier]:
        routes = self.routes
        title = _TITLES[form]
        read = routes.read(form) | {"via": f"read {title}"}
        write = routes.write(form) | {"via": f"write {title}"}
        convert = routes.convert(form) | {"via": f"convert to {title}"}
        yield self._carrier(f"read-{form}", read, form, _UNKNOWN_KEY)
        yield self._carrier(f"write-{form}", write, "view", _UNKNOWN_KEY)
        yield self._carrier(f"to-{form}", convert, OTHER[form], _CONVERTED_UNKNOWN_KEY)

    def _carrier(self, name: str, route: Json, input_form: str, unknown_key: Field) -> Carrier:
        def send(memories: list[Json]) -> Json:
            return {"input": self.routes.source(input_form, self.as_sent(memories[0]))}

        return Carrier(
            name,
            route,
            least_memory,
            [*self.fields, unknown_key],
            send,
            receive=lambda seen: [self.judge.came_back(seen)],
            expected=self.expected,
        )

    def _stores(self) -> Iterator[Declaration]:
        fields = stores.with_bookkeeping(self.fields, _BOOKKEEPING)
        for form in FORMS:
            route = stores.importing("export", [form]) | {"via": f"store from {_TITLES[form]}"}
            if form == "jsonld" and self.jsonld_folder_revisions:
                route["revisions"] = self.jsonld_folder_revisions
            importer = Carrier(
                f"store-{form}",
                route,
                least_memory,
                [*fields, _UNKNOWN_KEY],
                partial(self._send_folder, form),
                self._exported,
                marked="/content",
                count_rule="store/keeps-every-memory",
                group=own_group,
                expected=self.expected,
            )
            yield importer
            yield stores.in_many_imports(importer, "store/keeps-what-it-held")
        yield stores.by_adding(importer, "store/exports-its-own")
        yield _ODD_NAMESPACES

    def _exporter(self) -> Carrier:
        """It may stamp the creation time, which cases of its own look at."""

        def send(memories: list[Json]) -> Json:
            data = {"memories": [self.as_sent(memory) for memory in memories]}
            return {"input": {"name": "memories.json", "json": data}}

        stamped = ("/created", *_BOOKKEEPING)
        return Carrier(
            "exporter",
            stores.exporting("export"),
            least_memory,
            [field for field in self.fields if field.pointer not in stamped],
            send,
            self._exported,
            marked="/content",
            count_rule="store/exports-its-own",
            twins=NEAR_TWINS,  # a product's own means may skip what it holds already
            group=own_group,
            expected=self.expected,
        )

    def _send_folder(self, form: str, memories: list[Json]) -> Json:
        return {"input": self.folder_of(form, [self.as_sent(memory) for memory in memories])}

    def _exported(self, seen: Observation) -> list[Json]:
        return [record.fields for record in self.records(seen.output) if record.kind == "memory"]

    def folder_of(self, form: str, memories: list[Json]) -> Json:
        files = {}
        for number, memory in enumerate(memories):
            files[f"note-{number:04}{self.routes.suffixes[form]}"] = self.routes.source(
                form, memory
            )
        return {"name": self.folder, "files": files}

    def _late_faults(self, form: str) -> Iterator[Scenario]:
        def long_memory(is_faulty: bool) -> Json:
            memory = least_memory(0) | {"title": long_text(8 * LONG_TEXT).value}
            created = memory.pop("created")
            return self.routes.source(form, memory | {"created": "soon" if is_faulty else created})

        def many_tags(is_faulty: bool) -> Json:
            tags = [f"tag-{number}" for number in range(MANY_ITEMS)]
            last = {"no": "text"} if is_faulty else "last"
            return self.routes.source(form, least_memory(0) | {"tags": [*tags, last]})

        route = self.routes.validate(form)
        title = "A faulty time after a megabyte of text"
        yield late_fault(f"last-key-{form}", title, route, "core/created-is-date-time", long_memory)
        title = f"A faulty tag after {MANY_ITEMS} sound ones"
        yield late_fault(f"last-tag-{form}", title, route, "standard/tags-are-texts", many_tags)

    def late_fault_in_a_folder(self, role: str, rule: str = "core/type-required") -> Scenario:
        def folder(is_faulty: bool) -> Json:
            memories = [least_memory(number) for number in range(MANY_RECORDS)]
            if not is_faulty:  # files are slow, so the twin has only those near the fault
                return self.folder_of("markdown", memories[-10:])
            del memories[-1]["type"]
            return self.folder_of("markdown", memories)

        needs = [self.folder, "markdown"] if role == "validator" else [self.folder]
        route = {"roles": [role], "needs": needs, "op": "validate"}
        title = f"No type in the last of {MANY_RECORDS:,} memories"
        return late_fault(f"last-file-{role}", title, route, rule, folder)


def _odd_namespaces() -> Json:
    """A store may refuse these, or file them elsewhere. It may not export them as they stand."""
    adding: list[Json] = [{"op": "add", "options": {"content": "Nine (marker-one)."}}]
    for namespace in ("user/auth0|5f7c", "ines@example.com", "Zo\u00eb's notes", "/team//a.b/"):
        options = {"content": f"Filed under {namespace}.", "namespace": namespace}
        adding.append({"op": "add", "options": options, "expect": {"status": "any"}})
    return stores.route(adding, "export", []) | {"expect": {"has": ["one"], "valid": True}}


_ODD_NAMESPACES = Scenario(
    "store-odd-namespaces",
    "A store's own namespaces, such as a user id with a bar, leave its export valid",
    stores.route([{"op": "add"}], "export", []),
    "store/exports-its-own",
    _odd_namespaces,
)


def _with_mirror(memory: Json) -> Json:
    """Each relationship also stands as a link in the body (E25)."""
    links = []
    for edge in memory.get("relationships", []):
        links.append(f"- {edge['type']} [Note]({edge['target']})")
    if not links:
        return memory
    return memory | {"content": "\n".join([memory["content"], "", "## Relationships", "", *links])}


VERSION_1 = Version(
    ROUTES,
    JUDGE,
    records,
    FIELDS,
    "bundle",
    as_sent=_with_mirror,
    jsonld_folder_revisions="1.0-1.3",
)

DECLARATIONS = [
    *VERSION_1.declarations(),
    *hard_migrations.carriers(),
    VERSION_1.late_fault_in_a_folder("okf-validator", "bundle/concepts-have-type"),
]
