"""The properties of MIF 0.1: those of 1.x, but Obsidian's syntax narrows some fields (E17)."""

from dataclasses import replace

from hypothesis import strategies as st

from memconform.api.generators.values import paragraphs, record, slugs, some, words
from memconform.formats.mif_0_1 import FORMAT
from memconform.formats.mif_0_1.routes import ONLY_IN_1, ROUTES
from memconform.formats.mif_1 import memories
from memconform.formats.mif_1.properties import PropertyMaker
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
_tags = some(slugs).map("/".join) | st.sampled_from(["no", "null", "Fähre", "1e3"])
_NARROWER = {
    # A first line that is a heading may be taken for the title.
    "content": record({"content": paragraphs.map(memories.without_wiki_links).map("A{}".format)}),
    "tags": record({"tags": some(_tags)}),
    "provenance": record({"provenance": memories.plain_provenance}),
    "entities": record({"entities": some(_entities, by="name")}),
    "relationships": record({"relationships": some(_edges, by="target")}),
}


def _fields() -> list[memories.Field]:
    fields = []
    for field in memories.FIELDS:
        if field.name in _NARROWER:
            fields.append(replace(field, parts=_NARROWER[field.name]))
        elif field.name not in ONLY_IN_1:
            fields.append(field)
    return fields


PROPERTIES = list(PropertyMaker(FORMAT, ROUTES, _fields(), folder_feature="vault").properties())
