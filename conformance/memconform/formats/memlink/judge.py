"""How the suite judges an implementation of memlink.

spec/memlink/expectations.yaml describes the keys of `expect` that are checked here.
"""

from typing import Any

from memconform.api.judge import Judge, Step
from memconform.formats.memlink import audit, diagnosis, reading, writing
from memref.rules.memlink.validator import MemlinkValidator


def _meaning(data: Any, step: Step) -> Any:
    """Each step has its own copy of the input, so two readings may differ in `source`."""
    if step.op != "read":
        return data
    return {"memories": [{**record, "source": None} for record in data["memories"]]}


JUDGE = Judge(
    validator=MemlinkValidator,
    meaning=_meaning,
    checks={
        "records_read": reading.records_read,
        "bodies_contain": reading.bodies_contain,
        "somewhere": reading.somewhere,
        "sound": reading.sound,
        "sourced": reading.sourced,
        "warns_or_reads": reading.warns_or_reads,
        "diagnosis": diagnosis.diagnosis,
        "native_record": writing.native_record,
        "files_contain": writing.files_contain,
        "stays_inside": writing.stays_inside,
        "then_spoil": writing.then_spoil,
        "comes_back": audit.comes_back,
        "native_comes_back": audit.native_comes_back,
        "loss_report": audit.loss_report,
    },
)
