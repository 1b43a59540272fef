"""Where `spec/` and `fixtures/` are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_IN_A_WHEEL = _PACKAGE / "_data"
_IN_A_CHECKOUT = _PACKAGE.parent.parent
_ROOT = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _IN_A_CHECKOUT

SPEC = _ROOT / "spec"
FIXTURES = _ROOT / "fixtures"
