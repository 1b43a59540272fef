"""Recognises OKF bundles (docs/formats/okf.md lists the signs).

A `type` in front matter is all that a concept needs, and many other notes have one too. So a
folder is a bundle only when something more shows it. MIF 1.x is a superset of OKF, so a faulty
MIF bundle can be valid OKF. A folder that could be one is in doubt, and gets no verdict.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from memconform.api.folder import File, Folder, Root
from memconform.api.sample import SURE, Sample
from memref.formats.okf import names

# Low, so that a file goes to any other format that recognises it, or to the export around it.
_CONCEPT = 10
_ABOVE_A_FAULTY_MEMORY = 60
_MOST_SAMPLES = 64  # so that the files of a large bundle are not all read once more
_FEW_SAMPLES = 8  # of each folder that may be a part of one

_FAMILY = re.compile(
    r"""\n(?: (?:generated|verified): [\s{\[-]* (?:by|at):
            | stale_after:
            | type:\ *["']?Attested\ Computation )""",
    re.VERBOSE,
)
_SOURCE = re.compile(r"[ {]resource:")
_PLAIN_KEYS = {"type", "title", "description", "resource", "tags", "timestamp", "status", "created"}
_SITE_KEYS = {"layout", "weight", "slug", "permalink", "sidebar_position", "nav_order", "linkTitle"}
_SITE_FILES = {"_index.md", "_config.yml", "mkdocs.yml", "hugo.toml", "book.toml", "conf.py"}
_DOCS_FOLDERS = {"doc", "docs", "documentation"}

_LISTED_LINK = re.compile(r"^ *[*+-] +\[.*\]\([^):]*(\.md|/)\)", re.MULTILINE)
_TEXT_LINE = re.compile(r"^[^#\s]", re.MULTILINE)
_DATE_HEADING = re.compile(r"^## \d{4}-\d\d-\d\d$", re.MULTILINE)

_SUPERSET = "mif-1"
_SUPERSET_SETTINGS = ".mif"
_MEMORY_KEYS = {"id", "@id", "created", "namespace", "memoryType", "relationships", "temporal"}
_MEMORY_TYPE = re.compile(r"_?(seman?tic|episodic|procedural)", re.IGNORECASE)

_MAY_BE_MIF = "either an OKF bundle or a faulty MIF 1.x bundle (--format okf, or --format mif-1)"
_MAY_BE_NOTES = "either a faulty OKF bundle (--format okf) or ordinary notes with a few concepts"


def confidence(sample: Sample) -> int:
    """A file alone is a concept if it has a type, and keys that hardly another note has."""
    if not sample.name.endswith(names.SUFFIX) or sample.name in names.RESERVED:
        return 0
    words = sample.front_words
    if not words.get("type"):
        return 0
    has_family = _has_a_family(sample)
    if not has_family and not ("resource" in words and "timestamp" in words):
        return 0
    return 0 if _may_be_a_memory(sample, has_family) else _CONCEPT


def lookalike(sample: Sample) -> str | None:
    words = sample.front_words
    if not sample.name.endswith(names.SUFFIX) or not words.get("type") or "id" in words:
        return None
    if words.keys() <= _PLAIN_KEYS or _has_a_family(sample):
        return "Markdown with a `type` and no `id`, which may be OKF (--format okf)"
    return None


def roots(folder: Folder, *, is_among_docs: bool = False) -> list[Root]:
    """The outermost bundles. Whatever lies under a bundle is part of it."""
    is_among_docs = is_among_docs or folder.path.name.lower() in _DOCS_FOLDERS
    candidate = _Candidate(folder, is_among_docs)
    if candidate.begins_a_bundle() and not candidate.is_plainly_mif():
        return [candidate.root()]
    inner = []
    for subfolder in folder.subfolders:
        inner += roots(subfolder, is_among_docs=is_among_docs)
    if inner and candidate.holds_a_typed_page() and not candidate.is_plainly_mif():
        return [candidate.root()]
    return inner


@dataclass(frozen=True)
class _Candidate:
    """A folder, and the signs that a bundle begins there."""

    folder: Folder
    is_among_docs: bool

    def begins_a_bundle(self) -> bool:
        if _is_declared(self.folder):
            return True
        if self._has_concepts:
            holds_one = any(file.format == "okf" for file in self.folder.files)
            return holds_one or self._has_layout or self._joins_its_parts()
        if self._has_layout and self._has_families:
            return True
        if self.folder.formats:
            return False
        if self._has_layout:
            has_a_sign = self._mostly_has("type")
        else:
            is_the_top = _holds_a_concept(self.folder) or self._joins_its_parts()
            has_a_sign = is_the_top and self._mostly(_has_a_concepts_type)
        return has_a_sign and not self._is_a_site_or_a_vault()

    def holds_a_typed_page(self) -> bool:
        """Whether a page with a type lies in the folder itself, and no other format is near."""
        if self.folder.formats - {"okf"}:
            return False
        pages = [file for file in self.folder.files if names.is_concept(file.name)]
        samples = [Sample(page.path) for page in pages[:_MOST_SAMPLES]]
        has_one = any("type" in sample.front_words for sample in samples)
        return has_one and not self._is_a_site_or_a_vault()

    def is_plainly_mif(self) -> bool:
        if self.folder.subfolder(_SUPERSET_SETTINGS):
            return True
        certain = sum(memory.confidence >= SURE for memory in self._memories)
        return 2 * certain > len(self._pages) and self._mostly_has("id", "created")

    def root(self) -> Root:
        root = self._as_plain_okf()
        if self._memories:
            # The doubt must stand against the MIF bundle that these files would make.
            is_certain = any(memory.confidence >= SURE for memory in self._memories)
            needed = SURE if is_certain else _ABOVE_A_FAULTY_MEMORY
            return replace(root, confidence=max(root.confidence, needed), doubt=_MAY_BE_MIF)
        if any(_may_be_a_memory(sample, _has_a_family(sample)) for sample in self._samples):
            return replace(root, doubt=_MAY_BE_MIF)
        return root

    def _as_plain_okf(self) -> Root:
        if _is_declared(self.folder):
            return Root(self.folder, is_marked=True, takes_every_page=True)
        if self._has_layout and (self._has_concepts or self._has_families):
            return Root(self.folder, _CONCEPT, takes_every_page=True)
        # Without confidence, it gives way to a brain, a vault or a workspace.
        doubt = None if self._mostly_has("type") else _MAY_BE_NOTES
        return Root(self.folder, 0, takes_every_page=True, doubt=doubt)

    @property
    def _has_concepts(self) -> bool:
        return "okf" in self.folder.formats

    @property
    def _has_families(self) -> bool:
        """This also finds concepts that lack a type, or that have a memory's keys."""
        return any(map(_has_a_family, self._samples))

    @cached_property
    def _has_layout(self) -> bool:
        """Whether it has an index that is mostly a list of links, or a log with dates."""
        if index := _file_named(names.INDEX, self.folder):
            entries = len(_LISTED_LINK.findall(index.text))
            if entries and 2 * entries >= len(_TEXT_LINE.findall(index.text)):
                return True
        log = _file_named(names.LOG, self.folder)
        return log is not None and bool(_DATE_HEADING.search(log.text))

    @cached_property
    def _pages(self) -> list[File]:
        """The files that would be its concepts."""
        return list(_pages_under(self.folder))

    @cached_property
    def _memories(self) -> list[File]:
        return [page for page in self._pages if page.format == _SUPERSET]

    @cached_property
    def _samples(self) -> list[Sample]:
        """Some of the pages, spread evenly."""
        step = len(self._pages) // _MOST_SAMPLES + 1
        return [Sample(page.path) for page in self._pages[::step]]

    def _mostly_has(self, *keys: str) -> bool:
        """Whether at least half of its pages have all these keys."""
        return self._mostly(lambda sample: sample.front_words.keys() >= set(keys))

    def _mostly(self, has_the_sign: Callable[[Sample], bool]) -> bool:
        having = sum(map(has_the_sign, self._samples))
        return having > 0 and 2 * having >= len(self._samples)

    def _joins_its_parts(self) -> bool:
        """Whether its subfolders are parts of one bundle, although it has no index."""
        if self.folder.formats - {"okf"} or not self._has_parts_that_belong_together():
            return False
        # This comes last, since it reads every index below the folder.
        return not any(map(_holds_a_declaration, self.folder.subfolders))

    def _has_parts_that_belong_together(self) -> bool:
        for part in self.folder.subfolders:
            if "okf" not in part.formats:
                continue
            # A link such as /tables/orders.md starts here, unless `tables` holds a `tables`.
            name = part.path.name
            if not part.subfolder(name) and any(f"](/{name}/" in one.text for one in self._samples):
                return True
        return sum(map(_holds_a_loose_concept, self.folder.subfolders)) > 1

    def _is_a_site_or_a_vault(self) -> bool:
        if self.is_among_docs:
            return True
        # People also open their bundles in Obsidian, which leaves this folder behind.
        if self.folder.subfolder(".obsidian") and not all(map(_has_a_concepts_type, self._samples)):
            return True
        if any(file.name in _SITE_FILES for file in self.folder.all_files()):
            return True
        return any(not _SITE_KEYS.isdisjoint(sample.front_words) for sample in self._samples)


def _file_named(name: str, folder: Folder) -> Sample | None:
    for file in folder.files:
        if file.name == name:
            return Sample(file.path)
    return None


def _is_declared(folder: Folder) -> bool:
    index = _file_named(names.INDEX, folder)
    return index is not None and "okf_version" in index.front_words


def _holds_a_declaration(folder: Folder) -> bool:
    return _is_declared(folder) or any(map(_holds_a_declaration, folder.subfolders))


def _holds_a_concept(folder: Folder) -> bool:
    """Whether one lies in the folder itself."""
    pages = [file for file in folder.files if names.is_concept(file.name)]
    if any(page.format == "okf" for page in pages):
        return True
    return any(_has_a_concepts_type(Sample(page.path)) for page in pages[:_FEW_SAMPLES])


def _holds_a_loose_concept(folder: Folder) -> bool:
    """Whether a concept lies under the folder with no index above it, where a bundle may begin."""
    if any(file.name == names.INDEX for file in folder.files):
        return False
    return _holds_a_concept(folder) or any(map(_holds_a_loose_concept, folder.subfolders))


def _pages_under(folder: Folder) -> Iterator[File]:
    """Not those of another format's export, unless that may be a part of this one."""
    for file in folder.files:
        if names.is_concept(file.name) and file.format in (None, "okf", _SUPERSET):
            yield file
    for subfolder in folder.subfolders:
        if not subfolder.subfolder(_SUPERSET_SETTINGS) and subfolder.formats <= {"okf", _SUPERSET}:
            yield from _pages_under(subfolder)


def _has_a_concepts_type(sample: Sample) -> bool:
    """OKF names its types as `Metric`, where notes and memories have a `note` or a `fact`."""
    words = sample.front_words
    if not words.get("type"):
        return False
    return words["type"][0].isupper() or words.keys() >= {"title", "description"}


def _has_a_family(sample: Sample) -> bool:
    """Whether it has one of the families of fields that came with 0.2."""
    front = sample.front_matter
    if _FAMILY.search(front):
        return True
    return "sources" in sample.front_words and bool(_SOURCE.search(front))


def _may_be_a_memory(sample: Sample, has_family: bool) -> bool:
    """Whether it could be a MIF memory with faults. Beside a family, one key is too little."""
    words = sample.front_words
    if _MEMORY_TYPE.match(words.get("type", "")):
        return True
    signs = len(_MEMORY_KEYS.intersection(words))
    if has_family:
        return signs > 1
    return signs > 0 or bool(_MEMORY_TYPE.fullmatch(sample.path.parent.name))
