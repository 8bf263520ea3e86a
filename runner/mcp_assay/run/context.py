"""Puts a client and a server on a stage for a case."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TypeVar

from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.redact import Secrets
from mcp_assay.protocol.jsonrpc import META_SERVER, dig
from mcp_assay.run.documents import Documents
from mcp_assay.run.fixtures import Catalogue
from mcp_assay.run.launch import Launch
from mcp_assay.run.obstacles import Retries
from mcp_assay.run.outcome import Breakdown, NoVerdict, Outcome
from mcp_assay.run.peers.base_client import Client
from mcp_assay.run.peers.base_server import Server
from mcp_assay.run.peers.own_server import CommandServer, UrlServer
from mcp_assay.run.peers.raw_client import RawDriver
from mcp_assay.run.peers.raw_server import ScriptedServer
from mcp_assay.run.peers.reference_server import ReferenceServer
from mcp_assay.run.peers.sdk_client import SdkDriver
from mcp_assay.run.plan import Case
from mcp_assay.run.settings import START_SECONDS
from mcp_assay.run.stage import Stage
from mcp_assay.vocabulary import OWN_SERVER, Json, JsonObject
from mcp_assay.wire.recording import Mark

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Sources:
    """Where the clients and servers of one release come from."""

    launch: Launch
    own: OwnServer | None
    secrets: Secrets
    retries: Retries = field(default_factory=Retries)


@dataclass(slots=True)
class Cast:
    stage: Stage
    catalogue: Catalogue
    documents: Documents
    client: Client
    server: Server
    sources: Sources
    shared: bool = False  # it stays connected from one case to the next
    greeting: Outcome | None = None  # how the last `connect` ended
    served: list[str] = field(default_factory=list)  # the cases that it has outlasted
    _began_at: Mark = field(default_factory=Mark)
    _greeted_at: Mark = field(default_factory=Mark)

    @property
    def own(self) -> OwnServer | None:
        return self.sources.own

    async def connect(self, options: JsonObject) -> Outcome:
        self._began_at = self.stage.wire.mark()
        self.greeting = await self.client.connect(options)
        self._greeted_at = self.stage.wire.mark()
        return self.greeting

    async def patiently(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """A reference server has nothing in front of it, so its every status is its own."""
        if self.own and self.own.url:
            return await self.sources.retries.past_obstacles(self.stage, attempt)
        return await attempt()

    def timed_out(self, seconds: float, is_start: bool) -> Breakdown | NoVerdict:
        log = self.server.last_words()
        if self.own and is_start and not self.has_answered:
            advice = "if it is only slow to start, give it more with --timeout"
            return NoVerdict(
                f"the server did not answer in {seconds:g} s; {advice}\n{log}".rstrip()
            )
        return Breakdown.timeout(seconds, log)

    async def hear_out(self, seconds: float) -> None:
        """Leave, and raise a Breakdown for what the server does wrong until it is gone."""
        # A slow exit is no part of what a scenario asks.
        with suppress(TimeoutError), self.stage.alarm.watching(seconds):
            await self.client.leave()
            await self.server.judge_exit()

    def rewind(self, served: str) -> None:
        """Leave the record as the next case would have it after connecting."""
        self.served.append(served)
        self.stage.wire.forget(self._greeted_at)

    @property
    def called_tools(self) -> set[str]:
        sent = (entry.message for entry in self.stage.wire.entries if entry.sender == "client")
        return {str(dig(m, "params", "name")) for m in sent if dig(m, "method") == "tools/call"}

    async def repeatable_tools(self, timeout: float | None) -> set[str]:
        """Those that the server says change nothing, or nothing more on a second call."""
        if not isinstance(client := self.client, RawDriver):
            return set()
        with (
            suppress(TimeoutError, Breakdown),
            self.stage.alarm.watching(timeout or START_SECONDS),
        ):
            await self.connect({})
            tools = (await client.listed(afresh=True)).result or {}
            self.stage.wire.forget(self._greeted_at)
            return {
                name
                for name, tool in tools.items()
                for hint in ("readOnlyHint", "idempotentHint")
                if dig(tool, "annotations", hint) is True
            }
        return set()

    @property
    def has_answered(self) -> bool:
        """Whether anything has come from the server since the last `connect` began."""
        wire, since = self.stage.wire, self._began_at
        return any(entry.sender == "server" for entry in wire.entries[since.entries :]) or any(
            exchange.status for exchange in wire.exchanges[since.exchanges :]
        )

    @property
    def is_greeted(self) -> bool:
        return self.greeting is not None and self.greeting.error is None

    @property
    def is_connected(self) -> bool:
        return self.is_greeted and not self.client.is_lost and self.stage.alarm.cause is None

    @property
    def server_identity(self) -> Json:
        said = self.greeting and self.greeting.result
        return dig(said, "serverInfo") or dig(said, "_meta", META_SERVER)

    @property
    def has_native(self) -> bool:
        return any(tool.native for tool in self.catalogue.tools)


async def assemble(case: Case, sources: Sources) -> Cast:
    scenario, stage = case.scenario, Stage(case, sources.launch.scratch)
    documents = Documents(stage)
    tools = [
        replace(tool, definition=await documents.publish(tool.definition))
        for tool in scenario.tools or ()
    ]
    catalogue = Catalogue(
        tools, scenario.page_size, scenario.replies, stage.wire.touch, stage.alarm.ring
    )
    server = _server(case, stage, catalogue, sources)
    if case.client == "raw":
        return Cast(stage, catalogue, documents, RawDriver(stage, server), server, sources)
    client = SdkDriver(sources.launch.adapters[-1], case, stage, server, catalogue)
    return Cast(stage, catalogue, documents, client, server, sources)


def _server(case: Case, stage: Stage, catalogue: Catalogue, sources: Sources) -> Server:
    if case.server == "raw":
        return ScriptedServer(stage, catalogue)
    if case.server != OWN_SERVER:
        return ReferenceServer(sources.launch.adapters[0], case, stage, catalogue)
    assert sources.own is not None
    if sources.own.url:
        return UrlServer(sources.own)
    return CommandServer(sources.launch.own_server, stage)
