"""What a plain YAML scalar means in 1.2's core schema, and whether 1.1 would read it otherwise."""

import math
import re
from functools import lru_cache
from typing import Any

_CONSTANTS: dict[str, Any] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL"), None),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys((".nan", ".NaN", ".NAN"), math.nan),
    **dict.fromkeys((".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF"), math.inf),
    **dict.fromkeys(("-.inf", "-.Inf", "-.INF"), -math.inf),
}
_INTEGER = re.compile(r"[-+]?[0-9]{1,4000}|0o[0-7]{1,4000}|0x[0-9a-fA-F]{1,3000}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_OTHERWISE_IN_1_1 = re.compile(
    r"""yes|Yes|YES|no|No|NO|on|On|ON|off|Off|OFF    # booleans
    | [-+]?[1-9][0-9_]*(:[0-5]?[0-9])+               # base 60
    | [-+]?[0-9][0-9_]*(:[0-5]?[0-9])+\.[0-9_]*
    | [-+]?0[0-9_]+ | [-+]?0b[01_]+ | 0o[0-7]+       # octal and binary
    | [-+]0x[0-9a-fA-F_]+ | 0x[0-9a-fA-F]*_[0-9a-fA-F_]*   # hexadecimal with a sign or groups
    | [-+]?[0-9]+_[0-9_]*(\.[0-9_]*)?                # digit groups
    | [-+]?[0-9]*\.[0-9]+_[0-9_]*
    | [-+]\.[0-9]+                                   # numbers that 1.1 takes for text
    | [-+]?[0-9]+[eE][-+]?[0-9]+
    | [-+]?([0-9]+\.[0-9]*|\.[0-9]+)[eE][0-9]+""",
    re.VERBOSE,
)


@lru_cache(maxsize=4096)
def resolve(text: str) -> tuple[Any, bool]:
    """The value, and whether 1.1 differs. Timestamps stay text."""
    if text in _CONSTANTS:
        return _CONSTANTS[text], False
    if text[0] not in "0123456789+-.yYnNoO":
        return text, False
    differs = bool(_OTHERWISE_IN_1_1.fullmatch(text))
    if _INTEGER.fullmatch(text):
        base = 0 if text.startswith(("0o", "0x")) else 10
        return int(text, base), differs
    # An id such as 123e4567 has the form of a number, but no float can hold it.
    if _FLOAT.fullmatch(text) and math.isfinite(float(text)):
        return float(text), differs
    return text, differs
