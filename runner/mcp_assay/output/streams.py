"""Standard output and error. A write never fails, so a closed pipe cannot lose the reports."""

import errno
import io
import os
import select
import sys
from contextlib import suppress
from typing import Any

import click


class _Output(io.FileIO):
    """After one write has failed, it drops all later output."""

    _is_lost = False

    def write(self, data: Any, /) -> int:
        try:
            while not self._is_lost:
                if (written := super().write(data)) is not None:
                    return written
                select.select([], [self], [])  # Another program has made it non-blocking.
        except OSError as error:
            self._is_lost = True
            if error.errno != errno.EPIPE:  # It is normal for `head` to stop reading.
                with suppress(OSError):
                    os.write(2, f"warning: output is being lost: {error.strerror}\n".encode())
        return len(data)


def protect() -> None:
    """Replace `sys.stdout` and `sys.stderr` with streams whose writes never fail."""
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


def echo(text: str) -> None:
    """Print in any locale. The text must have been through `text.clean`."""
    click.echo(encodable(text))


def encodable(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def coloured(text: str, colour: str) -> str:
    return text if os.environ.get("NO_COLOR") else click.style(text, fg=colour, bold=True)
