"""The two lines of the package, which share Canonical v1 and differ in some readers and writers."""

VERSION_2 = "2.0.0"


def is_version_2(revision: str | None) -> bool:
    """Whoever names no revision means 1.x, the line that is published."""
    return revision is not None and revision.partition(".")[0] == "2"
