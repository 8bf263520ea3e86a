"""Puts steps, outcomes and the wire into words, short enough to keep and free of secrets."""

import json
from collections.abc import Iterator

from mcp_assay.own_server.redact import Secrets
from mcp_assay.protocol import jsonrpc
from mcp_assay.results.model import StepRecord
from mcp_assay.scenario.model import Step
from mcp_assay.scenario.outcome import Outcome
from mcp_assay.vocabulary import Json, JsonObject
from mcp_assay.wire.recording import Mark, RecordedMessage, Wire

_WIRE_LINES = 40
_OBSERVED = 64_000
_ENCODER = json.JSONEncoder(ensure_ascii=False)  # `dumps` would build one for each call.
_USUAL_META = {jsonrpc.META_VERSION, jsonrpc.META_CAPABILITIES, jsonrpc.META_CLIENT}


class Transcript:
    def __init__(self, secrets: Secrets) -> None:
        self._records: list[StepRecord] = []
        self._secrets = secrets

    def add(self, step: Step, label: str, observed: JsonObject, wire: Wire, mark: Mark) -> None:
        for exchange in wire.exchanges[mark.exchanges :]:
            cookie = exchange.headers.get("set-cookie", "").partition(";")[0]
            self._secrets.learn(cookie.partition("=")[2])
        if (size := len(json.dumps(observed))) > _OBSERVED:
            observed = {"omitted": f"{size:,} characters"}
        elif self._secrets:
            observed = self._secrets.hide_in(observed)
        self._records.append(
            {
                "number": step.number,
                "line": step.line,
                "step": self._secrets.line(_step(step)),
                "outcome": label,
                "observed": observed,
                "wire": [self._secrets.line(line) for line in _wire(wire, mark)],
            }
        )

    def clear(self) -> None:
        self._records.clear()

    def encode(self) -> bytes:
        return json.dumps(self._records, separators=(",", ":")).encode()


def show(value: Json) -> str:
    return _ENCODER.encode(value)


def describe_checks(checks: JsonObject) -> str:
    return "; ".join(f"{name}: {_fields(operand)}" for name, operand in checks.items())


def describe_outcome(outcome: Outcome) -> str:
    if outcome.error:
        return f"error: {_fields({k: v for k, v in outcome.error.items() if k != 'result'})}"
    if isinstance(outcome.result, dict) and "structuredContent" in outcome.result:
        return f"result: structuredContent {show(outcome.result['structuredContent'])}"
    return f"result: {_fields(outcome.result)}"


def _fields(value: Json) -> str:
    if not isinstance(value, dict) or not value:
        return show(value)
    return ", ".join(
        f"{key} {item if key == 'kind' and isinstance(item, str) else show(item)}"
        for key, item in value.items()
    )


def _step(step: Step) -> str:
    argument = step.written
    if not isinstance(argument, dict):
        return f"{step.action.word} {argument}"
    if "tool" not in argument:
        return f"{step.action.word} {show(argument)}" if argument else step.action.word
    rest = {key: value for key, value in argument.items() if key != "tool"}
    shown = rest.get("arguments", {}) if rest.keys() <= {"arguments"} else rest
    return f"{step.action.word} {argument['tool']} {show(shown)}"


def _wire(wire: Wire, mark: Mark) -> Iterator[str]:
    entries = wire.entries[mark.entries :]
    if len(entries) > _WIRE_LINES:
        yield from map(_entry, entries[: _WIRE_LINES // 2])
        yield f"... {len(entries) - _WIRE_LINES:,} more"
        entries = entries[-_WIRE_LINES // 2 :]
    yield from map(_entry, entries)
    for exchange in wire.exchanges[mark.exchanges :][:_WIRE_LINES]:
        if (exchange.status or 0) >= 300 or exchange.verb != "POST":
            body = show(exchange.body) if exchange.body else ""
            yield f"<- HTTP {exchange.status} to {exchange.verb} {body}".rstrip()


def _entry(entry: RecordedMessage) -> str:
    arrow = "->" if entry.sender == "client" else "<-"
    return f"{arrow} {'(own check) ' if entry.aside else ''}{_message(entry)}"


def _message(entry: RecordedMessage) -> str:
    message = entry.message
    if not isinstance(message, dict) or message.get("jsonrpc") != "2.0":
        return show(message)
    if entry.answers is not None and len(parts := message.keys() & {"result", "error"}) == 1:
        return f"{(key := parts.pop())} {show(message[key])}"
    params = message.get("params", {})
    if not isinstance(message.get("method"), str) or not isinstance(params, dict):
        return show(message)
    if isinstance(meta := params.get("_meta"), dict) and meta.keys() == _USUAL_META:
        params = {key: value for key, value in params.items() if key != "_meta"}
    if message["method"] == "tools/call" and params.keys() == {"name", "arguments"}:
        return f"tools/call {params['name']} {show(params['arguments'])}"
    return f"{message['method']} {show(params)}" if params else message["method"]
