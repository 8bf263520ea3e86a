"""An HTTP server on a free loopback port."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from mcp_assay.wire.headers import MAX_HEADER_BYTES
from mcp_assay.wire.messages import MAX_MESSAGE_BYTES

Handler = Callable[[web.BaseRequest, bytes], Awaitable[web.StreamResponse]]

_QUIET = logging.Logger(__name__, logging.CRITICAL)


@asynccontextmanager
async def serving(handle: Handler, on_fault: Callable[[Exception], None]) -> AsyncIterator[str]:
    """Yield the server's origin. A handler is cancelled when its client goes away."""
    running: set[asyncio.Task[object]] = set()

    async def respond(request: web.BaseRequest) -> web.StreamResponse:
        task = asyncio.current_task()
        assert task is not None
        running.add(task)
        try:
            body = await request.clone(client_max_size=MAX_MESSAGE_BYTES).read()
            return await handle(request, body)
        except (ConnectionError, web.HTTPException):
            raise
        except Exception as error:
            # Left to aiohttp, our own fault would pass for a status 500 from the server.
            on_fault(error)
            raise
        finally:
            running.discard(task)

    server = web.Server(
        respond,
        handler_cancellation=True,
        access_log=None,
        logger=_QUIET,
        max_line_size=MAX_HEADER_BYTES,
        max_field_size=MAX_HEADER_BYTES,
    )
    listener = await asyncio.get_running_loop().create_server(server, "127.0.0.1", 0)
    try:
        yield f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    finally:
        listener.close()
        for connection in server.connections:
            connection.force_close()
        for task in running:
            task.cancel()
