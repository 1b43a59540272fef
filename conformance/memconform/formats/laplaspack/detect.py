"""Recognises a pack and an LMD file. Each is an export of its own."""

from memconform.api.sample import Sample


def confidence(sample: Sample) -> int:
    if sample.name.endswith((".laplaspack", ".lmd")):
        return 95
    is_database = sample.raw.startswith(b"SQLite format 3\0")
    return 80 if is_database and b"lmd_source" in sample.raw else 0
