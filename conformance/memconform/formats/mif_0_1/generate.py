"""The properties of MIF 0.1: those of 1.x, with the fields that Obsidian's syntax narrows (E17)."""

from dataclasses import replace

from hypothesis import strategies as st

from memconform.api.generators.values import paragraphs, record, slugs, some, words
from memconform.formats.mif_0_1.judge import JUDGE
from memconform.formats.mif_0_1.routes import ONLY_IN_1, ROUTES
from memconform.formats.mif_1 import memories
from memconform.formats.mif_1.properties import Version
from memref.formats.mif.legacy import edges

_entities = st.builds(
    edges.reference, words.map(str.title), st.sampled_from(edges.ENTITY_TYPES), st.just("") | words
)
_edges = record(
    {
        "type": st.sampled_from(list(edges.CORE_TYPES.values())),
        "target": slugs.map("urn:mif:{}".format),
    }
)
_NARROWER = {
    # A first line that is a heading may be taken for the title.
    "content": record({"content": paragraphs.map(memories.without_wiki_links).map("A{}".format)}),
    "tags": record(
        {"tags": some(some(slugs).map("/".join) | st.sampled_from(["no", "null", "Fähre", "1e3"]))}
    ),
    "provenance": record({"provenance": memories.plain_provenance}),
    "entities": record({"entities": some(_entities, by="name")}),
    "relationships": record({"relationships": some(_edges, by="target")}),
}
_FIELDS = [
    replace(field, parts=_NARROWER.get(field.name, field.parts))
    for field in memories.FIELDS
    if field.name not in ONLY_IN_1
]

PROPERTIES = list(Version(JUDGE, ROUTES, _FIELDS, "vault").properties())
