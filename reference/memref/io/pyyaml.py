"""All that we ask of PyYAML: to compose an outline, and to write.

Importing it takes a tenth of a small `check`, so this module is imported only when it is needed.
"""

import re
from typing import Any

import yaml

from memref.io.yaml_outline import PLAIN, UNTAGGED
from memref.io.yaml_scalars import resolve

_DEEPEST = 1000
_LINE_BREAK = re.compile("[\n\r\x85\u2028\u2029]")  # of 1.2, and then of 1.1


class _Composer(yaml.CBaseLoader):
    """Tells plain scalars from others, and stops before its recursion overflows the stack."""

    _depth = 0

    def descend_resolver(self, parent: Any, index: Any) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise RecursionError

    def ascend_resolver(self) -> None:
        self._depth -= 1

    def resolve(self, kind: type, value: Any, implicit: Any) -> str:
        is_plain = kind is yaml.ScalarNode and implicit[0]
        return PLAIN if is_plain else UNTAGGED


def compose(text: str) -> Any:
    """The text's root node. None when it is empty, or when YAML 1.1 cannot read it."""
    try:
        return yaml.compose(text, _Composer)
    except (yaml.YAMLError, RecursionError):
        return None


def dump(data: Any) -> str:
    # libyaml is several times as fast, but would write an emoji as an escape.
    dumper = _AsciiDumper if repr(data).isascii() else _UnicodeDumper
    return str(yaml.dump(data, Dumper=dumper, sort_keys=False, allow_unicode=True, width=2**30))


class _WithoutAliases:
    def ignore_aliases(self, data: Any) -> bool:
        return True


class _AsciiDumper(_WithoutAliases, yaml.CSafeDumper):
    pass


class _UnicodeDumper(_WithoutAliases, yaml.SafeDumper):
    pass


def _represent_text(dumper: Any, text: str) -> Any:
    """Text goes in double quotes wherever some reader would take it for something else."""
    is_ambiguous = resolve(text) != (text, False) or text in ("y", "Y", "n", "N")
    style = '"' if is_ambiguous or _LINE_BREAK.search(text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_AsciiDumper.add_representer(str, _represent_text)
_UnicodeDumper.add_representer(str, _represent_text)
