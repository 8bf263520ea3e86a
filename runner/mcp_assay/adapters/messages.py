"""The adapter protocol's messages. `servers/protocol.schema.json` is generated from them.

Each is one line of JSON, whose `type` says which it is. docs/adapter-protocol.md describes them.
"""

import json
from typing import Literal, TypeAlias

import msgspec
from msgspec import UNSET, UnsetType

from mcp_assay.vocabulary import Json, JsonObject

PROTOCOL = 2

Transport: TypeAlias = Literal["stdio", "http", "memory"]
Api: TypeAlias = Literal["low-level", "high-level"]
Kind: TypeAlias = Literal["tool", "resource", "template", "prompt"]


# The options that a greeting can declare, each with what an SDK that has it can do.
SERVER_OPTIONS = {
    "paging": "split its listing into pages",
    "update": "replace or remove a tool",
    "close": "end its subscriptions",
    "primitives": "be given its tools at low level too",
    "stateless": "serve HTTP without sessions",
    "json": "be told to answer in JSON",
    "sessionless-json": "be told to answer in JSON where it keeps no sessions",
    "resumable": "store events to resume a stream",
    "allowed-hosts": "be given a list of hosts",
    "allowed-origins": "be given a list of origins",
    "body-limit": "be given a limit on the size of a body",
    "state": "hand state from its start-up to a handler",
    "instructions": "be given instructions",
    "unnamed": "be made without a name",
    "do.log": "log from a handler",
    "do.sample": "sample from a handler",
    "do.elicit": "elicit from a handler",
    "do.roots": "ask for roots from a handler",
    "do.ask": "return an input-required result",
    "do.early-ask": "turn an input-required result into requests before 2026-07-28",
    "do.timeout": "set a timeout on a request to the client",
    "do.complete-elicitation": "say that an elicitation is complete",
    "do.close-stream": "close a call's stream from its handler",
    "context.meta": "show a handler the request's `_meta`",
    "context.headers": "show a handler the HTTP headers",
    "context.client": "show a handler who the client is",
    "block": "run a handler that blocks its thread",
    "update.handler": "replace a handler",
    "update.enabled": "disable and enable what it offers",
    "update.rename": "rename what it offers",
    "update.in-place": "change what it offers through an update call",
    "update.resource": "replace or remove a resource",
    "update.template": "replace or remove a resource template",
    "update.prompt": "replace or remove a prompt",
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
    "connect-timeout": "set a timeout on connecting",
    "greeting": "show what the server said of itself",
    "progress-extends": "restart a timeout on progress",
    "total-timeout": "limit a timeout that progress restarts",
    "logging": "pass on log messages",
    "log-level": "ask for a log level",
    "roots": "offer roots",
    "roots-callback": "list its roots with a callback",
    "sampling": "answer sampling",
    "capabilities": "be told which capabilities to declare",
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
    leaves: tuple[str, ...] = ()  # rules and scenarios, each as NAME, NAME@REV or NAME@<REV
    newest: dict[Transport, str] = {}  # for a transport that lacks the SDK's later revisions


class Native(_Part, frozen=True):
    """A function that a scenario names: in a source file, or built into the adapter."""

    name: str
    path: str | None = None


class Primitive(_Part, frozen=True):
    """Something that a server offers, with its definition as it would be listed."""

    kind: Kind
    definition: JsonObject
    native: Native | None = None
    handler: int | None = None  # for its handler to repeat in each `handle`
    blocks: bool = False  # its handler is to be a synchronous function
    completes: tuple[str, ...] = ()  # the arguments or variables that have a completer


class Alteration(_Part, frozen=True):
    """A change that keeps a primitive's handler. `name` is its name, URI or URI template."""

    kind: Kind
    name: str
    rename: str | None = None
    enabled: bool | None = None


class ServeOptions(_Part, frozen=True, rename="camel"):
    """How a server departs from the SDK's defaults. Each is sent only if it was declared."""

    methods: tuple[str, ...] | None = None  # those to have handlers for; if absent, those of tools
    paging: bool = False
    page_size: int | None = None
    stateless: bool = False
    json: bool = False
    resumable: bool = False
    allowed_hosts: tuple[str, ...] | None = None
    allowed_origins: tuple[str, ...] | None = None
    body_limit: int | None = None  # in bytes
    state: JsonObject | None = None
    instructions: str | None = None
    unnamed: bool | None = None


class ConnectOptions(_Part, frozen=True, rename="camel"):
    """How a client departs from the SDK's defaults."""

    pin: bool = False
    listen: bool = False
    notifications: JsonObject | None = None  # all that it will listen to, if not just tools
    headers: dict[str, str] | None = None
    elicitation: bool = False
    sampling: bool = False
    capabilities: JsonObject | None = None
    roots: tuple[JsonObject, ...] | None = None
    roots_callback: bool = False
    log_level: str | None = None
    timeout: float | None = None  # in seconds
    greeting: bool = False  # the reply is to hold what the client shows of the server


class RequestOptions(_Part, frozen=True, rename="camel"):
    """How one request departs from the SDK's defaults. Times are in seconds."""

    progress: bool = False
    timeout: float | None = None
    progress_extends: bool = False
    total_timeout: float | None = None
    all_pages: bool = False
    cancellable: bool = False


# From the runner. Each command gets one `done`, `raised`, `unsupported` or `fault` with its id.


class Serve(_Message, frozen=True):
    """Start a server, and reply once it is ready: over HTTP, with its URL as the value."""

    id: int
    api: Api
    transport: Transport
    revision: str
    primitives: tuple[Primitive, ...]
    options: ServeOptions
    # Named pipes to use in place of the standard streams, in a process that will be reset.
    stdin: str | None = None
    stdout: str | None = None


class Update(_Message, frozen=True, rename="camel"):
    """Change the running server, then send the `announce` notifications unless the SDK has."""

    id: int
    set: tuple[Primitive, ...]
    remove: tuple[Primitive, ...]
    announce: tuple[str, ...]
    alter: tuple[Alteration, ...] = ()
    in_place: bool = False
    updated: tuple[str, ...] = ()  # the URIs of resources whose subscribers are to be told


class Connect(_Message, frozen=True):
    """Make a new client and connect: by launching `command`, to `url`, or in memory."""

    id: int
    client: str
    transport: Transport
    revision: str
    options: ConnectOptions
    command: tuple[str, ...] | None = None
    url: str | None = None


class Request(_Message, frozen=True):
    """Call the client's own function for this method once, and reply with what it returns."""

    id: int
    method: str
    params: JsonObject
    options: RequestOptions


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
    """End the case, and reply once nothing of it is left. Only if `reuse` has `reset`."""

    id: int


class Fork(_Message, frozen=True):
    """Fork a process, and reply with its exit status. Only if `reuse` has `fork`.

    Four descriptors come with it: the new process's stdin, stdout, stderr and control channel.
    `preload` says that the run is long enough to need every part of the SDK.
    """

    id: int
    preload: bool = False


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


DoMethod: TypeAlias = Literal[
    "notifications/progress",
    "notifications/message",
    "sampling/createMessage",
    "elicitation/create",
    "roots/list",
    "notifications/elicitation/complete",
    "context",
    "close-stream",
]


class Do(_Message, frozen=True):
    """Do what the SDK offers a handler for this method, then send `resume`."""

    id: int
    method: DoMethod
    params: JsonObject
    timeout: float | None = None  # in seconds, for a request


class InputRequest(_Part, frozen=True):
    """One thing to ask of the client."""

    method: Literal["sampling/createMessage", "elicitation/create", "roots/list"]
    params: JsonObject


class Ask(_Message, frozen=True):
    """Return the SDK's input-required result, with these requests and this request state."""

    id: int
    requests: dict[str, InputRequest]
    state: str


# From the adapter.


class Hello(_Message, frozen=True):
    """The first message of a process that the runner has started."""

    protocol: int
    versions: dict[str, str]
    revisions: tuple[str, ...]
    servers: dict[Api, Features]
    clients: dict[str, Features]
    reuse: Literal["fork", "reset", "fork+reset"] | None = None


class Done(_Message, frozen=True):
    """The command succeeded."""

    id: int
    value: Json = None


class _Thrown(_Message, frozen=True):
    id: int
    name: str
    message: str
    code: int | None = None
    timeout: bool = False
    data: Json = None


class Raised(_Thrown, frozen=True):
    """The SDK's own call threw. `code` is a JSON-RPC code, and only ever that."""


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
    handler: int | None = None  # that of the primitive for which this function was registered


class Resume(_Message, frozen=True):
    """The handler has carried out a `do`, which gave it this value, and asks again."""

    id: int
    value: Json = None


class Threw(_Thrown, frozen=True):
    """The SDK's call for a `do` threw. The handler lets that error go on, and asks no more."""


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


class Built(_Message, frozen=True):
    """Optional: the source of what the adapter has made of a primitive, for reports to show."""

    code: str


class Finished(_Message, frozen=True):
    """The server on named pipes has stopped, where a process of its own would exit with 0."""


Command: TypeAlias = Serve | Update | Connect | Request | Cancel | Close | Sync | Reset | Fork
Answer: TypeAlias = Return | Fail | Raise | Crash | Do | Ask
Reply: TypeAlias = Done | Raised | Unsupported | Fault
Event: TypeAlias = Handle | Resume | Threw | Cancelled | Notified | Wire | Built | Finished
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
