"""A product that keeps its memories in LangGraph's store, and its adapter as a MIF 1.x exporter.

docs/guides/certify-a-store.md walks through it. It needs the package langgraph-checkpoint.
"""

import json
from pathlib import Path

from langgraph.store.memory import InMemoryStore

PAGE_SIZE = 100
ENVELOPE = {"@context": "https://mif-spec.dev/schema/context.jsonld", "@type": "Concept"}


def remember(store, memory):
    """The product's own way to add a memory. LangGraph stamps the creation time."""
    namespace = memory.get("namespace", "general").split("/")
    value = {key: memory[key] for key in memory if key not in ("id", "created")}
    store.put(("memories", *namespace), memory["id"], value)


def all_items(store):
    """`search` gives one page, of 10 items unless it is asked for more."""
    items = []
    while page := store.search(("memories",), limit=PAGE_SIZE, offset=len(items)):
        items += page
    return items


def export_mif(store, folder):
    folder.mkdir()
    for item in all_items(store):
        if item.namespace[1] == "_local":  # MIF asks that these stay in the store
            continue
        memory = {**ENVELOPE, "@id": f"urn:mif:{item.key}", **item.value}
        memory["conceptType"] = memory.pop("type")
        memory["created"] = item.created_at.isoformat()
        (folder / f"{item.key}.jsonld").write_text(json.dumps(memory, indent=2), "utf-8")


class Adapter:
    name = "langgraph-notes"
    version = "1.0"
    claims = [{"format": "mif-1", "role": "exporter", "levels": ["3"]}]

    def reset(self, request):
        self.store = InMemoryStore()
        return {"status": "ok"}

    def add_memories(self, request):
        for memory in json.loads(Path(request["inputs"]["document"]).read_bytes())["memories"]:
            remember(self.store, memory)
        return {"status": "ok"}

    def export(self, request):
        export_mif(self.store, Path(request["output"]))
        return {"status": "ok"}
