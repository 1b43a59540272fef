"""Recognises MIF v2, and names the formats that get mistaken for it."""

import re

from memconform.api.sample import Sample
from memref.io.errors import InputError


def confidence(sample: Sample) -> int:
    if sample.is_folder:
        return 0
    text = sample.text if sample.text.lstrip().startswith("{") else ""
    if re.search(r'"mif_version"\s*:\s*"?2\b', text):
        return 90
    if sample.name.endswith(".mif.json"):
        return 30  # low enough for the other MIF to claim its own
    # A version that is faulty or too new. Those below 2 belong to shodh v1 and to the other MIF.
    return (
        30
        if re.search(r'"mif_version"\s*:\s*(?!\s|\{|"?[01]\b)', text) and '"memories"' in text
        else 0
    )


def lookalike(sample: Sample) -> str | None:
    if not sample.text.lstrip().startswith(("{", "[")):
        return None
    from memref.formats.mif_v2 import shapes
    from memref.io import strict_json

    try:
        return shapes.lookalike(strict_json.read(sample.path).data)
    except InputError:
        return None
