"""Holds what a customer has against the subject of a certificate."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from memconform.attestation import digests
from memconform.attestation.digests import Subject
from memconform.checking.archive import unpack
from memconform.checking.listing import is_litter
from memconform.checking.survey import surveyed
from memconform.results.own_files import is_own_output
from memconform.wording import count
from memref.io import limits
from memref.io.errors import InputError

# No digest covers the first, and the zip tool of macOS adds the second.
_NO_PART_OF_THE_FOLDER = (".git", "__MACOSX")
_PUBLIC_KEY = b"-----BEGIN PUBLIC KEY-----"
_PLAIN_NAME = re.compile(r"\.?\w[\w. -]{0,60}")


def unpacked(subject: Subject, path: Path, cleanup: ExitStack) -> Path:
    """For a zip of the certified folder or file, that in a scratch place. Other paths stay."""
    if not _is_zip(path):
        return path
    if subject.files is None and not _may_be_inside(subject, path):
        return path
    top = _scratch_folder(cleanup) / (_plain_name(subject) or "export")
    top.mkdir()
    room = limits.current().document_bytes
    unpack(path, top, room, is_left_out=lambda name: name in _NO_PART_OF_THE_FOLDER)
    if subject.files is not None:
        return max(_possible_roots(top), key=lambda root: _files_in_common(subject, root))
    files = [file for file in top.rglob("*") if file.is_file() and not _comes_along(file)]
    return files[0] if len(files) == 1 else path


def under_its_name(subject: Subject, path: Path, cleanup: ExitStack) -> Path:
    """A file that a download has renamed, as a copy with the name that it was certified under."""
    name = _plain_name(subject)
    if subject.files is not None or name is None or name == path.name:
        return path
    return Path(shutil.copyfile(path, _scratch_folder(cleanup) / name))


def other_kind(subject: Subject, path: Path) -> str | None:
    """Words for the case that one of the two is a folder, and the other a file."""
    if subject.files is None and path.is_dir():
        return f"is about the file {subject.name}, but {path} is a folder; name the file itself"
    if subject.files is not None and not path.is_dir():
        return f"is about the folder {subject.name}, but {path} is neither a folder nor a zip"
    return None


def holds_an_export(path: Path) -> bool:
    try:
        with surveyed(path) as survey:
            return bool(survey.exports)
    except InputError:
        return False


def changes(then: Subject, path: Path) -> Iterator[str]:
    """How a path of the same kind differs from the subject."""
    if then.files is None:
        if digests.subject_at(path, then.name) != then:
            yield f"{then.name} was changed"
        return
    listing = digests.listing(path)
    if digests.folder_subject(then.name, listing).digest == then.digest:
        return
    # The statement has no names, so only the files that are here now can be named.
    unknown = _unknown_files(then, listing)
    unmatched = len(then.files) - (len(listing) - len(unknown))
    for file in unknown:
        what = "changed or added" if unmatched else "added"
        yield f"{then.name}/{file} was {what}"
    if unmatched > len(unknown):
        removed = unmatched - len(unknown)
        verb = "was" if removed == 1 else "were"
        yield f"{count(removed, 'file')} of {then.name} {verb} removed"
    elif not unknown:
        yield f"{then.name} was changed"


def _scratch_folder(cleanup: ExitStack) -> Path:
    return Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="memconform-")))


def _plain_name(subject: Subject) -> str | None:
    """The certified name, by which a format may know its files, if that name is harmless."""
    name = Path(subject.name).name
    return name if _PLAIN_NAME.fullmatch(name) else None


def _comes_along(path: Path) -> bool:
    """Whether a file beside the export in a zip is a certificate, a report, a key or litter."""
    if not path.is_file():
        return False
    return is_litter(path.name) or is_own_output(path) or _is_public_key(path)


def _is_public_key(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.readline(len(_PUBLIC_KEY)) == _PUBLIC_KEY


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def _may_be_inside(file: Subject, archive: Path) -> bool:
    """Whether a zip is not itself the certified file, and was not meant to be."""
    if file.name.lower().endswith(".zip"):
        return False
    return digests.subject_at(archive, file.name) != file


def _possible_roots(folder: Path) -> Iterator[Path]:
    """People zip a folder, or the path to it, as often as what is in it."""
    yield folder
    entries = [entry for entry in folder.iterdir() if not _comes_along(entry)]
    if len(entries) == 1 and entries[0].is_dir():
        yield from _possible_roots(entries[0])


def _files_in_common(subject: Subject, folder: Path) -> tuple[int, int]:
    """How many files match. Among equals, the innermost folder is the likeliest."""
    listing = digests.listing(folder)
    return len(listing) - len(_unknown_files(subject, listing)), len(folder.parts)


def _unknown_files(subject: Subject, listing: dict[str, str]) -> list[str]:
    known = set(subject.files or ())
    return [file for file in listing if digests.fingerprint(file, listing[file]) not in known]
