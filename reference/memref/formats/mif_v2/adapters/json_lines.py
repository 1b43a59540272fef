"""An adapter of a user's own, as an example: JSON Lines. The suite's cases for custom adapters run against it."""

import json

from memref.formats.mif_v2.adapters.base import FormatAdapter, json_or_none, parse_json
from memref.io.pointer import Json, dig


class JsonLines(FormatAdapter):
    """The first line holds the envelope, and each further line one memory."""

    id = "custom"

    def detect(self, text: str) -> bool:
        return isinstance(dig(json_or_none(text.partition("\n")[0]), ["envelope"]), dict)

    def to_mif(self, text: str, warnings: list[str]) -> Json:
        first, *memories = (parse_json(line, warnings) for line in text.split("\n") if line)
        return {**first["envelope"], "memories": memories}

    def from_mif(self, document: Json) -> str:
        envelope = {key: value for key, value in document.items() if key != "memories"}
        return "".join(
            json.dumps(line) + "\n" for line in ({"envelope": envelope}, *document["memories"])
        )
