"""Refuses what the scenario's clients, servers, transports or revisions could not carry out."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from mcp_assay.files.diagnostics import Fault, Keys, quote
from mcp_assay.loading.assembly import checks_of
from mcp_assay.scenario.model import Scenario
from mcp_assay.vocabulary import (
    FIRST_STATELESS,
    OWN_SERVER,
    SDK_SERVERS,
    Json,
    JsonObject,
    transport_fits,
)

_RAW_CLIENT = 'needs "client: raw" and no other client'
_SDK_CLIENT = 'needs "client: sdk" or "client: guarded"; the raw client has no such option'
_RAW_SERVER = 'needs "server: raw" and no other server'
_RAW_SIDE = 'needs a raw side: "client: raw" or "server: raw", and no other'
_SDK_SERVER = 'needs "server: low-level" or "server: high-level", and no other'
_HIGH_LEVEL = 'needs "server: high-level" and no other server'
_REFERENCE = 'needs a reference server, but without "tools" the scenario is for your own server'
_SOME_HTTP = "needs HTTP, on which this scenario never runs"
_ONLY_HTTP = 'needs "transports: [http]", since it means nothing on another transport'
_STATELESS = f'needs "revisions: [{FIRST_STATELESS}]" or later'

# What each part of the language needs, by its path without list positions.
_NEEDS: dict[str, tuple[str, ...]] = {
    "server": (_REFERENCE,),
    "page-size": (_REFERENCE,),
    "replies": (_REFERENCE, _RAW_SERVER),
    "replies.http": (_SOME_HTTP,),
    "replies.GET": (_SOME_HTTP,),
    "replies.DELETE": (_SOME_HTTP,),
    "native": (_HIGH_LEVEL,),
    "connect.capabilities": (_RAW_CLIENT,),
    "connect.handshake": (_RAW_CLIENT,),
    "connect.headers": (_SDK_CLIENT, _ONLY_HTTP, _STATELESS),
    "shut-down": (_SDK_SERVER, _STATELESS),
    "call.headers": (_RAW_CLIENT, _SOME_HTTP),
    "call.timeout": (_SDK_CLIENT,),
    "listen.notifications": (_RAW_CLIENT, _STATELESS),
    "listen.id": (_RAW_CLIENT, _STATELESS),
    "request": (_RAW_CLIENT,),
    "request.headers": (_SOME_HTTP,),
    "send": (_RAW_SIDE,),
    "send.headers": (_RAW_CLIENT, _SOME_HTTP),
    "send.verb": (_RAW_CLIENT, _ONLY_HTTP),
    "drop": (_RAW_CLIENT, _ONLY_HTTP),
    "mutate-schema": (_REFERENCE,),
    "release": (_REFERENCE,),
    "wait.cancelled": (_REFERENCE,),
    "expect.handler": (_REFERENCE,),
    "expect.conforms": (_RAW_CLIENT,),
    "expect.http": (_ONLY_HTTP,),
    "wire.http": (_ONLY_HTTP,),
    "history.http": (_ONLY_HTTP,),
    "save./http": (_ONLY_HTTP,),
}


def feasibility_faults(scenario: Scenario, data: JsonObject) -> Iterator[Fault]:
    cast = scenario.clients, scenario.servers, scenario.transports, scenario.revisions
    if reason := _never_runs(*cast):
        yield ("transports",), f"this can never run: {reason}"
        return
    met = _needs_met(*cast)
    for keys, feature in _features(scenario, data):
        for need in _NEEDS.get(feature, ()):
            if need not in met:
                yield keys, f"{quote(feature.rpartition('.')[2])} {need}"
                break


_Names = tuple[str, ...]


@cache
def _never_runs(clients: _Names, servers: _Names, transports: _Names, revisions: _Names) -> str:
    """Why some client or server that the scenario names gets no case, if that is so."""
    fitting = [
        case for case in product(transports, clients, servers, revisions) if transport_fits(*case)
    ]
    if {case[1] for case in fitting} == {*clients} and {case[2] for case in fitting} == {*servers}:
        return ""
    reasons = {
        "http": "http needs 2025-03-26 or later",
        "memory": "memory needs the SDK at both ends",
    }
    return " and ".join(reasons[transport] for transport in transports)


@cache
def _needs_met(clients: _Names, servers: _Names, transports: _Names, revisions: _Names) -> set[str]:
    used = {
        case[0]
        for case in product(transports, clients, servers, revisions)
        if transport_fits(*case)
    }
    holds = {
        _RAW_CLIENT: clients == ("raw",),
        _SDK_CLIENT: "raw" not in clients,
        _RAW_SERVER: servers == ("raw",),
        _RAW_SIDE: ("raw",) in (clients, servers),
        _SDK_SERVER: {*servers} <= {*SDK_SERVERS},
        _HIGH_LEVEL: servers == ("high-level",),
        _REFERENCE: servers != (OWN_SERVER,),
        _SOME_HTTP: "http" in used,
        _ONLY_HTTP: used == {"http"},
        _STATELESS: revisions[0] >= FIRST_STATELESS,
    }
    return {need for need, held in holds.items() if held}


def _features(scenario: Scenario, data: JsonObject) -> Iterator[tuple[Keys, str]]:
    yield from (((key,), key) for key in data)
    for index, tool in enumerate(scenario.tools or ()):
        if tool.native is not None:
            yield ("tools", index, "native"), "native"
    for index, reply in enumerate(scenario.replies):
        yield ("replies", index, "to"), f"replies.{reply['to']}"
        yield from _options(("replies", index), "replies", reply)
    for step in scenario.steps:
        at = ("steps", step.number - 1, step.kind)
        yield at, step.kind
        yield from _options(at, step.kind, step.argument)
        for name, pointer in step.argument.items() if step.kind == "save" else ():
            yield (*at, name), f"save.{pointer[:5]}"
        for keys, checks in checks_of(step):
            yield from _options(keys, "expect", checks)
            for name in ("wire", "history"):
                yield from _options((*keys, name), name, checks.get(name))


def _options(at: Keys, owner: str, options: Json) -> Iterator[tuple[Keys, str]]:
    for key in options if isinstance(options, dict) else ():
        yield (*at, key), f"{owner}.{key}"
