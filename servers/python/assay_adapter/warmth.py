"""What the host does once so that no forked worker has to.

The host starts with little more than the SDK imported. A worker says which parts it uses, and the
host prepares those for the workers after it, so a run pays only for what it needs. Nothing here
opens a connection or handles a message: a worker starts with no more history than a new process.
"""

import logging
import os
from contextlib import suppress
from enum import IntEnum
from importlib import import_module

import anyio

from assay_adapter.majors import sdk
from assay_adapter.signatures.functions import typed_function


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
_OBJECT = {"type": "object", "properties": {"text": {"type": "string", "minLength": 1}}}


def prepare_event_loop() -> None:
    """Every worker needs anyio's backend, which is imported on first use."""
    anyio.run(anyio.sleep, 0)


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
        """Called in the host. What fails here fails again in a worker, where it is reported."""
        for part in set(map(Part, os.read(self._reader, 4096))) - self._granted:
            self._granted.add(part)
            for module in _LAZY_IMPORTS.get(part, ()):
                with suppress(Exception):
                    import_module(module)
            if part is Part.HIGH_LEVEL:
                with suppress(Exception):
                    _build_high_level_server()


def _build_high_level_server() -> None:
    """The first one completes the SDK's models and fills pydantic's caches."""
    root = logging.getLogger()
    level, handlers = root.level, root.handlers[:]
    try:
        app, _ = sdk.high_level()
        definition = {"name": "unused", "inputSchema": _OBJECT, "outputSchema": _OBJECT}
        app.add_tool(typed_function(definition, sdk.context_type, lambda *_: anyio.sleep(0)))
    finally:  # It also sets up logging, which a low-level server or a client must not inherit.
        root.setLevel(level)
        root.handlers[:] = handlers
