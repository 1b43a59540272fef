"""JSON-LD expansion without the network, on a context built from the vocabulary's terms."""

import json
import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from memref.formats.mif.versions import Version
from memref.io import limits, yaml12
from memref.io.data import SPEC
from memref.io.pointer import Json
from memref.rules.mif.merge_patch import patched

_CONTEXT_URL = re.compile(r"https://mif-spec\.dev/schema/([^/]+/)?context\.jsonld")
# The defaults that a context may clear with null, and a value for each.
_CLEARABLE = {"@vocab": "urn:x:", "@language": "und", "@direction": "ltr"}
# Another's context cannot be fetched. It may define no term at all, or every term.
_NO_TERM: Json = {}
_EVERY_TERM: Json = {"@vocab": "urn:x:"}


def is_mif_context(value: Any) -> bool:
    return isinstance(value, str) and bool(_CONTEXT_URL.fullmatch(value))


@cache
def context(version: Version = "1") -> Json:
    """MIF's context document."""
    vocabulary = _vocabulary("mif-1")
    if version == "0.1":
        vocabulary = patched(vocabulary, _vocabulary("mif-0.1"))

    def iri(term: str) -> str:
        return str(vocabulary["iris"].get(term, f"mif:{term}"))

    terms: Json = {"@version": 1.1, "id": "@id", "type": "@type", **vocabulary["prefixes"]}
    for term in vocabulary["plain"]:
        terms[term] = iri(term)
    for term in vocabulary["values"]:
        terms[term] = "mif:" + term.title().replace("_", "")
    for type, group in vocabulary["typed"].items():
        for term in group:
            terms[term] = {"@id": iri(term), "@type": type}
    for container, group in vocabulary["containers"].items():
        for term in group:
            terms[term] = {"@id": iri(term), "@container": container}
    for term, scoped in vocabulary.get("scoped", {}).items():
        terms[term]["@context"] = scoped
    for term in vocabulary.get("without", ()):
        terms.pop(term, None)
    return {"@context": terms}


def _vocabulary(format: str) -> Any:
    with limits.applied(limits.DEFAULT):  # the user's limits are for the user's files
        return yaml12.read(SPEC / format / "vocabulary.yaml").data


def expansion_fault(document: Json, version: Version = "1") -> str | None:
    """Why a document is not JSON-LD 1.1, as the standard's error code. None when it is.

    A document that names another's context is faulty only if it fails whether that context
    defines no term or every term.
    """
    if _fault_with(_NO_TERM, document, version) is None:
        return None
    return _fault_with(_EVERY_TERM, document, version)


def offline_loader(mif_context: Json, unknown_terms: Json = _NO_TERM) -> Callable[..., Json]:
    """A pyld document loader that knows MIF's context, and has a stand-in for any other."""

    def load(url: str, options: Json | None = None) -> Json:
        document = mif_context if is_mif_context(url) else {"@context": unknown_terms}
        # The tag lets pyld keep what it has worked out for this URL.
        return {"contextUrl": None, "documentUrl": url, "document": document, "tag": "static"}

    return load


def prepared(value: Any, load: Callable[..., Json], contexts: list[Any]) -> Any:
    """A copy with the same meaning that pyld can expand. Its contexts are added to `contexts`."""
    if isinstance(value, list):
        return [prepared(item, load, contexts) for item in value]
    if not isinstance(value, dict):
        return value
    node = {key: prepared(item, load, contexts) for key, item in value.items()}
    if "@context" in node:
        contexts.append(value["@context"])
        node["@context"] = _prepared_contexts(node["@context"], load)
    return node


def _prepared_contexts(stated: Any, load: Callable[..., Json]) -> list[Any]:
    contexts = []
    for one in stated if isinstance(stated, list) else [stated]:
        if not isinstance(one, dict):
            contexts.append(one)
            continue
        # pyld would merge an importing context into the imported one, and so spoil that for good.
        if isinstance(one.get("@import"), str):
            one = {**load(one["@import"])["document"]["@context"], **one}
            del one["@import"]
        # pyld cannot clear a default that was never set, so a context in front sets it.
        cleared = {key: text for key, text in _CLEARABLE.items() if one.get(key, text) is None}
        if cleared:
            contexts.append(cleared)
        contexts.append(one)
    return contexts


def _fault_with(unknown_terms: Json, document: Json, version: Version) -> str | None:
    from pyld import jsonld  # slow to import, and Markdown never needs it
    from pyld.context_resolver import ContextResolver

    loader = offline_loader(context(version), unknown_terms)
    contexts: list[Any] = []
    document = prepared(document, loader, contexts)
    resolver = ContextResolver(_cache_for([version, unknown_terms, contexts]), loader)
    options = {"contextResolver": resolver, "documentLoader": loader, "base": "file:///"}
    try:
        jsonld.expand(document, options)
    except jsonld.JsonLdError as error:
        while not error.code and isinstance(error.__cause__, jsonld.JsonLdError):
            error = error.__cause__
        return str(error.code or "invalid syntax")
    except (TypeError, ValueError, AttributeError, LookupError):
        return "invalid syntax"  # this is how pyld meets some malformed contexts
    return None


def _cache_for(contexts: list[Any]) -> Json:
    """pyld's store of processed contexts, which only documents with the same contexts share.

    So no file's verdict depends on those before it. What pyld makes of a context inside a
    context depends on where the document uses it, so such a document shares nothing.
    """
    spelled = json.dumps(contexts)
    if '"@context"' in spelled:
        return {}
    return _shared_cache(spelled)


@lru_cache(maxsize=32)
def _shared_cache(spelled_contexts: str) -> Json:
    return {}
