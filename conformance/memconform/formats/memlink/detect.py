"""Recognises Canonical records, Ombre folders and OpenClaw workspaces."""

import re
from itertools import islice

from memconform.api.sample import Sample

_OMBRE_TYPES = ("dynamic", "permanent", "feel", "archived", "plan", "letter")
_OMBRE_FOLDERS = ("dynamic", "permanent", "feel")
_OMBRE_KEYS = re.compile(
    r"^(?:valence|arousal|importance|domain|activation_count|last_active):", re.MULTILINE
)
_OWN_KEYS = {"importance_score", "importance_label", "domains", "valence", "arousal", "pinned"}
_COMMON_KEYS = {
    "body",
    "kind",
    "summary",
    "tags",
    "checksum",
    "extensions",
    "relationships",
    "source",
}
_COMMON_KEYS |= {"created_at", "updated_at"}
_FOREIGN = re.compile(
    r'"(?:\$schema|@context|mif_version)"\s*:|"memories"\s*:\s*\[|^memories:', re.MULTILINE
)
_JSON_KEY = re.compile(r'"(\w+)"\s*:')
_YAML_KEY = re.compile(r"(?:^[ -]*|[{,] *)(\w+):", re.MULTILINE)
_VERSION_1 = re.compile(r"""schema_version["']?\s*:\s*["']1["']""")
_WORKSPACE_MARK = re.compile(r"^<!-- (?:memlink-roundtrip$|openclaw:dreaming:)", re.MULTILINE)
_INDEX_ENTRY = re.compile(r"^- memory/.+\.md", re.MULTILINE)
_DAILY_NOTE = re.compile(r"\d{4}-\d\d-\d\d.*\.md")
_NOTES_SNIFFED = 50


def confidence(sample: Sample) -> int:
    if sample.is_folder:
        return _as_workspace(sample) or _as_ombre_folder(sample)
    if sample.name.endswith(".md"):
        return 85 if _is_bucket(sample) else 60 * _is_workspace_file(sample)
    return _as_canonical(sample) if sample.name.endswith((".json", ".yaml", ".yml")) else 0


def lookalike(sample: Sample) -> str | None:
    for key, product, plugin in (
        ("chat_messages", "Claude", "claude_export"),
        ("mapping", "ChatGPT", "chatgpt"),
    ):
        if sample.name.startswith("conversations") and f'"{key}"' in sample.text:
            return f"a {product} data export, which `memref memlink inspect --from {plugin}` reads"
    return None


def _as_canonical(sample: Sample) -> int:
    text = sample.text
    if "schema_version" not in text and "body" not in text:
        return 0
    keys = set((_JSON_KEY if sample.name.endswith(".json") else _YAML_KEY).findall(text))
    own, common = len(keys & _OWN_KEYS), len(keys & _COMMON_KEYS)
    is_version_1 = bool(_VERSION_1.search(text))
    # A record may carry another format's keys in its extensions, but then its own version comes first.
    if (foreign := _FOREIGN.search(text)) and not 0 <= text.find(
        "schema_version"
    ) < foreign.start():
        return 0
    if is_version_1 and (own or "body" in keys or (common >= 2 and "id" in keys)):
        return 20 if foreign and "id" not in _JSON_KEY.findall(text[: foreign.start()]) else 80
    if (
        is_version_1
        and keys <= {"schema_version", "id", "name", "status", "metadata"} | _COMMON_KEYS
    ):
        return 50
    # A record whose version is missing or wrong still has the other fields.
    if "schema_version" in keys:
        return 30 * (
            "id" in keys and ("body" in keys or own >= 2 or keys == {"schema_version", "id"})
        )
    return 30 * ({"id", "body"} <= keys and own + ("kind" in keys) >= 2)


def _is_bucket(sample: Sample) -> bool:
    if sample.front_value("bucket_id"):
        return True
    keys = set(_OMBRE_KEYS.findall(sample.front_matter))
    is_filed = bool(set(_OMBRE_FOLDERS) & set(sample.path.parts[-3:-1]))
    return sample.front_value("type") in _OMBRE_TYPES and len(keys) >= (
        1 if is_filed and "valence:" in keys else 2
    )


def _is_workspace_file(sample: Sample) -> bool:
    if sample.name == "memory.md" and _INDEX_ENTRY.search(sample.text):
        return True
    is_placed = (
        sample.name in ("memory.md", "dreams.md") or "memory" in sample.path.absolute().parts[-3:-1]
    )
    return is_placed and bool(
        _WORKSPACE_MARK.search(sample.text) or "\n  memlink:" in sample.front_matter
    )


def _as_workspace(sample: Sample) -> int:
    depth = len(sample.path.parts)
    files = [
        file
        for file in sample.files
        if file.path.parts[depth] in ("MEMORY.md", "DREAMS.md", "memory")
    ]
    if any(_is_workspace_file(file) for file in files[:_NOTES_SNIFFED]):
        return 75
    # The app's own notes have no mark, so another format's claim on the folder comes first.
    has_daily_note = any(
        _DAILY_NOTE.fullmatch(file.name) and len(file.path.parts) == depth + 2 for file in files
    )
    is_structured = any(
        file.front_value("name") and "\nmetadata:" in file.front_matter
        for file in files[:_NOTES_SNIFFED]
    )
    has_soul = bool(files) and (sample.path / "SOUL.md").is_file()
    return 14 * (
        has_daily_note or has_soul or (is_structured and (sample.path / "memory").is_dir())
    )


def _as_ombre_folder(sample: Sample) -> int:
    """A few buckets among other notes do not make a store; they are checked one by one."""
    depth = len(sample.path.parts)
    notes = [
        file for file in sample.files if file.name.endswith(".md") and file.name != "readme.md"
    ]
    filed = (
        file
        for file in notes
        if any(part in _OMBRE_FOLDERS for part in file.path.parts[depth:-1][:2])
    )
    if any(map(_is_bucket, islice(filed, _NOTES_SNIFFED))):
        return 85
    spread = notes[:: len(notes) // _NOTES_SNIFFED + 1]
    return 75 * (2 * sum(map(_is_bucket, spread)) > len(spread))
