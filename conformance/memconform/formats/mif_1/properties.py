"""The properties that both versions of MIF have."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone
from functools import partial

from hypothesis import strategies as st

from memconform.api import Format
from memconform.api.generators import spelling, values
from memconform.api.generators.damage import one_fault
from memconform.api.judge import data_of
from memconform.api.properties import Property, Way
from memconform.api.routes import chain
from memconform.formats.mif_1.memories import Field, without_ambiguous_numbers
from memconform.formats.mif_1.routes import FORMS, MINIMAL, OTHER, Routes
from memref.io.pointer import Json, Place

_OUTPUT_RULES = {
    "1": "output/is-valid",
    "2": "output/level-2-is-valid",
    "3": "output/level-3-is-valid",
}
_RESPELLING_RULES = {"markdown": "input/yaml-styles", "jsonld": "file/well-formed"}
_QUESTIONS = {"known_at": "known-at", "true_at": "true-at"}  # the option, and its requirement

# Makes the drawn part of a case's entry from an input and the fields that were drawn for it.
EntryMaker = Callable[[Json, Json], Json]


@dataclass(frozen=True)
class PropertyMaker:
    """Makes the properties of one version of MIF."""

    format: Format
    routes: Routes
    fields: list[Field]
    folder_feature: str  # what a target claims when it reads folders of memories

    def properties(self) -> Iterator[Property]:
        for field in self.fields:
            yield self._round_trip(field)
            yield self._idempotent(field)
            yield self._one_fault(field)
        for level in _OUTPUT_RULES:
            yield self._valid_is_accepted(level)
            yield self._output_is_valid(level)
        for form in FORMS:
            yield self._respelling(form)
        for question in _QUESTIONS:
            yield self._answers(question)

    def _round_trip(self, field: Field) -> Property:
        readers = [(self.routes.read(form), form) for form in FORMS]
        ways = []
        for route, form in readers + self._writers():
            ways.append(Way(route, self._entries(field.parts, form, _comes_back)))
        title = f"The field `{field.name}` keeps its meaning"
        return Property(f"round-trip/{field.name}", title, f"keeps/{field.name}", ways)

    def _idempotent(self, field: Field) -> Property:
        ways = []
        for form in FORMS:
            there = self.routes.convert(OTHER[form])
            back = self.routes.convert(form)
            entries = self._entries(field.parts, form, _comes_back)
            ways.append(Way(chain(there, back, there), entries))
        title = f"Further conversions do not change `{field.name}`"
        return Property(f"idempotent/{field.name}", title, f"keeps/{field.name}", ways)

    def _one_fault(self, field: Field) -> Property:
        ways = []
        for form in FORMS:
            entries = field.parts.flatmap(partial(self._damaged, form))
            ways.append(Way(self.routes.validate(form), entries))
        title = f"A fault in `{field.name}` is rejected"
        return Property(f"one-fault/{field.name}", title, field.shape, ways)

    def _valid_is_accepted(self, level: str) -> Property:
        ways = []
        for form in FORMS:
            entries = self._entries(self._fields_of_level(level), form, _is_valid)
            ways.append(Way(self.routes.validate(form), entries))
        rule = "core/minimal-is-valid" if level == "1" else "core/higher-levels-are-valid"
        title = f"A valid memory of Level {level} is accepted"
        return Property(f"valid/level-{level}", title, rule, ways)

    def _output_is_valid(self, level: str) -> Property:
        ways = []
        for route, form in self._writers():
            entries = self._entries(self._fields_of_level(level), form, _is_input)
            ways.append(Way(route | {"expect": {"valid": True}}, entries))
        title = f"What is written for Level {level} is valid"
        return Property(f"output/level-{level}", title, _OUTPUT_RULES[level], ways)

    def _respelling(self, form: str) -> Property:
        ways = [Way(route, _respelled(self.routes, form)) for route in self.routes.readers(form)]
        title = "Another spelling of a file means the same"
        return Property(f"respelling/{form}", title, _RESPELLING_RULES[form], ways)

    def _answers(self, question: str) -> Property:
        route = {"roles": ["reader"], "needs": ["markdown", self.folder_feature], "op": "as_of"}
        ways = [Way(route, _as_of(self.routes, question))]
        name = _QUESTIONS[question]
        title = "Times are compared as instants"
        return Property(f"answers/{name}", title, f"temporal/{name}", ways)

    def _writers(self) -> list[tuple[Json, str]]:
        """The routes that write a file, each with the form of its input."""
        writers = [(self.routes.write(form), "view") for form in FORMS]
        converters = [(self.routes.convert(OTHER[form]), form) for form in FORMS]
        return writers + converters

    def _fields_of_level(self, level: str) -> st.SearchStrategy[Json]:
        """One field of this level, and any others up to it."""
        optional: list[st.SearchStrategy[Json]] = []
        of_this_level = []
        for field in self.fields:
            requirement = self.format.spec.requirements[f"{self.format.id}/keeps/{field.name}"]
            if requirement.level <= level:
                optional.append(st.just({}) | field.parts)
            if requirement.level == level:
                of_this_level.append(field.parts)
        return st.tuples(*optional, st.one_of(of_this_level)).map(_merged)

    def _entries(
        self, parts: st.SearchStrategy[Json], form: str, make_entry: EntryMaker
    ) -> st.SearchStrategy[Json]:
        def entry(drawn: Json) -> Json:
            return make_entry(self.routes.source(form, MINIMAL | drawn), drawn)

        return parts.map(without_ambiguous_numbers).map(entry)

    def _damaged(self, form: str, parts: Json) -> st.SearchStrategy[Json]:
        """A memory with these fields, and one fault in them."""
        source = self.routes.source(form, MINIMAL | parts)
        # The keys of the id and the type depend on the form, so they are taken from a written file.
        core_keys = data_of(self.routes.source(form, MINIMAL)).keys()
        is_core_field = parts.keys() <= MINIMAL.keys()
        places: list[Place] = []
        for key in data_of(source):
            is_body = form == "markdown" and key == "content"  # which is text, whatever it says
            if (key in core_keys) == is_core_field and not is_body:
                places.append((key,))
        return one_fault(self.format.judge(), st.just(source), places)


def _comes_back(source: Json, drawn: Json) -> Json:
    return {"input": source, "expect": {"data": drawn}}


def _is_valid(source: Json, drawn: Json) -> Json:
    return {"valid": source}


def _is_input(source: Json, drawn: Json) -> Json:
    return {"input": source}


def _merged(parts: tuple[Json, ...]) -> Json:
    merged: Json = {}
    for part in parts:
        merged.update(part)
    return merged


@st.composite
def _respelled(draw: st.DrawFn, routes: Routes, form: str) -> Json:
    """A minimal memory, in any of the spellings that JSON or YAML allows."""
    content = st.sampled_from(["Nine.", "Fähre 🚢 9/10"])
    memory = draw(values.record(MINIMAL | {"created": values.times(), "content": content}))
    source = routes.source(form, memory)
    if form == "jsonld":
        text = draw(spelling.as_json(source["json"]))
    else:
        fields = {key: value for key, value in memory.items() if key != "content"}
        front_matter = draw(spelling.as_yaml(fields))
        line_ends = st.sampled_from(["\n", "", "\n\n"])
        text = f"---\n{front_matter}---\n{draw(line_ends)}{memory['content']}{draw(line_ends)}"
    return _comes_back({"name": source["name"], "text": text}, memory)


@st.composite
def _as_of(draw: st.DrawFn, routes: Routes, question: str) -> Json:
    """A few memories whose times lie on full hours, and a question about a half hour.

    So no end of a window is in doubt. Each time is written at an offset of its own.
    """

    def time_at(hour: float) -> str:
        moment = datetime(2026, 3, 1, tzinfo=UTC) + timedelta(hours=hour)
        zone = timezone(timedelta(hours=draw(st.integers(-11, 12))))
        return moment.astimezone(zone).isoformat()

    hours = st.integers(0, 12)
    asked = draw(hours) + 0.5
    files = {}
    ids = []
    for number in range(draw(st.integers(1, 3))):
        recorded = draw(hours)
        start = draw(hours)
        end = start + 1 + draw(hours)
        id = f"{MINIMAL['id'][:-1]}{number}"
        temporal = {
            "recordedAt": time_at(recorded),
            "validFrom": time_at(start),
            "validUntil": time_at(end),
        }
        source = routes.source("markdown", MINIMAL | {"id": id, "temporal": temporal})
        name = source.pop("name")
        files[f"{number}-{name}"] = source
        answers = {"known_at": recorded < asked, "true_at": start < asked < end}
        if answers[question]:
            ids.append(id)
    return {
        "input": {"name": "memories", "files": files},
        "options": {question: time_at(asked)},
        "expect": {"data": {"ids": ids}},
    }
