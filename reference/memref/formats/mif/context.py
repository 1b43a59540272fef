"""JSON-LD expansion without the network, on a context built from the vocabulary's terms."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from memref.formats.mif.versions import Version, patched
from memref.io import yaml12
from memref.io.data import SPEC
from memref.io.pointer import Json, dig

_CONTEXT_URL = re.compile(r"https://mif-spec\.dev/schema/([^/]+/)?context\.jsonld")
_RESOLVED: dict[Version, Json] = {"0.1": {}, "1": {}}
_CLEARABLE = {"@vocab": "urn:x:", "@language": "und", "@direction": "ltr"}


def is_mif_context(value: Any) -> bool:
    return isinstance(value, str) and bool(_CONTEXT_URL.fullmatch(value))


@cache
def context(version: Version = "1") -> Json:
    vocabulary = yaml12.read(SPEC / "mif-1" / "vocabulary.yaml").data
    if version == "0.1":
        vocabulary = patched(vocabulary, yaml12.read(SPEC / "mif-0.1" / "vocabulary.yaml").data)

    def iri(term: str) -> str:
        return str(vocabulary["iris"].get(term, f"mif:{term}"))

    terms: Json = {"@version": 1.1, "id": "@id", "type": "@type", **vocabulary["prefixes"]}
    terms |= {term: iri(term) for term in vocabulary["plain"]}
    terms |= {term: "mif:" + term.title().replace("_", "") for term in vocabulary["values"]}
    for keyword, groups in (
        ("@type", vocabulary["typed"]),
        ("@container", vocabulary["containers"]),
    ):
        terms |= {
            term: {"@id": iri(term), keyword: value}
            for value, group in groups.items()
            for term in group
        }
    for term, scoped in vocabulary.get("scoped", {}).items():
        terms[term]["@context"] = scoped
    return {
        "@context": {
            term: value
            for term, value in terms.items()
            if term not in vocabulary.get("without", ())
        }
    }


def offline_loader(mif_context: Json) -> Callable[..., Json]:
    """A pyld document loader that knows MIF's context, and takes any other for empty."""

    def load(url: str, options: Json | None = None) -> Json:
        document = mif_context if is_mif_context(url) else {"@context": {}}
        return {"contextUrl": None, "documentUrl": url, "document": document}

    return load


def expansion_fault(document: Json, version: Version = "1") -> str | None:
    """Why a document is not JSON-LD 1.1, as the error code that the standard gives. None when it is."""
    from pyld import jsonld  # slow to import, and Markdown never needs it
    from pyld.context_resolver import ContextResolver

    # pyld remembers a context by its URL, which the two versions share.
    loader = offline_loader(context(version))
    options = {
        "contextResolver": ContextResolver(_RESOLVED[version], loader),
        "documentLoader": loader,
    }
    try:
        jsonld.expand(set_before_cleared(document), options | {"base": "file:///"})
    except jsonld.JsonLdError as error:
        while not error.code and isinstance(error.__cause__, jsonld.JsonLdError):
            error = error.__cause__
        return str(error.code or "invalid syntax")
    except (
        TypeError,
        ValueError,
        AttributeError,
        LookupError,
    ):  # how pyld meets some malformed contexts
        return "invalid syntax"
    return None


def set_before_cleared(value: Any) -> Any:
    """A context may clear a default that was never set, which pyld cannot do. So one before it sets that default."""
    if isinstance(value, list):
        return [set_before_cleared(item) for item in value]
    if not isinstance(value, dict):
        return value
    node = {key: set_before_cleared(item) for key, item in value.items()}
    if "@context" in node:
        contexts = []
        for one in node["@context"] if isinstance(node["@context"], list) else [node["@context"]]:
            cleared = {key: text for key, text in _CLEARABLE.items() if dig(one, (key,)) is None}
            contexts += [cleared, one] if cleared else [one]
        node["@context"] = contexts
    return node
