"""The raw client: plain JSON-RPC that does what it is told, and can be told to misbehave."""

from dataclasses import dataclass, replace
from itertools import count

from mcp_assay.vocabulary import Json, JsonObject, is_stateless
from mcp_assay.wire import messages
from mcp_assay.wire.links import Delivery, Link, Parcel
from mcp_assay.wire.methods import methods
from mcp_assay.wire.record import NEWEST_HANDSHAKE, Wire
from mcp_assay.wire.rules import BATCH_REVISION

_NO_PARCEL = Parcel(b"")
# Well clear of the small numbers that scenarios choose for their own messages.
_FIRST_ID = 1001
# The least that a client with the capability can answer.
_RESULTS: dict[str, JsonObject] = {
    "ping": {},
    "roots/list": {"roots": []},
    "elicitation/create": {"action": "decline"},
    "sampling/createMessage": {
        "role": "assistant",
        "content": {"type": "text", "text": "mcp-assay has no model."},
        "model": "mcp-assay",
        "stopReason": "endTurn",
    },
    "tasks/list": {"tasks": []},
}


@dataclass(frozen=True, slots=True)
class Flight:
    """A message on its way, and the means to learn its fate."""

    message: Json
    delivery: Delivery
    may_be_unreadable: bool  # so an error that names no request may be the answer to it


class RawClient:
    def __init__(
        self, link: Link, wire: Wire, revision: str, capabilities: JsonObject, answers: Json
    ) -> None:
        self.link = link
        self.changes = 0  # list-changed notifications received
        self._wire, self._revision, self._answers = wire, revision, answers
        implied: JsonObject = {} if answers is None else {"elicitation": {}}
        self._capabilities = implied | capabilities
        self._declared: Json = self._capabilities  # a scenario may write its own `initialize`
        self._ids = count(_FIRST_ID)
        self._unanswered: dict[str, Flight] = {}
        link.open(self._receive)

    def opening(self) -> Flight:
        if is_stateless(self._revision):
            return self.request("server/discover")
        offer = {"protocolVersion": self._revision, "capabilities": self._capabilities}
        return self.request("initialize", offer | {"clientInfo": messages.IDENTITY})

    def request(
        self, method: str, params: Json = None, *, id: Json = ..., like: Parcel = _NO_PARCEL
    ) -> Flight:
        """Send a request with what the revision needs. `like` gives the parcel's other fields."""
        message = {"jsonrpc": "2.0", "id": next(self._ids) if id is ... else id, "method": method}
        if (params := self._with_meta(method, params)) is not None:
            message["params"] = params
        return self.send(replace(like, data=messages.encode(message), message=message), True)

    def _with_meta(self, method: str, params: Json) -> Json:
        given = messages.dig(params, "_meta")
        if not isinstance(params, dict | None) or not isinstance(given, dict | None):
            return params
        meta: JsonObject = {}
        if is_stateless(self._revision) and method != "initialize":
            meta[messages.META_VERSION] = self._revision
            meta[messages.META_CAPABILITIES] = self._capabilities
            meta[messages.META_CLIENT] = messages.IDENTITY
        meta = {key: value for key, value in (meta | (given or {})).items() if value is not None}
        return {**(params or {}), "_meta": meta} if meta or given is not None else params

    def post(self, message: Json) -> Flight:
        return self.send(Parcel(messages.encode(message), message), False)

    def send(self, parcel: Parcel, wants_reply: bool) -> Flight:
        if messages.dig(parcel.message, "method") == "initialize":
            self._declared = messages.dig(parcel.message, "params", "capabilities")
        flight = Flight(parcel.message, self.link.send(parcel), parcel.handmade)
        if wants_reply or messages.is_request(parcel.message):
            self._unanswered[messages.id_key(messages.dig(parcel.message, "id"))] = flight
        return flight

    def failure(self, flight: Flight) -> str | None:
        return flight.delivery.failure or self.link.failure()

    def is_settled(self, flight: Flight) -> bool:
        return flight.delivery.reply is not None or self.failure(flight) is not None

    @property
    def is_idle(self) -> bool:
        return all(_listens(flight) for flight in self._unanswered.values())

    def _receive(self, value: Json, delivery: Delivery | None) -> None:
        is_batch = isinstance(value, list) and self._wire.revision == BATCH_REVISION
        answers = []
        for message in value if is_batch else [value]:
            if messages.is_response(message):
                self._match(message, delivery)
            elif messages.is_request(message):
                answers.append(messages.response(message["id"], **self._answer(message)))
            elif messages.dig(message, "method") == messages.TOOLS_CHANGED:
                self.changes += 1
        # From 2026-07-28 a client sends no response.
        if answers and not is_stateless(self._wire.revision):
            self.post(answers if is_batch else answers[0])

    def _match(self, message: JsonObject, delivery: Delivery | None) -> None:
        key = messages.id_key(message.get("id"))
        if key not in self._unanswered:
            keys = [
                key for key, flight in self._unanswered.items() if _takes(flight, message, delivery)
            ]
            key = keys[-1] if keys else key
        flight = self._unanswered.pop(key, None)
        if answered := flight.delivery if flight else "error" in message and delivery:
            answered.reply = answered.reply or message

    def _answer(self, request: JsonObject) -> JsonObject:
        method = str(request["method"])
        row = methods(NEWEST_HANDSHAKE).get(method)
        offer = messages.dig(self._declared, row.capability) if row and row.capability else {}
        if row is None or "server" not in row.senders or offer is None:
            return messages.error(messages.METHOD_NOT_FOUND, "Method not found")
        if method == "elicitation/create":
            mode = str(messages.dig(request, "params", "mode") or "form")
            # A capability that names no mode stands for forms.
            modes = [name for name in ("form", "url") if messages.dig(offer, name) is not None]
            if mode not in (modes or ["form"]):
                return messages.error(messages.INVALID_PARAMS, "This mode was not offered")
            if self._answers is not None:
                return {"result": self._answers}
        if method not in _RESULTS:
            return messages.error(messages.INVALID_PARAMS, "Unknown task")
        return {"result": _RESULTS[method]}


def _listens(flight: Flight) -> bool:
    return bool(messages.dig(flight.message, "method") == messages.LISTEN)


def _takes(flight: Flight, response: JsonObject, delivery: Delivery | None) -> bool:
    """Whether a response whose id is that of no request in flight answers this one."""
    if delivery:
        return flight.delivery is delivery
    is_nameless = "error" in response and response.get("id") is None
    return not messages.is_request(flight.message) or (flight.may_be_unreadable and is_nameless)
