"""Puts a client and a server on a stage for a case."""

from dataclasses import dataclass, field, replace

from mcp_assay.engine.catalogue import Catalogue
from mcp_assay.engine.clients.base import Client
from mcp_assay.engine.clients.raw import RawDriver
from mcp_assay.engine.clients.sdk import SdkDriver
from mcp_assay.engine.documents import Documents
from mcp_assay.engine.launch import Launch
from mcp_assay.engine.outcome import Outcome
from mcp_assay.engine.planning import Case
from mcp_assay.engine.servers.base import Server
from mcp_assay.engine.servers.own import CommandServer, UrlServer
from mcp_assay.engine.servers.raw import ScriptedServer
from mcp_assay.engine.servers.reference import ReferenceServer
from mcp_assay.engine.stage import Stage
from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.secrets import Secrets
from mcp_assay.vocabulary import OWN_SERVER, Json, JsonObject
from mcp_assay.wire.messages import META_SERVER, dig
from mcp_assay.wire.record import Mark


@dataclass(frozen=True, slots=True)
class Sources:
    """Where the clients and servers of one release come from."""

    launch: Launch
    own: OwnServer | None
    secrets: Secrets


@dataclass(slots=True)
class Cast:
    stage: Stage
    catalogue: Catalogue
    documents: Documents
    client: Client
    server: Server
    own: OwnServer | None
    shared: bool = False  # it stays connected from one case to the next
    greeting: Outcome | None = None  # how the last `connect` ended
    _greeted_at: Mark = field(default_factory=Mark)

    async def connect(self, options: JsonObject) -> Outcome:
        self.greeting = await self.client.connect(options)
        self._greeted_at = self.stage.wire.mark()
        return self.greeting

    def rewind(self) -> None:
        """Leave the record as the next case would have it after connecting."""
        self.stage.wire.forget(self._greeted_at)

    @property
    def is_connected(self) -> bool:
        greeted = self.greeting is not None and self.greeting.error is None
        return greeted and not self.client.is_lost and self.stage.alarm.cause is None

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
        return Cast(stage, catalogue, documents, RawDriver(stage, server), server, sources.own)
    client = SdkDriver(sources.launch.adapters[-1], case, stage, server, catalogue)
    return Cast(stage, catalogue, documents, client, server, sources.own)


def _server(case: Case, stage: Stage, catalogue: Catalogue, sources: Sources) -> Server:
    if case.server == "raw":
        return ScriptedServer(stage, catalogue)
    if case.server != OWN_SERVER:
        return ReferenceServer(sources.launch.adapters[0], case, stage, catalogue)
    assert sources.own is not None
    if sources.own.url:
        return UrlServer(sources.own)
    return CommandServer(sources.launch.own_server, stage)
