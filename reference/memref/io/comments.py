"""The comments that a YAML parser drops, so that an account can name them."""

import re
from collections.abc import Iterable

_YAML_COMMENT = re.compile(r"""(?:[^"'#]*\s)?#(.*)""")  # after a quote, a `#` may be text


def yaml_comments(lines: Iterable[str]) -> dict[int, str]:
    """The comments among these lines, by line number."""
    comments = {}
    for number, line in enumerate(lines, 1):
        comment = _YAML_COMMENT.match(line)
        if comment:
            comments[number] = comment[1]
    return comments
