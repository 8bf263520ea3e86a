"""The guard as an application sees it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy
from typing import Any, Self

import anyio
from mcp import types

from mcp_assay.contracts.pin import Pin
from mcp_assay.guard import sdk
from mcp_assay.guard.discovery import ChangeCounter, Discovery, Listing, Registry
from mcp_assay.guard.errors import DiscoveryFailed
from mcp_assay.vocabulary import JsonObject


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
        self._in_use, changes = True, ChangeCounter()
        try:
            async with (
                sdk.connected(server, options, changes.note) as connection,
                anyio.create_task_group() as tasks,
            ):
                discovery = Discovery(connection, changes, tasks)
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
        result = await discovery.connection.call(name, arguments, options)
        await discovery.in_thread(lambda: contract.check_result(sdk.as_sent(result)))
        return result

    @property
    def unguarded(self) -> Any:
        """The SDK's client, for prompts and resources. Calls made on it get past the guard."""
        return self._connected.connection.client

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
