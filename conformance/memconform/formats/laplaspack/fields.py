"""The records of a pack by kind, and the recipe (packs.py) that holds each."""

from collections.abc import Callable
from dataclasses import dataclass

from memconform.api.hard_values import MANY_ITEMS, kinds
from memconform.api.hard_values.kinds import Kind
from memconform.api.hard_values.table import BEYOND_53_BITS, FIFTEEN_DIGITS, LOOKALIKES, HardValue
from memconform.formats.laplaspack.routes import stable_id
from memref.io.pointer import Json

HUB = "Harbour"  # the node that hosts the thinks, and from which the edges leave
HUB_ID = stable_id(0)

_LINE_SYNTAX = "a >>key: value @@note then> b ## c -> d"
_BODY_SYNTAX = "## Decoy\n>>key: value\n@@ is no end\n\n---"

# A property's key is a letter and then letters, digits, - or _. Its value is always text.
_PROPERTIES = kinds.only(
    {"plain": "value"},
    HardValue("keys in mixed case", {"userId": "a", "UserID": "b", "user_id": "c", "user-id": "d"}),
    HardValue(
        "text that looks like a number or a time",
        {
            **{f"like{number}": text for number, text in enumerate(LOOKALIKES)},
            "fraction": str(FIFTEEN_DIGITS),
            "wide": str(BEYOND_53_BITS.value),
            "when": "2026-03-01T09:30:17.123456+05:45",
            "list": "pear, apple, pear",
            "off": "false",
        },
    ),
    HardValue(
        f"{MANY_ITEMS} properties",
        {f"key{number}": f"value {number}" for number in range(MANY_ITEMS)},
        "large",
    ),
)


@dataclass(frozen=True)
class Part:
    """One kind of record in a pack."""

    name: str  # its key in what `read` gives
    record: Callable[[int], Json]
    kinds: dict[str, Kind]  # by pointer
    recipe: Callable[[list[Json]], Json]
    marked: str | None = None


def _with_hub(recipe: Json) -> Json:
    """The hub comes last, so that a tool must read all the nodes to get to it."""
    return recipe | {"nodes": recipe.get("nodes", {}) | {HUB: {"id": HUB_ID, "type": "place"}}}


def _of_entities(entities: list[Json]) -> Json:
    nodes = {entity["label"]: {"type": "fact", **entity.get("fields", {})} for entity in entities}
    return _with_hub({"nodes": nodes})


def _of_edges(edges: list[Json]) -> Json:
    nodes: Json = {edge["dst"]: {} for edge in edges}
    links = [[HUB, "derived-from", edge["dst"]] for edge in edges]
    return _with_hub({"nodes": nodes, "links": links})


def _think(number: int) -> Json:
    return {"id": f"t{number}", "at": "2026-03-01T10:00:00Z", "body": f"Thought {number}"}


def _of_thinks(thinks: list[Json]) -> Json:
    return _with_hub({"thinks": [think | {"host": HUB} for think in thinks]})


def _of_linked_thinks(thinks: list[Json]) -> Json:
    [think] = thinks
    lines = [think["body"]]
    lines += [f"then> {id}" for id in think.get("then", [])]
    lines += [f"@[[{label}]]" for label in think.get("mentions", [])]
    return _of_thinks([think | {"body": "\n".join(lines)}])


ENTITIES = Part(
    "entities",
    lambda number: {"label": f"Stop {number}"},
    {
        "/label": kinds.label(),
        "/fields": _PROPERTIES,
        "/fields/what": kinds.line(syntax=_LINE_SYNTAX, is_bare=True),
    },
    _of_entities,
    marked="/label",
)
# An end may be a label or a slug (E6), and the marker is in both.
EDGES = Part("edges", lambda number: {"dst": f"Stop {number}"}, {}, _of_edges, marked="/dst")
THINKS = Part(
    "thinks",
    _think,
    {
        "/body": kinds.text("trimmed", _BODY_SYNTAX),
        "/at": kinds.time(),
        "/id": kinds.only("plain", HardValue("a long id in mixed case", "Tide-Log_" * 8 + "007")),
        "/status": kinds.only("open", HardValue("the status of a closed think", "done")),
    },
    _of_thinks,
    marked="/body",
)
THINK_LINKS = Part(
    "thinks",
    _think,
    {"/then": kinds.items("t-{}".format), "/mentions": kinds.items("stop{}".format)},
    _of_linked_thinks,
)
SOURCE = Part(
    "source",
    lambda number: {"prose": "Plain"},
    {"/prose": kinds.text("within")},
    lambda records: _with_hub({"more": f"\n{records[0]['prose']}\n"}),
)
MANIFEST = Part(
    "manifest",
    lambda number: {},
    {"/acme_Note": kinds.text()},
    lambda records: _with_hub({"manifest": records[0]}),
)
