"""The raw client's side of Streamable HTTP."""

import asyncio
import re
from collections.abc import Mapping

from mcp_assay.vocabulary import Json, is_stateless
from mcp_assay.wire import headers, messages
from mcp_assay.wire.http_client import HttpClient, HttpFailure, Listener
from mcp_assay.wire.links import Delivery, Parcel, Receiver
from mcp_assay.wire.record import Exchange, Wire
from mcp_assay.wire.tasks import Tasks


class HttpLink:
    def __init__(
        self, url: str, private_headers: Mapping[str, str], wire: Wire, tasks: Tasks
    ) -> None:
        self._http = HttpClient(url, private_headers, wire)
        self._wire, self._tasks = wire, tasks
        self._revision = wire.revision if is_stateless(wire.revision) else None
        self._session: str | None = None
        self._open: dict[int, Delivery] = {}

    def open(self, receive: Receiver) -> None:
        self._receive = receive

    def send(self, parcel: Parcel) -> Delivery:
        initializes = messages.dig(parcel.message, "method") == "initialize"
        revision, session = (None, None) if initializes else (self._revision, self._session)
        usual = headers.for_message(parcel.message, revision, session, parcel.input_schema)
        overridden = {name.lower() for name in parcel.headers}
        chosen = {name: value for name, value in usual.items() if name not in overridden}
        chosen |= {name: value for name, value in parcel.headers.items() if value is not None}
        exchange = self._http.record(parcel.verb, chosen, parcel.data, parcel.aside)
        delivery = Delivery()
        delivery.task = self._tasks.start(self._perform(exchange, parcel, delivery, initializes))
        self._open[id(delivery)] = delivery
        return delivery

    async def _perform(
        self, exchange: Exchange, parcel: Parcel, delivery: Delivery, initializes: bool
    ) -> None:
        async def on_head(exchange: Exchange) -> None:
            delivery.accepted = exchange.status is not None and exchange.status < 300
            if initializes and delivery.accepted:
                self._session = exchange.headers.get(headers.SESSION)

        def on_message(message: Json) -> None:
            if initializes and messages.dig(message, "result"):
                self._revision = self._wire.revision
            self._receive(message, delivery)

        try:
            listener = Listener(on_head, on_message)
            await self._http.perform(exchange, parcel.data, listener, withheld=parcel.headers)
            while delivery.reply is None and (resumed := await self._resume(exchange, parcel)):
                await self._http.perform(exchange := resumed, b"", listener)
            delivery.failure = f"HTTP status {exchange.status} with no JSON-RPC response"
        except HttpFailure as failure:
            delivery.failure = str(failure)
        finally:
            delivery.ended = True
            del self._open[id(delivery)]
            self._wire.touch()

    async def _resume(self, exchange: Exchange, parcel: Parcel) -> Exchange | None:
        """In the handshake era a server may hang up after an event id, and answer on a GET."""
        fields = {name: value for event in exchange.events for name, value in event.items()}
        has_sessions = self._revision is None or not is_stateless(self._revision)
        if not (has_sessions and fields.get("id") and messages.is_request(parcel.message)):
            return None
        retry = fields.get("retry", "")
        await asyncio.sleep(int(retry) / 1000 if re.fullmatch(r"[0-9]{1,9}", retry) else 0)
        usual = headers.for_message(None, self._revision, self._session)
        asking = {"accept": headers.STREAM_TYPE, "last-event-id": fields["id"]}
        return self._http.record("GET", usual | asking, b"", parcel.aside)

    def failure(self) -> str | None:
        return None

    async def finish(self) -> None:
        # What follows a response on its stream is judged too.
        await self._wire.until(lambda: not any(each.reply for each in self._open.values()))
        if self._session is not None:
            delivery = self.send(Parcel(b"", verb="DELETE"))
            await self._wire.until(lambda: delivery.ended)
            self._session = None

    async def close(self) -> None:
        for delivery in self._open.values():
            if delivery.task:
                delivery.task.cancel()
        await self._http.close()
