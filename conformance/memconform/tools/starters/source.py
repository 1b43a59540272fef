"""Where a workflow installs memconform from.

The workflow itself must say so, since a pull request from a fork gets no variable and no secret.
"""

import json
import shlex
from dataclasses import dataclass
from importlib.metadata import distribution
from urllib.parse import urlsplit
from urllib.request import url2pathname

from memconform import __version__


@dataclass(frozen=True)
class Source:
    """What pip is to install."""

    requirement: str
    wheel_command: str | None = None  # for a wheel in the project, the command that puts it there


def source_of_this_build() -> Source:
    return source_from(distribution("memconform").read_text("direct_url.json"))


def source_from(direct_url: str | None) -> Source:
    """`direct_url` is an installer's record of where a package came from (PEP 610).

    A build that came from no public place is given to CI as a wheel in the project.
    """
    if direct_url is None:
        return _as_wheel(f"memconform=={__version__}")
    origin = json.loads(direct_url)
    url = urlsplit(origin["url"])
    if url.scheme == "file":
        return _as_wheel(url2pathname(url.path))

    requirement = origin["url"]
    if "vcs_info" in origin:
        requirement = f"{origin['vcs_info']['vcs']}+{requirement}@{origin['vcs_info']['commit_id']}"
    if url.scheme != "https" or url.username or url.query:  # it takes a login, which a fork lacks
        return _as_wheel(requirement)
    return Source(requirement)


def _as_wheel(requirement: str) -> Source:
    command = f"python -m pip wheel --no-deps --wheel-dir .github {shlex.quote(requirement)}"
    return Source(f".github/memconform-{__version__}-py3-none-any.whl", command)
