"""Plays steps with the raw client."""

from dataclasses import replace
from functools import partial
from http import HTTPStatus

import anyio

from mcp_assay.adapters.worker import Unsupported
from mcp_assay.protocol import jsonrpc
from mcp_assay.protocol.headers import STREAM_TYPE
from mcp_assay.protocol.jsonrpc import dig, pick
from mcp_assay.run.outcome import DONE, Outcome
from mcp_assay.run.peers.base_client import LINGER_SECONDS, Pending, list_tools
from mcp_assay.run.peers.base_server import Server
from mcp_assay.run.stage import Stage
from mcp_assay.vocabulary import Json, JsonObject, is_stateless
from mcp_assay.wire.client import Flight, Link, Parcel, RawClient, StdioLink


class RawDriver:
    def __init__(self, stage: Stage, server: Server) -> None:
        self._stage, self._server, self._wire = stage, server, stage.wire
        self._stateless, self._http = is_stateless(stage.revision), stage.transport == "http"
        self._connected: RawClient | None = None
        self._listening = False
        self._listing: tuple[int, dict[str, Json]] | None = None

    @property
    def _client(self) -> RawClient:
        assert self._connected is not None, "the loader puts `connect` first"
        return self._connected

    @property
    def changes(self) -> int:
        return self._client.changes

    @property
    def is_lost(self) -> bool:
        return self._client.link.failure() is not None or self._client.link.session_ended

    async def connect(self, options: JsonObject) -> Outcome:
        if self._connected:
            await self.leave()
            await self._connected.link.close()
        self._listening, self._listing = False, None
        link = await self._link()
        self._stage.stack.push_async_callback(link.close)
        capabilities, answers = options.get("capabilities", {}), options.get("answers")
        self._connected = RawClient(link, self._wire, self._stage.revision, capabilities, answers)
        if not options.get("handshake", True):
            return DONE
        outcome = await self._outcome(self._client.opening())
        if outcome.error or self._stateless:
            return outcome
        told = await self._notify(jsonrpc.INITIALIZED)
        return told if told.error else outcome

    async def _link(self) -> Link:
        if not self._http:
            return StdioLink(await self._server.launch(), self._wire, self._stage.tasks)
        from mcp_assay.wire.http_link import HttpLink

        url = await self._server.url()
        return HttpLink(url, self._server.private_headers, self._wire, self._stage.tasks)

    async def disconnect(self) -> Outcome:
        await self._client.link.finish()
        await self._server.exited()
        return DONE

    async def leave(self) -> None:
        if self._connected and (self._http or self._connected.is_idle):
            with anyio.move_on_after(LINGER_SECONDS):
                await self._connected.link.finish()

    async def sync(self) -> None:
        pass

    async def listen(self, options: JsonObject) -> Outcome:
        if self._listening and not options:
            return DONE
        wanted = options.get("notifications", {"toolsListChanged": True})
        outcome = await (
            self._subscribe(wanted, options) if self._stateless else self._open_stream()
        )
        self._listening |= not outcome.error and dig(wanted, "toolsListChanged") is True
        return outcome

    async def _open_stream(self) -> Outcome:
        if not self._http:
            return DONE
        stream = Parcel(b"", headers={"accept": STREAM_TYPE, "content-type": None}, verb="GET")
        flight = self._client.send(stream, False)
        outcome = await self._taken(flight)
        if flight.delivery.status == HTTPStatus.METHOD_NOT_ALLOWED:
            raise Unsupported("the server offers no GET stream: it answers with status 405")
        return outcome

    async def _subscribe(self, wanted: Json, options: JsonObject) -> Outcome:
        start = len(self._wire.entries)
        params = {"notifications": wanted}
        flight = self._client.request(jsonrpc.LISTEN, params, id=options.get("id", ...))

        def acknowledgement() -> Json:
            sent = (entry.message for entry in self._wire.entries[start:])
            return next((m for m in sent if dig(m, "method") == jsonrpc.ACKNOWLEDGED), None)

        await self._wire.until(lambda: acknowledgement() or self._client.is_settled(flight))
        if acknowledged := acknowledgement():
            return Outcome(acknowledged.get("params"))
        return await self._outcome(flight)

    async def page(self, cursor: Json, aside: bool = False) -> Outcome:
        params = None if cursor is None else {"cursor": cursor}
        like = Parcel(b"", aside=aside)
        return await self._outcome(self._client.request("tools/list", params, like=like))

    async def listed(self, afresh: bool) -> Outcome:
        """The server's tools by name, for the runner's own use."""
        if afresh or self._listing is None or self._listing[0] != self.changes:
            changes = self.changes
            outcome = await list_tools(partial(self.page, aside=True))
            if not isinstance(tools := dig(outcome.result, "tools"), list):
                return outcome
            self._listing = changes, {str(dig(tool, "name")): tool for tool in tools}
        return Outcome(self._listing[1])

    def forget_listing(self) -> None:
        self._listing = None

    async def call(self, options: JsonObject) -> Pending:
        params = {"name": options["tool"]} | pick(options, "arguments")
        token = {"progressToken": f"progress-{len(self._wire.entries)}"}
        if meta := (token if options.get("progress") else {}) | options.get("meta", {}):
            params["_meta"] = meta
        return await self.request(options | {"method": "tools/call", "params": params}, whole=False)

    async def request(self, options: JsonObject, whole: bool = True) -> Pending:
        method, params = options["method"], options.get("params")
        like = Parcel(b"", headers=options.get("headers", {}), handmade=whole)
        if self._http and self._stateless and method == "tools/call" and dig(params, "arguments"):
            tool = dig((await self.listed(afresh=False)).result, str(dig(params, "name")))
            like = replace(like, input_schema=dig(tool, "inputSchema"))
        start = len(self._wire.entries)
        flight = self._client.request(method, params, id=options.get("id", ...), like=like)
        return Pending(
            is_settled=partial(self._client.is_settled, flight),
            outcome=partial(self._outcome, flight, whole),
            cancel=partial(self._cancel, flight),
            drop=partial(self._drop, flight),
            progress=partial(self._progress, flight, start),
        )

    async def send(self, options: JsonObject) -> Outcome:
        message = options.get("message")
        wants_reply = options.get("reply", jsonrpc.is_request(message))
        data = jsonrpc.encode(message) if "message" in options else b""
        if "text" in options:
            data = options["text"].encode(errors="surrogatepass")
            message = jsonrpc.parsed(data)
        verb = options.get("verb", "POST")
        parcel = Parcel(data, message, options.get("headers", {}), verb, handmade=True)
        flight = self._client.send(parcel, wants_reply)
        return await (self._outcome(flight, whole=True) if wants_reply else self._taken(flight))

    async def _outcome(self, flight: Flight, whole: bool = False) -> Outcome:
        """Wait for the response, and with `whole` for the end of its HTTP stream as well."""
        await self._wire.until(lambda: self._client.is_settled(flight))
        if whole:
            await self._linger(flight)
        if flight.delivery.reply is not None:
            return Outcome.of_response(dig(flight.message, "method"), flight.delivery.reply)
        await self._server.sync()
        return Outcome.failure("transport", message=self._client.failure(flight))

    async def _taken(self, flight: Flight) -> Outcome:
        """Wait until the transport has accepted or refused something that needs no response."""
        delivery = flight.delivery
        await self._wire.until(lambda: delivery.accepted or delivery.ended)
        if flight.message is not None:
            await self._linger(flight)
        return DONE if delivery.accepted and delivery.reply is None else await self._outcome(flight)

    async def _linger(self, flight: Flight) -> None:
        if not flight.delivery.ended:
            with anyio.move_on_after(LINGER_SECONDS):
                await self._wire.until(lambda: flight.delivery.ended)

    async def _cancel(self, flight: Flight) -> Outcome:
        if self._http and self._stateless:
            self._drop(flight)
            return DONE
        return await self._notify(jsonrpc.CANCELLED, {"requestId": flight.message["id"]})

    async def _notify(self, method: str, params: JsonObject | None = None) -> Outcome:
        return await self._taken(self._client.post(jsonrpc.notification(method, params)))

    def _drop(self, flight: Flight) -> None:
        if flight.delivery.task:
            flight.delivery.failure = "the client closed the response"
            flight.delivery.task.cancel()

    def _progress(self, flight: Flight, start: int) -> list[JsonObject]:
        token = jsonrpc.id_key(dig(flight.message, "params", "_meta", "progressToken"))
        reports = []
        for entry in self._wire.entries[start:]:
            if entry.answers is not None and entry.message is flight.delivery.reply:
                break
            if entry.sender == "server" and dig(entry.message, "method") == jsonrpc.PROGRESS:
                report = dig(entry.message, "params")
                if jsonrpc.id_key(dig(report, "progressToken")) == token:
                    reports.append(pick(report, "progress", "total", "message"))
        return reports
