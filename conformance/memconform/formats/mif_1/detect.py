"""Recognises MIF 1.x."""

import re

from memconform.api.sample import Sample
from memref.formats.mif.ontology.library import is_ontology
from memref.formats.mif.versions import is_container, version_of

_BASE_TYPES = ("semantic", "episodic", "procedural")
_SUFFIXES = (".md", ".jsonld", ".json")


def confidence(sample: Sample) -> int:
    if sample.is_folder:
        return 80 if (sample.path / ".mif").is_dir() else sample.best(as_memory, *_SUFFIXES)
    # These two are checked where they lie, and make no bundle of the folder around them.
    if is_container(sample.path) or (is_ontology(sample.path) and version_of(sample.path) == "1"):
        return 90
    return as_memory(sample)


def as_memory(sample: Sample) -> int:
    if version_of(sample.path) == "0.1" or is_container(sample.path) or is_ontology(sample.path):
        return 0
    if sample.name.endswith((".jsonld", ".json")):
        if '"$schema"' in sample.text or '"@version"' in sample.text:
            return 0
        if re.search(r'"conceptType"\s*:\s*"', sample.text):
            return 80
        return (
            40
            if re.search(r'"@id"\s*:\s*"urn:mif:|mif-spec\.dev/schema/context', sample.text)
            else 0
        )
    if not sample.name.endswith(".md"):
        return 0
    if sample.front_value("type") in _BASE_TYPES or sample.front_value("conceptType"):
        return 80
    # A memory whose type is missing or wrong still has the other required keys.
    return 20 if sample.front_value("id") and sample.front_value("created") else 0
