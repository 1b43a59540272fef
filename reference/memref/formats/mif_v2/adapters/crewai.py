"""The adapter for CrewAI. `memref.products.crewai` knows the shapes of its records (E20)."""

import json

from memref.formats.mif_v2.adapters.base import Reading
from memref.formats.mif_v2.adapters.rows import Row, RowAdapter, as_tags, id_fields, with_score
from memref.io import times
from memref.io.pointer import Json, dig
from memref.products import crewai
from memref.products.entry import Entry


class CrewAI(RowAdapter):
    id = "crewai"

    def read_rows(self, text: str, reading: Reading) -> list[Row]:
        return self.rows_in_json(text, reading, self.memory_from)

    def memory_from(self, entry: Entry) -> Json:
        record = crewai.memory(entry)
        return {
            **id_fields(record.id),
            "content": record.text,
            "created_at": record.created,
            "tags": as_tags(entry.rest.get("categories")),
            "metadata": with_score(record.metadata, record.score, entry),  # not rescaled (E13)
        }

    def row_from(self, memory: Json, kept: Json, document: Json) -> Json:
        metadata = dict(memory.get("metadata", {}))
        score = metadata.pop("score", None)
        created = times.instant(memory["created_at"])
        came_from_crewai = dig(memory, ("source", "source_type")) == self.id
        is_kept_as_it_was = "metadata" in kept and not metadata  # since it was no JSON object
        return {
            "id": memory.get("external_id") if came_from_crewai else None,
            "task_description": memory["content"],
            "metadata": None if is_kept_as_it_was else json.dumps(metadata, ensure_ascii=False),
            "datetime": str(created.timestamp()) if created else None,
            "score": score,
        }
