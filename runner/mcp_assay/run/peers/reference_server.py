"""The low-level and high-level servers that an adapter builds with the SDK."""

from mcp_assay.adapters.adapter import Adapter
from mcp_assay.adapters.worker import Unsupported
from mcp_assay.protocol.jsonrpc import dig
from mcp_assay.run.fixtures import Catalogue
from mcp_assay.run.hosted import Hosted
from mcp_assay.run.outcome import Breakdown
from mcp_assay.run.peers.base_server import Server
from mcp_assay.run.plan import Case
from mcp_assay.run.stage import Stage
from mcp_assay.scenario.model import Tool
from mcp_assay.vocabulary import Json, JsonObject
from mcp_assay.wire.stdio import Fifo, Pipe


class ReferenceServer(Server):
    def __init__(self, adapter: Adapter, case: Case, stage: Stage, catalogue: Catalogue) -> None:
        self._adapter, self._stage, self._catalogue = adapter, stage, catalogue
        self._kind = case.server
        self._covers = case.scenario.covers
        self._paged = case.scenario.page_size is not None
        self._has_native = any(tool.native for tool in catalogue.tools)
        self._must_exit = any(step.kind == "disconnect" for step in case.scenario.steps)
        self._changed = False
        self._hosted: Hosted | None = None
        self._pipe: Pipe | None = None
        self._url: str | None = None

    async def launch(self) -> Pipe:
        stdin, stdout = Fifo(self._stage.path()), Fifo(self._stage.path())
        try:
            pipe = await Pipe.open(stdout.take("read"), stdin.take("write"))
            self._stage.stack.callback(pipe.close)
            await self._serve(stdin=str(stdin.path), stdout=str(stdout.path))
        finally:
            stdin.let_go()
            stdout.let_go()
        self._pipe, self.hosted.may_exit = pipe, lambda: pipe.closed_by_us
        return pipe

    async def url(self) -> str:
        self._url = self._url or str((await self._serve())["url"])
        return self._url

    async def in_memory(self) -> Hosted:
        """The worker that holds the server, for a client to join."""
        if self._hosted is None:
            await self._serve()
        return self.hosted

    @property
    def hosted(self) -> Hosted:
        assert self._hosted is not None, "the loader puts `connect` first"
        return self._hosted

    async def _serve(self, **pipes: str) -> Json:
        typed = self._catalogue.tools if self._kind == "high-level" else []
        tools = [await self._describe(tool) for tool in typed]
        dedicated = self._has_native or (self._must_exit and bool(pipes))
        self._hosted = await Hosted.start(self._adapter, self._stage, self._catalogue, dedicated)
        served = await self._require(
            "serve",
            server=self._kind,
            transport=self._stage.transport,
            revision=self._stage.revision,
            tools=tools,
            paged=self._paged,
            **pipes,
        )
        # The adapter or the runner would keep these rules, and the SDK would get the pass.
        if self._covers and set(self._covers) <= set(dig(served, "leaves") or ()):
            raise Unsupported(f"this API leaves {' and '.join(self._covers)} to the application")
        return served

    async def _describe(self, tool: Tool) -> JsonObject:
        if tool.native is None:
            return {"definition": tool.definition}
        language = (await self._adapter.hello()).language
        if language not in tool.native:
            raise Unsupported(f"{tool.name} has no native {language} function")
        path, _, name = tool.native[language].rpartition(":")
        return {"definition": tool.definition, "native": {"path": path, "name": name}}

    async def _require(self, op: str, **fields: Json) -> Json:
        reply = await self.hosted.command(op, **fields)
        if reply.raised is not None:
            expected = "the SDK accepts the tools and serves them"
            raise Breakdown("refused", op, expected, _worded(reply.raised))
        return reply.value

    async def change(self, old: Tool | None, new: Tool | None) -> str | None:
        is_same = (old and old.definition) == (new and new.definition)
        self._changed = self._kind == "high-level" and not is_same
        if self._changed and new:
            reply = await self.hosted.command("set-tool", tool=await self._describe(new))
            return _worded(reply.raised) if reply.raised else None
        if self._changed and old:
            await self._require("remove-tool", name=old.name)
        return None

    async def announce(self) -> None:
        await self._require("notify", changed=self._changed)

    async def shut_down(self) -> None:
        self.hosted.may_exit = lambda: True
        await self.hosted.sync("shut-down")

    async def sync(self) -> None:
        if self._pipe and self._pipe.ended.is_set() and not self._pipe.closed_by_us:
            await self.exited()
        elif self._hosted:
            await self._hosted.sync()

    async def exited(self) -> None:
        if self._pipe:
            await self.hosted.ended.wait()


def _worded(raised: JsonObject) -> str:
    return f"{raised.get('type')}: {raised.get('message')}"
