"""Tells apart the JSON that gets mistaken for MIF v2. Only keys count, never a value's text."""

from collections import Counter
from typing import Any

from memref.formats.mif_v2.document import REQUIRED
from memref.io.pointer import Json, Place, dig, objects
from memref.products import listing

# The keys that mark each adapter's records, in the order of detection.
_MARKS = (
    ("mem0", {"memory"}),
    ("mem0", {"data", "event", "id"}),  # the reply to `add`
    ("mem0", {"content", "state", "app_id"}),  # OpenMemory
    ("crewai", {"task_description"}),
    ("crewai", {"record", "match_reasons"}),
    ("langchain", {"namespace", "value"}),
    ("langchain", {"prefix", "key", "value"}),
    ("generic", {"content"}),
)
# What `get` gives: one record, with no list around it.
_MARKS_OF_ONE = {"mem0": {"id", "memory"}, "langchain": {"namespace", "key", "value"}}
_WORDS = {
    "mem0": "mem0 output",
    "crewai": "CrewAI output",
    "langchain": "LangGraph or LangChain output",
    "generic": "a plain list of memories",
}
_HOW = "`memref mif-v2 convert` converts it"


def places_of_rows(data: Any) -> list[Place]:
    """Where a product's output has its lists of records (E20)."""
    if isinstance(data, dict) and "mif_version" in data:
        return []
    return [page.place_of_list for page in listing.pages_in(data)]


def product_of(data: Any) -> str | None:
    """The adapter whose marks the most records have. Of two that tie, it is the earlier."""
    places = places_of_rows(data)
    if not places:
        return _product_of_one(data)
    rows = []
    for place in places:
        rows += objects(dig(data, place))
    counts: Counter[str] = Counter()
    for product, marks in _MARKS:
        counts[product] += sum(marks <= row.keys() for _, row in rows)
    product, count = counts.most_common(1)[0]
    return product if count else None


def _product_of_one(data: Any) -> str | None:
    if isinstance(data, dict) and "mif_version" not in data:
        for product, marks in _MARKS_OF_ONE.items():
            if marks <= data.keys():
                return product
    return None


def is_unknown_listing(data: Any) -> bool:
    """For data that no adapter detects: whether it is a list of records, and not a faulty MIF."""
    return bool(places_of_rows(data)) and "memories" not in data and not is_other_mif(data)


def is_shodh_v1(data: Any) -> bool:
    """The draft that came before MIF v2 (E14)."""
    if not isinstance(data, dict) or is_other_mif(data):
        return False
    major_version = str(data.get("mif_version")).partition(".")[0]
    return major_version == "1" and isinstance(data.get("memories"), list)


def is_other_mif(data: Any) -> bool:
    """The Markdown and JSON-LD format, which has used `mif_version` too."""
    if isinstance(data, list):
        return bool(data) and isinstance(data[0], dict) and is_other_mif(data[0])
    if not isinstance(data, dict):
        return False
    version = str(data.get("mif_version"))
    if version.startswith("2"):
        return False
    if "conceptType" in data or "memoryType" in data:
        return True
    if str(data.get("@id")).startswith("urn:mif:"):
        return True
    if "memories" in data:
        return is_other_mif(data["memories"])
    return version.startswith(("0.", "1."))


def lookalike(data: Any) -> str | None:
    """Words for data that is in a neighbouring format."""
    if is_other_mif(data):
        return None
    if is_shodh_v1(data):
        return f"shodh v1, not MIF v2 ({_HOW})"
    if isinstance(data, dict) and _lacks_only_a_version(data):
        return None
    product = product_of(data)
    return f"{_WORDS[product]}, not MIF ({_HOW})" if product else None


def _lacks_only_a_version(data: Json) -> bool:
    return any(memory.keys() >= set(REQUIRED) for _, memory in objects(data.get("memories")))
