"""Recognises MIF v2, and names the formats that get mistaken for it."""

import re

from memconform.api.sample import Sample
from memref.io.errors import InputError

_VERSION_2 = re.compile(r'"mif_version"\s*:\s*"?2\b')
# Versions 0 and 1 belong to shodh v1 and to the other MIF. An object is a schema's.
_FAULTY_OR_NEWER_VERSION = re.compile(r'"mif_version"\s*:\s*(?!\s|\{|"?[01]\b)')
_DOUBTFUL = 30  # low enough for the other MIF to claim its own


def confidence(sample: Sample) -> int:
    text = sample.text
    is_object = text.lstrip().startswith("{")
    if is_object and _VERSION_2.search(text):
        return 90
    if sample.name.endswith(".mif.json"):
        return _DOUBTFUL
    if is_object and '"memories"' in text and _FAULTY_OR_NEWER_VERSION.search(text):
        return _DOUBTFUL
    # With sorted keys, the version stands between `memories` and `vendor_extensions`.
    if is_object and sample.name.endswith(".json") and sample.hides(b'"mif_version"'):
        return _DOUBTFUL
    return 0


def lookalike(sample: Sample) -> str | None:
    if not sample.text.lstrip().startswith(("{", "[")):
        return None
    from memref.formats.mif_v2 import shapes
    from memref.io import strict_json

    try:
        return shapes.lookalike(strict_json.read(sample.path).data)
    except InputError:
        return None
