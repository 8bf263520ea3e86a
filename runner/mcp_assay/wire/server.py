"""The raw server: sound by default, and as unsound as a scenario's `replies` make it."""

import asyncio
from dataclasses import dataclass
from typing import Protocol

from mcp_assay.vocabulary import Json, JsonObject, is_stateless
from mcp_assay.wire import messages
from mcp_assay.wire.pipes import Pipe
from mcp_assay.wire.tasks import Tasks

_CAPABILITIES = {"tools": {"listChanged": True}}
_UNCACHED = {"ttlMs": 0, "cacheScope": "private"}


class Script(Protocol):
    """Where the raw server gets its tools and its departures from the usual."""

    def page(self, cursor: Json) -> JsonObject: ...
    def handle(self, tool: str, arguments: Json) -> JsonObject: ...
    async def resume(self, action: JsonObject) -> JsonObject: ...
    def cancelled(self, tool: str) -> None: ...
    def reply_to(self, name: str, request: Json) -> JsonObject: ...


class Outlet(Protocol):
    """The way back to the client for what one of its messages brings about."""

    def shape(self, http: JsonObject) -> None:
        """Set the HTTP response's status, headers and form, before anything is sent."""

    async def emit(self, message: Json) -> None: ...
    async def answer(self, message: Json) -> None: ...
    async def verbatim(self, text: bytes) -> None: ...
    def hang_up(self) -> None: ...


@dataclass(frozen=True, slots=True)
class _Subscription:
    id: Json
    outlet: Outlet


class RawServer:
    def __init__(self, revision: str, script: Script, tasks: Tasks) -> None:
        self.stateless = is_stateless(revision)
        self.unprompted: Outlet | None = None  # stdout, or the GET stream
        self._revision, self._script, self._tasks = revision, script, tasks
        self._subscriptions: list[_Subscription] = []
        self._working: dict[str, asyncio.Task[None]] = {}
        self._last_id: Json = None

    def take(self, data: bytes, outlet: Outlet) -> asyncio.Task[None] | None:
        """Start on a message. One that is not JSON needs no answer: the wire has failed it."""
        try:
            message = messages.decode(data)
        except ValueError:
            return None
        method = messages.dig(message, "method")
        if method == messages.CANCELLED:
            cancelled = messages.id_key(messages.dig(message, "params", "requestId"))
            if task := self._working.pop(cancelled, None):
                task.cancel()
        if not isinstance(method, str):
            return None
        task = self._tasks.start(self._respond(method, message, outlet))
        if "id" in message:
            self._last_id = message["id"]
            self._working[messages.id_key(message["id"])] = task
        return task

    async def announce(self) -> None:
        for subscription in self._subscriptions:
            tag = {"_meta": {messages.META_SUBSCRIPTION: subscription.id}}
            await subscription.outlet.emit(messages.notification(messages.TOOLS_CHANGED, tag))
        if self.unprompted and not self.stateless:
            await self.unprompted.emit(messages.notification(messages.TOOLS_CHANGED))

    def way_to_client(self) -> Outlet | None:
        """Where a message that answers nothing can go."""
        return self.unprompted or next((item.outlet for item in self._subscriptions[::-1]), None)

    async def play(self, name: str, message: Json, outlet: Outlet) -> JsonObject | None:
        """Carry out the scripted reply. Return it if the usual answer is still to be given."""
        reply = self._script.reply_to(name, message)
        outlet.shape(reply.get("http", {}))
        for early in reply.get("before", ()):
            await outlet.emit(early)
        request_id = message["id"] if messages.is_request(message) else self._last_id
        if "text" in reply:
            text = reply["text"].replace("$$id", messages.encode(request_id).decode())
            await outlet.verbatim(text.encode(errors="surrogatepass"))
        elif given := {key: reply[key] for key in ("result", "error") if key in reply}:
            await outlet.answer(messages.response(request_id, **given))
        elif reply.get("hang-up"):
            outlet.hang_up()
        elif reply.get("silent"):
            await asyncio.Event().wait()
        elif "patch" in reply or "status" not in reply.get("http", {}):
            return reply
        return None

    async def _respond(self, method: str, message: JsonObject, outlet: Outlet) -> None:
        reply = await self.play(method, message, outlet)
        if reply is None or "id" not in message:
            return
        if refusal := self._refusal(method, message):
            outlet.shape({"status": 400})
            outcome = {"error": refusal}
        else:
            outcome = await self._serve(method, message, outlet)
        if self.stateless and isinstance(outcome.get("result"), dict):
            outcome = {"result": {"resultType": "complete"} | outcome["result"]}
        answer = messages.response(message["id"], **outcome)
        if "patch" in reply:
            import jsonpatch

            answer = jsonpatch.apply_patch(answer, reply["patch"])
        await outlet.answer(answer)

    def _refusal(self, method: str, message: JsonObject) -> JsonObject | None:
        asked = messages.dig(message, "params", "_meta", messages.META_VERSION)
        if not self.stateless:
            unknown = {"code": messages.METHOD_NOT_FOUND, "message": "Method not found"}
            return unknown if method == "server/discover" else None
        if asked == self._revision:
            return None
        requested = asked or messages.dig(message, "params", "protocolVersion")
        return {
            "code": messages.UNSUPPORTED_VERSION,
            "message": f"This server speaks only {self._revision}",
            "data": {"supported": [self._revision], "requested": requested},
        }

    async def _serve(self, method: str, message: JsonObject, outlet: Outlet) -> JsonObject:
        params = message.get("params")
        match method, self.stateless:
            case "initialize", False:
                greeting = {"protocolVersion": self._revision, "serverInfo": messages.IDENTITY}
                return {"result": greeting | {"capabilities": _CAPABILITIES}}
            case "ping", False:
                return {"result": {}}
            case "server/discover", True:
                offer = {"supportedVersions": [self._revision], "capabilities": _CAPABILITIES}
                identity = {"_meta": {messages.META_SERVER: messages.IDENTITY}}
                return {"result": offer | _UNCACHED | identity}
            case messages.LISTEN, True:
                await self._subscribe(message, outlet)
            case "tools/list", _:
                page = _outcome(self._script.page(messages.dig(params, "cursor")))
                is_hinted = self.stateless and "result" in page
                return {"result": page["result"] | _UNCACHED} if is_hinted else page
            case "tools/call", _:
                return _outcome(await self._call(params, outlet))
        outlet.shape({"status": 404} if self.stateless else {})
        return {"error": {"code": messages.METHOD_NOT_FOUND, "message": "Method not found"}}

    async def _subscribe(self, message: JsonObject, outlet: Outlet) -> None:
        wanted = messages.dig(message, "params", "notifications", "toolsListChanged") is True
        subscription = _Subscription(message["id"], outlet)
        granted = {"notifications": {"toolsListChanged": True} if wanted else {}}
        tag = {"_meta": {messages.META_SUBSCRIPTION: subscription.id}}
        if wanted:
            self._subscriptions.append(subscription)
        try:
            await outlet.emit(messages.notification(messages.ACKNOWLEDGED, granted | tag))
            await asyncio.Event().wait()
        finally:
            self._subscriptions = [s for s in self._subscriptions if s is not subscription]

    async def _call(self, params: Json, outlet: Outlet) -> JsonObject:
        tool = str(messages.dig(params, "name"))
        action = self._script.handle(tool, messages.dig(params, "arguments") or {})
        token = messages.dig(params, "_meta", "progressToken")
        try:
            for report in action.get("progress", ()) if token is not None else ():
                progress = {"progressToken": token} | report
                await outlet.emit(messages.notification(messages.PROGRESS, progress))
            return await self._script.resume(action)
        except asyncio.CancelledError:
            self._script.cancelled(tool)
            raise


def _outcome(action: JsonObject) -> JsonObject:
    if "fails" in action:
        return {"result": {"content": [{"type": "text", "text": action["fails"]}], "isError": True}}
    if "crashes" in action:
        return {"error": {"code": messages.INTERNAL_ERROR, "message": "Internal error"}}
    return {"error": action["raises"]} if "raises" in action else {"result": action["result"]}


class _PipeOutlet:
    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe

    def shape(self, http: JsonObject) -> None:
        pass

    async def emit(self, message: Json) -> None:
        await self.verbatim(messages.encode(message))

    answer = emit

    async def verbatim(self, text: bytes) -> None:
        self._pipe.write(text + b"\n")

    def hang_up(self) -> None:
        self._pipe.end_output()


async def serve_stdio(server: RawServer, pipe: Pipe) -> None:
    server.unprompted = outlet = _PipeOutlet(pipe)
    while line := await pipe.read():
        server.take(line, outlet)
    pipe.end_output()
