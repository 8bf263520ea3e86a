"""The user's own server."""

import asyncio
import signal
from collections.abc import Callable

import anyio

from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.leaks import guessed
from mcp_assay.processes import Process
from mcp_assay.scenario.context import CaseContext, Server
from mcp_assay.scenario.outcome import Breakdown
from mcp_assay.wire.stdio import LogTail, Pipe

_GRACE_SECONDS = 1.0


class UrlServer(Server):
    def __init__(self, own: OwnServer) -> None:
        self._url = str(own.url)
        self.private_headers = own.headers

    async def url(self) -> str:
        return self._url


class CommandServer(Server):
    def __init__(self, start: Callable[[], Process], case: CaseContext) -> None:
        self._start, self._case = start, case
        self._log = LogTail()
        self._pipe: Pipe | None = None
        self._process: Process | None = None

    async def launch(self) -> Pipe:
        await self.judge_exit()
        self._process = process = self._start()
        self._log = LogTail()
        self._case.stack.callback(self._log.close)
        self._case.stack.push_async_callback(_stop, process, self._log.ended)
        await self._log.follow(process.take("stderr"))
        self._pipe = await Pipe.open(process.take("stdout"), process.take("stdin"))
        self._case.stack.callback(self._pipe.close)
        return self._pipe

    async def sync(self) -> None:
        if self._pipe and self._pipe.ended.is_set() and not self._pipe.closed_by_us:
            with anyio.move_on_after(_GRACE_SECONDS):
                await self._log.ended.wait()
            how, log = "it closed its output", str(self._log)
            crash = Breakdown.crash("stays-up", "the server keeps running", how, log, is_stray=True)
            self._case.watchdog.trip(crash)

    async def exited(self) -> None:
        await self.judge_exit()

    async def judge_exit(self) -> None:
        if not (self._process and self._pipe and self._pipe.ended.is_set()):
            return
        status = None
        # Its output closes a moment before it is gone, and its log may still be on the way.
        with anyio.move_on_after(_GRACE_SECONDS):
            if status := await self._process.ended():
                await self._log.ended.wait()
        if status:
            raise _bad_exit(status, str(self._log))

    def log(self) -> str:
        return str(self._log)


def _bad_exit(status: int, log: str) -> Breakdown:
    """No rule speaks of the status, and some sound servers take the end of input for an error."""
    how = f"it exited with status {status}" if status > 0 else f"it died of signal {-status}"
    has_traceback = any(leak.kind == "traceback" for leak in guessed(log, [], ()))
    # A shell or launcher passes on a signal as a status above 128.
    is_guess = 0 < status <= 128 and not has_traceback
    expected = "the server exits cleanly"
    return Breakdown.crash("exits-cleanly", expected, how, log, level="advice", is_guess=is_guess)


async def _stop(process: Process, log_ended: asyncio.Event) -> None:
    try:
        process.signal_group(signal.SIGTERM)
        with anyio.move_on_after(_GRACE_SECONDS):
            await log_ended.wait()
    finally:
        process.stop()
