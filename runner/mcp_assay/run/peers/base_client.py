"""What a step needs of a client."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Protocol

from mcp_assay.protocol.jsonrpc import dig
from mcp_assay.run.outcome import Breakdown, Outcome
from mcp_assay.vocabulary import Json, JsonObject

MAX_PAGES = 10_000
# How long a peer gets to do what it is free to leave undone: end a stream, or exit.
LINGER_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class Pending:
    """A call or request in flight."""

    is_settled: Callable[[], bool]
    outcome: Callable[[], Awaitable[Outcome]]
    cancel: Callable[[], Awaitable[Outcome]]
    drop: Callable[[], None] = lambda: None
    progress: Callable[[], list[JsonObject]] = field(default=list)


class Client(Protocol):
    @property
    def changes(self) -> int:
        """How many list-changed notifications it has taken in."""

    @property
    def is_lost(self) -> bool:
        """The server has hung up."""

    async def connect(self, options: JsonObject) -> Outcome: ...
    async def disconnect(self) -> Outcome: ...
    async def listen(self, options: JsonObject) -> Outcome: ...
    async def page(self, cursor: Json) -> Outcome: ...
    async def call(self, options: JsonObject) -> Pending: ...

    async def sync(self) -> None:
        """Wait until all that is known of the client has come in, a crash included."""

    async def leave(self) -> None:
        """At the end of a case, hear the server out, since what it says last is judged too."""


async def list_tools(
    page: Callable[[Json], Awaitable[Outcome]], cursor: Json = None, pages: int | None = None
) -> Outcome:
    """Follow cursors, and return the last page with the tools of all."""
    tools: list[Json] = []
    seen: set[str] = set()
    while True:
        outcome = await page(cursor)
        if not isinstance(dig(outcome.result, "tools"), list):
            return outcome
        tools += outcome.result["tools"]
        cursor = outcome.result.get("nextCursor")
        if cursor is None or len(seen) + 1 == pages:
            return Outcome(outcome.result | {"tools": tools})
        if str(cursor) in seen or len(seen) >= MAX_PAGES:
            why = "comes a second time" if str(cursor) in seen else f"passes {MAX_PAGES:,} pages"
            raise Breakdown(
                "result", "paging", "a listing that ends", f"the cursor {cursor!r} {why}"
            )
        seen.add(str(cursor))
