"""The warm process that hosts one SDK release."""

import asyncio
import json
import os
import signal
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from threading import Thread

from mcp_assay.errors import AssayError
from mcp_assay.sdks.environments import Environment
from mcp_assay.sdks.worker import AdapterFault, Worker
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
    """Starts at once, so that the SDK loads while the runner does, and again if it dies."""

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
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [*self.environment.adapter, str(self._socket)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env=variables | ({"MCP_ASSAY_SPAWN": "1"} if self._spawn else {}),
                start_new_session=True,
            )
        self._watcher = Thread(target=_take_workers_along, args=[self._process.pid], daemon=True)
        self._watcher.start()

    async def hello(self) -> Hello:
        async with self._lock:
            self._hello = self._hello or await self._await_hello()
            return self._hello

    async def _await_hello(self) -> Hello:
        assert self._process.stdout is not None
        reader = asyncio.StreamReader()
        transport, _ = await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(reader),
            os.fdopen(os.dup(self._process.stdout.fileno()), "rb", 0),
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
        if self._hello and _has_ended(self._process.pid, os.WNOHANG):
            self.stop()
            self._launch()
        try:
            await self.hello()
        except AssayError as error:
            raise AdapterFault(f"after the adapter had stopped, {error}") from None

    async def worker(self) -> Worker:
        try:
            return Worker(*await asyncio.open_unix_connection(self._socket, limit=_MAX_LINE_BYTES))
        except OSError as error:
            raise AdapterFault(f"the adapter stopped in the middle of this case: {error}") from None

    def stop(self) -> None:
        with self._process:
            _kill_group(self._process.pid)
            self._watcher.join()


def _has_ended(pid: int, flags: int = 0) -> bool:
    # Left unreaped, the process keeps its id, so no signal of ours can reach a stranger's group.
    return os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT | flags) is not None


def _take_workers_along(pid: int) -> None:
    if _has_ended(pid):
        _kill_group(pid)


def _kill_group(pid: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)
