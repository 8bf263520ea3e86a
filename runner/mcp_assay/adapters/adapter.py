"""The warm process that hosts one SDK release."""

import asyncio
import json
import os
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from threading import Thread

from mcp_assay.adapters.model import Environment
from mcp_assay.adapters.worker import AdapterFault, Worker
from mcp_assay.errors import AssayError
from mcp_assay.processes import Process
from mcp_assay.vocabulary import REVISIONS

PROTOCOL = 1
START_SECONDS = 120
_MAX_LINE_BYTES = 2**28


@dataclass(frozen=True, slots=True)
class Hello:
    language: str
    clients: tuple[str, ...]
    revisions: tuple[str, ...]
    versions: dict[str, str]


class Adapter:
    """Starts at once, and again if it dies."""

    def __init__(self, environment: Environment, stem: Path, spawn: bool) -> None:
        self.environment = environment
        self._stem, self._spawn = stem, spawn
        self._starts = count()
        self._lock = asyncio.Lock()
        self._launch()

    def _launch(self) -> None:
        self._socket = Path(f"{self._stem}-{next(self._starts)}.sock")
        self._log = self._socket.with_suffix(".log")
        self._hello: Hello | None = None
        variables = os.environ | self.environment.variables
        variables |= {"MCP_ASSAY_SPAWN": "1"} if self._spawn else {}
        with self._log.open("wb") as log:
            self._process = Process([*self.environment.adapter, str(self._socket)], variables, log)
        self._watcher = Thread(target=self._take_workers_along, daemon=True)
        self._watcher.start()

    def _take_workers_along(self) -> None:
        if self._process.has_ended(wait=True):
            self._process.signal_group()

    async def hello(self) -> Hello:
        async with self._lock:
            self._hello = self._hello or await self._await_hello()
            return self._hello

    async def _await_hello(self) -> Hello:
        reader = asyncio.StreamReader()
        transport, _ = await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(reader),
            os.fdopen(self._process.take("stdout"), "rb", 0),
        )
        try:
            said = json.loads(await asyncio.wait_for(reader.readline(), START_SECONDS))
        except (ValueError, TimeoutError):
            log = "\n".join(self._log.read_text(errors="replace").splitlines()[-5:])
            raise AssayError(f"{self.environment.label} did not start:\n{log}") from None
        finally:
            transport.close()
        if said["protocol"] != PROTOCOL:
            raise AssayError(f"the adapter speaks protocol {said['protocol']}, not {PROTOCOL}")
        revisions = tuple(revision for revision in REVISIONS if revision in said["revisions"])
        return Hello(said["language"], tuple(said["clients"]), revisions, said["versions"])

    async def revive(self) -> None:
        """Start again if the process has ended, and wait until it is ready."""
        async with self._lock:
            if self._hello is None or self._process.has_ended():
                self.stop()
                self._launch()
                try:
                    self._hello = await self._await_hello()
                except AssayError as error:
                    raise AdapterFault(f"after the adapter had stopped, {error}") from None

    async def worker(self) -> Worker:
        try:
            return Worker(*await asyncio.open_unix_connection(self._socket, limit=_MAX_LINE_BYTES))
        except OSError as error:
            raise AdapterFault(f"the adapter stopped in the middle of this case: {error}") from None

    def stop(self) -> None:
        self._process.signal_group()
        self._watcher.join()
        self._process.stop()
