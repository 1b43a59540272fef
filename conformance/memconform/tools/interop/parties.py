"""The targets of one `interop` run, each under a name of its own."""

import re
from pathlib import Path

from memconform.errors import UsageError
from memconform.harness.target import Target

_NAMED = re.compile(r"([\w.-]+)=(.+)", re.DOTALL)


def named_targets(
    flags: dict[str, list[str]], pythons: list[str], roots: list[str]
) -> dict[str, Target]:
    """`flags` holds the values of each field of `Target` that can name one. Any value may start with `NAME=`."""
    given: dict[str, tuple[str, str]] = {}
    for field, values in flags.items():
        for text in values:
            name, value = _split(text)
            if (name := name or _default_name(field, value)) in given:
                raise UsageError(
                    f"two targets are called {name}; name them apart, as in --target old={name}"
                )
            given[name] = field, value
    if len(given) < 2:
        raise UsageError(
            "name at least two implementations with --target, --cmd or --import; `reference` may be one"
        )
    python, root = (
        _by_name("--python", pythons, list(given)),
        _by_name("--root", roots, list(given)),
    )
    return {
        name: Target(
            **{field: value},
            python=python[name],
            root=Path(folder) if (folder := root[name]) else None,
        )
        for name, (field, value) in given.items()
    }


def _split(text: str) -> tuple[str | None, str]:
    return (named[1], named[2]) if (named := _NAMED.fullmatch(text)) else (None, text)


def _default_name(field: str, value: str) -> str:
    if field == "cmd":
        return Target(cmd=value).name
    return value.partition(":")[0] if field == "import_" else Path(value).name.removesuffix(".toml")


def _by_name(flag: str, texts: list[str], names: list[str]) -> dict[str, str | None]:
    values = dict(map(_split, texts))
    if len(values) < len(texts):
        raise UsageError(f"{flag} is given twice for one target; write {flag} NAME=VALUE for each")
    for name in values:
        if name is not None and name not in names:
            raise UsageError(f"{flag} {name}=... names no target; the names are {', '.join(names)}")
    return {name: values.get(name, values.get(None)) for name in names}
