"""The user's own server."""

import asyncio
import signal
from collections.abc import Callable

import anyio

from mcp_assay.engine.outcome import Breakdown
from mcp_assay.engine.servers.base import Server
from mcp_assay.engine.stage import Stage
from mcp_assay.own_server.config import OwnServer
from mcp_assay.processes import Process
from mcp_assay.wire.pipes import LogTail, Pipe

_GRACE_SECONDS = 1.0


class UrlServer(Server):
    def __init__(self, own: OwnServer) -> None:
        self._url = str(own.url)
        self.private_headers = own.headers

    async def url(self) -> str:
        return self._url


class CommandServer(Server):
    def __init__(self, start: Callable[[], Process], stage: Stage) -> None:
        self._start, self._stage = start, stage
        self._log = LogTail()
        self._pipe: Pipe | None = None

    async def launch(self) -> Pipe:
        process, self._log = self._start(), LogTail()
        self._stage.stack.callback(self._log.close)
        self._stage.stack.push_async_callback(_stop, process, self._log.ended)
        await self._log.follow(process.take("stderr"))
        self._pipe = await Pipe.open(process.take("stdout"), process.take("stdin"))
        self._stage.stack.callback(self._pipe.close)
        return self._pipe

    async def sync(self) -> None:
        if self._pipe and self._pipe.ended.is_set() and not self._pipe.closed_by_us:
            with anyio.move_on_after(_GRACE_SECONDS):
                await self._log.ended.wait()
            got = f"it closed its output\n{self._log}".rstrip()
            self._stage.alarm.ring(Breakdown("crash", "stays-up", "the server keeps running", got))

    def last_words(self) -> str:
        return str(self._log)


async def _stop(process: Process, log_ended: asyncio.Event) -> None:
    try:
        process.signal_group(signal.SIGTERM)
        with anyio.move_on_after(_GRACE_SECONDS):
            await log_ended.wait()
    finally:
        process.stop()
