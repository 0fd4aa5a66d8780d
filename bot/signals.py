"""SIGTERM and Ctrl-C. Either one is a request to stop, and never a fault."""

import os
import signal
import threading
from collections.abc import Callable

_STOPS = (signal.SIGTERM, signal.SIGINT)


def on_stop(action: Callable[[], object]) -> None:
    for number in _STOPS:
        signal.signal(number, lambda *_: action())


def exit_on_stop() -> None:
    """For when nothing is open yet. An exception would not do: raised inside an import, it can be swallowed."""
    on_stop(lambda: os._exit(0))


def exit_within(seconds: float, code: Callable[[], int]) -> None:
    """Closing a connection waits on its server, and a hung server must not keep the process alive."""
    timer = threading.Timer(seconds, lambda: os._exit(code()))
    timer.daemon = True
    timer.start()


def ignore_stops() -> None:
    """For when the process is ending anyway."""
    for number in _STOPS:
        signal.signal(number, signal.SIG_IGN)
