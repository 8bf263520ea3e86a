"""What the host does once so that no forked worker has to.

The host starts with the SDK imported and no more. A worker says which parts it uses, and the host
prepares those for the workers after it, so a run pays only for what it needs.
"""

import os
from enum import IntEnum


class Part(IntEnum):
    SERVER = 0
    CLIENT = 1
    HTTP_SERVER = 2
    HTTP_CLIENT = 3


class Wishes:
    """A pipe from the workers to the host."""

    def __init__(self) -> None:
        self._reader, self._writer = os.pipe()
        self._granted: set[Part] = set()

    def fileno(self) -> int:
        return self._reader

    def make(self, part: Part) -> None:
        """Called in a worker."""
        if part not in self._granted:
            os.write(self._writer, bytes([part]))

    def grant(self) -> None:
        """Called in the host."""
        for part in set(map(Part, os.read(self._reader, 4096))) - self._granted:
            self._granted.add(part)
