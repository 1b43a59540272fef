"""What a plain YAML scalar means in 1.2, and whether 1.1 would read it otherwise."""

import math
import re
from functools import lru_cache
from typing import Any

_CONSTANTS: dict[str, Any] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys((".nan", ".NaN", ".NAN"), math.nan),
    **{
        sign + word: float(sign + "inf")
        for sign in ("", "+", "-")
        for word in (".inf", ".Inf", ".INF")
    },
}
_INTEGER = re.compile(r"[-+]?[0-9]{1,4000}|0o[0-7]{1,4000}|0x[0-9a-fA-F]{1,3000}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_OTHERWISE_IN_1_1 = re.compile(
    r"""yes|Yes|YES|no|No|NO|on|On|ON|off|Off|OFF    # booleans
    | [-+]?[1-9][0-9_]*(:[0-5]?[0-9])+(\.[0-9_]*)?   # base 60
    | [-+]?0[0-9_]+ | [-+]?0b[01_]+ | 0o[0-7]+       # octal and binary
    | [-+]?[0-9]+_[0-9_]*(\.[0-9_]*)?                # digit groups
    | [-+]?[0-9]+[eE][-+]?[0-9]+                     # exponents that 1.1 takes for text
    | [-+]?[0-9]*\.[0-9]*[eE][0-9]+""",
    re.VERBOSE,
)


@lru_cache(maxsize=4096)
def resolve(text: str) -> tuple[Any, bool]:
    """The 1.2 core-schema value, and whether 1.1 differs. Timestamps stay text."""
    if text in _CONSTANTS:
        return _CONSTANTS[text], False
    if text[0] not in "0123456789+-.yYnNoO":
        return text, False
    differs = bool(_OTHERWISE_IN_1_1.fullmatch(text))
    if _INTEGER.fullmatch(text):
        return int(text, 0 if text.startswith(("0o", "0x")) else 10), differs
    if _FLOAT.fullmatch(text) and math.isfinite(number := float(text)):
        return number, differs
    return text, differs
