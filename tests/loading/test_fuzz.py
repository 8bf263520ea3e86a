"""Seeded damage to sound input gives a result or a message, never another exception.

MCP_ASSAY_FUZZ_ROUNDS makes it run for longer.
"""

import copy
import json
import os
import random
from contextlib import suppress

from mcp_assay.files.diagnostics import FileError
from mcp_assay.loading.load import from_data, load
from mcp_assay.loading.schema import scenario_schema
from mcp_assay.scenario.matchers import OPERATORS, find, mismatch
from mcp_assay.schema.values import SchemaError, walk
from running import ROOT

ROUNDS = int(os.environ.get("MCP_ASSAY_FUZZ_ROUNDS", "500"))
SOUND = {
    "title": "Everything",
    "covers": ["input.server-validates"],
    "server": "raw",
    "revisions": ">=2025-06-18",
    "transports": ["http"],
    "tools": [
        {
            "name": "t",
            "handler": [{"when": {"a": 1}, "fails": "x"}, {"echoes": True, "waits": True}],
        }
    ],
    "replies": [{"to": "ping", "result": {"$$request": "/id"}, "http": {"status": 200}}],
    "each": {"one": {"k": {"a": 1}}, "two": {"k": {"$$url": {}}}},
    "steps": [
        "connect",
        {"list": {"pages": 1}},
        {"expect": {"tools": {"t": {"$$schema": {"required": ["name"]}}}}},
        {"save": {"s": "/result/tools/0/name"}},
        {"call": {"tool": {"$$saved": "s"}, "arguments": {"$$row": "k"}, "as": "c"}},
        {"release": "t"},
        {"await": "c"},
        {"expect": {"any-of": [{"error": {"kind": "tool"}}, {"handler": {"calls": 1}}]}},
        {
            "mutate-schema": {
                "tool": "t",
                "patch": [{"op": "move", "from": "/inputSchema/type", "path": "/title"}],
            }
        },
        {"send": {"message": {"method": "tools/call", "params": {"name": "t"}}}},
        {"expect": {"http": {"headers": {"a": {"$$absent": True}}}, "wire": {"client": []}}},
        {"wait": {"server": {"$$not": {"$$regex": "a"}}}},
    ],
}
SCALARS = [None, True, False, 0, 1, 1.0, -1.5, float("nan"), "", "a", "t", "k", "/a", "/0", "a:\0"]
SCALARS += ["string", "[1]", "(", "raw", "connect", "/inputSchema/-", "\ud800", ",", "a:b"]
KEYS = sorted(
    {
        key
        for place, part in walk(scenario_schema())
        if place[-1:] == ("properties",)
        for key in part
    }
)


def any_value(rng, keys, depth=2):
    size = range(rng.choice([0, 1, 1, 1, 2]))
    match rng.randrange(4) if depth else 0:
        case 0:
            return rng.choice(SCALARS)
        case 1:
            return [any_value(rng, keys, depth - 1) for _ in size]
    return {rng.choice(keys): any_value(rng, keys, depth - 1) for _ in size}


def damaged(rng):
    data = copy.deepcopy(SOUND)
    for _ in range(rng.randint(1, 3)):
        parts = [part for _, part in walk(data)]
        holder = rng.choice([part for part in parts if isinstance(part, dict | list) and part])
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        new = rng.choice([any_value(rng, KEYS), copy.deepcopy(rng.choice(parts))])
        match rng.randrange(4):
            case 0:
                del holder[key]
            case 1 if isinstance(holder, dict):
                holder[rng.choice(KEYS)] = new
            case _:
                holder[key] = new
    return data


def test_damaged_scenarios():
    assert len(from_data("sound", SOUND)) == 2
    rng, loaded = random.Random(1), 0
    for _ in range(ROUNDS):
        with suppress(FileError):
            for scenario in from_data("damaged", damaged(rng)):
                loaded += 1
                checks = [expect.written for step in scenario.steps for expect in step.expects]
                assert checks and all(checks)
                assert not any(find([checks, [step.written for step in scenario.steps]], ["$$row"]))
    assert loaded


def test_damaged_bytes(tmp_path):
    rng, path, lines = random.Random(2), tmp_path / "damaged.yaml", set()
    seeds = [
        (ROOT / "runner/mcp_assay/loading/starter.yaml").read_bytes(),
        json.dumps(SOUND, indent=1).encode(),
    ]
    pieces = [*(bytes([byte]) for byte in b"\t\n\r :,-[]{}\"'\\#|>?%!\0\xff"), b"", b"NaN"]
    pieces += [b"&a ", b"*a ", b"<<: ", b"\n---\n", b"\\ud800", b"!%ff ", b"\xed\xa0\x80", b"1e999"]
    for _ in range(ROUNDS):
        data = bytearray(rng.choice(seeds))
        for _ in range(rng.randint(1, 3)):
            at = rng.choice([0, *[rng.randrange(len(data))] * 9])
            data[at : at + rng.randrange(4)] = rng.choice(pieces)
        path.write_bytes(data)
        try:
            load([path])
        except FileError as error:
            assert str(error).encode()
            lines.update(problem.line for problem in error.problems)
    assert min(lines) == 1


def test_a_matcher_that_loads_can_be_applied_and_excludes_its_opposite():
    rng, matched = random.Random(3), 0
    for _ in range(ROUNDS):
        matcher = any_value(rng, [*OPERATORS, "a", "keep", "match"], 3)
        steps = ["connect", {"expect": {"result": matcher}}]
        with suppress(FileError, SchemaError):
            from_data("matcher", {"title": "Matcher", "steps": steps})
            for value in (any_value(rng, ["a", "type", "$ref"]) for _ in range(10)):
                if mismatch(matcher, value) is None:
                    matched += 1
                    assert mismatch({"$$not": matcher}, value)
    assert matched
