"""What the raw client needs of a transport, and how stdio gives it."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from mcp_assay.vocabulary import Json
from mcp_assay.wire import stdio
from mcp_assay.wire.pipes import Pipe
from mcp_assay.wire.record import Wire
from mcp_assay.wire.tasks import Tasks


@dataclass(frozen=True, slots=True)
class Parcel:
    """One thing for the client to send."""

    data: bytes
    message: Json = None  # what `data` says, if it is JSON
    headers: Mapping[str, str | None] = field(default_factory=dict)  # None removes a usual one
    verb: str = "POST"
    input_schema: Json = None  # of the tool called, for its mirrored arguments
    aside: bool = False
    handmade: bool = False  # the scenario wrote it, and may have meant it to be wrong


@dataclass(slots=True)
class Delivery:
    """What became of a parcel."""

    reply: Json = None  # the response to it
    failure: str | None = None  # why the transport will bring none
    status: int | None = None  # of its HTTP response
    accepted: bool = False  # the transport has taken it
    ended: bool = False  # the transport has no more to say of it
    task: asyncio.Task[None] | None = None  # reads its HTTP response


Receiver = Callable[[Json, Delivery | None], None]


class Link(Protocol):
    session_ended: bool  # the server no longer knows this client, which has to connect again

    def open(self, receive: Receiver) -> None:
        """Pass on each message or batch, with the delivery in whose response it came."""

    def send(self, parcel: Parcel) -> Delivery: ...

    def failure(self) -> str | None:
        """Why nothing more will come, once that is so."""

    async def finish(self) -> None:
        """Leave as a polite client would, and wait until the server is done."""

    async def close(self) -> None: ...


class StdioLink:
    session_ended = False

    def __init__(self, pipe: Pipe, wire: Wire, tasks: Tasks) -> None:
        self._pipe, self._wire, self._tasks = pipe, wire, tasks

    def open(self, receive: Receiver) -> None:
        self._reading = self._tasks.start(self._read(receive))

    async def _read(self, receive: Receiver) -> None:
        async for line in stdio.lines(self._pipe, "server", self._wire):
            receive(self._wire.receive("server", line), None)
        self._wire.touch()

    def send(self, parcel: Parcel) -> Delivery:
        self._wire.receive("client", parcel.data, aside=parcel.aside)
        self._pipe.write(parcel.data + b"\n")
        return Delivery(accepted=True, ended=True)

    def failure(self) -> str | None:
        return "the server closed its output" if self._pipe.ended.is_set() else None

    async def finish(self) -> None:
        self._pipe.end_output()
        await self._pipe.ended.wait()

    async def close(self) -> None:
        self._reading.cancel()
        self._pipe.close()
