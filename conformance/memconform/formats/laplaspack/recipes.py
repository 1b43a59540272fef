"""Drawn recipes for packs (packs.py).

They hold nothing that an erratum leaves open, such as a tie or a plain ref.
"""

from datetime import UTC, datetime, timedelta, timezone

from hypothesis import strategies as st

from memconform.api.generators import values
from memconform.formats.laplaspack.routes import stable_id
from memref.io.pointer import Json

_TARGET_IS_ANCESTOR = ("derived-from", "supersedes", "closes")  # E7
_SOURCE_IS_ANCESTOR = ("supports", "raises")
_NOT_IN_A_LABEL = str.maketrans('[]"\\', "()''")

texts = values.lines.map(lambda line: line.replace("[[", "[("))
properties = st.dictionaries(values.words, texts, max_size=2)
_nodes = st.tuples(st.just("") | values.lines, properties)
# A first letter keeps a line from being markup.
_bodies = st.lists(texts.map("A{}".format), min_size=1, max_size=2).map("\n".join)
_roles = st.sampled_from([*_TARGET_IS_ANCESTOR, *_SOURCE_IS_ANCESTOR, "part_of", "uses"])
# A place among the nodes, whatever their number, so that each part shrinks by itself.
_places = st.integers(0, 3)


@st.composite
def graphs(draw: st.DrawFn, least: int = 1, first: int = 0) -> Json:
    """Nodes with stable ids, edges without a cycle of ancestors, and thinks of one version each."""
    nodes = {}
    drawn_nodes = draw(st.lists(_nodes, min_size=least, max_size=4))
    for number, (text, fields) in enumerate(drawn_nodes, first):
        label = f"N{number} {text.translate(_NOT_IN_A_LABEL)}".strip()
        nodes[label] = {"id": stable_id(number), "type": "fact", **fields}
    labels = list(nodes)

    def label_at(place: int) -> str:
        return labels[place % len(labels)]

    links = {}
    for one, other, role in draw(st.lists(st.tuples(_places, _places, _roles), max_size=5)):
        # The ancestor always sorts later, which rules out a cycle.
        label, ancestor = sorted((label_at(one), label_at(other)))
        if label == ancestor:
            continue
        if role in _SOURCE_IS_ANCESTOR:
            links[label, ancestor] = [ancestor, role, label]
        else:
            links[label, ancestor] = [label, role, ancestor]

    thinks = []
    drawn_thinks = draw(st.lists(st.tuples(_places, _bodies), max_size=2))
    for number, (place, body) in enumerate(drawn_thinks):
        id = f"t{first + number}"
        thinks.append({"host": label_at(place), "id": id, "at": _at(number), "body": body})
    return {"nodes": nodes, "links": list(links.values()), "thinks": thinks}


@st.composite
def histories(draw: st.DrawFn, *, offsets: bool) -> tuple[Json, list[Json]]:
    """A recipe with several versions of some thinks, in any order, and its current thinks."""
    versions = []
    newest = {}
    for hour in range(draw(st.integers(1, 5))):
        host = draw(st.sampled_from(["Pier", "Quay"]))
        id = draw(st.sampled_from(["t1", "t2"]))
        offset = draw(st.integers(-11, 12)) if offsets else 0
        think = {"host": host, "id": id, "at": _at(hour, offset), "body": f"Version {hour}"}
        if draw(st.integers(0, 3)) == 3:
            think["deleted"] = "true"
        versions.append(think)
        newest[host, id] = think
    recipe = {"nodes": {"Pier": {}, "Quay": {}}, "thinks": draw(st.permutations(versions))}
    return recipe, [think for think in newest.values() if "deleted" not in think]


def ancestors(label: str, links: list[list[str]]) -> set[str]:
    found = set()
    for src, role, dst in links:
        if src == label and role in _TARGET_IS_ANCESTOR:
            found |= {dst, *ancestors(dst, links)}
        elif dst == label and role in _SOURCE_IS_ANCESTOR:
            found |= {src, *ancestors(src, links)}
    return found


def _at(hour: int, offset: int = 0) -> str:
    moment = datetime(2026, 3, 1, hour, tzinfo=UTC).astimezone(timezone(timedelta(hours=offset)))
    return moment.isoformat().replace("+00:00", "Z")
