"""Drives okf-schema through the API that its commands call."""

from __future__ import annotations

import json
from importlib import import_module, metadata
from typing import Any

Json = dict[str, Any]

_CLAIM = {"format": "okf", "levels": ["core"], "revision": "0.2"}


class Adapter:
    name = "okf-schema"
    note = "It judges staleness only by the clock, so that is not tested."
    claims = [
        {**_CLAIM, "role": "validator"},
        {**_CLAIM, "role": "reader", "features": ["links", "trust"]},
    ]

    def __init__(self) -> None:
        self.version = metadata.version("okf-schema")
        self.api = import_module("okf_schema.api")

    def validate(self, request: Json) -> Json:
        errors = self.api.validate_bundle(request["inputs"]["document"]).errors
        if errors:
            return {"status": "rejected", "message": "\n".join(error.message for error in errors)}
        return {"status": "ok"}

    def read(self, request: Json) -> Json:
        bundle = request["inputs"]["document"]
        graph = self.api.graph_bundle(bundle)
        concepts = []
        for summary in self.api.list_bundle(bundle):
            shown = self.api.show_bundle(bundle, summary.path)
            concept = {
                "id": summary.path.removesuffix(".md"),
                # Its YAML parser makes objects of times, which JSON takes as text.
                "fields": json.loads(json.dumps(shown.frontmatter, default=str)),
                "body": shown.body,
                "links": [path.removesuffix(".md") for path in graph.get(summary.path, [])],
                "trust": shown.trust_tier,
            }
            concepts.append(concept)
        return {"status": "ok", "result": {"concepts": concepts}}
