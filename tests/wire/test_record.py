"""What the record complains of, as messages cross it."""

import shlex
import sys

import pytest

from mcp_assay.protocol import jsonrpc
from mcp_assay.wire.recording import Wire
from running import assay, stored_cases

HANDSHAKE, STATELESS = "2025-11-25", "2026-07-28"
META = {jsonrpc.META_VERSION: STATELESS, jsonrpc.META_CAPABILITIES: {}}
NAMELESS = {"id": None, "error": {"code": -32600, "message": "m"}}
TASK = {"taskId": "t", "status": "working", "createdAt": "c", "lastUpdatedAt": "u", "ttl": None}


def complaints(revision, *crossing):
    """The flaws of the last message. A message is its sender, and its fields or its bytes."""
    found = []
    wire = Wire(revision, {"client", "server"}, lambda _, flaws: found.extend(flaws))
    for sender, sent in crossing:
        found.clear()
        data = sent if isinstance(sent, bytes) else jsonrpc.encode({"jsonrpc": "2.0"} | sent)
        wire.receive(sender, data)
    return found


def answered(method, result, revision=HANDSHAKE, asker="client", **params):
    request = {"id": 1, "method": method, "params": params}
    other = "server" if asker == "client" else "client"
    return complaints(revision, (asker, request), (other, {"id": 1, "result": result}))


def places(flaws):
    return ["/".join(flaw.path) for flaw in flaws]


@pytest.mark.parametrize(
    ("method", "result", "wrong"),
    [
        ("resources/list", {"resources": 42}, ["result/resources"]),
        ("prompts/get", {"messages": [{"role": "user"}]}, ["result/messages/0/content"]),
        ("tasks/get", TASK | {"status": "done"}, ["result/status"]),
        ("tasks/get", TASK, []),
        ("com.example/anything", {"resources": 42}, []),
        (
            "tools/call",
            {"content": [{"type": "image", "data": "not base64", "mimeType": "image/png"}]},
            ["result/content/0/data"],
        ),
        (
            "resources/read",
            {"contents": [{"uri": "no scheme", "blob": "AA="}]},
            ["result/contents/0/uri", "result/contents/0/blob"],
        ),
    ],
)
def test_the_result_of_every_method_is_judged(method, result, wrong):
    assert places(answered(method, result)) == wrong


def test_what_a_client_answers_is_judged():
    assert places(answered("elicitation/create", {"action": 7}, asker="server")) == [
        "result/action"
    ]
    fraction = {"action": "accept", "content": {"price": 1.5}}
    assert answered("elicitation/create", fraction, asker="server") == []


@pytest.mark.parametrize(
    ("message", "wrong"),
    [
        ({"method": "notifications/message", "params": {"level": 99, "data": 1}}, ["params/level"]),
        ({"method": "notifications/tools/list_changed", "id": 1}, ["id"]),
        ({"method": "ping"}, ["id"]),
        ({"method": "tools/list", "id": 1}, ["method"]),
        ({"method": "notifications/com.example/anything", "params": {"level": 99}}, []),
    ],
)
def test_what_a_server_sends_unasked_is_judged(message, wrong):
    found = complaints(HANDSHAKE, ("server", message))
    assert places(found) == wrong
    assert all(flaw.is_stray for flaw in found)


def test_input_required_has_to_ask_for_something_and_only_where_it_may():
    empty = {"resultType": "input_required"}
    assert places(answered("tools/call", empty, STATELESS)) == ["result"]
    assert answered("prompts/get", empty | {"requestState": "s"}, STATELESS) == []
    listing = answered("prompts/list", empty | {"requestState": "s"}, STATELESS)
    assert places(listing) == ["result/resultType"]


def test_a_task_or_an_extension_may_change_the_result_only_if_the_client_asked():
    assert answered("tools/call", {"task": TASK}, task={}) == []
    assert places(answered("tools/call", {"task": TASK})) == ["result/content"]
    offer = META | {jsonrpc.META_CAPABILITIES: {"extensions": {"com.example/later": {}}}}
    assert answered("tools/call", {"resultType": "later"}, STATELESS, _meta=offer) == []
    assert answered("tools/call", {"resultType": "later"}, STATELESS, _meta=META) != []


def test_every_flaw_of_a_message_is_reported_up_to_a_bound():
    found = answered("tools/call", {"content": [{"type": "text"}], "isError": 1}, STATELESS)
    assert places(found) == ["result/resultType", "result/content/0/text", "result/isError"]
    assert not any(flaw.is_stray or flaw.is_limit for flaw in found)
    assert len(answered("tools/list", {"tools": [{}] * 1000})) == 20


@pytest.mark.parametrize(
    ("data", "is_limit"),
    [(b"[" * 300 + b"]" * 300, True), (b"1" * 5000, True), (b"NaN", False), (b"ready", False)],
    ids=["deep", "long", "constant", "prose"],
)
def test_our_limits_are_told_from_broken_rules(data, is_limit):
    (flaw,) = complaints(HANDSHAKE, ("server", data))
    assert (flaw.is_limit, flaw.is_stray) == (is_limit, True)


@pytest.mark.parametrize(
    ("sent", "wrong"),
    [
        ({"method": jsonrpc.INITIALIZED}, ["id"]),
        ({"method": "notifications/com.example/anything"}, ["id"]),
        ({"method": "ping", "id": 1}, ["id"]),
        (b"{", []),
        ({"method": 5, "id": 1}, []),
        ({"id": "never asked", "result": {}}, []),
    ],
)
@pytest.mark.parametrize("sides", [("client", "server"), ("server", "client")])
def test_an_error_names_no_request_only_after_something_invalid(sent, wrong, sides):
    if sent == {"method": jsonrpc.INITIALIZED} and sides[0] == "server":
        sent = {"method": jsonrpc.TOOLS_CHANGED}
    assert places(complaints(HANDSHAKE, (sides[0], sent), (sides[1], NAMELESS))) == wrong


ANSWERS_NOTIFICATIONS = """
import json, sys
for message in map(json.loads, sys.stdin):
    answer = {"error": {"code": -32601, "message": "Method not found"}}
    if message["method"] == "initialize":
        answer = {"result": message["params"] | {"serverInfo": {"name": "n", "version": "1"}}}
    elif message["method"] == "tools/list":
        answer = {"result": {"tools": []}}
    print(json.dumps({"jsonrpc": "2.0", "id": message.get("id")} | answer), flush=True)
"""


def test_a_stdio_server_that_answers_initialized_fails(tmp_path):
    (tmp_path / "server.py").write_text(ANSWERS_NOTIFICATIONS)
    (tmp_path / "list.yaml").write_text(
        "{title: Lists, revisions: [2025-11-25], steps: [connect, list, {expect: {result: {}}}]}"
    )
    command = shlex.join([sys.executable, "server.py"])
    assert assay("run", "list.yaml", "--command", command, cwd=tmp_path).returncode == 1
    (case,) = stored_cases(tmp_path / "reports")
    assert (case["level"], case["failure"]["checks"]) == ("must", ["well-formed/id"])
