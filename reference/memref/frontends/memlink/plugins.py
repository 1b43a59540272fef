"""The plugins that the commands and the adapter offer: memlink's own, and Canonical files."""

from functools import partial

from memref.formats.memlink.plugin import EVERYTHING, Plugin
from memref.formats.memlink.plugins import PLUGINS, canonical
from memref.rules.memlink import records

CANONICAL = Plugin(
    "canonical",
    EVERYTHING,
    partial(canonical.gather, first_error=records.first_error),
    canonical.render,
)

ALL_PLUGINS = {"canonical": CANONICAL, **PLUGINS}
