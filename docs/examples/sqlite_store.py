"""A small memory store on SQLite, with its adapter: `python sqlite_store.py DATABASE`.

It imports and exports MIF 1.x as JSON-LD. docs/guides/certify-a-store.md walks through it.
"""

import json
import re
import sqlite3
import sys
import uuid
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

Json = dict[str, Any]

REQUIRED = ("@id", "conceptType", "created", "content")
ENVELOPE = {"@context": "https://mif-spec.dev/schema/context.jsonld", "@type": "Concept"}


class Store:
    """The product: it knows nothing of memconform."""

    def __init__(self, database: str) -> None:
        self.db = sqlite3.connect(database)
        self.db.execute(
            "CREATE TABLE IF NOT EXISTS memories (id PRIMARY KEY, namespace, content, other_fields)"
        )

    def put(self, memory: Json) -> None:
        others = {key: memory[key] for key in memory if key not in ("@id", "content")}
        row = memory["@id"], memory.get("namespace", ""), memory["content"], json.dumps(others)
        with self.db:
            self.db.execute("INSERT OR REPLACE INTO memories VALUES (?, ?, ?, ?)", row)

    def remember(self, content: str, namespace: str | None = None) -> None:
        memory: Json = {
            "@id": f"urn:mif:{uuid.uuid4()}",
            "conceptType": "semantic",
            "created": datetime.now(UTC).isoformat(),
            "content": content,
        }
        if namespace:
            # MIF takes few characters in a namespace, so the user's own spelling is kept beside it.
            parts = [re.sub(r"[^-\w]", "-", part, flags=re.ASCII) for part in namespace.split("/")]
            memory["namespace"] = "/".join(part or "-" for part in parts)
            memory["extensions"] = {"sqlite-store": {"namespace": namespace}}
        self.put(memory)

    def import_folder(self, folder: Path) -> list[str]:
        """Store each sound memory, and say what is wrong with the others."""
        faults = []
        for file in sorted(folder.rglob("*.jsonld")):
            memory = json.loads(file.read_bytes())
            missing = [key for key in REQUIRED if key not in memory]
            if missing:
                faults.append(f"{file.name} has no {missing[0]}")
                continue
            memory.setdefault("provenance", {}).setdefault("sourceType", "external_import")
            self.put(memory)
        return faults

    def export_folder(self, folder: Path) -> None:
        folder.mkdir()
        rows = self.db.execute("SELECT id, namespace, content, other_fields FROM memories")
        for number, (id, namespace, content, other_fields) in enumerate(rows):
            if namespace.split("/")[0] != "_local":
                memory = {**ENVELOPE, **json.loads(other_fields), "@id": id, "content": content}
                (folder / f"{number}.jsonld").write_text(json.dumps(memory, indent=2), "utf-8")

    def clear(self) -> None:
        with self.db:
            self.db.execute("DELETE FROM memories")


CLAIM = {
    "format": "mif-1",
    "role": "store",
    "levels": ["3"],
    "features": ["jsonld"],
    "ops": ["reset", "import", "export", "add"],
}


def answer(store: Store, request: Json) -> Json:
    """The adapter: the reply to one request, without its id."""
    match request["op"]:
        case "hello":
            return {"protocol": 1, "name": "sqlite-store", "version": "1.0", "claims": [CLAIM]}
        case "reset":
            store.clear()
        case "import":
            faults = store.import_folder(Path(request["inputs"]["document"]))
            return {"status": "ok", "warnings": faults}
        case "export":
            store.export_folder(Path(request["output"]))
        case "add":
            store.remember(**request["options"])
        case _:
            return {"status": "unsupported"}
    return {"status": "ok"}


if __name__ == "__main__":
    store = Store(sys.argv[1])
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **answer(store, request)}), flush=True)
