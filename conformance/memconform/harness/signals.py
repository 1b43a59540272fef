"""Lets a signal stop a run, but never the clearing up after it.

Signals often come in pairs: a closed terminal sends SIGHUP and so does its shell, and a CI runner
follows SIGINT with SIGTERM. They are caught here and not blocked, since a tear-down command would
inherit a blocked or ignored signal.
"""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

Handler = Callable[[int, FrameType | None], None]

_STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]
_DEFAULT_HANDLERS = (signal.SIG_DFL, signal.default_int_handler)


@contextmanager
def interruptible_once() -> Iterator[None]:
    """In this block the first signal raises `KeyboardInterrupt`, and later ones do nothing."""
    with _handled_by(_interrupt, instead_of=_DEFAULT_HANDLERS):
        yield


@contextmanager
def uninterruptible() -> Iterator[None]:
    """In this block a signal does nothing. What runs in it needs a time-out of its own."""
    with _handled_by(_do_nothing, instead_of=(*_DEFAULT_HANDLERS, _interrupt)):
        yield


def _interrupt(number: int, frame: FrameType | None) -> None:
    for other in _STOP_SIGNALS:
        if signal.getsignal(other) is _interrupt:
            signal.signal(other, _do_nothing)
    raise KeyboardInterrupt


def _do_nothing(number: int, frame: FrameType | None) -> None:
    pass


@contextmanager
def _handled_by(handler: Handler, instead_of: tuple[object, ...]) -> Iterator[None]:
    """Any other handler stays, such as the one that `nohup` or a user's own tests have set."""
    replaced = {}
    try:
        if threading.current_thread() is threading.main_thread():  # no other may set a handler
            for number in _STOP_SIGNALS:
                if signal.getsignal(number) in instead_of:
                    replaced[number] = signal.signal(number, handler)
        yield
    finally:
        for number, earlier in replaced.items():
            signal.signal(number, earlier)
