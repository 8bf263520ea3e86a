"""Ctrl-C, SIGTERM and SIGHUP.

The first signal stops the work. Later ones do nothing, so that processes are still ended and
reports are still written.
"""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

_reactions: list[Callable[[], object]] = []
_has_arrived = False


def has_arrived() -> bool:
    return _has_arrived


@contextmanager
def calling(react: Callable[[], object], ends_process: bool = False) -> Iterator[None]:
    """Inside, the first signal calls `react`. So does one that has arrived already."""
    global _has_arrived
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    numbers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        numbers.append(signal.SIGHUP)
    _reactions.append(react)
    handlers = {number: signal.signal(number, _receive) for number in numbers}
    try:
        if _has_arrived:
            react()
        yield
    finally:
        _reactions.pop()
        for number, handler in handlers.items():
            signal.signal(number, signal.SIG_IGN if ends_process and _has_arrived else handler)
        _has_arrived = _has_arrived and bool(_reactions)


def hold() -> None:
    """Until the innermost `calling` ends, a signal is only remembered."""
    if _reactions:
        _reactions[-1] = lambda: None


def unwind() -> None:
    """Raise KeyboardInterrupt, which on its way out ends the processes that we have started."""
    try:
        # An event loop raises it between two tasks, and then cancels them all in good order.
        sys.modules["asyncio"].get_running_loop().call_soon_threadsafe(_raise)
    except (KeyError, AttributeError, RuntimeError):  # asyncio is not yet imported, or not running.
        _raise()


def _raise() -> NoReturn:
    raise KeyboardInterrupt


def _receive(*_: object) -> None:
    global _has_arrived
    if not _has_arrived and _reactions:
        _has_arrived = True
        _reactions[-1]()
