"""The value of `--cmd`: its words, and how much of it may be shown.

Nobody can tell a token by its looks. So a word is shown only when it is known to be something
else, such as a file or the name of a flag, and every other word is taken for a secret.
"""

import os
import re
import shlex
import shutil
from dataclasses import dataclass
from urllib.parse import unquote

from memconform.errors import UsageError
from memconform.harness.masking import MASKED

_TOO_SHORT_FOR_A_SECRET = 3
_COMMON_WORDS = ("adapter", "compose", "exec", "serve", "server", "start", "stdio", "-jar")
_FLAG = r"--[a-z]+(?:-[a-z]+)*"
# The value has no `=` in front, so that the padding of a Base64 token makes no name of it.
_ASSIGNMENT = re.compile(rf"({_FLAG}=|[A-Z][A-Z0-9_]*=)([^=].*)", re.DOTALL)
_MODULE = re.compile(r"[A-Za-z_][\w.]*")
# What stands between the parts of a URL, a header, JSON or a shell script.
_SEPARATORS = re.compile(r"""[\s/:@?&#=,;"'(){}]+""")


@dataclass(frozen=True, repr=False)
class Redacted:
    """A command with its possible secrets taken out."""

    shown: str
    secrets: list[str]


def split(command: str, *, is_windows: bool = os.name == "nt") -> list[str]:
    """The words, as a shell would find them."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if is_windows:  # where backslashes and apostrophes are parts of paths
        lexer.escape = ""
        lexer.quotes = '"'
    try:
        words = list(lexer)
    except ValueError as error:
        raise UsageError(f"--cmd cannot be split into words: {str(error).lower()}") from None
    if not words:
        raise UsageError("--cmd is empty")
    return words


def redact(command: str) -> Redacted:
    try:
        words = split(command)
    except UsageError:  # starting the target says so
        return Redacted(MASKED, [])
    shown = []
    secrets = []
    for position, word in enumerate(words):
        public = word if _is_public_by_position(words, position) else _public_start(word)
        if public == word:
            shown.append(word)
        else:
            shown.append(public + MASKED)
            secrets += _with_its_parts(word.removeprefix(public))
    if not secrets:
        return Redacted(command, [])
    return Redacted(" ".join(_quoted(word) for word in shown), secrets)


def _is_public_by_position(words: list[str], position: int) -> bool:
    """Whether the word is the program, found or not, or the module of `python -m`."""
    if position == 0:
        # In `TOKEN=abc node adapter.js` the program comes later, though no shell is there for it.
        return "=" not in words[0] and not any(shutil.which(word) for word in words[1:])
    is_python = any("python" in word for word in words[:position])
    is_module = words[position - 1] == "-m" and _MODULE.fullmatch(words[position]) is not None
    return is_python and is_module


def _public_start(word: str) -> str:
    """As much of the word's start as is known to be no secret: all of it, some, or nothing."""
    if _is_public(word):
        return word
    assignment = _ASSIGNMENT.fullmatch(word)
    if assignment:
        name, value = assignment.groups()
        return word if _is_public(value) else name
    folder, slash, _ = word.rpartition("/")
    if os.path.isdir(folder):  # noqa: PTH112 (pathlib raises on a name that is too long)
        return folder + slash
    return ""


def _is_public(word: str) -> bool:
    if len(word) <= _TOO_SHORT_FOR_A_SECRET or word in _COMMON_WORDS:
        return True
    if re.fullmatch(_FLAG, word):
        return True
    return os.path.lexists(word) or shutil.which(word) is not None


def _with_its_parts(secret: str) -> list[str]:
    """A target may echo just the password of a URL, or the value that is glued to `-p`."""
    parts = [*_SEPARATORS.split(secret), *_SEPARATORS.split(unquote(secret))]
    if secret.startswith("-"):
        parts.append(secret[2:])
    return [secret, *(part for part in parts if not _is_public(part))]


def _quoted(word: str) -> str:
    """As `shlex.quote`, except that the mark of a secret is no reason for quotes."""
    plain = word.replace(MASKED, "x")
    return word if shlex.quote(plain) == plain else shlex.quote(word)
