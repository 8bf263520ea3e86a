"""The adapter protocol's messages. `servers/protocol.schema.json` is generated from them.

Each is one line of JSON, whose `type` says which it is. docs/adapters.md shows them in use.
"""

import json
from typing import Literal, TypeAlias

import msgspec
from msgspec import UNSET, UnsetType

from mcp_assay.vocabulary import Json, JsonObject

PROTOCOL = 2

Transport: TypeAlias = Literal["stdio", "http", "memory"]
Api: TypeAlias = Literal["low-level", "high-level"]


# The options that a greeting can declare, each with what an SDK that has it can do.
SERVER_OPTIONS = {
    "paging": "split its listing into pages",
    "update": "replace or remove a tool",
    "close": "end its subscriptions",
    "primitives": "be given its tools at low level too",
}
CLIENT_OPTIONS = {
    "headers": "add HTTP headers",
    "elicitation": "answer elicitation",
    "meta": "add `_meta` to a request",
    "progress": "ask for progress",
    "late-progress": "deliver progress after the result",
    "timeout": "set a timeout",
    "cursor": "list from a cursor",
    "all-pages": "follow cursors by itself when asked",
}


class _Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class _Message(_Part, frozen=True, tag=str.lower):
    pass


class Features(_Part, frozen=True):
    """What one server API or client can do. A case that needs anything else is skipped."""

    transports: tuple[Transport, ...]
    methods: tuple[str, ...]
    options: tuple[str, ...] = ()
    leaves: tuple[str, ...] = ()  # the rules that it leaves to the application


class Native(_Part, frozen=True):
    """A function that a scenario names: in a source file, or built into the adapter."""

    name: str
    path: str | None = None


class Primitive(_Part, frozen=True):
    """Something that a server offers, with its definition as it would be listed."""

    kind: Literal["tool"]
    definition: JsonObject
    native: Native | None = None


# From the runner. Each command gets one `done`, `raised`, `unsupported` or `fault` with its id.


class Serve(_Message, frozen=True):
    """Start a server, and reply once it is ready: over HTTP, with its URL as the value."""

    id: int
    api: Api
    transport: Transport
    revision: str
    primitives: tuple[Primitive, ...]
    options: JsonObject
    # Named pipes to use in place of the standard streams, in a process that will be reset.
    stdin: str | None = None
    stdout: str | None = None


class Update(_Message, frozen=True):
    """Change the running server, then send the `announce` notifications unless the SDK has."""

    id: int
    set: tuple[Primitive, ...]
    remove: tuple[Primitive, ...]
    announce: tuple[str, ...]


class Connect(_Message, frozen=True):
    """Make a new client and connect: by launching `command`, to `url`, or in memory."""

    id: int
    client: str
    transport: Transport
    revision: str
    options: JsonObject
    command: tuple[str, ...] | None = None
    url: str | None = None


class Request(_Message, frozen=True):
    """Call the client's own function for this method once, and reply with what it returns."""

    id: int
    method: str
    params: JsonObject
    options: JsonObject


class Cancel(_Message, frozen=True):
    """Cancel an earlier `request` as an application would, or end the process of a `fork`."""

    id: int
    target: int


class Close(_Message, frozen=True):
    """Close the client, or stop the server, through the SDK's own call for that."""

    id: int
    side: Literal["client", "server"]


class Sync(_Message, frozen=True):
    """Just reply, so that the runner knows that it has every earlier message."""

    id: int


class Reset(_Message, frozen=True):
    """End the case, and reply once nothing of it is left. Only if `reuse` is `reset`."""

    id: int


class Fork(_Message, frozen=True):
    """Fork a process for one case, and reply with its exit status. Only if `reuse` is `fork`.

    Four descriptors come with it: the new process's stdin, stdout, stderr and control channel.
    """

    id: int


# From the runner, in answer to the `handle` or `resume` with that id.


class Return(_Message, frozen=True):
    """Return this result. `plain` is the same as a bare value, for an API that takes those."""

    id: int
    result: JsonObject
    plain: Json | UnsetType = UNSET


class Fail(_Message, frozen=True):
    """Report an expected failure with this text, in the SDK's own way."""

    id: int
    text: str


class Raise(_Message, frozen=True):
    """Raise the SDK's protocol error."""

    id: int
    code: int
    message: str
    data: Json = None


class Crash(_Message, frozen=True):
    """Fail with this text as faulty code does, by an error that the SDK has no name for."""

    id: int
    text: str


class Do(_Message, frozen=True):
    """Do what the SDK offers a handler for this method, then send `resume`."""

    id: int
    method: Literal["notifications/progress"]
    params: JsonObject


# From the adapter.


class Hello(_Message, frozen=True):
    """The first message of a process that the runner has started."""

    protocol: int
    versions: dict[str, str]
    revisions: tuple[str, ...]
    servers: dict[Api, Features]
    clients: dict[str, Features]
    reuse: Literal["fork", "reset"] | None = None


class Done(_Message, frozen=True):
    """The command succeeded."""

    id: int
    value: Json = None


class Raised(_Message, frozen=True):
    """The SDK's own call threw. `code` is a JSON-RPC code, and only ever that."""

    id: int
    name: str
    message: str
    code: int | None = None
    timeout: bool = False


class Unsupported(_Message, frozen=True):
    """This release cannot express the case, which is skipped. Inside a handler it has no id."""

    reason: str
    id: int | None = None


class Fault(_Message, frozen=True):
    """The adapter broke, so the case is an error. Inside a handler it has no id."""

    message: str
    id: int | None = None


class Handle(_Message, frozen=True):
    """The SDK has called a handler, which asks what to do. A `native` one only says that it ran."""

    id: int
    method: str
    params: JsonObject
    native: bool = False


class Resume(_Message, frozen=True):
    """The handler has carried out a `do`, and asks again."""

    id: int


class Cancelled(_Message, frozen=True):
    """The SDK has cancelled the handler of the `handle` with this id."""

    id: int


class Notified(_Message, frozen=True):
    """The client has taken in a notification. Progress names the `request` that it is for."""

    method: str
    params: JsonObject
    request: int | None = None


class Wire(_Message, frozen=True):
    """A JSON-RPC message has crossed the memory transport, which the runner cannot see."""

    sender: Literal["client", "server"]
    message: Json


class Finished(_Message, frozen=True):
    """The server on named pipes has stopped, where a process of its own would exit with 0."""


Command: TypeAlias = Serve | Update | Connect | Request | Cancel | Close | Sync | Reset | Fork
Answer: TypeAlias = Return | Fail | Raise | Crash | Do
Reply: TypeAlias = Done | Raised | Unsupported | Fault
Event: TypeAlias = Handle | Resume | Cancelled | Notified | Wire | Finished
FromAdapter: TypeAlias = Hello | Reply | Event


def encode(message: Command | Answer) -> bytes:
    # Through `json`, which unlike msgspec keeps a lone surrogate as its escape.
    fields = msgspec.to_builtins(message)
    try:
        text = json.dumps(fields, allow_nan=False)
    except ValueError:
        spelt = json.loads(json.dumps(fields), parse_constant=lambda word: {"$$float": word})
        text = json.dumps(spelt)
    return text.encode() + b"\n"


def decode(line: bytes) -> FromAdapter:
    """Raises ValueError, with the place that is wrong."""
    message: FromAdapter = msgspec.convert(json.loads(line), FromAdapter)
    return message


def schema() -> JsonObject:
    (runner, adapter), definitions = msgspec.json.schema_components([Command | Answer, FromAdapter])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"The mcp-assay adapter protocol, version {PROTOCOL}",
        "anyOf": [{"$ref": "#/$defs/FromRunner"}, {"$ref": "#/$defs/FromAdapter"}],
        "$defs": {"FromRunner": runner, "FromAdapter": adapter, **definitions},
    }
