"""Plays steps with an SDK's client, and tells from the wire whose failure each one was."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import anyio

from mcp_assay.adapters.adapter import Adapter
from mcp_assay.adapters.worker import AdapterFault, Unsupported, understand
from mcp_assay.protocol import jsonrpc
from mcp_assay.protocol.jsonrpc import dig, pick
from mcp_assay.run.fixtures import Catalogue
from mcp_assay.run.hosted import Hosted
from mcp_assay.run.outcome import DONE, Outcome
from mcp_assay.run.peers.base_client import LINGER_SECONDS, Pending
from mcp_assay.run.peers.base_server import Server
from mcp_assay.run.peers.reference_server import ReferenceServer
from mcp_assay.run.plan import Case
from mcp_assay.run.stage import Stage
from mcp_assay.vocabulary import Json, JsonObject, is_stateless
from mcp_assay.wire.recording import Entry, Exchange, Mark
from mcp_assay.wire.stdio import StdioRelay

_Traffic: TypeAlias = Callable[[], tuple[list[Entry], list[Exchange]]]

_METHODS = {
    "connect": ("initialize", "server/discover"),
    "list": ("tools/list",),
    "call": ("tools/call",),
    "listen": (jsonrpc.LISTEN,),
}
_FOLLOWS = "page.client-follows"


class SdkDriver:
    def __init__(
        self, adapter: Adapter, case: Case, stage: Stage, server: Server, catalogue: Catalogue
    ) -> None:
        self._adapter, self._case, self._catalogue = adapter, case, catalogue
        self._stage, self._server, self._wire = stage, server, stage.wire
        self._started: Hosted | None = None
        self._address: JsonObject = {}
        self._is_connected = self._listening = False
        self._first_exchange = 0
        self._call_starts: list[Mark] = []
        self._cancelled: set[int] = set()

    @property
    def _hosted(self) -> Hosted:
        assert self._started is not None, "the loader puts `connect` first"
        return self._started

    @property
    def changes(self) -> int:
        return self._hosted.changes

    @property
    def is_lost(self) -> bool:
        return self._wire.hung_up

    async def connect(self, options: JsonObject) -> Outcome:
        if self._started is None:
            await self._start()
        elif (left := await self.disconnect()).error:
            return left
        self._listening, self._first_exchange = False, len(self._wire.exchanges)
        first_entry = len(self._wire.entries)
        outcome = await self._submit(
            "connect",
            client=self._case.client,
            transport=self._stage.transport,
            revision=self._stage.revision,
            pin=self._case.server != "raw",
            **self._address,
            **pick(options, "answers", "headers"),
        ).outcome()
        self._is_connected = outcome.error is None
        if self._is_connected and not is_stateless(self._wire.revision):
            # A client may send this in the background, but it belongs to this step.
            with anyio.move_on_after(LINGER_SECONDS):
                await self._wire.until(partial(self._has_sent, jsonrpc.INITIALIZED, first_entry))
        return outcome if outcome.error else DONE

    def _has_sent(self, method: str, since: int) -> bool:
        return any(dig(entry.message, "method") == method for entry in self._wire.entries[since:])

    async def _start(self) -> None:
        stage = self._stage
        if stage.transport == "memory":
            assert isinstance(self._server, ReferenceServer)
            self._started = await self._server.in_memory()
            return
        self._started = await Hosted.start(self._adapter, stage, self._catalogue, dedicated=False)
        if stage.transport == "http":
            self._address = {"url": await self._proxy()}
            return
        relay = StdioRelay(
            stage.folder(), self._server.launch, self._wire, stage.tasks, stage.stack
        )
        await relay.await_launch()
        self._address = {"command": relay.command}

    async def _proxy(self) -> str:
        from mcp_assay.wire.http_client import HttpClient
        from mcp_assay.wire.http_server import forward, serving

        upstream = HttpClient(await self._server.url(), self._server.private_headers, self._wire)
        self._stage.stack.push_async_callback(upstream.close)
        proxy = serving(partial(forward, upstream), self._stage.alarm.ring)
        return f"{await self._stage.stack.enter_async_context(proxy)}/mcp"

    async def disconnect(self) -> Outcome:
        was_connected, self._is_connected = self._is_connected, False
        outcome = await self._submit("disconnect").outcome() if was_connected else DONE
        return outcome if outcome.error else DONE

    async def leave(self) -> None:
        # Only the client can reap the process that it launched.
        if self._stage.transport == "stdio" and self._hosted.worker.is_idle:
            with anyio.move_on_after(LINGER_SECONDS):
                await self.disconnect()

    async def sync(self) -> None:
        if self._started:
            await self._started.sync()

    async def listen(self, options: JsonObject) -> Outcome:
        if self._listening:
            return DONE
        outcome = await self._submit("listen").outcome()
        if outcome.error:
            return outcome
        self._listening = True
        if self._stage.transport == "http" and not is_stateless(self._stage.revision):
            # The client opens its GET stream in the background, and a change before that is lost.
            await self._wire.until(self._has_opened_stream)
        return DONE

    def _has_opened_stream(self) -> bool:
        recent = self._wire.exchanges[self._first_exchange :]
        return any(exchange.verb == "GET" and exchange.status for exchange in recent)

    async def page(self, cursor: Json) -> Outcome:
        fields = {} if cursor is None else {"cursor": cursor}
        start = len(self._wire.entries)
        outcome = await self._submit("list", **fields).outcome()
        if _FOLLOWS not in self._case.scenario.covers or dig(outcome.result, "nextCursor") is None:
            return outcome
        # Were the runner to follow this cursor, the verdict would be on the runner's own loop.
        sent = [dig(entry.message, "method") for entry in self._wire.entries[start:]]
        if sent.count("tools/list") < 2:
            raise Unsupported("this client leaves it to the application to follow cursors")
        return Outcome(outcome.result | {"nextCursor": None})

    async def call(self, options: JsonObject) -> Pending:
        given = pick(options, "arguments", "meta", "progress", "timeout")
        return self._submit("call", name=options["tool"], **given)

    def _submit(self, op: str, **fields: Json) -> Pending:
        start = self._wire.mark()
        if op == "call":
            self._call_starts.append(start)
        traffic = partial(self._traffic, start, len(self._call_starts))
        number, reply = self._hosted.worker.submit(op, **fields)
        reply.add_done_callback(lambda _: self._wire.touch())
        return Pending(
            is_settled=reply.done,
            outcome=partial(self._outcome, op, fields, reply, traffic),
            cancel=partial(self._cancel, number),
            progress=partial(self._hosted.progress.__getitem__, number),
        )

    async def _cancel(self, number: int) -> Outcome:
        self._cancelled.add(number)
        reply = await self._hosted.command("cancel", call=number)
        if reply.raised is not None:
            raise AdapterFault(f"the adapter could not cancel the call: {reply.raised}")
        return DONE

    def _traffic(self, start: Mark, position: int) -> tuple[list[Entry], list[Exchange]]:
        """The responses and exchanges for what a command sent before the next call began."""
        wire = self._wire
        end = self._call_starts[position] if position < len(self._call_starts) else wire.mark()
        asked = {id(entry.message) for entry in wire.entries[start.entries : end.entries]}
        answers = [entry for entry in wire.entries[start.entries :] if id(entry.answers) in asked]
        return answers, wire.exchanges[start.exchanges : end.exchanges]

    async def _outcome(
        self, op: str, fields: JsonObject, sent: asyncio.Future[JsonObject], traffic: _Traffic
    ) -> Outcome:
        message = await asyncio.shield(sent)
        reply = understand(message)
        methods = _METHODS.get(op, ())
        if reply.raised is None:
            return Outcome.of_result(methods[0] if methods else None, reply.value)
        if reply.raised.get("timedOut") and "timeout" not in fields:
            raise TimeoutError
        await self._server.sync()
        outcome = self._blame(reply.raised, methods, traffic)
        # A client that gives up on a call may well close its connection to do so.
        gave_up = reply.raised.get("timedOut") or message["id"] in self._cancelled
        if gave_up and outcome.error and outcome.kind == "transport":
            return Outcome(error=outcome.error | {"kind": "client"})
        return outcome

    def _blame(self, raised: JsonObject, methods: tuple[str, ...], traffic: _Traffic) -> Outcome:
        answers, exchanges = traffic()
        responses = [e.message for e in answers if dig(e.answers, "method") in methods]
        posts = [x for x in exchanges if dig(x.request, "body", "method") in methods]
        # An HTTP refusal may carry an error that names no request.
        responses += [post.body for post in posts[-1:] if jsonrpc.is_error(post.body)]
        last: Json = responses[-1] if responses else None
        code, wire_code = raised.get("code"), dig(last, "error", "code")
        refused = bool(posts) and (posts[-1].status or 0) >= 300
        if isinstance(wire_code, int) and (code == wire_code or not isinstance(code, int)):
            return Outcome.of_response(None, last)
        unanswered = not responses and (self._wire.hung_up or (bool(posts) and posts[-1].ended))
        details = pick(raised, "code", "message", "type")
        return Outcome.failure("transport" if refused or unanswered else "client", **details)
