"""Our rules for well-formed messages, held against the specification's own schemas."""

import copy
import json
import os
from pathlib import Path

import pytest
from jsonschema.validators import validator_for

from mcp_assay.vocabulary import REVISIONS, is_stateless
from mcp_assay.wire import messages
from mcp_assay.wire.rules import message_flaw

ICONS = [{"src": "data:,", "mimeType": "image/png", "sizes": ["any"], "theme": "dark"}]
IDENTITY = {"name": "n", "version": "1", "title": "t", "icons": ICONS}
NOTES = {"audience": ["user"], "priority": 0.5, "lastModified": "2025-01-01T00:00:00Z"}
SCHEMA = {"$schema": "s", "type": "object", "properties": {"a": {}}, "required": ["a"]}
HINTS = {f"{hint}Hint": True for hint in ("readOnly", "destructive", "idempotent", "openWorld")}
TOOL = {
    "name": "t",
    "title": "T",
    "description": "d",
    "inputSchema": SCHEMA,
    "outputSchema": copy.deepcopy(SCHEMA),
    "annotations": HINTS | {"title": "T"},
    "execution": {"taskSupport": "optional"},
    "icons": ICONS,
    "_meta": {},
}
LINK = {"uri": "a:b", "name": "n", "title": "t", "description": "d", "mimeType": "a/b", "size": 1}
BLOCKS = [
    {"type": "text", "text": "t", "annotations": NOTES, "_meta": {}},
    {"type": "image", "data": "AA==", "mimeType": "image/png"},
    {"type": "audio", "data": "AA==", "mimeType": "audio/wav"},
    {"type": "resource_link", "icons": ICONS} | LINK,
    {"type": "resource", "resource": {"uri": "a:b", "text": "t", "mimeType": "a/b", "_meta": {}}},
    {"type": "resource", "resource": {"uri": "a:b", "blob": "AA=="}},
]
CAPABILITIES = {"tools": {"listChanged": True}}
CACHED = {"ttlMs": 0, "cacheScope": "public"}
FILTER = {"notifications": {"toolsListChanged": True}}
GREETING = {"protocolVersion": "v", "capabilities": {}}

RESULTS = [
    ("tools/list", "ListToolsResult", {"tools": [TOOL], "nextCursor": "c"} | CACHED),
    ("tools/call", "CallToolResult", {"content": [], "isError": False, "structuredContent": {}}),
    *(("tools/call", "CallToolResult", {"content": [block]}) for block in BLOCKS),
    (
        "initialize",
        "InitializeResult",
        GREETING | {"capabilities": CAPABILITIES, "serverInfo": IDENTITY, "instructions": "i"},
    ),
    (
        "server/discover",
        "DiscoverResult",
        {"supportedVersions": ["v"], "capabilities": CAPABILITIES, "instructions": "i"} | CACHED,
    ),
]
CALLS = [
    ("tools/list", "ListToolsRequest", {"cursor": "c"}),
    ("tools/call", "CallToolRequest", {"name": "t", "arguments": {}, "requestState": "s"}),
    ("initialize", "InitializeRequest", GREETING | {"clientInfo": IDENTITY}),
    (messages.LISTEN, "SubscriptionsListenRequest", FILTER),
    (messages.ACKNOWLEDGED, "SubscriptionsAcknowledgedNotification", FILTER),
    (messages.CANCELLED, "CancelledNotification", {"requestId": 1, "reason": "r"}),
    (messages.TOOLS_CHANGED, "ToolListChangedNotification", {}),
    (
        messages.PROGRESS,
        "ProgressNotification",
        {"progressToken": "p", "progress": 1, "total": 2, "message": "m"},
    ),
]
REPLACEMENTS = [None, True, -1, 2.5, "x", [], {}]
# Changed, these make it another kind of message, or another method's.
DECISIVE = {("method",), ("result", "resultType")}


def variations(value, path=()):
    """Each copy of the value with one part replaced or left out, and the path of that part."""
    for key in value if isinstance(value, dict) else range(len(value)):
        inner = [((*path, key), other) for other in REPLACEMENTS]
        if isinstance(value[key], dict | list):
            inner += variations(value[key], (*path, key))
        for place, other in inner:
            changed = copy.copy(value)
            changed[key] = other
            yield place, changed
        if isinstance(value, dict) and (*path, key) != ("id",):
            yield (*path, key), {name: item for name, item in value.items() if name != key}


def samples(revision):
    """Each sound message, with the method that it answers and the types that it has to fit."""
    stateless = is_stateless(revision)
    for method, name, result in RESULTS:
        extra = {"resultType": "complete", "_meta": {messages.META_SERVER: IDENTITY}}
        message = messages.response(1, result=result | (extra if stateless else {"_meta": {}}))
        yield message, method, ("JSONRPCResultResponse", "JSONRPCResponse"), name
    for method, name, params in CALLS:
        if name.endswith("Notification"):
            meta = {"_meta": {messages.META_SUBSCRIPTION: 1}}
            yield messages.notification(method, params | meta), None, ("JSONRPCNotification",), name
            continue
        meta = {messages.META_VERSION: "v", messages.META_CAPABILITIES: {}}
        meta |= {messages.META_CLIENT: IDENTITY, "progressToken": 1}
        request = messages.notification(method, params | {"_meta": meta}) | {"id": 1}
        yield request, None, ("JSONRPCRequest",), name


@pytest.mark.parametrize("revision", REVISIONS)
def test_our_rules_agree_with_the_specification(revision):
    if "MCP_SPEC_SCHEMAS" not in os.environ:
        pytest.skip("MCP_SPEC_SCHEMAS does not name the specification's schemas")
    document = json.loads(Path(os.environ["MCP_SPEC_SCHEMAS"], f"{revision}.json").read_bytes())
    section = "$defs" if "$defs" in document else "definitions"
    compared, disagreements = 0, []
    for sound, answers, envelopes, name in samples(revision):
        if name not in document[section]:
            continue
        envelope = next(each for each in envelopes if each in document[section])
        body = {"$ref": f"#/{section}/{name}"}
        parts = [
            {"$ref": f"#/{section}/{envelope}"},
            {"properties": {"result": body}} if answers else body,
        ]
        official = validator_for(document)(document | {"allOf": parts})
        for place, message in [((), sound), *variations(sound)]:
            if place not in DECISIVE:
                compared += 1
                ours = message_flaw(message, revision, answers)
                if (ours is None) != official.is_valid(message):
                    disagreements.append((name, place, str(ours)))
    assert disagreements == []
    assert compared > 1000


@pytest.mark.parametrize(
    ("fields", "sound"),
    [
        ({"id": 1, "error": {"code": 1, "message": "m"}}, True),
        ({"id": None, "error": {"code": 1, "message": "m"}}, True),
        ({"error": {"code": 1, "message": "m"}}, True),
        ({"id": 1, "error": {"code": "1", "message": "m"}}, False),
        ({"id": 1, "error": {"code": 1}}, False),
        ({"id": 1, "error": {"code": 1, "message": "m"}, "result": {}}, False),
        ({"id": 1}, False),
        ({"id": 1, "result": {"resultType": "input_required", "requestState": "s"}}, True),
        ({"id": 1, "result": {"resultType": "other", "content": []}}, False),
        ({"id": 1, "result": {"content": []}}, False),
    ],
)
def test_responses_to_a_stateless_call(fields, sound):
    flaw = message_flaw({"jsonrpc": "2.0"} | fields, "2026-07-28", "tools/call")
    assert (flaw is None) == sound
