"""Gives each file of a listed folder to one export, or leaves it over."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from memconform.api import Format
from memconform.api.folder import File, Folder, Root
from memconform.api.sample import SURE
from memconform.checking import leftovers
from memconform.checking.leftovers import Kind, Leftover, Surroundings
from memconform.registry import all_formats
from memref.rules.validator import Validator

_DOCS_FOLDERS = ("doc", "docs", "documentation")
_MEMORY_FOLDERS = (".memory", ".memories")
# Below this confidence, Markdown among an export's ordinary notes is one of them.
_MORE_THAN_A_NOTE = 30


@dataclass(frozen=True)
class Export:
    """A file or a folder that gets one verdict."""

    path: Path
    format: Format
    files: list[Path]  # those that its validator is given
    attachments: list[Path] = field(default_factory=list)  # its settings, in a hidden folder
    may_be_empty: bool = False  # its settings show that it is an export, even with no file
    is_recognised: bool = False  # its format took the folder for its own, by itself


@dataclass(frozen=True)
class _Claim:
    """An export in a folder, while its files are gathered."""

    root: Root
    export: Export
    validator: Validator
    takes_all: bool  # the user named its format, where the files alone would not settle it

    @property
    def precedence(self) -> tuple[bool, bool, bool, int]:
        """Of the claims on one folder, the highest is asked first."""
        root = self.root
        return self.takes_all, root.is_marked, not root.has_other_notes, root.confidence


class Sorting:
    """The exports in a tree of folders, the zip archives in it, and the other files."""

    def __init__(self, top: Folder, named: Format | None, *, is_hidden: bool = False) -> None:
        self.exports: list[Export] = []
        self.archives: list[Path] = []
        self.leftovers: list[Leftover] = []
        self._claims = _claims_by_folder(top, named)
        self._has_unmarked_export = False
        for claims in self._claims.values():
            if any(not claim.root.is_marked for claim in claims):
                self._has_unmarked_export = True
        self._sort(top, [], Surroundings(is_hidden=is_hidden))

    def _sort(self, folder: Folder, outer: list[_Claim], around: Surroundings) -> None:
        own = _standing(self._claims.get(folder, []), outer)
        for claim in own:
            if claim.root.doubt and not claim.takes_all:
                self.leftovers.append(Leftover(folder.path, Kind.UNKNOWN, claim.root.doubt))
                return
        claims = own + outer  # the innermost first
        position = len(self.exports)
        is_among_docs = around.is_among_docs or folder.path.name.lower() in _DOCS_FOLDERS
        around = Surroundings(
            is_hidden=around.is_hidden and not _speaks_of_memory(folder),
            is_in_an_export=bool(claims),
            is_among_docs=is_among_docs and not own,
            may_have_strayed=self._has_unmarked_export,
        )

        for file in folder.files:
            self._place(file, folder, claims, around)
        for subfolder in folder.subfolders:
            self._sort(subfolder, claims, around)

        kept = [claim for claim in own if claim.export.files or claim.export.may_be_empty]
        self.exports[position:position] = [claim.export for claim in kept]
        self._sort_hidden(folder, kept, replace(around, is_hidden=True))

    def _place(
        self, file: File, folder: Folder, claims: list[_Claim], around: Surroundings
    ) -> None:
        if file.name.endswith(".zip"):
            self.archives.append(file.path)
            return
        for claim in claims:
            if _may_take(claim, file, folder, around) and claim.validator.covers(file.path):
                claim.export.files.append(file.path)
                return
            if claim.root.has_other_notes and _is_note(file):
                among_notes = replace(around, is_among_notes=True)
                self.leftovers.append(leftovers.classify(file.path, among_notes))
                return
        if file.format:
            self.exports.append(Export(file.path, all_formats()[file.format], [file.path]))
        else:
            self.leftovers.append(leftovers.classify(file.path, around))

    def _sort_hidden(self, folder: Folder, claims: list[_Claim], around: Surroundings) -> None:
        """What is hidden is no part of the export around it, apart from its settings."""
        for file in folder.hidden_files:
            self._place(file, folder, [], around)
        for hidden in folder.hidden_folders:
            owners = [claim for claim in claims if claim.root.settings is hidden]
            rest = _attach(hidden, owners) if owners else hidden
            inner = Sorting(rest, None, is_hidden=True)
            self.exports += inner.exports
            self.archives += inner.archives
            for leftover in inner.leftovers:
                if owners and leftover.kind is Kind.HARMLESS:
                    owners[0].export.attachments.append(leftover.path)
                else:
                    self.leftovers.append(leftover)


def _claims_by_folder(top: Folder, named: Format | None) -> dict[Folder, list[_Claim]]:
    roots = {format: list(format.roots(top)) for format in all_formats().values()}
    if named and roots[named]:  # the user has settled any doubt in its favour
        for format in roots.keys() - {named}:
            roots[format] = [root for root in roots[format] if not root.doubt]
    takes_all = False
    if named and _is_one_export(top, named, roots):
        own = roots[named]
        takes_all = not own and named.id not in top.formats
        # The user has said that this folder is the export, so it begins here.
        root = replace(own[0], folder=top) if own else Root(top)
        roots = {named: [replace(root, confidence=SURE, is_marked=True)]}

    claims: dict[Folder, list[_Claim]] = {}
    for format, found in roots.items():
        for root in found:
            path = root.folder.path
            may_be_empty = root.settings is not None
            export = Export(
                path, format, [], may_be_empty=may_be_empty, is_recognised=not takes_all
            )
            is_settled = format is named and root.doubt is not None
            claim = _Claim(root, export, format.validator()(path), takes_all or is_settled)
            claims.setdefault(root.folder, []).append(claim)
    return claims


def _is_one_export(top: Folder, named: Format, roots: dict[Format, list[Root]]) -> bool:
    """Whether the folder is held to the named format as a whole."""
    own = roots[named]
    if not own and named.id not in top.formats:
        return True
    if len(own) > 1 or any(root.is_marked for root in own):
        return False
    others = [format for format in roots if format is not named and roots[format]]
    return not others and top.formats <= {named.id}


def _standing(own: list[_Claim], outer: list[_Claim]) -> list[_Claim]:
    """A folder's claims in order. An unmarked one gives way to a more confident one around it."""
    if any(claim.takes_all for claim in outer):
        return [claim for claim in own if claim.root.is_marked]
    highest = max((claim.root.confidence for claim in own + outer), default=0)
    kept = [claim for claim in own if claim.root.is_marked or claim.root.confidence >= highest]
    return sorted(kept, key=lambda claim: claim.precedence, reverse=True)


def _may_take(claim: _Claim, file: File, folder: Folder, around: Surroundings) -> bool:
    format = claim.export.format.id
    if claim.takes_all or file.format == format:
        return True
    if file.format:
        return file.confidence < claim.root.confidence
    if claim.root.takes_every_page:
        return True
    if not (around.is_among_docs or leftovers.is_project_page(file.path)):
        return True
    # A page such as a README belongs to the export that it lies nearest to.
    if folder is claim.root.folder and (claim.root.is_marked or file.name == "readme.md"):
        return True
    if claim.root.is_marked:
        return format in folder.formats or not folder.formats
    return format in folder.formats and any(other.format == format for other in folder.files)


def _is_note(file: File) -> bool:
    return file.name.endswith(".md") and file.confidence < _MORE_THAN_A_NOTE


def _speaks_of_memory(folder: Folder) -> bool:
    """Whether a hidden folder is where memories are kept, and not just a tool's own."""
    return folder.path.name.lower() in _MEMORY_FOLDERS or any(file.format for file in folder.files)


def _attach(settings: Folder, owners: list[_Claim]) -> Folder:
    """Give the owners the files that their validators read. Returns the rest of the folder."""
    read: set[Path] = set()
    for owner in owners:
        owner.validator.choose_files([])
        members = [path for path in owner.validator.members() if path not in read]
        owner.export.attachments.extend(members)
        read.update(members)
    return _without(settings, read)


def _without(folder: Folder, paths: set[Path]) -> Folder:
    return replace(
        folder,
        files=[file for file in folder.files if file.path not in paths],
        subfolders=[_without(subfolder, paths) for subfolder in folder.subfolders],
    )
