"""HTTP requests to an MCP endpoint, recorded on the wire."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from urllib.parse import urljoin

import aiohttp

from mcp_assay.vocabulary import Json, is_stateless
from mcp_assay.wire import messages, sse
from mcp_assay.wire.headers import JSON_TYPE, STREAM_TYPE
from mcp_assay.wire.notation import Flaw
from mcp_assay.wire.record import Exchange, Wire
from mcp_assay.wire.stdio import OVERLONG

_MOST_REDIRECTS = 4


class HttpFailure(Exception):
    """The request could not be made, or its response broke off."""


@dataclass(frozen=True, slots=True)
class Listener:
    """What the caller wants to hear of a response while it arrives."""

    on_head: Callable[[Exchange], Awaitable[None]]
    on_message: Callable[[Json], None] = lambda _: None
    on_chunk: Callable[[bytes], Awaitable[None]] | None = None


class HttpClient:
    def __init__(self, url: str, private_headers: Mapping[str, str], wire: Wire) -> None:
        self._url, self._wire = url, wire
        self._private_headers = private_headers  # sent, but never recorded
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(),
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=("Accept", "Accept-Encoding", "Content-Type"),
        )

    async def close(self) -> None:
        await self._session.close()

    def record(self, verb: str, headers: dict[str, str], body: bytes, aside: bool) -> Exchange:
        if body:
            self._wire.receive("client", body, aside=aside)
        exchange = Exchange(verb, {"headers": headers, "body": messages.parsed(body)}, aside)
        self._wire.exchanges.append(exchange)
        return exchange

    async def perform(
        self, exchange: Exchange, body: bytes, listener: Listener, withheld: Iterable[str] = ()
    ) -> None:
        """`withheld` names private headers that this request replaces or goes without."""
        names = {name.lower() for name in withheld}
        private = {
            name: value for name, value in self._private_headers.items() if name not in names
        }
        try:
            async with await self._send(exchange, private, body) as response:
                exchange.status = response.status
                exchange.headers = {name.lower(): value for name, value in response.headers.items()}
                await listener.on_head(exchange)
                self._wire.touch()
                if response.content_type == STREAM_TYPE:
                    await self._read_stream(response, exchange, listener)
                else:
                    await self._read_body(response, exchange, listener)
        except (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError) as error:
            exchange.unreachable = f"{type(error).__name__}: {error}"
            raise HttpFailure(exchange.unreachable) from None
        except aiohttp.ClientError as error:
            raise HttpFailure(f"{type(error).__name__}: {error}") from None
        finally:
            exchange.ended = True
            self._wire.touch()

    async def _send(
        self, exchange: Exchange, private: Mapping[str, str], body: bytes
    ) -> aiohttp.ClientResponse:
        """Follows a redirect such as /mcp to /mcp/, but never takes a secret to another origin."""
        headers = {**private, **exchange.request["headers"]}
        for _ in range(_MOST_REDIRECTS):
            response = await self._session.request(
                exchange.verb, self._url, headers=headers, data=body or None, allow_redirects=False
            )
            if response.status not in (307, 308):
                break
            target = urljoin(self._url, response.headers.get("location", ""))
            if not target.startswith(urljoin(self._url, "/")):
                break
            response.close()
            self._url = target
        return response

    async def _read_stream(
        self, response: aiohttp.ClientResponse, exchange: Exchange, listener: Listener
    ) -> None:
        parser = sse.Parser()
        async for chunk in response.content.iter_any():
            for event in parser.feed(chunk):
                is_message = event.data and event.fields.get("event") in (None, "", "message")
                if is_message:
                    self._deliver(event.data, exchange, listener)
                elif not self._wire.has_room("server", len(event.data)):
                    return
                exchange.events.append({**event.fields, "data": messages.parsed(event.data)})
            if parser.unfinished > messages.MAX_MESSAGE_BYTES:
                self._wire.complain("server", OVERLONG)
                return
            if listener.on_chunk:
                await listener.on_chunk(chunk)

    async def _read_body(
        self, response: aiohttp.ClientResponse, exchange: Exchange, listener: Listener
    ) -> None:
        received = bytearray()
        async for chunk in response.content.iter_any():
            received += chunk
            if len(received) > messages.MAX_MESSAGE_BYTES:
                self._wire.complain("server", OVERLONG)
                return
        body = bytes(received)
        exchange.body = messages.parsed(body)
        if response.status >= 300:
            if messages.is_error(exchange.body):
                # Before 2026-07-28 the body of a refusal need not be a protocol message.
                self._deliver(body, exchange, listener, judged=is_stateless(self._wire.revision))
        elif response.status != 202 and messages.is_request(exchange.request["body"]):
            if response.content_type != JSON_TYPE:
                wrong = f"is {response.content_type}, not JSON or an event stream"
                self._wire.complain("server", Flaw(("content-type",), wrong))
            self._deliver(body, exchange, listener)
        elif isinstance(exchange.body, dict | list) and exchange.verb == "POST":
            self._deliver(body, exchange, listener)
        if listener.on_chunk:
            await listener.on_chunk(body)

    def _deliver(
        self, data: bytes, exchange: Exchange, listener: Listener, judged: bool = True
    ) -> None:
        for message in self._wire.receive("server", data, aside=exchange.aside, judged=judged):
            listener.on_message(message)
