"""The built-in plugins, by name."""

from memref.formats.memlink.plugin import EVERYTHING, Capabilities, Plugin
from memref.formats.memlink.plugins import (
    canonical,
    chats,
    daily_notes,
    generic,
    ombre,
    openclaw,
    services,
)

_DYNAMIC_ONLY = Capabilities(supported_kinds=("dynamic",))

PLUGINS = {
    plugin.name: plugin
    for plugin in (
        Plugin("canonical", EVERYTHING, canonical.gather, canonical.render),
        Plugin("ombre", Capabilities(emotion=True), ombre.gather, ombre.render),
        Plugin("openclaw", EVERYTHING, openclaw.gather, openclaw.render),
        Plugin("openclaw-daily", EVERYTHING, openclaw.gather, daily_notes.render),
        Plugin(
            "generic",
            Capabilities(summary=True, supported_kinds=None),
            generic.gather,
            generic.render,
        ),
        Plugin("mem0", _DYNAMIC_ONLY, services.gather_mem0, services.render_mem0),
        Plugin("zep", _DYNAMIC_ONLY, services.gather_zep, services.render_zep),
        Plugin("chatgpt", _DYNAMIC_ONLY, chats.gather_chatgpt),
        Plugin("claude_export", _DYNAMIC_ONLY, chats.gather_claude),
    )
}
