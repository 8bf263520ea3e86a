"""One process of an adapter: started from its command, or forked from the first."""

import asyncio
import os
import socket
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Protocol

import anyio

from mcp_assay.adapters import messages
from mcp_assay.adapters.channel import AdapterFault, Channel, Tap, next_id
from mcp_assay.adapters.environments import Environment
from mcp_assay.adapters.messages import Cancel, Done, Fork, Hello
from mcp_assay.processes import Process
from mcp_assay.wire.stdio import LogTail

START_SECONDS = 120
_EXIT_SECONDS = 10.0  # for a process that has closed its channel


class Worker(Protocol):
    """A process that is one side of one case."""

    channel: Channel
    log: LogTail
    is_reused: bool  # it will be reset, so a stdio server cannot have its standard streams

    def take_streams(self) -> tuple[int, int]:
        """Our ends of its stdout and stdin."""

    async def exit_status(self) -> int:
        """Once its channel has closed. A signal's number is negated."""

    def kill(self) -> None: ...


class StartedWorker:
    """A process of the adapter's own command. Starting it needs no event loop."""

    def __init__(self, environment: Environment, address: Path) -> None:
        self.is_reused = False
        self.log, self._output = LogTail(), LogTail()
        self._address, self._listener = address, socket.socket(socket.AF_UNIX)
        self._listener.bind(os.fspath(address))
        self._listener.listen()
        self._listener.setblocking(False)
        variables = os.environ | environment.variables | {"MCP_ASSAY_CONTROL": str(address)}
        self.process = Process(environment.adapter, variables)

    async def greet(self, tap: Tap, seconds: float = START_SECONDS) -> Hello:
        await self.log.follow(self.process.take("stderr"))
        channel = None
        with anyio.move_on_after(seconds):
            async with anyio.create_task_group() as group:
                group.start_soon(self._cancel_on_exit, group.cancel_scope)
                connection, _ = await asyncio.get_running_loop().sock_accept(self._listener)
                channel = self.channel = await Channel.on(connection, tap)
                await channel.spoke.wait()
                group.cancel_scope.cancel()
        self._stop_listening()
        if channel is None or (hello := channel.hello) is None:
            why = (channel and channel.fault) or "it sent no hello to $MCP_ASSAY_CONTROL"
            raise AdapterFault(f"{why}\n{self.log}".rstrip())
        if hello.protocol != messages.PROTOCOL:
            raise AdapterFault(f"it speaks protocol {hello.protocol}, not {messages.PROTOCOL}")
        return hello

    async def _cancel_on_exit(self, scope: anyio.CancelScope) -> None:
        await self.log.ended.wait()
        await self.process.ended()
        scope.cancel()

    def _stop_listening(self) -> None:
        self._listener.close()
        self._address.unlink(missing_ok=True)

    async def drain_output(self) -> None:
        await self._output.follow(self.process.take("stdout"))

    def take_streams(self) -> tuple[int, int]:
        return self.process.take("stdout"), self.process.take("stdin")

    async def exit_status(self) -> int:
        with anyio.move_on_after(_EXIT_SECONDS):
            return await self.process.ended()
        raise AdapterFault("the adapter closed its control channel, and kept running")

    def kill(self) -> None:
        self.process.signal_group()
        self._stop_listening()
        for part in (self.log, self._output, *filter(None, [getattr(self, "channel", None)])):
            part.close()


class ForkedWorker:
    """A child of the adapter's first process, which reaps it for us."""

    def __init__(self, parent: StartedWorker, is_reused: bool, preload: bool) -> None:
        self.is_reused = is_reused
        self.log = LogTail()
        self._parent, self._command = parent, Fork(next_id(), preload)
        self._streams: list[int] = []

    async def start(self, serves_stdio: bool) -> None:
        with ExitStack() as theirs:

            def pipe(their_end: int) -> tuple[int, int]:
                ends = os.pipe()
                theirs.callback(os.close, ends[their_end])
                return ends[1 - their_end], ends[their_end]

            (log, stderr), (our_input, stdin) = pipe(1), pipe(0)
            our_output, stdout = pipe(1) if serves_stdio else (None, stderr)
            self._streams = [our_input] if our_output is None else [our_output, our_input]
            connection, control = socket.socketpair()
            descriptors = [stdin, stdout, stderr, theirs.enter_context(closing(control)).fileno()]
            self._exit = self._parent.channel.submit_with(self._command, descriptors)
        await self.log.follow(log)
        self.channel = await Channel.on(connection, self._parent.channel.tap)

    def take_streams(self) -> tuple[int, int]:
        (output, into), self._streams = self._streams, []
        return output, into

    async def exit_status(self) -> int:
        reply = await self._parent.channel.unless_closed(self._exit)
        if not (isinstance(reply, Done) and isinstance(reply.value, int)):
            raise AdapterFault("the adapter stopped in the middle of this case")
        return reply.value

    def kill(self) -> None:
        if not self._exit.done():
            self._parent.channel.submit(Cancel(next_id(), self._command.id))
        self.log.close()
        if channel := getattr(self, "channel", None):
            channel.close()
        while self._streams:
            os.close(self._streams.pop())
