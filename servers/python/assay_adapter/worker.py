"""One side of one case: carries out the runner's commands in a process of its own."""

import asyncio
import gc
import os
import socket
import traceback
from collections.abc import Awaitable, Callable, Coroutine
from typing import NoReturn

import anyio

from assay_adapter import transports
from assay_adapter.channel import Channel
from assay_adapter.client import Client
from assay_adapter.high_level import HighLevelServer
from assay_adapter.low_level import low_level_server
from assay_adapter.majors.interface import Server
from assay_adapter.outcomes import JsonObject, Raised, Unsupported, sdk_call
from assay_adapter.process import leave
from assay_adapter.warmth import Part


def run(connection: socket.socket, uses: Callable[[Part], None] = lambda _: None) -> NoReturn:
    """Serves one connection and never returns, least of all into a forked copy of the host."""
    try:
        gc.enable()
        connection.set_inheritable(False)
        anyio.run(Worker(Channel(connection), uses).work)
    except BaseException as error:
        leave(error)
    leave()


class Worker:
    _server: Server
    _high_level: HighLevelServer
    _revision: str
    _client: Client

    def __init__(self, channel: Channel, uses: Callable[[Part], None]) -> None:
        self._channel = channel
        self._uses = uses
        self._tasks: set[asyncio.Task[None]] = set()
        self._commands: dict[str, Callable[[JsonObject], Awaitable[object]]] = {
            "start": self._start,
            "serve": self._serve,
            "set-tool": lambda command: self._high_level.set_tool(command["tool"]),
            "remove-tool": lambda command: self._high_level.remove_tool(command["name"]),
            "notify": lambda _: self._server.announce_change(self._revision),
            "shut-down": self._shut_down,
            "sync": lambda _: asyncio.sleep(0),
            "connect": self._connect,
            "list": lambda command: self._client.list_tools(command.get("cursor")),
            "call": lambda command: self._client.call_tool(command),
            "cancel": lambda command: self._client.cancel(command["call"]),
            "listen": lambda _: self._client.listen(),
            "disconnect": lambda _: self._client.close(),
        }

    async def work(self) -> None:
        """Ends when and as a stdio or HTTP server does: that is all of a real program."""
        self._program: asyncio.Future[Awaitable[None]] = asyncio.Future()
        self._in_background(self._read_commands())
        await (await self._program)

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _read_commands(self) -> None:
        try:
            async for command in self._channel.commands():
                self._in_background(self._carry_out(command))
        except Exception:
            self._channel.abort()
        leave()

    async def _carry_out(self, command: JsonObject) -> None:
        reply: JsonObject
        try:
            reply = {"ok": await self._commands[command["op"]](command)}
        except Raised as raised:
            reply = {"raised": raised.describe()}
        except Unsupported as reason:
            reply = {"unsupported": str(reason)}
        except Exception:
            reply = {"fault": traceback.format_exc()}
        self._channel.send({"id": command["id"], **reply})

    async def _start(self, command: JsonObject) -> None:
        transports.redirect(0, os.devnull, os.O_RDONLY)
        transports.redirect(2, command["stderr"], os.O_WRONLY)
        os.dup2(2, 1)

    async def _serve(self, command: JsonObject) -> JsonObject:
        transport, self._revision = command["transport"], command["revision"]
        if transport == "stdio":
            transports.adopt_standard_streams(command["stdin"], command["stdout"])
        if command["server"] == "low-level":
            self._server = low_level_server(self._channel, paged=bool(command.get("paged")))
        else:
            self._uses(Part.HIGH_LEVEL)
            self._high_level = HighLevelServer(self._channel, paged=bool(command.get("paged")))
            for tool in command["tools"]:
                self._high_level.add_tool(tool)
            self._server = self._high_level.server
        reply: JsonObject = {"leaves": list(self._server.leaves)}
        if transport == "stdio":
            self._program.set_result(self._server.run_stdio())
        elif transport == "http":
            self._uses(Part.HTTP_SERVER)
            reply["url"], serving = transports.serve_http(self._server)
            self._program.set_result(serving)
        return reply

    async def _shut_down(self, _: JsonObject) -> None:
        if self._server.end_subscriptions is None:
            raise Unsupported("this API has no public way to end a subscription")
        with sdk_call():
            self._server.end_subscriptions()

    async def _connect(self, command: JsonObject) -> None:
        self._uses(Part.CLIENT)
        if command["client"] == "guarded":
            self._uses(Part.GUARDED)
        match command["transport"]:
            case "stdio":
                transport = transports.launch(command["command"])
            case "http":
                self._uses(Part.HTTP_CLIENT)
                transport = transports.reach(command["url"], command.get("headers"))
            case _:
                transport = transports.in_memory(self._server, self._channel)
        self._client = Client(self._channel, transport, command)
        self._in_background(self._client.live())
        await self._client.connected()
