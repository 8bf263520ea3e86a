"""The raw server's side of Streamable HTTP."""

import asyncio
from contextlib import suppress
from itertools import count

from aiohttp import web

from mcp_assay.vocabulary import Json, JsonObject
from mcp_assay.wire import headers, messages, sse
from mcp_assay.wire.server import RawServer


class _ResponseOutlet:
    """Answers with one JSON body, unless something has to go ahead of the answer."""

    def __init__(self, request: web.BaseRequest) -> None:
        self.response = web.StreamResponse(status=202)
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
    def __init__(self, server: RawServer) -> None:
        self._server = server
        self._sessions = count(1)

    async def handle(self, request: web.BaseRequest, body: bytes) -> web.StreamResponse:
        outlet = _ResponseOutlet(request)
        if request.method == "POST":
            await self._post(request, body, outlet)
        elif await self._server.play(request.method, None, outlet) is not None:
            await self._get_or_delete(request.method, outlet)
        return await outlet.end()

    async def _post(self, request: web.BaseRequest, body: bytes, outlet: _ResponseOutlet) -> None:
        with suppress(ValueError):
            opens = messages.dig(messages.decode(body), "method") == "initialize"
            if opens and not self._server.stateless:
                outlet.shape({"headers": {headers.SESSION: f"session-{next(self._sessions)}"}})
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

    async def _get_or_delete(self, verb: str, outlet: _ResponseOutlet) -> None:
        if self._server.stateless or verb not in ("GET", "DELETE"):
            outlet.shape({"status": 405})
        elif verb == "DELETE":
            outlet.shape({"status": 200})
        else:
            self._server.unprompted = outlet
            outlet.shape({"stream": True})
            await outlet.verbatim(b": open\n\n")
            await asyncio.Event().wait()
