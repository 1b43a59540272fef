"""Finds the file in the new bundle that a link's name stands for."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable
from urllib.parse import quote

from memref.formats.mif.legacy import edges
from memref.formats.mif.links import handle, handles, may_follow_urn, slug
from memref.formats.mif.projection import ENTITY_URN, URN
from memref.frontends.mif.migration.draft import Draft

_MEMORY_PREFIX = re.compile(r"^memory:(//)?")
_NOTE_SUFFIX = re.compile(r"(\.memory)?(\.md)?$", re.IGNORECASE)
# What Obsidian and Basic Memory link to beside notes. A name such as `Node.js` may be a note's.
_ATTACHMENT = re.compile(
    r"\.(avif|bmp|canvas|csv|docx?|flac|gif|jpe?g|m4a|mkv|mov|mp[34]|ogg|pdf|png|pptx?|svg|wav"
    r"|webm|webp|xlsx?|zip)$",
    re.IGNORECASE,
)


class Targets:
    def __init__(self, placed: dict[str, Draft], other_files: Iterable[str]) -> None:
        """`other_files` are the paths of the input's files that are no memories."""
        self._by_id: dict[str, str] = {}
        self._by_old_path: dict[str, str] = {}  # one that had to be renamed still answers to it
        self._by_name: dict[str, str] = {}
        self._titles: dict[str, str] = {}
        self._files_named = Counter(posixpath.basename(one.path).lower() for one in placed.values())
        for path, draft in placed.items():
            self._by_id.setdefault(draft.memory["id"], path)
            self._by_old_path.setdefault(draft.path.lower(), path)
            self._by_name.setdefault(posixpath.basename(draft.path).lower(), path)
        for path, draft in placed.items():
            title = draft.memory.get("title")
            if isinstance(title, str):
                self._titles[path] = title
                self._by_name.setdefault(title.lower(), path)

        self._attachments: dict[str, str] = {}
        for name in other_files:
            self._attachments[name.lower()] = "/" + name
            self._attachments.setdefault(posixpath.basename(name).lower(), "/" + name)

        self._by_handle = {handle(draft.path): path for path, draft in placed.items()}
        self._by_handle.update(handles({path: draft.memory for path, draft in placed.items()}))

    def of(self, urn: str, source: Draft) -> str:
        """The target to write. For what is not in the bundle, it is where that would be."""
        if urn.startswith(ENTITY_URN):
            return _quoted(urn, safe=":/#%")
        whole_name = _MEMORY_PREFIX.sub("", edges.name_of(urn))
        path = self._named_exactly(whole_name, source)  # a title such as "C# notes" has no anchor
        if path:
            return _quoted(path)
        name, _, anchor = whole_name.partition("#")
        fragment = _fragment(name, anchor)
        path = self._named_exactly(name, source) or self._by_handle.get(handle(name))
        if path:
            return _quoted(path) + fragment
        if may_follow_urn(whole_name):
            return URN + _quoted(whole_name, safe=":/#")
        path = "/" + name.lstrip("/")
        if name.startswith(("./", "../")):
            path = posixpath.normpath(posixpath.join("/", posixpath.dirname(source.path), name))
        if not _ATTACHMENT.search(name):
            path = path.removesuffix(".md") + ".md"
        return _quoted(path) + fragment

    def title_of(self, target: str) -> str:
        """What to call a target in a link's text."""
        path = edges.name_of(target).partition("#")[0]
        return self._titles.get(path) or posixpath.basename(path).removesuffix(".md")

    def _named_exactly(self, name: str, source: Draft) -> str | None:
        """By its id, its path from the source's folder or from the root, its file or its title."""
        if name in self._by_id:
            return self._by_id[name]
        name = name.lower()
        folder = posixpath.dirname(source.path).lower()
        paths = [posixpath.normpath(posixpath.join(folder, name)), name.lstrip("/")]
        for path in paths:
            found = self._by_old_path.get(_NOTE_SUFFIX.sub("", path))
            if found:
                return found
        if name in self._by_name:
            remark = f"several notes are named `{name}`, and its link leads to the first"
            if self._files_named[name] > 1 and remark not in source.remarks:
                source.remarks.append(remark)
            return self._by_name[name]
        return self._attachments.get(paths[0]) or self._attachments.get(paths[1])


def _fragment(name: str, anchor: str) -> str:
    """A note's heading has a slug. An attachment's anchor, such as `page=2`, is the viewer's."""
    if not anchor:
        return ""
    return "#" + (_quoted(anchor, safe="=&,:") if _ATTACHMENT.search(name) else slug(anchor))


def _quoted(text: str, safe: str = "/") -> str:
    return quote(text, safe=safe, errors="backslashreplace")
