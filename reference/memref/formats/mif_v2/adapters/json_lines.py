"""An example of a user's own adapter. The suite's cases for custom adapters run against it."""

import json

from memref.formats.mif_v2.adapters.base import FormatAdapter, json_or_none, parse_json
from memref.io.errors import InputError
from memref.io.pointer import Json, dig


class JsonLines(FormatAdapter):
    """The first line holds the envelope, and each further line one memory."""

    id = "custom"

    def detect(self, text: str) -> bool:
        first_line = json_or_none(text.partition("\n")[0])
        return isinstance(dig(first_line, ["envelope"]), dict) and len(first_line) == 1

    def to_mif(self, text: str, warnings: list[str]) -> Json:
        if not self.detect(text):
            raise InputError("does not start with an envelope", line=1)
        lines = [line for line in text.split("\n") if line.strip()]
        first, *memories = [parse_json(line, warnings) for line in lines]
        return {**first["envelope"], "memories": memories}

    def from_mif(self, document: Json) -> str:
        envelope = {key: value for key, value in document.items() if key != "memories"}
        lines = [{"envelope": envelope}, *document["memories"]]
        return "".join(json.dumps(line) + "\n" for line in lines)
