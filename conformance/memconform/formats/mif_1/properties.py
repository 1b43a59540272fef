"""The properties that both versions of MIF have."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone
from functools import reduce
from operator import or_

from hypothesis import strategies as st

from memconform.api.generators import spelling, values
from memconform.api.generators.damage import one_fault
from memconform.api.judge import Judge
from memconform.api.properties import Property, Way
from memconform.api.routes import chain
from memconform.catalogue.sources import data_of
from memconform.formats.mif_1.memories import Field, settled
from memconform.formats.mif_1.routes import FORMS, MINIMAL, OTHER, Routes
from memconform.registry import format_named
from memref.io.pointer import Json

_OUTPUT_RULES = {
    "1": "output/is-valid",
    "2": "output/level-2-is-valid",
    "3": "output/level-3-is-valid",
}


@dataclass(frozen=True)
class Version:
    judge: Judge
    routes: Routes
    fields: list[Field]
    folder: str  # the feature for folders of memories

    def properties(self) -> Iterator[Property]:
        for field in self.fields:
            yield from self._of_field(field)
        for level in _OUTPUT_RULES:
            yield from self._of_level(level)
        for form, rule in (("markdown", "input/yaml-styles"), ("jsonld", "file/well-formed")):
            ways = [Way(route, self._respelled(form)) for route in self.routes.readers(form)]
            yield Property(
                f"respelling/{form}", "Another spelling of a file means the same", rule, ways
            )
        for question, rule in (("known_at", "temporal/known-at"), ("true_at", "temporal/true-at")):
            route = {"roles": ["reader"], "needs": ["markdown", self.folder], "op": "as_of"}
            title = "Times are compared as instants"
            yield Property(
                f"answers/{rule.partition('/')[2]}",
                title,
                rule,
                [Way(route, _as_of(self.routes, question))],
            )

    def _of_field(self, field: Field) -> Iterator[Property]:
        def comes_back(source: Json, parts: Json) -> Json:
            return {"input": source, "expect": {"data": parts}}

        def ways(routes: list[tuple[Json, str]]) -> list[Way]:
            return [
                Way(route, self._entries(field.parts, form, comes_back)) for route, form in routes
            ]

        reading = [(self.routes.read(form), form) for form in FORMS]
        rule, name = f"keeps/{field.name}", field.name
        yield Property(
            f"round-trip/{name}",
            f"The field `{name}` keeps its meaning",
            rule,
            ways(reading + self._writers()),
        )
        convert = self.routes.convert
        twice = ways(
            [
                (chain(convert(OTHER[form]), convert(form), convert(OTHER[form])), form)
                for form in FORMS
            ]
        )
        yield Property(
            f"idempotent/{name}", f"Further conversions do not change `{name}`", rule, twice
        )
        faulty = [Way(self.routes.validate(form), self._faulty(field, form)) for form in FORMS]
        yield Property(f"one-fault/{name}", f"A fault in `{name}` is rejected", field.shape, faulty)

    def _of_level(self, level: str) -> Iterator[Property]:
        """A memory has a field of this level, and may have any other up to it."""
        spec, rule = format_named(self.judge.validator.format).spec, _OUTPUT_RULES[level]
        levels = [
            (spec.requirements[f"{spec.id}/keeps/{field.name}"].level, field.parts)
            for field in self.fields
        ]
        optional: list[st.SearchStrategy[Json]] = [
            st.just({}) | parts for own, parts in levels if own <= level
        ]
        surely = st.one_of([parts for own, parts in levels if own == level])
        whole = st.tuples(*optional, surely).map(lambda parts: reduce(or_, parts))
        ways = [
            Way(
                self.routes.validate(form),
                self._entries(whole, form, lambda source, _: {"valid": source}),
            )
            for form in FORMS
        ]
        taken_by = "core/minimal-is-valid" if level == "1" else "core/higher-levels-are-valid"
        yield Property(
            f"valid/level-{level}", f"A valid memory of Level {level} is accepted", taken_by, ways
        )
        ways = [
            Way(
                route | {"expect": {"valid": True}},
                self._entries(whole, form, lambda source, _: {"input": source}),
            )
            for route, form in self._writers()
        ]
        yield Property(
            f"output/level-{level}", f"What is written for Level {level} is valid", rule, ways
        )

    def _entries(
        self, parts: st.SearchStrategy[Json], form: str, entry: Callable[[Json, Json], Json]
    ) -> st.SearchStrategy[Json]:
        return parts.map(settled).map(
            lambda drawn: entry(self.routes.source(form, MINIMAL | drawn), drawn)
        )

    def _faulty(self, field: Field, form: str) -> st.SearchStrategy[Json]:
        def damaged(parts: Json) -> st.SearchStrategy[Json]:
            source = self.routes.source(form, MINIMAL | parts)
            plain = data_of(self.routes.source(form, MINIMAL))
            # A body is text whatever it says, and the keys of the id and the type depend on the form.
            keys = [
                key for key in data_of(source) if (key in plain) == (parts.keys() <= MINIMAL.keys())
            ]
            places = [(key,) for key in keys if (form, key) != ("markdown", "content")]
            return one_fault(self.judge, st.just(source), list(places))

        return field.parts.flatmap(damaged)

    def _writers(self) -> list[tuple[Json, str]]:
        """Each with the form of its input."""
        written = [(self.routes.write(form), "view") for form in FORMS]
        return written + [(self.routes.convert(OTHER[form]), form) for form in FORMS]

    def _respelled(self, form: str) -> st.SearchStrategy[Json]:
        def entry(memory: Json) -> st.SearchStrategy[Json]:
            source = self.routes.source(form, memory)
            if form == "jsonld":
                texts = spelling.as_json(source["json"])
            else:
                front = spelling.as_yaml(
                    {key: value for key, value in memory.items() if key != "content"}
                )
                gap, end = st.sampled_from(["\n", "", "\n\n"]), st.sampled_from(["\n", "", "\n\n"])
                texts = st.builds(
                    "---\n{}---\n{}{}{}".format, front, gap, st.just(memory["content"]), end
                )
            return texts.map(
                lambda text: {
                    "input": {"name": source["name"], "text": text},
                    "expect": {"data": memory},
                }
            )

        content = st.sampled_from(["Nine.", "Fähre 🚢 9/10"])
        return values.record(MINIMAL | {"created": values.times(), "content": content}).flatmap(
            entry
        )


@st.composite
def _as_of(draw: st.DrawFn, routes: Routes, question: str) -> Json:
    """Times lie within hours of each other, at any offset. The question falls between them, so no end is in doubt."""

    def spelled(minutes: int) -> str:
        moment = datetime(2026, 3, 1, tzinfo=UTC) + timedelta(minutes=minutes)
        return moment.astimezone(timezone(timedelta(hours=draw(st.integers(-11, 12))))).isoformat()

    hours, files, ids = st.integers(0, 12), {}, []
    asked = draw(hours)
    for number in range(draw(st.integers(1, 3))):
        recorded, start, length = draw(hours), draw(hours), 1 + draw(hours)
        moments = {"recordedAt": recorded, "validFrom": start, "validUntil": start + length}
        memory: Json = MINIMAL | {"id": f"{MINIMAL['id'][:-1]}{number}"}
        source = routes.source(
            "markdown", memory | {"temporal": {key: spelled(60 * n) for key, n in moments.items()}}
        )
        files[f"{number}-{source.pop('name')}"] = source
        if recorded <= asked if question == "known_at" else start <= asked < start + length:
            ids.append(memory["id"])
    options = {question: spelled(60 * asked + 30)}
    return {
        "input": {"name": "memories", "files": files},
        "options": options,
        "expect": {"data": {"ids": ids}},
    }
