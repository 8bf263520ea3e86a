"""The user's own server."""

import asyncio
import os
import signal
import subprocess
from collections.abc import Mapping
from contextlib import suppress

import anyio

from mcp_assay.engine.servers.base import Server
from mcp_assay.engine.settings import OwnServer
from mcp_assay.engine.stage import Stage
from mcp_assay.errors import AssayError
from mcp_assay.wire.pipes import LogTail, Pipe

_INHERITED = ("HOME", "LANG", "LC_ALL", "LOGNAME", "PATH", "SHELL", "TERM", "TMPDIR", "USER")
_GRACE_SECONDS = 1.0


class UrlServer(Server):
    def __init__(self, own: OwnServer) -> None:
        self._url = str(own.url)
        self.private_headers = own.headers

    async def url(self) -> str:
        return self._url


class CommandServer(Server):
    def __init__(self, own: OwnServer, sdk_variables: Mapping[str, str], stage: Stage) -> None:
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self._variables = {**inherited, **sdk_variables, **own.variables}
        self._command, self._stage = own.command, stage
        self._log = LogTail()
        self._pipe: Pipe | None = None

    async def launch(self) -> Pipe:
        (their_in, our_out), (our_in, their_out), (log, their_log) = os.pipe(), os.pipe(), os.pipe()
        self._pipe = pipe = await Pipe.open(our_in, our_out)
        self._log = LogTail()
        await self._log.follow(log)
        self._stage.stack.callback(self._log.close)
        self._stage.stack.callback(pipe.close)
        try:
            process = subprocess.Popen(
                self._command,
                stdin=their_in,
                stdout=their_out,
                stderr=their_log,
                env=self._variables,
                start_new_session=True,
            )
        except OSError as error:
            raise AssayError(f"cannot start {self._command[0]}: {error.strerror}") from None
        finally:
            for fd in (their_in, their_out, their_log):
                os.close(fd)
        self._stage.stack.push_async_callback(_stop, process, self._log.ended)
        return pipe

    async def sync(self) -> None:
        if self._pipe and self._pipe.ended.is_set():
            with anyio.move_on_after(_GRACE_SECONDS):
                await self._log.ended.wait()

    def last_words(self) -> str:
        return str(self._log)


async def _stop(process: subprocess.Popen[bytes], log_ended: asyncio.Event) -> None:
    """End the server and whatever it started. Unreaped until then, it keeps its group's id."""
    try:
        _signal_group(process, signal.SIGTERM)
        with anyio.move_on_after(_GRACE_SECONDS):
            await log_ended.wait()
    finally:
        _signal_group(process, signal.SIGKILL)
        process.wait()


def _signal_group(process: subprocess.Popen[bytes], number: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, number)
