"""The guard as an application sees it, and when it lists the tools."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from copy import deepcopy
from typing import Any, Self, TypeVar

import anyio
from anyio.abc import TaskGroup
from mcp import types

from mcp_assay.contracts.pin import Pin
from mcp_assay.guard import sdk
from mcp_assay.guard.registry import DiscoveryFailed, Listing, Registry
from mcp_assay.vocabulary import JsonObject

_ATTEMPTS = 5
_THREADS = 16

_T = TypeVar("_T")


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
        self._discovery: _Discovery | None = None
        self._latest: tuple[Listing, Registry] | None = None

    @asynccontextmanager
    async def connect(self, server: Any, **options: Any) -> AsyncIterator[Self]:
        """Takes a transport such as `stdio_client(...)`, or on 2.x also a URL or a server.

        The options go to `mcp.Client` on 2.x and to `mcp.ClientSession` on 1.x.
        """
        if self._in_use:
            raise RuntimeError("this guard is connected already; use one for each connection")
        self._in_use = True
        try:
            async with (
                sdk.connected(server, options, self._note_change) as connection,
                anyio.create_task_group() as tasks,
            ):
                discovery = _Discovery(connection, tasks)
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
            count, approved, checked = discovery.changes, self._approved, contract
            arguments = await discovery.in_thread(contract.checked_arguments, arguments)
            # A change or a new approval may have come while the arguments were checked.
            if count == discovery.changes and approved is self._approved:
                break
        # The result is held to this contract, whatever is announced while the call is in flight.
        result = await discovery.connection.call(name, arguments, options)
        await discovery.in_thread(lambda: contract.check_result(sdk.as_sent(result)))
        return result

    @property
    def unguarded(self) -> Any:
        """The SDK's client, for prompts and resources. Calls made on it get past the guard."""
        return self._connected.connection.client

    def _note_change(self) -> None:
        if self._discovery:  # Until then, there is no listing that could be out of date.
            self._discovery.changes += 1

    @property
    def _connected(self) -> "_Discovery":
        if self._discovery is None:
            raise DiscoveryFailed("no call was made: the guard is not connected")
        return self._discovery


class _Discovery:
    """Lists one connection's tools, and keeps that listing current."""

    def __init__(self, connection: sdk.Connection, tasks: TaskGroup) -> None:
        self.connection, self._tasks = connection, tasks
        self.changes = 0  # the notices that the tools have changed
        self._lock = anyio.Lock(fast_acquire=True)
        # Its own, so that slow checks cannot use up the application's threads.
        self._threads = anyio.CapacityLimiter(_THREADS)
        self._gets_notices = connection.announces_changes and not connection.needs_subscription
        self._should_subscribe = connection.announces_changes and connection.needs_subscription
        self._listing: Listing | None = None
        # When the last good listing began, and the count of changes then.
        self._began, self._count = float("-inf"), -1

    async def in_thread(self, work: Callable[..., _T], *arguments: Any) -> _T:
        """Keeps work whose size the server decides off the application's event loop."""
        return await anyio.to_thread.run_sync(
            work, *arguments, abandon_on_cancel=True, limiter=self._threads
        )

    async def listing(self, max_age: float, timeout: float) -> Listing:
        """A complete listing, with no change announced between its start and this return."""
        asked = anyio.current_time()
        with anyio.move_on_after(timeout):
            async with self._lock:
                # Calls that wait together share a listing that began while they waited.
                oldest = asked - max_age if self._gets_notices else asked
                if self._listing and self._began > oldest and self._count == self.changes:
                    return self._listing
                self._count = -1  # If this fails, nothing may fall back on the last one.
                return await self._discover(timeout)
        raise DiscoveryFailed(f"no call was made: the tools were not listed within {timeout:g} s")

    async def subscribe(self, timeout: float) -> None:
        """Takes at most half of the time, since a server that never agrees can still be listed."""
        if self._should_subscribe:
            self._should_subscribe = False
            settled = anyio.Event()
            self._tasks.start_soon(self._listen, settled)
            with anyio.move_on_after(timeout / 2):
                await settled.wait()

    async def _listen(self, settled: anyio.Event) -> None:
        # However it ends, no more notices come, so the guard lists before every call.
        with suppress(Exception):
            async with self.connection.client.listen(tools_list_changed=True) as events:
                if events.honored.tools_list_changed:
                    self.changes += 1  # An earlier listing may have missed a change.
                    self._gets_notices = True
                    settled.set()
                    async for _ in events:
                        pass  # Each also reaches the message handler, which counts it.
        self._should_subscribe, self._gets_notices = self._gets_notices, False
        settled.set()

    async def _discover(self, timeout: float) -> Listing:
        await self.subscribe(timeout)
        for _ in range(_ATTEMPTS):
            began, count = anyio.current_time(), self.changes
            try:
                tools = await self._every_page()
            except DiscoveryFailed:
                if count == self.changes:
                    raise
                continue  # A change may have voided the cursor.
            listing = await self.in_thread(
                Listing.of, self.connection.identity, tools, self._listing
            )
            if count == self.changes:
                self._listing, self._began, self._count = listing, began, count
                return listing
        raise DiscoveryFailed(f"no call was made: the tools changed during {_ATTEMPTS} listings")

    async def _every_page(self) -> list[JsonObject]:
        tools: list[JsonObject] = []
        cursor: str | None = None
        seen = set()
        while cursor not in seen:
            seen.add(cursor)
            try:
                page = await self.in_thread(sdk.as_sent, await self.connection.page(cursor))
            except Exception as error:
                reason = str(error) or type(error).__name__
                raise DiscoveryFailed(f"no call was made: the listing failed: {reason}") from error
            tools += page["tools"]
            if (cursor := page.get("nextCursor")) is None:
                return tools
        raise DiscoveryFailed(f"no call was made: the cursor {cursor!r} came a second time")


def _copied(pin: Pin) -> Pin:
    if not isinstance(pin, Pin):
        raise TypeError(
            f"expected a Pin, such as Pin.read(path) or registry.pin, not a {type(pin).__name__}"
        )
    return deepcopy(pin)
