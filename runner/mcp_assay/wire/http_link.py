"""The raw client's side of Streamable HTTP."""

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
            await self._http.perform(exchange, parcel.data, Listener(on_head, on_message))
            delivery.failure = f"HTTP status {exchange.status} with no JSON-RPC response"
        except HttpFailure as failure:
            delivery.failure = str(failure)
        finally:
            delivery.ended = True
            del self._open[id(delivery)]
            self._wire.touch()

    def failure(self) -> str | None:
        return None

    async def finish(self) -> None:
        if self._session is not None:
            delivery = self.send(Parcel(b"", verb="DELETE"))
            await self._wire.until(lambda: delivery.ended)
            self._session = None

    async def close(self) -> None:
        for delivery in self._open.values():
            if delivery.task:
                delivery.task.cancel()
        await self._http.close()
