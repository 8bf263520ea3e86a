"""The SDK's client, with the differences between mcp 1.x and 2.x evened out."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from inspect import signature
from typing import Any

import mcp
import mcp.server
from mcp import types

from mcp_assay.guard.registry import InvalidResult
from mcp_assay.protocol.revisions import is_stateless
from mcp_assay.vocabulary import Json, JsonObject

_is_guarded_call = ContextVar("is_guarded_call", default=False)


@dataclass(frozen=True)
class Connection:
    """One open connection."""

    client: Any  # `Client` on 2.x, `ClientSession` on 1.x
    session: Any
    identity: JsonObject
    announces_changes: bool
    needs_subscription: bool

    async def page(self, cursor: str | None) -> Any:
        """Asks the session, which is below the cache of 2.x."""
        options: JsonObject = {"cursor": cursor}
        if "params" in signature(self.session.list_tools).parameters:  # From 1.18.0.
            options = {
                "params": None if cursor is None else types.PaginatedRequestParams(**options)
            }
        return await self.session.list_tools(**options)

    async def call(self, name: str, arguments: Json, options: JsonObject) -> types.CallToolResult:
        token = _is_guarded_call.set(True)
        try:
            result: types.CallToolResult = await self.client.call_tool(name, arguments, **options)
        except ValueError as error:
            # pydantic's errors name their model: an answer that would not parse, or our request.
            model = getattr(error, "title", None)
            if model is None or model.endswith(("Params", "Meta")):
                raise
            raise InvalidResult(name, str(error)) from error
        finally:
            _is_guarded_call.reset(token)
        return result


def as_sent(model: Any) -> JsonObject:
    """In wire spelling, with null and absent kept apart."""
    return {} if model is None else dict(model.model_dump(by_alias=True, exclude_unset=True))


@asynccontextmanager
async def connected(
    server: Any, options: JsonObject, on_change: Callable[[], None]
) -> AsyncIterator[Connection]:
    server = _transport(server)
    theirs = options.get("message_handler")

    async def on_message(message: object) -> None:
        if isinstance(getattr(message, "root", message), types.ToolListChangedNotification):
            on_change()
        if theirs:
            await theirs(message)

    options = options | {"message_handler": on_message}
    if hasattr(mcp, "Client"):
        async with mcp.Client(server, **options) as client:
            said = client.server_info, client.server_capabilities, client.protocol_version
            yield _connection(client, client.session, *said)
    else:
        async with server as streams, mcp.ClientSession(*streams[:2], **options) as session:
            hello: Any = await session.initialize()
            said = hello.serverInfo, hello.capabilities, hello.protocolVersion
            yield _connection(session, session, *said)


def _transport(server: Any) -> Any:
    """Refuses what the SDK would fail on without saying why."""
    if isinstance(server, mcp.StdioServerParameters):
        return mcp.stdio_client(server)
    # A client is a context manager too, but yields no streams.
    if isinstance(server, AbstractAsyncContextManager) and not hasattr(server, "call_tool"):
        return server
    wanted = "StdioServerParameters, or a transport of the mcp package such as stdio_client(...)"
    if hasattr(mcp, "Client"):
        is_url = isinstance(server, str) and server.lower().startswith(("http://", "https://"))
        if is_url or isinstance(server, mcp.server.Server | mcp.server.MCPServer):
            return server
        wanted = f"an http(s) URL, a server of the mcp package, {wanted}"
    given = f"{type(server).__module__}.{type(server).__name__}".removeprefix("builtins.")
    raise TypeError(f"Guard.connect cannot use this {given}; pass {wanted}")


def _connection(
    client: Any, session: Any, identity: Any, capabilities: Any, revision: str
) -> Connection:
    for name in ("validate_tool_result", "_validate_tool_result"):  # 2.x, 1.x
        if hasattr(session, name):
            setattr(session, name, _unless_guarded(getattr(session, name)))
    announces = bool(as_sent(capabilities.tools).get("listChanged"))
    return Connection(client, session, as_sent(identity), announces, is_stateless(revision))


def _unless_guarded(validate: Callable[..., Awaitable[None]]) -> Callable[..., Awaitable[None]]:
    """The SDK's own check would come first, and refuse results that are valid.

    It applies whatever schema was listed last, and reads patterns in Python's dialect.
    """

    async def check(*arguments: Any, **named: Any) -> None:
        if not _is_guarded_call.get():
            await validate(*arguments, **named)

    return check
