"""What is loaded once, before forking, so that no worker has to load it.

A worker reports which parts of the SDK it uses, and its parent loads those for the workers after
it, so a run pays only for what it needs. Nothing here opens a connection or handles a message: a
worker starts with no more history than a new process.
"""

import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum
from importlib import import_module

import anyio

from assay_adapter.family import Family


class Part(IntEnum):
    HIGH_LEVEL = 0
    CLIENT = 1
    HTTP_SERVER = 2
    HTTP_CLIENT = 3
    GUARDED = 4


_LAZY_IMPORTS = {
    Part.CLIENT: ["jsonschema"],
    Part.HTTP_SERVER: [
        "uvicorn.lifespan.on",
        "uvicorn.protocols.http.auto",
        "uvicorn.protocols.websockets.auto",
    ],
    Part.HTTP_CLIENT: ["certifi", "httpcore", "httpcore2", "truststore"],
    Part.GUARDED: ["assay_adapter.guarded"],
}


class Preloader:
    """Holds a pipe from the workers to their parent."""

    def __init__(self, family: Family) -> None:
        self.family = family
        self._reader, self._writer = os.pipe()
        self._loaded: set[Part] = set()
        anyio.run(anyio.sleep, 0)  # Every worker needs anyio's backend, imported on first use.

    def fileno(self) -> int:
        return self._reader

    def request(self, part: Part) -> None:
        """Called in a worker."""
        if part not in self._loaded:
            self._loaded.add(part)
            os.write(self._writer, bytes([part]))

    def load_requested(self) -> None:
        self.load(map(Part, os.read(self._reader, 4096)))

    def load(self, parts: Iterable[Part]) -> None:
        """Called in the parent. What fails here fails again in a worker, where it is reported."""
        for part in set(parts) - self._loaded:
            self._loaded.add(part)
            for module in _LAZY_IMPORTS.get(part, ()):
                with suppress(Exception):
                    import_module(module)
            if part is Part.HIGH_LEVEL:
                with suppress(Exception):
                    _build_high_level_server(self.family)


def _build_high_level_server(family: Family) -> None:
    """The first one completes the SDK's models and fills pydantic's caches."""
    root = logging.getLogger()
    level, handlers = root.level, root.handlers[:]
    try:
        family.high_level.warm_up()
    finally:  # It also sets up logging, which a low-level server or a client must not inherit.
        root.setLevel(level)
        root.handlers[:] = handlers
