"""Standard output and error that cannot fail, so that losing them loses nothing else."""

import errno
import io
import os
import select
import sys
from contextlib import suppress
from typing import Any


class _Output(io.FileIO):
    """Drops all that comes after a write that failed."""

    _is_lost = False

    def write(self, data: Any, /) -> int:
        try:
            while not self._is_lost:
                if (written := super().write(data)) is not None:
                    return written
                select.select([], [self], [])  # Another program has made it non-blocking.
        except OSError as error:
            self._is_lost = True
            if error.errno != errno.EPIPE:  # A reader such as `head` has just seen enough.
                with suppress(OSError):
                    os.write(2, f"warning: output is being lost: {error.strerror}\n".encode())
        return len(data)


def protect() -> None:
    # A closed standard descriptor would be given to the next file that is opened.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    for number, name in ((1, "stdout"), (2, "stderr")):
        # A program that calls us may have put a stream of its own there.
        if (stream := getattr(sys, name)) is getattr(sys, f"__{name}__"):
            buffer = io.BufferedWriter(_Output(number, "w", closefd=False))
            encoding = stream.encoding if stream else "utf-8"
            text = io.TextIOWrapper(buffer, encoding, "backslashreplace", line_buffering=True)
            setattr(sys, name, text)
