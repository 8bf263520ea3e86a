"""The mistakes in the features that an adapter's `hello` declares."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache

from mcp_assay import bundled
from mcp_assay.adapters.messages import (
    CLIENT_OPTIONS,
    SERVER_OPTIONS,
    Features,
    Hello,
)
from mcp_assay.files.diagnostics import did_you_mean, quote
from mcp_assay.loading.load import load
from mcp_assay.protocol import jsonrpc
from mcp_assay.protocol.kinds import KINDS
from mcp_assay.protocol.revisions import REVISIONS
from mcp_assay.scenario.requirements import identifiers
from mcp_assay.text import clean

_METHODS = ("tools/list", "tools/call")
_SHARED_METHODS = (
    *(method for kind in KINDS.values() for method in (kind.listing, kind.use)),
    *(jsonrpc.COMPLETE, jsonrpc.SUBSCRIBE, jsonrpc.UNSUBSCRIBE),
)
_CLIENT_METHODS = (
    *_SHARED_METHODS,
    jsonrpc.LISTEN,
    jsonrpc.SET_LEVEL,
    jsonrpc.ROOTS_CHANGED,
    "ping",
)
_TOOL_FIELDS = ("title", "description", "annotations", "icons", "_meta", "execution")


def greeting_mistakes(hello: Hello) -> Iterator[str]:
    """The runner would pass over a name that it does not know, and skip cases in silence."""
    if not set(hello.revisions) & set(REVISIONS):
        yield f"has none of the revisions {', '.join(REVISIONS)}"
    yield from _unknown("client", hello.clients, ("sdk", "guarded"))
    for api, features in hello.servers.items():
        fields = [f"tool.{name}" for name in _TOOL_FIELDS if api == "high-level"]
        yield from _feature_mistakes(
            f"{api} server", features, _SHARED_METHODS, [*SERVER_OPTIONS, *fields]
        )
    for name, features in hello.clients.items():
        yield from _feature_mistakes(f"{name} client", features, _CLIENT_METHODS, CLIENT_OPTIONS)
    if not (hello.servers or hello.clients):
        yield "has no server and no client"


def _feature_mistakes(
    side: str, features: Features, methods: Collection[str], options: Collection[str]
) -> Iterator[str]:
    yield from _unknown(f"method of the {side}", features.methods, [*_METHODS, *methods])
    yield from _unknown(f"option of the {side}", features.options, options)
    for name, _, when in (entry.partition("@") for entry in features.leaves):
        what, known = ("scenario", _scenario_names()) if "/" in name else ("rule", identifiers())
        yield from _unknown(f"{what} that the {side} leaves", [name], known)
        yield from _unknown("revision in `leaves`", filter(None, [when.lstrip("<")]), REVISIONS)
    if not (features.transports and set(_METHODS) <= set(features.methods)):
        yield f"must give the {side} a transport, and the methods {' and '.join(_METHODS)}"


@cache
def _scenario_names() -> frozenset[str]:
    return frozenset(scenario.name for scenario in load([bundled.SUITE]))


def _unknown(what: str, names: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name not in known:
            yield f"has an unknown {what}, {clean(quote(name))}{did_you_mean(name, known)}"
