"""A scenario's tools: their definitions, what their handlers do, and what they have seen."""

import asyncio
import json
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from mcp_assay.errors import NoVerdict
from mcp_assay.files.diagnostics import MAX_DEPTH, MAX_VALUES, measure, quote
from mcp_assay.files.read import as_tuple
from mcp_assay.protocol.jsonrpc import INVALID_PARAMS, pick
from mcp_assay.scenario.matchers import REQUEST, fill, mismatch
from mcp_assay.scenario.outcome import Breakdown, required_part
from mcp_assay.schema.values import patched
from mcp_assay.vocabulary import Json, JsonObject


@dataclass(frozen=True, slots=True)
class Native:
    name: str
    path: str | None  # absolute; None for a function that is built into the adapter


@dataclass(frozen=True, slots=True)
class Tool:
    definition: JsonObject  # as on the wire, `inputSchema` included
    handlers: tuple[JsonObject, ...] = ()
    native: dict[str, Native] | None = None  # by language

    @property
    def name(self) -> str:
        return str(self.definition["name"])


class BadPatch(Exception):
    def __init__(self, index: int, reason: str) -> None:
        super().__init__(reason)
        self.index = index


@dataclass(frozen=True, slots=True)
class ToolChange:
    tool: str
    schemas: JsonObject  # by key; None removes one
    patch: list[JsonObject]
    handler: Json
    removes: bool

    def applied_to(self, old: Tool | None) -> Tool:
        """Schemas are replaced or removed first, and then the patch is applied."""
        tool = old or Tool({"name": self.tool, "inputSchema": {"type": "object"}})
        merged = tool.definition | self.schemas
        definition = {k: v for k, v in merged.items() if v is not None or k not in self.schemas}
        handlers = tool.handlers if self.handler is None else as_tuple(self.handler)
        return replace(tool, definition=self._patched(definition), handlers=handlers)

    def _patched(self, definition: JsonObject) -> JsonObject:
        if not self.patch:
            return definition
        # `fill` copies as a tree, where a deep copy would keep two uses of one row's value as one.
        result = fill(definition, {})
        for index, operation in enumerate(fill(self.patch, {})):
            try:
                result = patched(result, [operation], in_place=True)
            except ValueError:
                place = quote(operation.get("from", operation["path"]))
                raise BadPatch(index, f"cannot {operation['op']} {place}") from None
            if not isinstance(result, dict) or result.get("name") != self.tool:
                raise BadPatch(index, "it changes the name; remove the tool and add another")
            count, depth = measure(result, MAX_VALUES)
            if count > MAX_VALUES or depth > MAX_DEPTH:
                raise BadPatch(index, "it makes the definition too large or too deep")
        return dict(result)


_EMPTY_HANDLER: JsonObject = {"result": {"content": []}}
_CURSOR = "from:"


@dataclass(slots=True)
class Usage:
    calls: int = 0
    cancelled: int = 0
    arguments: Json = ...  # until the first call
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def observed(self) -> JsonObject:
        counts = {"calls": self.calls, "cancelled": self.cancelled}
        return counts if self.arguments is ... else counts | {"arguments": self.arguments}


class Fixtures:
    """All three reference servers take their behaviour from here, so no adapter has logic."""

    def __init__(
        self,
        tools: list[Tool],
        page_size: int | None,
        replies: tuple[JsonObject, ...],
        on_change: Callable[[], None],
        on_breakdown: Callable[[Exception], None],
    ) -> None:
        self.tools = tools
        self.usage: defaultdict[str, Usage] = defaultdict(Usage)
        self.taken = 0  # requests that have reached a handler or a scripted reply
        self._page_size, self._replies = page_size, replies
        self._on_change, self._on_breakdown = on_change, on_breakdown
        self._replies_used = [0] * len(replies)

    def find(self, name: str) -> Tool | None:
        return next((tool for tool in reversed(self.tools) if tool.name == name), None)

    def page(self, cursor: Json) -> JsonObject:
        size = self._page_size or len(self.tools) or 1
        found = re.fullmatch(f"{_CURSOR}([1-9][0-9]{{0,8}})", str(cursor))
        start = int(found[1]) if found else 0
        if cursor is not None and (start not in range(size, len(self.tools), size)):
            return {"raises": {"code": INVALID_PARAMS, "message": "Unknown cursor"}}
        end = start + size
        page: JsonObject = {"tools": [tool.definition for tool in self.tools[start:end]]}
        if end < len(self.tools):
            page["nextCursor"] = f"{_CURSOR}{end}"
        return {"result": page}

    def ran(self, tool: str, arguments: Json) -> None:
        usage = self.usage[tool]
        usage.calls, usage.arguments = usage.calls + 1, arguments
        self.taken += 1
        self._on_change()

    def cancelled(self, tool: str) -> None:
        self.usage[tool].cancelled += 1
        self._on_change()

    def release(self, tool: str) -> None:
        usage = self.usage[tool]
        usage.released.set()
        usage.released = asyncio.Event()

    def handle(self, tool: str, arguments: Json) -> JsonObject:
        """What the handler does, to be passed to `resume` once any progress is reported."""
        if (found := self.find(tool)) is None:
            return {"raises": {"code": INVALID_PARAMS, "message": f"Unknown tool: {tool}"}}
        self.ran(tool, arguments)
        for handler in found.handlers or (_EMPTY_HANDLER,):
            if "when" not in handler or mismatch(handler["when"], arguments) is None:
                held = {"waits": self.usage[tool].released} if handler.get("waits") else {}
                return _action(handler, arguments) | held
        # Any answer here could be mistaken for the error that the scenario expects.
        expected = f"arguments that a `when` of {tool} matches"
        self._on_breakdown(Breakdown("unhandled", "when", expected, json.dumps(arguments)))
        return _EMPTY_HANDLER

    async def resume(self, action: JsonObject) -> JsonObject:
        if "waits" in action:
            await action["waits"].wait()
        return {key: value for key, value in action.items() if key not in ("waits", "progress")}

    def reply_to(self, name: str, request: Json) -> JsonObject:
        params = request.get("params", {}) if isinstance(request, dict) else {}
        for position, reply in enumerate(self._replies):
            if reply["to"] != name or self._replies_used[position] == reply.get("times"):
                continue
            if "when" not in reply or mismatch(reply["when"], params) is None:
                self._replies_used[position] += 1
                self.taken += 1
                self._on_change()
                filled: JsonObject = fill(reply, {REQUEST: lambda at: required_part(request, at)})
                return filled
        return {}

    def change(self, change: ToolChange) -> tuple[Tool | None, Tool | None]:
        """Returns the tool before and after."""
        old = self.find(change.tool)
        try:
            new = None if change.removes else change.applied_to(old)
        except BadPatch as error:
            raise NoVerdict(f"the patch does not apply: {error}") from None
        tools = [new if tool is old else tool for tool in self.tools] if old else [*self.tools, new]
        self.tools = [tool for tool in tools if tool]
        return old, new


def _action(handler: JsonObject, arguments: Json) -> JsonObject:
    action = pick(handler, "result", "fails", "raises", "crashes", "progress")
    if "returns" not in handler and not handler.get("echoes"):
        return action if action.keys() - {"progress"} else action | _EMPTY_HANDLER
    plain = handler.get("returns", arguments)
    text = plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)
    result: JsonObject = {"content": [{"type": "text", "text": text}]}
    if not isinstance(plain, str):
        result["structuredContent"] = plain
    return action | {"result": result, "plain": plain}
