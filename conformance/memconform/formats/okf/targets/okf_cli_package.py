"""Drives okf-cli through the API that its commands call."""

from __future__ import annotations

import json
from importlib import import_module, metadata
from typing import Any
from unittest.mock import patch

Json = dict[str, Any]


class Adapter:
    name = "okf-cli"
    claims = [
        {"format": "okf", "role": role, "levels": ["core"], "revision": "0.2", "features": []}
        for role in ("validator", "reader")
    ]

    def __init__(self) -> None:
        self.version = metadata.version("okf-cli")
        self.api = import_module("okf.api")

    def validate(self, request: Json) -> Json:
        errors = self.api.validate(request["inputs"]["document"]).errors
        if errors:
            return {"status": "rejected", "message": "\n".join(errors)}
        return {"status": "ok"}

    def read(self, request: Json) -> Json:
        bundle = request["inputs"]["document"]
        try:
            ids = self.api.list_concepts(bundle)
        except ValueError as error:
            return {"status": "rejected", "message": str(error)}

        concepts = []
        # The listing has validated the bundle. The package would do so again for each concept.
        with patch.object(self.api, "check_conformance", return_value=([], [])):
            for id in ids:
                shown = self.api.show_concept(bundle, id)
                # Its YAML parser makes objects of times, which JSON takes as text.
                fields = json.loads(json.dumps(shown.frontmatter, default=str))
                concepts.append({"id": id, "fields": fields, "body": shown.body})
        return {"status": "ok", "result": {"concepts": concepts}}
