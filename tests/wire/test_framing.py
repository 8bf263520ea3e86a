"""Seeded property tests of how bytes become messages."""

import asyncio
import json
import random

import pytest

from mcp_assay.protocol import headers, jsonrpc
from mcp_assay.protocol.revisions import REVISIONS
from mcp_assay.wire import sse, stdio
from mcp_assay.wire.recording import Wire
from mcp_assay.wire.stdio import linked_pipes

STREAM = (
    b'\xef\xbb\xbfdata: {"a":\r\ndata:1}\r\n\r\n: comment\r\rid: 7\nretry: 50\ndata\n\n'
    b"event: other\rdata:  \xc3\xa9\r\rdata: unfinished"
)
EVENTS = [
    sse.ServerSentEvent(b'{"a":\n1}', {}),
    sse.ServerSentEvent(b"", {"id": "7", "retry": "50"}),
    sse.ServerSentEvent(" é".encode(), {"event": "other"}),
]
REQUEST = b'{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"t","_meta":{}}}'
RESPONSE = b'{"jsonrpc":"2.0","id":1,"result":{"content":[{"type":"text","text":"\xc3\xa9"}]}}'
SPLINTERS = [
    b"[",
    b"]",
    b"{}",
    b"null",
    b'"',
    b"\xff",
    b"\0",
    b"1e999",
    b"\\ud800",
    b"[[1]]",
    b"true",
]


def chunks(data, chance):
    cuts = sorted(chance.sample(range(1, len(data)), chance.randrange(min(12, len(data)))))
    return [data[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


def test_events_are_the_same_however_the_stream_is_cut():
    chance = random.Random(1)
    for _ in range(500):
        parser = sse.Parser()
        assert [event for chunk in chunks(STREAM, chance) for event in parser.feed(chunk)] == EVENTS


def test_lines_are_the_same_however_the_pipe_is_written():
    async def through_a_pipe(pieces):
        ours, theirs = await linked_pipes()
        for piece in pieces:
            theirs.write(piece)
            await asyncio.sleep(0)
        theirs.end_output()
        lines = [line async for line in stdio.lines(ours, "server", Wire(REVISIONS[0], (), print))]
        ours.close()
        theirs.close()
        return lines

    chance, lines = random.Random(2), [REQUEST + b"\r\n", RESPONSE + b"\n"]
    for _ in range(50):
        assert asyncio.run(through_a_pipe(chunks(b"".join(lines), chance))) == lines


def damaged(data, chance):
    if chance.random() < 0.5:
        start = chance.randrange(len(data))
        return data[:start] + chance.choice(SPLINTERS) + data[start + chance.randrange(4) :]
    parent = root = json.loads(data)
    while isinstance(parent.get(key := chance.choice([*parent, "method", "error"])), dict):
        if chance.random() < 0.3:
            break
        parent = parent[key]
    parent[key] = chance.choice([None, [], {}, [{}], 1.5, "initialize", True])
    return json.dumps(root).encode()


def test_a_damaged_message_is_judged_and_never_breaks_the_record():
    chance = random.Random(3)
    for _ in range(5000):
        flaws = []
        wire = Wire(chance.choice(REVISIONS), {"server"}, lambda _, flaw, to=flaws: to.append(flaw))
        wire.receive("client", damaged(REQUEST, chance) if chance.random() < 0.3 else REQUEST)
        wire.receive("server", data := damaged(RESPONSE, chance))
        assert len(wire.entries) >= 2
        assert flaws or json.loads(data)["jsonrpc"] == "2.0"


@pytest.mark.parametrize(
    ("value", "spelt"),
    [
        ("eu west", "eu west"),
        ("né", "=?base64?bsOp?="),
        (" a", "=?base64?IGE=?="),
        ("=?base64?YQ==?=", "=?base64?PT9iYXNlNjQ/WVE9PT89?="),
        (False, "false"),
        (7.0, "7"),
        (None, None),
    ],
)
def test_mirrored_arguments(value, spelt):
    params = {"name": "t", "arguments": {"a": {"b": value}}}
    schema = {"properties": {"a": {"properties": {"b": {"x-mcp-header": "B"}}}}}
    sent = headers.for_message(
        jsonrpc.notification("tools/call", params), "2026-07-28", None, schema
    )
    assert sent.get("mcp-param-b") == spelt
