"""Ends a worker as a program would end, but with no interpreter teardown."""

import os
import sys
import traceback
from contextlib import suppress
from typing import NoReturn


def leave(error: BaseException | None = None) -> NoReturn:
    """`error` is what escaped the program, if anything did."""
    status = 0
    try:
        if isinstance(error, SystemExit) and isinstance(error.code, int | None):
            status = error.code or 0
        elif error:
            status = 1
            traceback.print_exception(error)
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):  # The SDK or the peer may have closed it.
                stream.flush()
    finally:
        os._exit(status)
