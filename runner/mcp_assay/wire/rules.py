"""What makes a message well formed in each revision."""

from functools import cache

from mcp_assay.vocabulary import FIRST_STATELESS, Json, JsonObject, is_stateless
from mcp_assay.wire import messages
from mcp_assay.wire.notation import (
    Flaw,
    Shape,
    either,
    flaw,
    is_integer,
    is_number,
    one_of,
    such_that,
    tagged,
)

BATCH_REVISION = "2025-03-26"

_NUMBER = such_that("a number", is_number)
_INTEGER = such_that("an integer", is_integer)
_ID = such_that("a string or an integer", lambda value: isinstance(value, str) or is_integer(value))
_ENVELOPE = {"jsonrpc": one_of("2.0")}
_ERROR = {"error": {"code": _INTEGER, "message": str}}
_FILTER = {"toolsListChanged?": bool}
_ICONS = [{"src": str, "mimeType?": str, "sizes?": [str], "theme?": one_of("light", "dark")}]


class _Rules:
    """The shapes of one revision: `params` and `results`, by method."""

    def __init__(self, revision: str) -> None:
        self._revision = revision
        self._meta = self._since("2025-06-18", {"_meta?": dict})
        self._titled = self._since("2025-06-18", {"title?": str})
        self._icons = self._since("2025-11-25", {"icons?": _ICONS})
        identity = {"name": str, "version": str} | self._titled | self._icons
        capabilities = {"tools?": {"listChanged?": bool}}
        cached = self._since(
            FIRST_STATELESS,
            {
                "ttlMs": such_that("a whole number from 0", lambda n: is_integer(n) and n >= 0),
                "cacheScope": one_of("public", "private"),
            },
        )
        self.params: dict[str, Shape] = {
            "initialize": {"protocolVersion": str, "capabilities": dict, "clientInfo": identity},
            "tools/list": {"cursor?": str},
            "tools/call": {"name": str, "arguments?": dict}
            | self._since(FIRST_STATELESS, {"requestState?": str, "inputResponses?": {"*": dict}}),
            messages.LISTEN: {"notifications": _FILTER},
            messages.ACKNOWLEDGED: {"notifications": _FILTER},
            messages.PROGRESS: {"progressToken": _ID, "progress": _NUMBER, "total?": _NUMBER}
            | self._since("2025-03-26", {"message?": str}),
            # Only 2025-11-25 lets a cancellation go without an id, for its tasks.
            messages.CANCELLED: {"reason?": str}
            | {"requestId?" if revision == "2025-11-25" else "requestId": _ID},
        }
        self.results: dict[str, Shape] = {
            "initialize": {
                "protocolVersion": str,
                "capabilities": capabilities,
                "serverInfo": identity,
                "instructions?": str,
            },
            "server/discover": {"supportedVersions": [str], "capabilities": capabilities}
            | {"instructions?": str}
            | cached,
            "tools/list": {"tools": [self._tool()], "nextCursor?": str} | cached,
            "tools/call": {"content": [self._block()], "isError?": bool}
            | self._handshake_since("2025-06-18", {"structuredContent?": dict}),
        }
        self.request_params: Shape = {"_meta?": {"progressToken?": _ID}}
        self.notification_params: Shape = {"_meta?": dict}
        self.result: Shape = {"_meta?": dict}
        if is_stateless(revision):
            meta: JsonObject = {messages.META_VERSION: str, messages.META_CAPABILITIES: dict}
            meta |= {f"{messages.META_CLIENT}?": identity, "progressToken?": _ID}
            self.request_params = {"_meta": meta}
            self.notification_params = {"_meta?": {f"{messages.META_SUBSCRIPTION}?": _ID}}
            self.result = {"resultType": str, "_meta?": {f"{messages.META_SERVER}?": identity}}

    def _since(self, first: str, fields: JsonObject) -> JsonObject:
        return fields if self._revision >= first else {}

    def _handshake_since(self, first: str, fields: JsonObject) -> JsonObject:
        return {} if is_stateless(self._revision) else self._since(first, fields)

    def _tool(self) -> Shape:
        schema = self._since("2025-11-25", {"$schema?": str})
        schema |= self._handshake_since("", {"properties?": {"*": dict}, "required?": [str]})
        object_schema = schema | {"type": one_of("object")}
        output_schema = schema if is_stateless(self._revision) else object_schema
        hints = ("readOnly", "destructive", "idempotent", "openWorld")
        annotations = {"title?": str} | {f"{hint}Hint?": bool for hint in hints}
        execution = {"taskSupport?": one_of("forbidden", "optional", "required")}
        return (
            {"name": str, "description?": str, "inputSchema": object_schema}
            | self._since("2025-03-26", {"annotations?": annotations})
            | self._since("2025-06-18", {"outputSchema?": output_schema})
            | self._handshake_since("2025-11-25", {"execution?": execution})
            | self._titled
            | self._icons
            | self._meta
        )

    def _block(self) -> Shape:
        annotations = {
            "audience?": [one_of("user", "assistant")],
            "priority?": such_that("a number from 0 to 1", lambda n: is_number(n) and 0 <= n <= 1),
        } | self._since("2025-06-18", {"lastModified?": str})
        located = {"uri": str, "mimeType?": str} | self._meta
        link = located | {"name": str, "description?": str, "size?": _INTEGER}
        media = {"data": str, "mimeType": str}
        kinds = (
            {"text": {"text": str}, "image": media}
            | {"resource": {"resource": either(located | {"text": str}, located | {"blob": str})}}
            | self._since("2025-03-26", {"audio": media})
            | self._since("2025-06-18", {"resource_link": link | self._titled | self._icons})
        )
        common = {"annotations?": annotations} | self._meta
        return tagged("type", {kind: fields | common for kind, fields in kinds.items()})


_rules = cache(_Rules)

_INPUT_KINDS = one_of("elicitation/create", "sampling/createMessage", "roots/list")
_INPUT_REQUIRED = {"requestState?": str, "inputRequests?": {"*": {"method": _INPUT_KINDS}}}


def message_flaw(message: Json, revision: str, answers: str | None = None) -> Flaw | None:
    """What is wrong with a message; `answers` is the method of the request that it responds to."""
    if found := flaw(_ENVELOPE, message):
        return found
    rules = _rules(revision)
    if "method" in message:
        return _call_flaw(message, rules)
    if ("result" in message) == ("error" in message):
        return Flaw((), "has both or neither of result and error")
    if "error" in message:
        # JSON-RPC answers with a null id when it could not read the request's.
        return flaw(_ERROR if message.get("id") is None else _ERROR | {"id": _ID}, message)
    if found := flaw({"id": _ID, "result": rules.result}, message):
        return found
    return flaw({"result": _result_shape(message["result"], revision, answers)}, message)


def _call_flaw(message: JsonObject, rules: _Rules) -> Flaw | None:
    if found := flaw({"method": str, "id?": _ID}, message):
        return found
    general = rules.request_params if "id" in message else rules.notification_params
    params = general | rules.params.get(message["method"], {})
    # Absent params count as empty, but even a cancellation that names no request has to have some.
    absent: JsonObject = {} if message["method"] == messages.CANCELLED else {"params": {}}
    return flaw({"params": params}, absent | message)


def _result_shape(result: JsonObject, revision: str, method: str | None) -> Shape:
    complete = _rules(revision).results.get(method or "", {})
    if not is_stateless(revision):
        return complete
    if method == "tools/call":
        return tagged("resultType", {"complete": complete, "input_required": _INPUT_REQUIRED})
    return {"resultType": one_of("complete")} | complete if complete else {}
