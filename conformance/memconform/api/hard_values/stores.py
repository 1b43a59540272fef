"""The routes and the carriers that the stores of every format have in common."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace

from memconform.api.hard_values.declaration import Carrier, Field
from memconform.api.hard_values.kinds import Kind
from memconform.api.hard_values.table import HardValue, long_text
from memref.io.pointer import Json

_MANY_CALLS = 30  # more than the usual page, or window of recent items
_LONGEST_OPTION = 100_000  # characters

_EMPTYING = [{"op": "reset"}, {"op": "export", "expect": {"status": "any", "is_empty": True}}]


def route(filling: list[Json], output: str, needs: list[str]) -> Json:
    """Empty the store, fill it by these steps, and export it."""
    steps = [*_EMPTYING, *filling, {"op": "export", "output": output}]
    return {"roles": ["store"], "needs": needs, "steps": steps}


def importing(output: str, needs: list[str]) -> Json:
    return route([{"op": "import", "input": "shared"}], output, ["import", *needs])


def exporting(output: str) -> Json:
    """The route of an exporter, which is given whole memories to add by its own means."""
    adding = route([{"op": "add_memories", "input": "shared"}], output, [])
    return adding | {"roles": ["exporter"], "via": "exporter"}


def with_bookkeeping(fields: Iterable[Field], pointers: Collection[str]) -> list[Field]:
    """A store may stamp the fields at these pointers anew. If it keeps one, it keeps it whole."""
    return [replace(one, demand="if-carried") if one.pointer in pointers else one for one in fields]


def in_many_imports(importer: Carrier, rule: str) -> Carrier:
    """Each record in an import of its own, which a store may forget when the next comes."""

    def step(record: Json) -> Json:
        return {"op": "import", **importer.send([record])}

    return replace(
        importer,
        name=f"{importer.name}-in-turn",
        fields=(),
        send=_in_turn(importer.route, step),
        count_rule=rule,
        count=_MANY_CALLS,
    )


def by_adding(importer: Carrier, rule: str) -> Carrier:
    """Each record by `add`, which takes its content alone. The export must be valid."""
    output = importer.route["steps"][-1]["output"]
    adding = route([{"op": "add"}], output, []) | {"expect": {"valid": True}}
    fields = []
    for field in importer.fields:
        if field.pointer == "/content":
            fields.append(replace(field, kind=_for_add(field.kind), rule=rule))

    def step(record: Json) -> Json:
        return {"op": "add", "options": {"content": record["content"]}}

    return replace(
        importer,
        name="store-add",
        route=adding,
        fields=fields,
        send=_in_turn(adding, step),
        count_rule=rule,
        count=4 * _MANY_CALLS,
        twins=(),  # what a store takes for the same fact, when it is told one, is its own affair
    )


def _for_add(kind: Kind) -> Kind:
    def hard_values() -> Iterator[HardValue]:
        for hard in kind.hard_values():
            if len(hard.value) > _LONGEST_OPTION:
                # A manifest may put it on a command line, where Linux allows 128 KiB to a word.
                yield long_text(_LONGEST_OPTION)
            elif hard.sort == "ordinary":
                # No spec says what a product must take by its own means, so it may refuse any.
                yield replace(hard, sort="rare")
            else:
                yield hard

    return replace(kind, hard_values=hard_values)


def _in_turn(whole: Json, step: Callable[[Json], Json]) -> Callable[[list[Json]], Json]:
    """Sends records with one step for each, in place of the one step that fills the store."""

    def send(records: list[Json]) -> Json:
        return {"steps": [*_EMPTYING, *map(step, records), whole["steps"][-1]]}

    return send
