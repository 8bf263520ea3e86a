"""Keeps a complete, current listing of one connection's tools."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import anyio
from anyio.abc import TaskGroup

from mcp_assay.guard.errors import DiscoveryFailed
from mcp_assay.guard.registry import Listing
from mcp_assay.guard.sdk import Link, as_sent
from mcp_assay.vocabulary import JsonObject

_ATTEMPTS = 5
_THREADS = 16

_T = TypeVar("_T")


class Changes:
    """Counts the reasons to doubt a listing. It exists before the connection does."""

    def __init__(self) -> None:
        self.count = 0

    def note(self) -> None:
        self.count += 1


class Discovery:
    def __init__(self, link: Link, changes: Changes, tasks: TaskGroup) -> None:
        self.link, self.changes, self._tasks = link, changes, tasks
        self._lock = anyio.Lock(fast_acquire=True)
        # Its own, so that slow checks cannot use up the application's threads.
        self._threads = anyio.CapacityLimiter(_THREADS)
        self._hears = link.announces_changes and not link.needs_subscription
        self._should_subscribe = link.announces_changes and link.needs_subscription
        self._listing: Listing | None = None
        self._text = ""
        # When the last good listing began, and the count of changes then.
        self._began, self._count = float("-inf"), -1

    async def in_thread(self, work: Callable[..., _T], *arguments: Any) -> _T:
        """Keeps work whose size the server decides off the application's event loop."""
        return await anyio.to_thread.run_sync(
            work, *arguments, abandon_on_cancel=True, limiter=self._threads
        )

    async def listing(self, max_age: float, timeout: float) -> Listing:
        """No change has been announced since it began, up to the moment at which it returns."""
        asked = anyio.current_time()
        with anyio.move_on_after(timeout):
            async with self._lock:
                # Calls that wait together share a listing that began while they waited.
                oldest = asked - max_age if self._hears else asked
                if self._listing and self._began > oldest and self._count == self.changes.count:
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
        # However it ends, the guard is deaf from then on, and lists before every call.
        with suppress(Exception):
            async with self.link.subscription() as events:
                if events.honored.tools_list_changed:
                    self.changes.note()  # An earlier listing may have missed a change.
                    self._hears = True
                    settled.set()
                    async for _ in events:
                        pass  # Each also reaches the message handler, which counts it.
        self._should_subscribe, self._hears = self._hears, False
        settled.set()

    async def _discover(self, timeout: float) -> Listing:
        await self.subscribe(timeout)
        for _ in range(_ATTEMPTS):
            began, count = anyio.current_time(), self.changes.count
            try:
                tools = await self._every_page()
            except DiscoveryFailed:
                if count == self.changes.count:
                    raise
                continue  # A change may have voided the cursor.
            listing, text = await self.in_thread(self._compiled, tools, self._listing, self._text)
            if count == self.changes.count:
                self._listing, self._text = listing, text
                self._began, self._count = began, count
                return listing
        raise DiscoveryFailed(f"no call was made: the tools changed during {_ATTEMPTS} listings")

    async def _every_page(self) -> list[JsonObject]:
        tools: list[JsonObject] = []
        cursor: str | None = None
        seen = set()
        while cursor not in seen:
            seen.add(cursor)
            try:
                page = await self.in_thread(as_sent, await self.link.page(cursor))
            except Exception as error:
                reason = str(error) or type(error).__name__
                raise DiscoveryFailed(f"no call was made: the listing failed: {reason}") from error
            tools += page["tools"]
            if (cursor := page.get("nextCursor")) is None:
                return tools
        raise DiscoveryFailed(f"no call was made: the cursor {cursor!r} came a second time")

    def _compiled(
        self, tools: list[JsonObject], last: Listing | None, last_text: str
    ) -> tuple[Listing, str]:
        text = json.dumps(tools)  # To `==`, `true` would be `1`.
        return last if last and text == last_text else Listing.of(self.link.identity, tools), text
