"""Recognises a REMEMBER.md, and a brain folder."""

from memconform.api.sample import Sample


def confidence(sample: Sample) -> int:
    if not sample.is_folder:
        return 95 if sample.name == "remember.md" else 0
    at_root = {file.name for file in sample.files if file.path.parent == sample.path}
    # Any project may have a REMEMBER.md, so another format's claim on the folder comes first.
    return 45 if at_root & {"remember.md", "persona.md"} else sample.best(_as_brain_note, ".md")


def _as_brain_note(sample: Sample) -> int:
    has_own_field = any(sample.front_value(key) for key in ("freshness", "sources_count"))
    return 15 if has_own_field or sample.front_value("created") == "{{date}}" else 0
