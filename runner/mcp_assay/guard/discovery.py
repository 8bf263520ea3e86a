"""Lists one connection's tools, keeps that listing current, and says which can be called."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Self, TypeVar

import anyio
from anyio.abc import TaskGroup

from mcp_assay.contracts.pin import Drift, Pin
from mcp_assay.guard.errors import (
    CallRefused,
    DiscoveryFailed,
    InvalidArguments,
    InvalidResult,
    ToolSuspended,
)
from mcp_assay.guard.sdk import Connection, as_sent
from mcp_assay.schema.validate import Validator, compile_schema
from mcp_assay.schema.values import SchemaError, first_non_json
from mcp_assay.vocabulary import Json, JsonObject

_ATTEMPTS = 5
_THREADS = 16

_T = TypeVar("_T")


@dataclass(frozen=True)
class Contract:
    name: str
    inputs: Validator
    outputs: Validator | None

    @classmethod
    def of(cls, tool: JsonObject) -> Self:
        if problem := first_non_json(tool):
            raise SchemaError(problem)
        outputs = None if tool.get("outputSchema") is None else _compiled(tool, "outputSchema")
        return cls(tool["name"], _compiled(tool, "inputSchema"), outputs)

    def checked_arguments(self, arguments: Json) -> Json:
        """A copy, so that what is sent is what was checked."""
        problem: str | None = f"expected a dict, not a {type(arguments).__name__}"
        if arguments is None or isinstance(arguments, dict):
            try:
                arguments = _copy(arguments)
                problem = _problem(self.inputs, arguments or {})
            except RecursionError:
                problem = "they are nested too deeply, or contain themselves"
        if problem:
            raise InvalidArguments(f"{self.name!r} was not called: invalid arguments: {problem}")
        return arguments

    def check_result(self, result: JsonObject) -> None:
        if self.outputs is None or result.get("isError"):
            return
        if "structuredContent" not in result:
            raise InvalidResult(self.name, "the result has no structuredContent")
        if problem := _problem(self.outputs, result["structuredContent"]):
            raise InvalidResult(self.name, problem)


@dataclass(frozen=True)
class Listing:
    pin: Pin  # of every tool that has a contract
    contracts: Mapping[str, Contract]
    unusable: Mapping[str, str]

    @classmethod
    def of(cls, identity: JsonObject, tools: list[JsonObject]) -> Self:
        counts = Counter(tool["name"] for tool in tools)
        unusable = {name: f"it is listed {n} times" for name, n in counts.items() if n > 1}
        contracts = {}
        for tool in tools:
            if tool["name"] not in unusable:
                try:
                    contracts[tool["name"]] = Contract.of(tool)
                except SchemaError as problem:
                    unusable[tool["name"]] = str(problem)
        pin = Pin.of(identity, (tool for tool in tools if tool["name"] in contracts))
        return cls(pin, contracts, unusable)


@dataclass(frozen=True)
class Registry:
    """What can be called, as of one listing and one approval. It never changes."""

    suspended: frozenset[str]  # new or changed since the approval
    unusable: Mapping[str, str]  # with the reason; no approval helps these
    _contracts: Mapping[str, Contract] = field(repr=False)
    _listed: Pin = field(repr=False)
    _approved: Pin = field(repr=False)

    @classmethod
    def of(cls, listing: Listing, approved: Pin) -> Self:
        matching = {
            name: listing.contracts[name]
            for name, tool in listing.pin.tools.items()
            if name in approved.tools and approved.tools[name].digest == tool.digest
        }
        suspended = frozenset(listing.contracts.keys() - matching.keys())
        return cls(suspended, MappingProxyType(listing.unusable), matching, listing.pin, approved)

    @property
    def tools(self) -> list[JsonObject]:
        """The tools that can be called, as approved: reworded prose does not get to a model."""
        return [deepcopy(self._approved.tools[name].definition) for name in self._contracts]

    @property
    def pin(self) -> Pin:
        """What the server listed, to review, approve or save."""
        return deepcopy(self._listed)

    @property
    def drift(self) -> list[Drift]:
        """How the listing differs from what was approved, prose included."""
        return self._approved.drift(self._listed)

    def resolve(self, name: str) -> Contract:
        if name in self._contracts:
            return self._contracts[name]
        if name in self.suspended:
            how = "has changed" if name in self._approved.tools else "is new"
            if self._approved.server.get("name") != self._listed.server.get("name"):
                how = "belongs to a server of another name"
            raise ToolSuspended(f"{name!r} was not called: it {how} and waits for approval")
        reason = self.unusable.get(name, "the server does not list it")
        raise CallRefused(f"{name!r} was not called: {reason}")


class ChangeCounter:
    """Counts the notices that the tools have changed, even those sent while connecting."""

    def __init__(self) -> None:
        self.count = 0

    def note(self) -> None:
        self.count += 1


class Discovery:
    def __init__(self, connection: Connection, changes: ChangeCounter, tasks: TaskGroup) -> None:
        self.connection, self.changes, self._tasks = connection, changes, tasks
        self._lock = anyio.Lock(fast_acquire=True)
        # Its own, so that slow checks cannot use up the application's threads.
        self._threads = anyio.CapacityLimiter(_THREADS)
        self._gets_notices = connection.announces_changes and not connection.needs_subscription
        self._should_subscribe = connection.announces_changes and connection.needs_subscription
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
        """A complete listing, with no change announced between its start and this return."""
        asked = anyio.current_time()
        with anyio.move_on_after(timeout):
            async with self._lock:
                # Calls that wait together share a listing that began while they waited.
                oldest = asked - max_age if self._gets_notices else asked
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
        # However it ends, no more notices come, so the guard lists before every call.
        with suppress(Exception):
            async with self.connection.subscription() as events:
                if events.honored.tools_list_changed:
                    self.changes.note()  # An earlier listing may have missed a change.
                    self._gets_notices = True
                    settled.set()
                    async for _ in events:
                        pass  # Each also reaches the message handler, which counts it.
        self._should_subscribe, self._gets_notices = self._gets_notices, False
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
                page = await self.in_thread(as_sent, await self.connection.page(cursor))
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
        return last if last and text == last_text else Listing.of(
            self.connection.identity, tools
        ), text


def _compiled(tool: JsonObject, key: str) -> Validator:
    try:
        validator = compile_schema(tool.get(key))
        if validator.reference_problems:
            raise SchemaError(validator.reference_problems[0])
    except SchemaError as problem:
        raise SchemaError(f"its {key} cannot be used: {problem}") from None
    return validator


def _copy(value: Json) -> Json:
    """Unlike `deepcopy`, it fails on a cycle, and leaves foreign objects to the validator."""
    if isinstance(value, dict):
        return {name: _copy(member) for name, member in value.items()}
    return [_copy(item) for item in value] if isinstance(value, list) else value


def _problem(validator: Validator, value: Json) -> str | None:
    try:
        return validator.first_error(value)
    except SchemaError as problem:
        return f"there is no telling whether it is valid: {problem}"
