"""Stands between an SDK's client and a stdio server, recording what passes."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path

from mcp_assay.wire import stdio
from mcp_assay.wire.pipes import Fifo, Pipe
from mcp_assay.wire.record import Wire
from mcp_assay.wire.tasks import Tasks

_SCRIPT = Path(__file__).with_suffix(".sh")


class StdioRelay:
    """Each time that the client launches `command`, it gets a new server from `launch`."""

    def __init__(
        self,
        folder: Path,
        launch: Callable[[], Awaitable[Pipe]],
        wire: Wire,
        tasks: Tasks,
        stack: AsyncExitStack,
    ) -> None:
        self.command = ["/bin/sh", str(_SCRIPT), str(folder)]
        self._folder, self._launch = folder, launch
        self._wire, self._tasks, self._stack = wire, tasks, stack
        self._slots = count()

    async def await_launch(self) -> None:
        slot = next(self._slots)
        inward, outward = (Fifo(self._folder / f"{slot}.{end}") for end in ("in", "out"))
        client = await Pipe.open(inward.take("read"), outward.take("write"))
        for close in (client.close, inward.let_go, outward.let_go):
            self._stack.callback(close)
        self._tasks.start(self._to_server(client, (inward, outward)))

    async def _to_server(self, client: Pipe, fifos: tuple[Fifo, Fifo]) -> None:
        server = None
        async for line in stdio.lines(client, "client", self._wire):
            if server is None:
                for fifo in fifos:
                    fifo.let_go()
                await self.await_launch()
                server = await self._launch()
                self._wire.hung_up = False
                self._tasks.start(self._to_client(server, client))
            self._wire.receive("client", line)
            server.write(line)
        if server:
            server.end_output()

    async def _to_client(self, server: Pipe, client: Pipe) -> None:
        async for line in stdio.lines(server, "server", self._wire):
            self._wire.receive("server", line)
            client.write(line)
        self._wire.hung_up |= not server.closed_by_us
        client.end_output()
