"""The raw server, on real pipes and sockets."""

from mcp_assay.run.fixtures import Catalogue
from mcp_assay.run.peers.base_server import Server
from mcp_assay.run.stage import Stage
from mcp_assay.vocabulary import Json
from mcp_assay.wire.server import RawServer, serve_stdio
from mcp_assay.wire.stdio import Pipe, linked_pipes


class ScriptedServer(Server):
    def __init__(self, stage: Stage, catalogue: Catalogue) -> None:
        self._stage, self._catalogue = stage, catalogue
        self._server = RawServer(stage.revision, catalogue, stage.tasks)
        self._url: str | None = None

    async def launch(self) -> Pipe:
        ours, theirs = await linked_pipes()
        for pipe in (ours, theirs):
            self._stage.stack.callback(pipe.close)
        self._server = RawServer(self._stage.revision, self._catalogue, self._stage.tasks)
        self._stage.tasks.start(serve_stdio(self._server, theirs))
        return ours

    async def url(self) -> str:
        from mcp_assay.wire.http_server import HttpFront, serving

        if self._url is None:
            server = serving(
                HttpFront(self._server, self._stage.wire).handle, self._stage.alarm.ring
            )
            self._url = f"{await self._stage.stack.enter_async_context(server)}/mcp"
        return self._url

    async def announce(self) -> None:
        await self._server.announce()

    async def push(self, message: Json, text: str | None) -> None:
        outlet = await self._stage.wire.until(self._server.way_to_client)
        if text is None:
            await outlet.emit(message)
        else:
            await outlet.verbatim(text.encode(errors="surrogatepass"))
