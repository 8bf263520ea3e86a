"""Stands between an SDK's client and an HTTP server, recording what passes."""

from aiohttp import web

from mcp_assay.wire.http_client import HttpClient, HttpFailure, Listener
from mcp_assay.wire.record import Exchange

_HOP_BY_HOP = {"host", "connection", "keep-alive", "content-length", "transfer-encoding"}


async def forward(
    upstream: HttpClient, request: web.BaseRequest, body: bytes
) -> web.StreamResponse:
    response = web.StreamResponse()

    async def on_head(exchange: Exchange) -> None:
        assert exchange.status is not None
        response.set_status(exchange.status)
        # The body has been decoded on its way in, and a redirect would lead round the record.
        dropped = _HOP_BY_HOP | {"content-encoding", "location"}
        response.headers.update({k: v for k, v in exchange.headers.items() if k not in dropped})
        await response.prepare(request)

    headers = {name.lower(): value for name, value in request.headers.items()}
    headers = {name: value for name, value in headers.items() if name not in _HOP_BY_HOP}
    exchange = upstream.record(request.method, headers, body, aside=False)
    try:
        await upstream.perform(exchange, body, Listener(on_head, on_chunk=response.write))
    except HttpFailure:
        if request.transport:
            request.transport.abort()
    return response
