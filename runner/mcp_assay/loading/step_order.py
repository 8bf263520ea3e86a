"""Walks the steps in order, and refuses each that makes no sense after those before it."""

from collections.abc import Iterator
from dataclasses import replace

from mcp_assay.files.diagnostics import Fault, Keys, did_you_mean, quote
from mcp_assay.files.read import as_tuple
from mcp_assay.loading.assembly import checks_of
from mcp_assay.scenario.model import BadPatch, Scenario, Step, Tool, is_placeholder, mutated
from mcp_assay.vocabulary import Json, JsonObject

_NEED_A_CONNECTION = ("list", "call", "request", "send", "listen", "cancel", "drop", "disconnect")
_WITHOUT_OUTCOME = ("release", "cancel", "drop", "pause", "shut-down")
_ABOUT_THE_OUTCOME = ("result", "error", "tools", "conforms", "progress")


def story_faults(scenario: Scenario) -> Iterator[Fault]:
    steps = scenario.steps
    if steps and steps[0].kind != "connect":
        yield ("steps", steps[0].number - 1), 'the first step must be "connect"'
    story = _Story(scenario)
    yield from story.repeated_tools()
    for step in steps:
        yield from story.play(step)


class _Story:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._tools = {tool.name: tool for tool in scenario.tools or ()}
        self._ever = set(self._tools) | {
            step.argument["tool"] for step in scenario.steps if step.kind == "mutate-schema"
        }
        self._waiting = {name for name, tool in self._tools.items() if _waits(tool)}
        self._closed = False
        self._in_flight: dict[str, Step] = {}
        self._last_called: Json = None

    def repeated_tools(self) -> Iterator[Fault]:
        # Only the raw server can list a name twice, to see what a client makes of it.
        if self._scenario.servers != ("raw",):
            for index, tool in enumerate(self._scenario.tools or ()):
                if self._tools[tool.name] is not tool:
                    yield ("tools", index), f"two tools are named {quote(tool.name)}"

    def play(self, step: Step) -> Iterator[Fault]:
        at = ("steps", step.number - 1, step.kind)
        if self._closed and step.kind in _NEED_A_CONNECTION:
            yield at, f'{quote(step.kind)} comes after "disconnect"; connect again first'
        if step.kind in ("connect", "disconnect"):
            self._closed = step.kind == "disconnect"
        # The step whose outcome an expectation would judge.
        judged = self._in_flight.get(step.argument, step) if step.kind == "await" else step
        yield from self._flights(at, step)
        self._note_tool(judged)
        if self._scenario.tools is not None:
            yield from self._server_side(at, step)
        for keys, checks in checks_of(step):
            yield from _outcome_faults(keys, checks, step, judged)
            if "handler" in checks and self._scenario.tools is not None:
                yield from self._handler((*keys, "handler"), checks["handler"])

    def _flights(self, at: Keys, step: Step) -> Iterator[Fault]:
        if (name := _flight_name(step)) is not None:
            if name in self._in_flight:
                yield (*at, "as"), f"{quote(name)} is already in flight"
            self._in_flight[name] = step
        elif step.kind in ("await", "cancel", "drop"):
            if step.argument not in self._in_flight:
                hint = did_you_mean(step.argument, self._in_flight)
                yield at, f"no call is in flight as {quote(step.argument)}{hint}"
            elif step.kind == "await":
                del self._in_flight[step.argument]

    def _note_tool(self, step: Step) -> None:
        name = None
        if step.kind in ("call", "wait"):
            name = step.argument.get("tool" if step.kind == "call" else "cancelled")
        elif _method(step) == "tools/call" and isinstance(_message(step).get("params"), dict):
            name = _message(step)["params"].get("name")
        if isinstance(name, str) or is_placeholder(name):
            self._last_called = name

    def _server_side(self, at: Keys, step: Step) -> Iterator[Fault]:
        if step.kind == "mutate-schema":
            yield from self._mutate(at, step.argument)
        elif step.kind == "release" and step.argument not in self._waiting:
            yield from self._exists(at, step.argument)
            if step.argument in self._ever:
                yield at, f'no handler of {quote(step.argument)} has "waits: true"'
        elif step.kind == "wait" and "cancelled" in step.argument:
            yield from self._exists((*at, "cancelled"), step.argument["cancelled"])

    def _mutate(self, at: Keys, change: JsonObject) -> Iterator[Fault]:
        name = change["tool"]
        if "remove" in change:
            if self._tools.pop(name, None) is None:
                hint = did_you_mean(name, self._tools)
                yield (*at, "tool"), f"there is no tool {quote(name)} to remove{hint}"
            return
        tool = self._tools.get(name) or Tool.blank(name)
        if tool.native is not None and change.keys() & {"inputSchema", "outputSchema", "handler"}:
            fixed = "its function alone gives its schemas and handler"
            yield at, f"{quote(name)} is native, so {fixed}"
        try:
            tool = replace(tool, definition=mutated(tool.definition, change))
        except BadPatch as error:
            hint = "" if name in self._tools else did_you_mean(name, self._tools)
            message = f"the patch does not apply to {quote(name)}: {error}{hint}"
            yield (*at, "patch", error.index), message
        if "handler" in change:
            tool = replace(tool, handlers=as_tuple(change["handler"]))
        self._tools[name] = tool
        if _waits(tool):
            self._waiting.add(name)

    def _handler(self, at: Keys, check: JsonObject) -> Iterator[Fault]:
        name = check.get("tool", self._last_called)
        if name is None:
            yield at, 'no tool has been called yet; say whose handler with "tool"'
        elif isinstance(name, str):
            yield from self._exists((*at, "tool"), name)

    def _exists(self, at: Keys, name: str) -> Iterator[Fault]:
        if name not in self._ever:
            yield at, f"the server never has a tool {quote(name)}{did_you_mean(name, self._ever)}"


def _outcome_faults(at: Keys, checks: JsonObject, step: Step, judged: Step) -> Iterator[Fault]:
    if step.kind == "save":
        yield at, 'there is nothing to judge after "save"; put the expect before it'
        return
    for name in _ABOUT_THE_OUTCOME:
        if name not in checks:
            continue
        if step.kind in _WITHOUT_OUTCOME:
            yield (*at, name), f"{quote(step.kind)} has no outcome for {quote(name)} to judge"
        elif _flight_name(step) is not None:
            message = f'the call is still in flight; expect {quote(name)} after its "await"'
            yield (*at, name), message
        elif name == "tools" and _method(judged) != "tools/list":
            yield (*at, name), f'"tools" judges a listing, but follows {quote(step.kind)}'
        elif name == "progress" and judged.kind not in ("call", "request"):
            yield (*at, name), f'"progress" judges a call, but follows {quote(step.kind)}'
        elif name == "conforms" and judged.kind != "call":
            yield (*at, name), f'"conforms" judges a "call", but follows {quote(step.kind)}'


def _flight_name(step: Step) -> str | None:
    return step.argument.get("as") if step.kind in ("call", "request") else None


def _message(step: Step) -> JsonObject:
    message = step.argument if step.kind == "request" else None
    if step.kind == "send":
        message = step.argument.get("message")
    return message if isinstance(message, dict) else {}


def _method(step: Step) -> Json:
    return f"tools/{step.kind}" if step.kind in ("call", "list") else _message(step).get("method")


def _waits(tool: Tool) -> bool:
    return any(handler.get("waits") for handler in tool.handlers)
