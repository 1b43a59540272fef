"""The patterns of --exclude, which have the syntax of .gitignore."""

from collections.abc import Sequence

from pathspec import GitIgnoreSpec

from memconform.errors import UsageError


class Exclusions:
    """Says which paths the patterns leave out."""

    def __init__(self, patterns: Sequence[str]) -> None:
        try:
            self._spec = GitIgnoreSpec.from_lines(patterns)
        except ValueError as error:
            raise UsageError(f"--exclude takes a pattern as in .gitignore: {error}") from None

    def cover(self, parts: Sequence[str], *, is_folder: bool) -> bool:
        """Whether a path is left out. `parts` lead to it from the path that the user named."""
        # As in git, no pattern brings back a file whose folder is left out.
        for depth in range(1, len(parts)):
            if self._spec.match_file("/".join(parts[:depth]) + "/"):
                return True
        path = "/".join(parts)
        return bool(parts) and self._spec.match_file(f"{path}/" if is_folder else path)
