"""Renders a part of the reports on another core, while the rest is being written."""

import os
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mcp_assay.results.spool import SPOOL


@contextmanager
def in_fork(pieces: Iterator[bytes], folder: Path) -> Iterator[Iterator[bytes]]:
    """Gives the same bytes as `pieces`, which a fork makes and leaves in a nameless file."""
    with tempfile.TemporaryFile(dir=folder) as file:
        if not (pid := os.fork()):
            try:
                SPOOL.start_releasing()  # A fork inherits no thread.
                file.writelines(pieces)
                file.flush()
                os._exit(0)
            finally:
                os._exit(1)

        def made() -> Iterator[bytes]:
            end = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
            file.seek(0)
            # If the fork failed, this process meets the same error, and can report it.
            yield from file if end and end.si_status == 0 else pieces

        try:
            yield made()
        finally:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
