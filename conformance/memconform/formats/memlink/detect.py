"""Recognises Canonical records, Ombre folders, OpenClaw workspaces and what memlink wrote."""

import re
from collections.abc import Iterator

from memconform.api.folder import File, Folder, Root
from memconform.api.sample import SURE, Sample

# How confident it is of each kind of file
_WRITTEN = 99  # a mark shows that a writer of memlink made it, whatever keys it has
_BUCKET = 85
_UNFILED_BUCKET = 65  # an id and one of Ombre's types, outside Ombre's folders
_WORKSPACE_FILE = 60
_UNTYPED_BUCKET = 25  # an id and a time, in one of Ombre's folders

_OMBRE_TYPES = ("dynamic", "permanent", "feel", "archived", "plan", "letter")
_OMBRE_FOLDERS = {"dynamic", "permanent", "feel", "archive"}
_OMBRE_KEYS = {"valence", "arousal", "importance", "domain", "activation_count", "last_active"}
_ZETTELKASTEN_ID = re.compile(r"\nid: *\d{12,14}$", re.MULTILINE)  # such notes are `permanent` too

_WORKSPACE_MARK = re.compile(r"^<!-- (?:memlink-roundtrip$|openclaw:dreaming:)", re.MULTILINE)
_FRAMED_NOTE = "# MemLink notes v"
_ARCHIVE_FOLDER = ".memlink"
_WRITERS_FILES = ("memories.json", "facts.json")
_INDEX = re.compile(r"^- memory/.+\.md|\A# Memory Index\s*\Z", re.MULTILINE)
_DAILY_NOTE = re.compile(r"\d{4}-\d\d-\d\d.*\.md")

# The keys of a Canonical record: those that few other formats have, and those that many have
_OWN_KEYS = {"importance_score", "importance_label", "domains", "valence", "arousal", "pinned"}
_COMMON_KEYS = {
    "body",
    "checksum",
    "created_at",
    "extensions",
    "kind",
    "relationships",
    "source",
    "summary",
    "tags",
    "updated_at",
}
_PLAIN_KEYS = {"schema_version", "id", "name", "status", "metadata"}
_FOREIGN_KEY = re.compile(
    r'"(?:\$schema|@context|mif_version)"\s*:|"memories"\s*:\s*\[|^memories:', re.MULTILINE
)
_JSON_KEY = re.compile(r'"(\w+)"\s*:')
_YAML_KEY = re.compile(r"(?:^[ -]*|[{,] *)(\w+):", re.MULTILINE)
_VERSION_1 = re.compile(r"""schema_version["']?\s*:\s*["']1["']""")

# By a key of its `conversations.json`: the product, and the plugin that reads it
_CHAT_EXPORTS = {"chat_messages": ("Claude", "claude_export"), "mapping": ("ChatGPT", "chatgpt")}


def confidence(sample: Sample) -> int:
    folder_name = sample.path.parent.name
    if folder_name == _ARCHIVE_FOLDER:  # its files quote records, and are none
        return 0
    may_be_written = sample.name in _WRITERS_FILES or folder_name == "notes"
    if may_be_written and _was_written_by_a_plugin(sample):
        return _WRITTEN
    if sample.name.endswith(".md"):
        return _as_bucket(sample) or _as_workspace_file(sample)
    if sample.name.endswith((".json", ".yaml", ".yml")):
        return _as_canonical(sample)
    return 0


def lookalike(sample: Sample) -> str | None:
    if not sample.name.startswith("conversations"):
        return None
    for key, (product, plugin) in _CHAT_EXPORTS.items():
        if f'"{key}"' in sample.text:
            return f"a {product} data export, which `memref memlink inspect --from {plugin}` reads"
    return None


def _was_written_by_a_plugin(sample: Sample) -> bool:
    # Imported here, so that a check of another format's files does not pay for it.
    from memref.formats.memlink import layout

    return layout.plugin_that_wrote(sample.path) is not None


def _as_canonical(sample: Sample) -> int:
    text = sample.text
    if sample.name == "memories.json" and text.strip() == "[]":  # as an empty store is written
        return 30
    if "schema_version" not in text and "body" not in text:
        return 0
    # A record may carry another format's keys in its extensions, but its own version comes first.
    foreign = _FOREIGN_KEY.search(text)
    if foreign and "schema_version" not in text[: foreign.start()]:
        return 0

    key_pattern = _JSON_KEY if sample.name.endswith(".json") else _YAML_KEY
    keys = set(key_pattern.findall(text))
    if _VERSION_1.search(text):
        if _has_record_keys(keys):
            is_envelope = foreign and "id" not in _JSON_KEY.findall(text[: foreign.start()])
            return 20 if is_envelope else 80
        if keys <= _PLAIN_KEYS | _COMMON_KEYS:
            return 50
    return 30 if _lacks_only_its_version(keys) else 0


def _has_record_keys(keys: set[str]) -> bool:
    if "body" in keys or keys & _OWN_KEYS:
        return True
    return "id" in keys and len(keys & _COMMON_KEYS) >= 2


def _lacks_only_its_version(keys: set[str]) -> bool:
    """A record whose version is missing or wrong still has the other fields."""
    if "id" not in keys:
        return False
    if "schema_version" in keys:
        return "body" in keys or len(keys & _OWN_KEYS) >= 2 or len(keys) == 2
    return "body" in keys and len(keys & (_OWN_KEYS | {"kind"})) >= 2


def _as_bucket(sample: Sample) -> int:
    words = sample.front_words
    if words.get("bucket_id"):
        return _BUCKET
    if not words:
        return 0
    is_filed = not _OMBRE_FOLDERS.isdisjoint(sample.path.parts[-3:-1])
    if words.get("type") not in _OMBRE_TYPES:
        return _UNTYPED_BUCKET if is_filed and "id" in words and "created" in words else 0
    if len(words.keys() & _OMBRE_KEYS) >= 2 or (is_filed and "valence" in words):
        return _BUCKET
    if "id" not in words or _ZETTELKASTEN_ID.search(sample.front_matter):
        return 0
    return _BUCKET if is_filed else _UNFILED_BUCKET


def _as_workspace_file(sample: Sample) -> int:
    if sample.text.startswith(_FRAMED_NOTE):
        return _WORKSPACE_FILE
    if sample.name == "memory.md" and _INDEX.search(sample.text):
        return _WORKSPACE_FILE
    has_comment = "<!-- " in sample.text and _WORKSPACE_MARK.search(sample.text)
    if not has_comment and "\n  memlink:" not in sample.front_matter:
        return 0
    is_in_memory_folder = "memory" in sample.path.absolute().parts[-3:-1]
    if is_in_memory_folder or sample.name in ("memory.md", "dreams.md"):
        return _WORKSPACE_FILE
    return 0


def roots(folder: Folder, *, is_in_a_store: bool = False) -> Iterator[Root]:
    """The stores that are folders. A Canonical file is an export of its own."""
    root = None
    settings = _archive_folder(folder)
    if _has_type_folders(folder):
        root = Root(folder, is_marked=True, settings=settings)
    elif settings or _is_workspace(folder):
        root = Root(folder, is_marked=True, has_other_notes=True, settings=settings)
    elif not is_in_a_store and _is_mostly_buckets(folder):
        best = max(file.confidence for file in folder.all_files() if _is_bucket(file))
        root = Root(folder, confidence=min(best, SURE))
    if root:
        yield root
        is_in_a_store = not root.has_other_notes
    for subfolder in folder.subfolders:
        yield from roots(subfolder, is_in_a_store=is_in_a_store)


def _archive_folder(folder: Folder) -> Folder | None:
    """The hidden folder with the archive, which marks a store as a memlink writer's."""
    hidden = folder.subfolder(_ARCHIVE_FOLDER)
    if hidden and any(file.name == "archive.json" for file in hidden.files):
        return hidden
    return None


def _is_bucket(file: File) -> bool:
    is_markdown = file.format == "memlink" and file.name.endswith(".md")
    return is_markdown and file.confidence not in (_WORKSPACE_FILE, _WRITTEN)


def _has_type_folders(folder: Folder) -> bool:
    """Whether one of Ombre's folders holds a bucket, as `{type}/{domain}/` does."""
    for subfolder in folder.subfolders:
        if subfolder.path.name not in _OMBRE_FOLDERS or "memlink" not in subfolder.formats:
            continue
        if subfolder.path.name == "archive" and _has_type_folders(subfolder):
            continue  # a store that someone has archived
        for file in subfolder.all_files():
            if _is_bucket(file) and file.confidence >= SURE:
                return True
    return False


def _is_mostly_buckets(folder: Folder) -> bool:
    """A few buckets among other notes do not make a store; they are checked one by one."""
    if folder.formats != {"memlink"} or _holds_a_store(folder):
        return False
    parts = [subfolder for subfolder in folder.subfolders if subfolder.formats]
    if len(parts) < 2 and not any(map(_is_bucket, folder.files)):
        return False
    notes = [file for file in folder.all_files() if file.name.endswith(".md")]
    buckets = sum(map(_is_bucket, notes))
    others = sum(not _is_bucket(note) and note.name != "readme.md" for note in notes)
    return buckets > others


def _holds_a_store(folder: Folder) -> bool:
    if _has_type_folders(folder) or _archive_folder(folder):
        return True
    return any(map(_holds_a_store, folder.subfolders))


def _is_workspace(folder: Folder) -> bool:
    pages = [file for file in folder.files if file.path.name in ("MEMORY.md", "DREAMS.md")]
    memory = folder.subfolder("memory")
    if memory is None and (not pages or folder.path.name == "memory"):
        return False
    if memory and _has_type_folders(memory):
        return False
    notes = list(memory.all_files()) if memory else []
    for file in pages + notes:
        if file.format == "memlink" and file.confidence == _WORKSPACE_FILE:
            return True

    # The app's own notes have no mark, so what another format recognises does not count.
    pages = [file for file in pages if file.format is None]
    notes = [file for file in notes if file.format is None and file.name.endswith(".md")]
    if any(file.path.name == "SOUL.md" for file in folder.files):
        return bool(pages or notes)
    if memory is None or (memory.formats - {"memlink"} and not pages):
        return False
    return any(_is_daily_note(note, memory) or _is_structured(note) for note in notes)


def _is_daily_note(note: File, memory: Folder) -> bool:
    return note.path.parent == memory.path and bool(_DAILY_NOTE.fullmatch(note.name))


def _is_structured(note: File) -> bool:
    return Sample(note.path).front_words.keys() >= {"name", "metadata"}
