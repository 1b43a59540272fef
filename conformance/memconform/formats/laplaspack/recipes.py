"""Drawn recipes for packs (packs.py). They hold nothing that an erratum leaves open, such as a tie or a plain ref."""

from datetime import UTC, datetime, timedelta, timezone

from hypothesis import strategies as st

from memconform.api.generators import values
from memconform.formats.laplaspack.routes import stable_id
from memref.io.pointer import Json

TOWARDS_TARGET = ("derived-from", "supersedes", "closes")  # the ancestor is the target (E7)
TOWARDS_SOURCE = ("supports", "raises")

_NOT_IN_A_LABEL = str.maketrans('[]"\\', "()''")
texts = values.lines.map(lambda line: line.replace("[[", "[("))
_bodies = st.lists(texts.map("A{}".format), min_size=1, max_size=2).map("\n".join)
_roles = st.sampled_from([*TOWARDS_TARGET, *TOWARDS_SOURCE, "part_of", "uses"])
properties = st.dictionaries(values.words, texts, max_size=2)
_nodes = st.tuples(st.just("") | values.lines, properties)
_places = st.integers(
    0, 3
)  # among the nodes, whatever their number, so that each part shrinks by itself


@st.composite
def graphs(draw: st.DrawFn, least: int = 1, first: int = 0) -> Json:
    """Nodes with stable ids, edges that make no cycle of ancestors, and thinks with one version each."""
    nodes = {
        f"N{number} {text.translate(_NOT_IN_A_LABEL)}".strip(): {
            "id": stable_id(number),
            "type": "fact",
        }
        | own
        for number, (text, own) in enumerate(
            draw(st.lists(_nodes, min_size=least, max_size=4)), first
        )
    }
    labels, links = list(nodes), {}
    for one, other, role in draw(st.lists(st.tuples(_places, _places, _roles), max_size=5)):
        label, ancestor = sorted((labels[one % len(labels)], labels[other % len(labels)]))
        if label != ancestor:
            links[label, ancestor] = (
                [ancestor, role, label] if role in TOWARDS_SOURCE else [label, role, ancestor]
            )
    thinks = [
        {
            "host": labels[place % len(labels)],
            "id": f"t{first + number}",
            "at": _at(number),
            "body": body,
        }
        for number, (place, body) in enumerate(
            draw(st.lists(st.tuples(_places, _bodies), max_size=2))
        )
    ]
    return {"nodes": nodes, "links": list(links.values()), "thinks": thinks}


@st.composite
def histories(draw: st.DrawFn, *, offsets: bool) -> tuple[Json, list[Json]]:
    """A recipe with several versions of some thinks, in any order, and the thinks that are current in it."""
    rows, newest = [], {}
    for hour in range(draw(st.integers(1, 5))):
        host, id = draw(st.sampled_from(["Pier", "Quay"])), draw(st.sampled_from(["t1", "t2"]))
        think = {
            "host": host,
            "id": id,
            "at": _at(hour, draw(st.integers(-11, 12)) if offsets else 0),
        }
        rows.append(
            think
            | {"body": f"Version {hour}"}
            | ({"deleted": "true"} if draw(st.integers(0, 3)) == 3 else {})
        )
        newest[host, id] = rows[-1]
    recipe = {"nodes": {"Pier": {}, "Quay": {}}, "thinks": draw(st.permutations(rows))}
    return recipe, [think for think in newest.values() if "deleted" not in think]


def ancestors(label: str, links: list[list[str]]) -> set[str]:
    parents = {dst for src, role, dst in links if src == label and role in TOWARDS_TARGET}
    parents |= {src for src, role, dst in links if dst == label and role in TOWARDS_SOURCE}
    return parents.union(*(ancestors(parent, links) for parent in parents))


def _at(hour: int, offset: int = 0) -> str:
    moment = datetime(2026, 3, 1, hour, tzinfo=UTC).astimezone(timezone(timedelta(hours=offset)))
    return moment.isoformat().replace("+00:00", "Z")
