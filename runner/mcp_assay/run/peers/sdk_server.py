"""An SDK's server, as one side of a case."""

from typing import cast

from msgspec.structs import replace

from mcp_assay import bundled
from mcp_assay.adapters import messages
from mcp_assay.adapters.channel import AdapterFault, next_id
from mcp_assay.adapters.messages import Features, Raised
from mcp_assay.adapters.pool import Pool
from mcp_assay.files.diagnostics import quote
from mcp_assay.run.peers.adapter import AdapterConnection
from mcp_assay.run.plan import Case
from mcp_assay.scenario import modes
from mcp_assay.scenario.context import CaseContext
from mcp_assay.scenario.model import TOOL_METHODS
from mcp_assay.scenario.outcome import Breakdown
from mcp_assay.scenario.peers import Server
from mcp_assay.scenario.primitives import Mutation, Primitive
from mcp_assay.vocabulary import Json
from mcp_assay.wire.stdio import Fifo, Pipe


class SdkServer(Server):
    def __init__(self, case: CaseContext, planned: Case, pool: Pool, features: Features) -> None:
        self._case, self._scenario, self._pool = case, planned.scenario, pool
        self._mode = planned.mode
        self._options, self._is_high_level = features.options, case.server_kind == "high-level"
        self._takes_primitives = self._is_high_level or "primitives" in features.options
        self._connection: AdapterConnection | None = None
        self._pipe: Pipe | None = None
        self._url: str | None = None

    @property
    def _adapter(self) -> AdapterConnection:
        assert self._connection is not None, "the loader puts `connect` first"
        return self._connection

    async def launch(self) -> Pipe:
        worker = (await self._open(self._scenario.disconnects, serves_stdio=True)).worker
        if worker.is_reused:
            stdin, stdout = Fifo(self._case.path()), Fifo(self._case.path())
            try:
                pipe = await self._open_pipe(stdout.take("read"), stdin.take("write"))
                await self._serve(str(stdin.path), str(stdout.path))
            finally:
                stdin.let_go()
                stdout.let_go()
        else:
            pipe = await self._open_pipe(*worker.take_streams())
            await self._serve()
        self._pipe, self._adapter.may_exit = pipe, lambda: pipe.closed_by_us
        return pipe

    async def url(self) -> str:
        if self._url is None:
            await self._open()
            url = await self._serve()
            if not (isinstance(url, str) and url.startswith("http://")):
                raise AdapterFault(f"the adapter's reply to `serve` has {quote(url)} for a URL")
            self._url = url
        return self._url

    async def in_memory(self) -> AdapterConnection:
        """The process that holds the server, for a client to join."""
        await self._open()
        await self._serve()
        return self._adapter

    async def _open(self, must_exit: bool = False, serves_stdio: bool = False) -> AdapterConnection:
        # Nothing says what a user's own function does to its process.
        has_unknown_code = self._case.fixtures.has_native and not bundled.holds(self._scenario.path)
        is_exclusive = must_exit or has_unknown_code
        self._connection = await AdapterConnection.open(
            self._pool, self._case, is_exclusive, serves_stdio
        )
        return self._connection

    async def _open_pipe(self, output: int, into: int) -> Pipe:
        pipe = await Pipe.open(output, into)
        self._case.stack.callback(pipe.close)
        return pipe

    async def _serve(self, stdin: str | None = None, stdout: str | None = None) -> Json:
        case, size = self._case, self._scenario.page_size
        options = {name.replace("-", "_"): value for name, value in self._scenario.options.items()}
        options |= dict.fromkeys(modes.options_of(self._mode), True)
        if self._scenario.methods != TOOL_METHODS:
            options["methods"] = self._scenario.methods
        serve = messages.Serve(
            next_id(),
            cast(messages.Api, case.server_kind),
            cast(messages.Transport, case.transport),
            case.revision,
            self._register(*case.fixtures.primitives),
            messages.ServeOptions(paging=bool(size), page_size=size, **options),
            stdin,
            stdout,
        )
        if isinstance(reply := await self._adapter.command(serve), Raised):
            raise _refusal("serve", reply)
        disabled = [each for each in case.fixtures.primitives if not each.is_enabled]
        if disabled and self._is_high_level:  # A second stdio server starts as the first ended.
            alter = tuple(_alteration(each, None, False) for each in disabled)
            await self._adapter.command(messages.Update(next_id(), (), (), (), alter))
        return reply.value

    def _described(self, primitive: Primitive) -> messages.Primitive:
        native = primitive.native and primitive.native[self._pool.environment.language]
        return messages.Primitive(
            cast(messages.Kind, primitive.kind.name),
            primitive.definition,
            messages.Native(native.name, native.path) if native else None,
            blocks=any(handler.blocks for handler in primitive.handlers),
            completes=tuple(primitive.completers),
        )

    def _register(self, *primitives: Primitive) -> tuple[messages.Primitive, ...]:
        """Each gets a new number, for the function that the adapter makes of it."""
        if not self._takes_primitives:
            return ()
        if not self._is_high_level:  # The runner finds the handler, as it makes the listing.
            return tuple(self._described(each) for each in primitives if each.is_enabled)
        registered = self._case.fixtures.registered
        first, registered[len(registered) :] = len(registered), primitives
        return tuple(
            replace(self._described(each), handler=number)
            for number, each in enumerate(primitives, first)
        )

    async def update(
        self, change: Mutation, old: Primitive | None, new: Primitive | None, announces: bool
    ) -> str | None:
        announced = (change.kind.change_notice,) if announces else ()
        update = messages.Update(next_id(), (), (), announced, in_place=change.in_place)
        if old and new and self._keeps_function(change, old, new):
            registered = self._case.fixtures.registered
            registered[:] = [new if each is old else each for each in registered]
            if change.is_alteration:
                update = replace(update, alter=(_alteration(old, change.rename, change.enabled),))
        else:
            is_gone = old and old.is_enabled and change.is_alteration
            gone = [old] if old and self._takes_primitives and (change.remove or is_gone) else []
            update = replace(
                update,
                set=self._register(new) if new else (),
                remove=tuple(map(self._described, gone)),
            )
        if not isinstance(reply := await self._adapter.command(update), Raised):
            return None
        if not (update.set or update.alter):
            raise _refusal("update", reply)
        return f"{reply.name}: {reply.message}"

    def _keeps_function(self, change: Mutation, old: Primitive, new: Primitive) -> bool:
        if change.is_alteration:
            return self._is_high_level
        if change.handler is not None and "update.handler" in self._options:
            return False
        return self._described(old) == self._described(new)

    async def touch(self, uri: str) -> None:
        update = messages.Update(next_id(), (), (), (), updated=(uri,))
        if isinstance(reply := await self._adapter.command(update), Raised):
            raise _refusal("update", reply)

    async def shut_down(self) -> None:
        self._adapter.may_exit = lambda: True
        await self._adapter.sync(messages.Close(next_id(), "server"))

    async def sync(self) -> None:
        if self._pipe and self._pipe.ended.is_set() and not self._pipe.closed_by_us:
            await self.exited()
        elif self._connection:
            await self._connection.sync()

    async def exited(self) -> None:
        if self._pipe:
            await self._adapter.ended.wait()


def _alteration(of: Primitive, rename: str | None, enabled: bool | None) -> messages.Alteration:
    return messages.Alteration(cast(messages.Kind, of.kind.name), of.key, rename, enabled)


def _refusal(check: str, raised: Raised) -> Breakdown:
    expected = "the SDK accepts the tools and serves them"
    return Breakdown("refused", check, expected, f"{raised.name}: {raised.message}")
