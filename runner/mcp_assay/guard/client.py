"""The guard as an application sees it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from contextvars import ContextVar
from copy import deepcopy
from dataclasses import dataclass
from inspect import signature
from typing import Any, Self

import anyio
import mcp
import mcp.server
from mcp import types

from mcp_assay.contracts.pin import Pin
from mcp_assay.guard.discovery import Changes, Discovery, Listing, Registry
from mcp_assay.guard.errors import DiscoveryFailed, InvalidResult
from mcp_assay.vocabulary import Json, JsonObject, is_stateless

_is_guarded_call = ContextVar("is_guarded_call", default=False)


@dataclass(frozen=True)
class Link:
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

    def subscription(self) -> AbstractAsyncContextManager[Any]:
        listening: AbstractAsyncContextManager[Any] = self.client.listen(tools_list_changed=True)
        return listening


def as_sent(model: Any) -> JsonObject:
    """In wire spelling, with null and absent kept apart."""
    return {} if model is None else dict(model.model_dump(by_alias=True, exclude_unset=True))


@asynccontextmanager
async def connected(
    server: Any, options: JsonObject, on_change: Callable[[], None]
) -> AsyncIterator[Link]:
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
            yield _link(client, client.session, *said)
    else:
        async with server as streams, mcp.ClientSession(*streams[:2], **options) as session:
            hello: Any = await session.initialize()
            said = hello.serverInfo, hello.capabilities, hello.protocolVersion
            yield _link(session, session, *said)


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


def _link(client: Any, session: Any, identity: Any, capabilities: Any, revision: str) -> Link:
    for name in ("validate_tool_result", "_validate_tool_result"):  # 2.x, 1.x
        if hasattr(session, name):
            setattr(session, name, _unless_guarded(getattr(session, name)))
    announces = bool(as_sent(capabilities.tools).get("listChanged"))
    return Link(client, session, as_sent(identity), announces, is_stateless(revision))


def _unless_guarded(validate: Callable[..., Awaitable[None]]) -> Callable[..., Awaitable[None]]:
    """The SDK's own check would come first, and refuse results that are valid.

    It applies whatever schema was listed last, and reads patterns in Python's dialect.
    """

    async def check(*arguments: Any, **named: Any) -> None:
        if not _is_guarded_call.get():
            await validate(*arguments, **named)

    return check


class Guard:
    """Calls the tools of one server. What is approved lasts from one connection to the next.

    With no `pin`, the first complete listing is approved. `discovery_timeout` is for a whole
    listing, and one older than `max_age` is checked again even if no change was announced.
    Both are in seconds.
    """

    def __init__(
        self, pin: Pin | None = None, *, discovery_timeout: float = 30, max_age: float = 60
    ) -> None:
        for name, seconds in (("discovery_timeout", discovery_timeout), ("max_age", max_age)):
            if not isinstance(seconds, int | float) or not seconds >= 0:
                raise ValueError(f"{name} must be a number of seconds from 0 up, not {seconds!r}")
        self.discovery_timeout, self.max_age = discovery_timeout, max_age
        self._approved = None if pin is None else _copied(pin)
        self._in_use = False
        self._discovery: Discovery | None = None
        self._latest: tuple[Listing, Registry] | None = None

    @asynccontextmanager
    async def connect(self, server: Any, **options: Any) -> AsyncIterator[Self]:
        """Takes a transport such as `stdio_client(...)`, or on 2.x also a URL or a server.

        The options go to `mcp.Client` on 2.x and to `mcp.ClientSession` on 1.x.
        """
        if self._in_use:
            raise RuntimeError("this guard is connected already; use one for each connection")
        self._in_use, changes = True, Changes()
        try:
            async with (
                connected(server, options, changes.note) as link,
                anyio.create_task_group() as tasks,
            ):
                discovery = Discovery(link, changes, tasks)
                await discovery.subscribe(self.discovery_timeout)
                self._discovery = discovery
                yield self
                tasks.cancel_scope.cancel()
        finally:
            self._in_use, self._discovery = False, None

    async def discover(self, *, afresh: bool = False) -> Registry:
        """The current registry. It lists the tools if they may have changed, or if `afresh`."""
        max_age = 0 if afresh else self.max_age
        listing = await self._connected.listing(max_age, self.discovery_timeout)
        if self._approved is None:
            self._approved = listing.pin
        if self._latest is None or self._latest[0] is not listing:
            self._latest = listing, Registry.of(listing, self._approved)
        return self._latest[1]

    def approve(self, pin: Pin) -> None:
        """Replaces what is approved. Pass the `pin` of the very registry that was reviewed."""
        self._approved, self._latest = _copied(pin), None

    async def call_tool(
        self, name: str, arguments: JsonObject | None = None, **options: Any
    ) -> types.CallToolResult:
        """As the SDK's `call_tool`, whose options, tool errors and protocol errors pass through."""
        if not isinstance(name, str):
            raise TypeError(f"the name of a tool must be a str, not a {type(name).__name__}")
        discovery, checked = self._connected, None
        while (contract := (await self.discover()).resolve(name)) != checked:
            count, approved, checked = discovery.changes.count, self._approved, contract
            arguments = await discovery.in_thread(contract.checked_arguments, arguments)
            # A change or a new approval may have come while the arguments were checked.
            if count == discovery.changes.count and approved is self._approved:
                break
        # The result is held to this contract, whatever is announced while the call is in flight.
        result = await discovery.link.call(name, arguments, options)
        await discovery.in_thread(lambda: contract.check_result(as_sent(result)))
        return result

    @property
    def unguarded(self) -> Any:
        """The SDK's client, for prompts and resources. Calls made on it get past the guard."""
        return self._connected.link.client

    @property
    def _connected(self) -> Discovery:
        if self._discovery is None:
            raise DiscoveryFailed("no call was made: the guard is not connected")
        return self._discovery


def _copied(pin: Pin) -> Pin:
    if not isinstance(pin, Pin):
        raise TypeError(
            f"expected a Pin, such as Pin.read(path) or registry.pin, not a {type(pin).__name__}"
        )
    return deepcopy(pin)
