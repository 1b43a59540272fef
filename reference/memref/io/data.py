"""Where `spec/` and `fixtures/` are: inside the package when installed, at the top of a checkout otherwise."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

SPEC = _ROOT / "spec"
FIXTURES = _ROOT / "fixtures"
