"""The plugins that memlink has a format page for, by name."""

from memref.formats.memlink.plugin import EVERYTHING, Capabilities, Plugin
from memref.formats.memlink.plugins import (
    chats,
    daily_notes,
    framed_notes,
    generic,
    ombre,
    openclaw,
    services,
    stream_summary,
)

_EMOTION = Capabilities(emotion=True)
_SUMMARY_AND_ANY_KIND = Capabilities(summary=True, supported_kinds=None)
_DYNAMIC_ONLY = Capabilities(supported_kinds=("dynamic",))

_BUILT_IN = (
    Plugin("ombre", _EMOTION, ombre.gather, ombre.render, ombre.is_superseded),
    Plugin("openclaw", EVERYTHING, openclaw.gather, openclaw.render, openclaw.is_superseded),
    Plugin(
        "openclaw-daily",
        EVERYTHING,
        openclaw.gather,
        daily_notes.render,
        openclaw.is_superseded,
        render_in_version_2=framed_notes.render,
    ),
    Plugin(
        "generic",
        _SUMMARY_AND_ANY_KIND,
        generic.gather,
        generic.render,
        generic.is_superseded,
        needs_a_mark=True,
    ),
    Plugin("mem0", _DYNAMIC_ONLY, services.gather_mem0, services.render_mem0, needs_a_mark=True),
    Plugin("zep", _DYNAMIC_ONLY, services.gather_zep, services.render_zep, needs_a_mark=True),
    Plugin("chatgpt", _DYNAMIC_ONLY, chats.gather_chatgpt),
    Plugin("claude_export", _DYNAMIC_ONLY, chats.gather_claude),
    Plugin("stream-summary", _DYNAMIC_ONLY, stream_summary.gather),
)

PLUGINS = {plugin.name: plugin for plugin in _BUILT_IN}
