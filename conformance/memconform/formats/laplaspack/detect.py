"""Recognises a pack and an LMD file. A folder of them is a heap of single files."""

from memconform.api.sample import Sample


def confidence(sample: Sample) -> int:
    if sample.is_folder or sample.name.endswith(("-wal", "-journal")):
        return 0
    if sample.name.endswith((".laplaspack", ".lmd")):
        return 95
    return 80 if sample.raw.startswith(b"SQLite format 3\0") and b"lmd_source" in sample.raw else 0
