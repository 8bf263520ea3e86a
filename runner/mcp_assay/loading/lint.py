"""Refuses what a scenario's peers could not carry out, and steps in a senseless order."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, product

from mcp_assay.files.diagnostics import Fault, did_you_mean, quote
from mcp_assay.protocol.kinds import TOOL
from mcp_assay.scenario import expectations, handlers, modes, steps
from mcp_assay.scenario.expectations import Check
from mcp_assay.scenario.matchers import is_placeholder
from mcp_assay.scenario.model import Scenario, Step, transport_fits
from mcp_assay.scenario.primitives import BadPatch, Mutation, Primitive, addressed, find
from mcp_assay.scenario.steps import Action
from mcp_assay.scenario.words import (
    HIGH_LEVEL,
    ONLY_HTTP,
    RAW_SERVER,
    REFERENCE,
    SDK_SERVER,
    SOME_HTTP,
    Need,
    Reach,
    Word,
)
from mcp_assay.schema.values import Location
from mcp_assay.vocabulary import Json, JsonObject

_Names = tuple[str, ...]
_Needs = Iterator[tuple[Location, Json, tuple[Need, ...]]]

_NEEDS_OF_KEYS = {
    "server": (REFERENCE,),
    "page-size": (REFERENCE,),
    "replies": (REFERENCE, RAW_SERVER),
    "modes": (REFERENCE, SDK_SERVER, SOME_HTTP),
    "options": (REFERENCE,),
}
# Any other option is about an SDK's HTTP server.
_NEEDS_OF_OPTIONS = {"instructions": (), "state": (SDK_SERVER,), "unnamed": (SDK_SERVER,)}
# The steps that `finally` takes. Any other relies on a connection that may be gone by then.
_CLEANING = (steps.Call, steps.List, steps.Request, steps.Send, steps.Pause, steps.Save)
_NEVER_RUNS = {
    "http": "http needs 2025-03-26 or later",
    "memory": "memory needs the SDK at both ends",
}


def unmet_needs(scenario: Scenario, data: JsonObject) -> Iterator[Fault]:
    reach = _reach(scenario.clients, scenario.servers, scenario.transports, scenario.revisions)
    if reach is None:
        reasons = " and ".join(_NEVER_RUNS[transport] for transport in scenario.transports)
        yield ("transports",), f"this can never run: {reasons}"
        return
    for place, name, needs in chain(_needs(scenario, data), _needs_of_words(scenario)):
        if unmet := next((need for need in needs if not need.is_met(reach)), None):
            yield place, f"{quote(name)} {unmet.message}"
    for mode in set(scenario.modes) - {modes.ALL}:
        if not any(mode in modes.possible(scenario, each) for each in scenario.revisions):
            yield ("modes",), f"{quote(mode)} can never run: none of the revisions has this mode"


@cache
def _reach(clients: _Names, servers: _Names, transports: _Names, revisions: _Names) -> Reach | None:
    """None if some client or server that the scenario names would get no case."""
    ways = [way for way in product(transports, clients, servers, revisions) if transport_fits(*way)]
    if {way[1] for way in ways} != {*clients} or {way[2] for way in ways} != {*servers}:
        return None
    return Reach(clients, servers, frozenset(way[0] for way in ways), revisions)


def _needs(scenario: Scenario, data: JsonObject) -> _Needs:
    yield from (((key,), key, needs) for key, needs in _NEEDS_OF_KEYS.items() if key in data)
    for name in scenario.options:
        yield ("options", name), name, _NEEDS_OF_OPTIONS.get(name, (SDK_SERVER, ONLY_HTTP))
    for index, tool in enumerate(scenario.tools or ()):
        if tool.native is not None:
            yield ("tools", index, "native"), "native", (HIGH_LEVEL,)
    for index, reply in enumerate(scenario.replies):
        if reply["to"] in ("GET", "DELETE"):
            yield ("replies", index, "to"), reply["to"], (SOME_HTTP,)
        if "http" in reply:
            yield ("replies", index, "http"), "http", (SOME_HTTP,)


def _needs_of_words(scenario: Scenario) -> _Needs:
    words: list[tuple[Location, Word]] = []
    for step in scenario.all_steps:
        words += [(step.place, step.action), *step.checks()]
    for place, handler in scenario.placed_handlers():
        words += [((*place, *below), action) for below, action in handler.actions]
    for place, word in words:
        for below, needs in word.all_needs():
            if needs:
                yield (*place, *below), (*place, *below)[-1], needs


def order_faults(scenario: Scenario) -> Iterator[Fault]:
    if scenario.steps and not isinstance(scenario.steps[0].action, steps.Connect):
        yield scenario.steps[0].place[:2], 'the first step must be "connect"'
    order = _StepOrder(scenario)
    yield from order.declarations()
    for place, handler in scenario.placed_handlers():
        for below, action in handler.actions:
            if action == handlers.Context("state") and "state" not in scenario.options:
                yield (*place, *below), 'there is no "state" among the "options"'
    for step in scenario.steps:
        yield from order.take(step)
    order.is_closed = False  # The clean-up connects by itself.
    for index, step in enumerate(scenario.cleanup or ()):
        if not isinstance(step.action, _CLEANING) or step.action.in_flight_as:
            words = ", ".join(each.word for each in _CLEANING)
            yield step.place, f'"finally" takes only {words} and expect, and nothing in flight'
        elif index == 0 and isinstance(step.action, steps.Save):
            yield step.place, 'there is no step before this "save"; put it in "steps"'
        else:
            yield from order.take(step)


class _StepOrder:
    """What the steps so far have left behind."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._offered = list(scenario.primitives)
        actions = (step.action for step in scenario.steps)
        changes = [each.change for each in actions if isinstance(each, steps.MutateSchema)]
        self._ever = {each.name for each in self._offered}
        self._ever |= {change.rename or change.key for change in changes if change.kind is TOOL}
        self._waiting = {each.name for each in self._offered if _waits(each)}
        self._dropped: set[str] = set()
        self._subscribed: list[Json] = []
        self.is_closed = self._has_roots = False
        self._in_flight: dict[str, Action] = {}
        self._last_called: Json = None

    def declarations(self) -> Iterator[Fault]:
        for place, each in self._scenario.placed_primitives():
            # Only the raw server can list a name twice, to see what a client makes of it.
            is_repeated = find(self._offered, each.kind, each.key) is not each
            if is_repeated and self._scenario.servers != ("raw",):
                yield place, f"two {each.kind.name}s are named {quote(each.key)}"
            for name in each.completers.keys() - map(str, each.argument_names):
                yield (*place, "completions", name), f"it has no argument or variable {quote(name)}"

    def take(self, step: Step) -> Iterator[Fault]:
        at, action = step.place, step.action
        if self.is_closed and action.uses_connection:
            yield at, f'{quote(action.word)} comes after "disconnect"; connect again first'
        yield from self._client_side(at, action)
        if isinstance(action, steps.Connect | steps.Disconnect):
            self.is_closed = isinstance(action, steps.Disconnect)
        # The step whose outcome a check would judge.
        judged = (
            self._in_flight.get(action.name, action) if isinstance(action, steps.Await) else action
        )
        yield from self._flights(at, action)
        if isinstance(name := judged.tool_called, str) or is_placeholder(name):
            self._last_called = name
        elif isinstance(judged, steps.Read | steps.Get | steps.Complete):
            used = addressed(self._offered, **judged.request)
            self._last_called = used and used.name
        if self._scenario.tools is not None:
            yield from self._server_side(at, action)
        yield from self._checks(step, judged)

    def _client_side(self, at: Location, action: Action) -> Iterator[Fault]:
        if isinstance(action, steps.Connect):
            self._has_roots, self._subscribed = isinstance(action.roots, list | dict), []
        elif isinstance(action, steps.SetRoots) and not self._has_roots:
            yield at, 'the client offers no roots; give "connect" some'
        elif isinstance(action, steps.Subscribe):
            self._subscribed.append(action.uri)
        elif isinstance(action, steps.Unsubscribe) and action.uri not in self._subscribed:
            yield at, f"no step before this one subscribes to {quote(action.uri)}"

    def _checks(self, step: Step, judged: Action) -> Iterator[Fault]:
        action, has_fixtures = step.action, self._scenario.tools is not None
        for place, check in step.checks():
            if isinstance(action, steps.Save):
                yield place[:-1], 'there is nothing to judge after "save"; put the expect before it'
            elif check.needs_outcome and (why := _why_no_outcome(check, action, judged)):
                yield place, why
            if isinstance(check, expectations.Handler) and has_fixtures:
                yield from self._handler(place, check.tool or self._last_called)

    def _flights(self, at: Location, action: Action) -> Iterator[Fault]:
        if (name := action.in_flight_as) is not None:
            if name in self._in_flight:
                yield (*at, "as"), f"{quote(name)} is already in flight"
            self._in_flight[name] = action
        elif isinstance(action, steps.Await | steps.Cancel | steps.Drop | steps.Resume):
            if action.name not in self._in_flight:
                hint = did_you_mean(action.name, self._in_flight)
                yield at, f"no call is in flight as {quote(action.name)}{hint}"
            elif isinstance(action, steps.Await):
                del self._in_flight[action.name]
            elif isinstance(action, steps.Drop):
                self._dropped.add(action.name)
            elif isinstance(action, steps.Resume):
                if action.name not in self._dropped:
                    yield at, f'there is no "drop" of {quote(action.name)} to resume from'
                self._dropped.discard(action.name)

    def _server_side(self, at: Location, action: Action) -> Iterator[Fault]:
        if isinstance(action, steps.MutateSchema):
            yield from self._change(at, action.change)
        elif isinstance(action, steps.Release) and action.tool not in self._waiting:
            yield from self._exists(at, action.tool)
            if action.tool in self._ever:
                yield at, f'no handler of {quote(action.tool)} has "waits: true"'
        elif isinstance(action, steps.Wait) and action.cancelled:
            yield from self._exists((*at, "cancelled"), action.cancelled)

    def _change(self, at: Location, change: Mutation) -> Iterator[Fault]:
        kind, name = change.kind, quote(change.key)
        old = find(self._offered, kind, change.key)
        others = [each.key for each in self._offered if each.kind is kind]
        hint = "" if old else did_you_mean(change.key, others)
        if kind.capability not in self._scenario.offers:
            yield (
                (*at, kind.name),
                f'the scenario has no "{kind.capability}", not even an empty list',
            )
        if not old and (change.remove or change.is_alteration):
            verb = "remove" if change.remove else "change"
            yield (*at, kind.name), f"there is no {kind.name} {name} to {verb}{hint}"
        if change.rename in others:
            yield (*at, "rename"), f"there is already a {kind.name} {quote(change.rename)}"
        if old and old.native is not None and (change.schemas or change.handler):
            yield at, f"{name} is native, so its function alone gives its schemas and handler"
        try:
            new = [] if change.remove else [change.applied_to(old)]
        except BadPatch as error:
            yield (*at, "patch", error.index), f"the patch does not apply to {name}: {error}{hint}"
        else:
            self._offered = [each for each in self._offered if each is not old] + new
            self._ever |= {each.name for each in new}
            self._waiting |= {each.name for each in new if _waits(each)}

    def _handler(self, at: Location, tool: Json) -> Iterator[Fault]:
        if tool is None:
            yield at, 'no tool has been called yet; say whose handler with "tool"'
        elif isinstance(tool, str):
            yield from self._exists((*at, "tool"), tool)

    def _exists(self, at: Location, name: str) -> Iterator[Fault]:
        if name not in self._ever:
            yield at, f"the server never has a tool {quote(name)}{did_you_mean(name, self._ever)}"
        # Calls are counted by name, so one handler's calls would pass for the other's.
        if len(same := {(e.kind.name, e.key) for e in self._offered if e.name == name}) > 1:
            kinds = " and a ".join(kind for kind, _ in sorted(same))
            yield at, f"a {kinds} are named {quote(name)}; rename one to tell their handlers apart"


def _why_no_outcome(check: Check, action: Action, judged: Action) -> str | None:
    name, step = quote(check.word), quote(action.word)
    if not action.has_outcome:
        return f"{step} has no outcome for {name} to judge"
    if action.in_flight_as is not None:
        return f'the call is still in flight; expect {name} after its "await"'
    if isinstance(check, expectations.Tools) and judged.request.get("method") != "tools/list":
        return f"{name} judges a listing, but follows {step}"
    if isinstance(check, expectations.Progress) and not isinstance(
        judged, steps.Call | steps.Request
    ):
        return f"{name} judges a call, but follows {step}"
    needs_schema = isinstance(check, expectations.Conforms | expectations.Formats)
    if needs_schema and not isinstance(judged, steps.Call):
        return f'{name} judges a "call", but follows {step}'
    return None


def _waits(tool: Primitive) -> bool:
    return any(handler.has(handlers.Wait) for handler in tool.handlers)
