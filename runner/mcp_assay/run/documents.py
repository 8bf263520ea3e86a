"""Serves the values behind `$$url` on loopback, and counts who comes for them."""

from typing import TYPE_CHECKING

from mcp_assay.protocol import jsonrpc
from mcp_assay.run.stage import Stage
from mcp_assay.scenario.model import fill, find
from mcp_assay.vocabulary import Json

if TYPE_CHECKING:
    from aiohttp import web


class Documents:
    def __init__(self, stage: Stage) -> None:
        self.fetches = 0
        self._stage = stage
        self._origin: str | None = None
        self._paths: dict[bytes, str] = {}

    async def publish(self, value: Json) -> Json:
        """The value, with a URL for each `$$url` in it. Equal documents get the same URL."""
        if not any(find(value, ["$$url"])):
            return value
        if self._origin is None:
            from mcp_assay.wire.http_server import serving

            server = serving(self._serve, self._stage.alarm.ring)
            self._origin = await self._stage.stack.enter_async_context(server)
        return fill(value, {"$$url": self._url})

    def _url(self, document: Json) -> str:
        path = self._paths.setdefault(jsonrpc.encode(document), f"/{len(self._paths)}.json")
        return f"{self._origin}{path}"

    async def _serve(self, request: "web.BaseRequest", body: bytes) -> "web.Response":
        from aiohttp import web

        self.fetches += 1
        data = next((data for data, path in self._paths.items() if path == request.path), None)
        return web.Response(body=data, status=200 if data else 404, content_type="application/json")
