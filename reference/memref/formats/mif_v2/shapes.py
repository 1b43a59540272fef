"""Tells apart the JSON that gets mistaken for MIF v2. Only keys count, never the text of a value."""

from typing import Any

from memref.io.pointer import Json, objects

REQUIRED = ("id", "content", "created_at")
WRAPPERS = ("results", "memories", "items")

# The keys that mark each adapter's rows, in the order of detection.
_MARKS = {
    "mem0": {"memory"},
    "crewai": {"task_description"},
    "langchain": {"namespace", "value"},
    "generic": {"content"},
}
_WORDS = {
    "mem0": "mem0 output",
    "crewai": "CrewAI output",
    "langchain": "LangChain output",
    "generic": "a plain list of memories",
}
_HOW = "`memref mif-v2 convert` converts it"


def rows_of(data: Any) -> list[Any] | None:
    """The list in a product's output: the whole of it, or what a wrapper holds."""
    if isinstance(data, dict) and "mif_version" not in data:
        return next((data[key] for key in WRAPPERS if isinstance(data.get(key), list)), None)
    return data if isinstance(data, list) else None


def product_of(data: Any) -> str | None:
    """The adapter whose marks the most rows have."""
    rows = [row for _, row in objects(rows_of(data))]
    counts = {
        product: sum(marks <= row.keys() for row in rows) for product, marks in _MARKS.items()
    }
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def is_shodh_v1(data: Any) -> bool:
    is_v1 = isinstance(data, dict) and str(data.get("mif_version")).partition(".")[0] == "1"
    return is_v1 and isinstance(data.get("memories"), list) and not is_other_mif(data)


def is_other_mif(data: Any) -> bool:
    """The Markdown and JSON-LD format, which has used `mif_version` too."""
    if isinstance(data, list):
        return bool(data) and isinstance(data[0], dict) and is_other_mif(data[0])
    if not isinstance(data, dict) or str(data.get("mif_version")).startswith("2"):
        return False
    if data.keys() & {"conceptType", "memoryType"} or str(data.get("@id")).startswith("urn:mif:"):
        return True
    if "memories" not in data:
        return "mif_version" in data and str(data["mif_version"]).startswith(("0.", "1."))
    return is_other_mif(data["memories"])


def lookalike(data: Any) -> str | None:
    """Words for data that is in a neighbouring format."""
    if is_other_mif(data):
        return None
    if is_shodh_v1(data):
        return f"shodh v1, not MIF v2 ({_HOW})"
    if (product := product_of(data)) and not (
        isinstance(data, dict) and _lacks_only_a_version(data)
    ):
        return f"{_WORDS[product]}, not MIF ({_HOW})"
    return None


def _lacks_only_a_version(data: Json) -> bool:
    return any(memory.keys() >= set(REQUIRED) for _, memory in objects(data.get("memories")))
