"""The raw server's side of Streamable HTTP."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from itertools import count

from aiohttp import web

from mcp_assay.vocabulary import REVISIONS, Json, JsonObject, is_stateless
from mcp_assay.wire import headers, messages, sse
from mcp_assay.wire.network import is_loopback
from mcp_assay.wire.record import Wire
from mcp_assay.wire.server import RawServer


class _ResponseOutlet:
    """Answers with one JSON body, unless something has to go ahead of the answer."""

    def __init__(self, request: web.BaseRequest) -> None:
        self.response = web.StreamResponse(status=202)
        self.request_headers: Mapping[str, str] | None = request.headers
        self.streams = False
        self._request = request
        self._status: int | None = None

    def shape(self, http: JsonObject) -> None:
        self._status = self._status or http.get("status")
        self.streams = self.streams or http.get("stream", False)
        for name, value in http.get("headers", {}).items():
            self.response.headers.pop(name, None)
            if value is not None:
                self.response.headers[name] = str(value)

    async def emit(self, message: Json) -> None:
        self.streams = True
        await self.answer(message)

    async def answer(self, message: Json) -> None:
        data = messages.encode(message)
        await self.verbatim(sse.encode(data) if self.streams else data)

    async def verbatim(self, text: bytes) -> None:
        with suppress(ConnectionError):
            if not self.response.prepared:
                self.response.set_status(self._status or 200)
                kind = headers.STREAM_TYPE if self.streams else headers.JSON_TYPE
                self.response.headers.setdefault("content-type", kind)
                if self.streams:
                    self.response.headers.setdefault("x-accel-buffering", "no")
                await self.response.prepare(self._request)
            await self.response.write(text)

    def hang_up(self) -> None:
        self.streams = True

    async def end(self) -> web.StreamResponse:
        if self.streams:
            await self.verbatim(b"")
        elif not self.response.prepared:
            self.response.set_status(self._status or 202)
            self.response.content_length = 0
        return self.response


class HttpFront:
    def __init__(self, server: RawServer, wire: Wire) -> None:
        self._server, self._wire = server, wire
        self._numbers = count(1)
        # The responses to `initialize`, since a scripted reply may change or remove the session id.
        self._openings: list[web.StreamResponse] = []

    async def handle(self, request: web.BaseRequest, body: bytes) -> web.StreamResponse:
        outlet, method = _ResponseOutlet(request), messages.dig(messages.parsed(body), "method")
        if status := self._refusal(request.headers, method):
            outlet.shape({"status": status})
        elif request.method == "POST":
            await self._post(method, body, outlet)
        elif await self._server.play(request.method, None, outlet) is not None:
            await self._get_or_delete(request, outlet)
        return await outlet.end()

    def _refusal(self, received: Mapping[str, str], method: Json) -> int | None:
        if "origin" in received and not is_loopback(received["origin"]):
            return 403
        if self._server.stateless or method in ("initialize", "server/discover"):
            return None
        session, version = received.get(headers.SESSION), received.get(headers.VERSION)
        if all(opening.headers.get(headers.SESSION) != session for opening in self._openings):
            return 400 if session is None else 404
        # A scripted reply may have agreed to any revision at all.
        is_known = version in REVISIONS and not is_stateless(version)
        return None if is_known or version in (None, self._wire.revision) else 400

    async def _post(self, method: Json, body: bytes, outlet: _ResponseOutlet) -> None:
        if method == "initialize" and not self._server.stateless:
            outlet.shape({"headers": {headers.SESSION: f"session-{next(self._numbers)}"}})
            self._openings.append(outlet.response)
        if (task := self._server.take(body, outlet)) is None:
            return
        try:
            await asyncio.wait([task])
        finally:
            # Only from 2026-07-28 does a client cancel by going away.
            if self._server.stateless:
                task.cancel()
        if task.cancelled():
            outlet.hang_up()

    async def _get_or_delete(self, request: web.BaseRequest, outlet: _ResponseOutlet) -> None:
        verb, session = request.method, request.headers.get(headers.SESSION)
        if self._server.stateless or verb not in ("GET", "DELETE"):
            outlet.shape({"status": 405})
        elif verb == "DELETE":
            self._openings = [
                o for o in self._openings if o.headers.get(headers.SESSION) != session
            ]
            outlet.shape({"status": 200})
        else:
            self._server.unprompted = outlet
            outlet.shape({"stream": True})
            await outlet.verbatim(b": open\n\n")
            await asyncio.Event().wait()
