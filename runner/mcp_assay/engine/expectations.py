"""Judges what a step saw. A new expectation is a function here and an entry in the schema."""

import json
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from mcp_assay.engine.consistency import first_contradiction
from mcp_assay.engine.sight import Sight
from mcp_assay.own_server.leaks import given, guessed
from mcp_assay.scenario.matchers import mismatch
from mcp_assay.vocabulary import Json, JsonObject
from mcp_assay.wire.messages import dig, is_request
from mcp_assay.wire.record import Mark

# Any of these can accept a step that failed.
_SPEAK_OF_FAILURE = {"error", "http", "any-of"}
_JUDGE_THE_OUTCOME = {"result", "tools"} | _SPEAK_OF_FAILURE


@dataclass(frozen=True, slots=True)
class Miss:
    check: str  # such as `result/structuredContent/score`
    detail: str | None = None  # what was wrong, where the outcome alone does not show it


def judge(checks: JsonObject, sight: Sight, stated: Collection[str]) -> list[Miss]:
    """`stated` holds the keys of every `expect` on the step; they switch off unasked checks."""
    stated = {*stated, *checks}
    unasked: JsonObject = {}
    if not stated & _JUDGE_THE_OUTCOME:
        unasked["succeeds"] = True
    if not stated & {"conforms", "any-of"} and sight.conformity is not None:
        unasked["conforms"] = True
    misses = []
    for name, operand in (unasked | checks).items():
        if name == "any-of":
            misses += _any_of(operand, sight, stated - {"any-of"})
        else:
            misses += _CHECKS[name](operand, sight)
    return misses


def _any_of(choices: list[JsonObject], sight: Sight, stated: Collection[str]) -> list[Miss]:
    misses: list[Miss] = []
    for position, choice in enumerate(choices, 1):
        if not (found := judge(choice, sight, stated)):
            return []
        misses += (Miss(f"any-of/{position}/{miss.check}", miss.detail) for miss in found)
    return misses


def _matches(check: str, matcher: Json, value: Json) -> Iterator[Miss]:
    if found := mismatch(matcher, value):
        yield Miss("/".join(map(str, (check, *found.path))), found.reason)


def _succeeds(_: Json, sight: Sight) -> Iterator[Miss]:
    if sight.outcome.error:
        yield Miss("succeeds")


def _result(matcher: Json, sight: Sight) -> Iterator[Miss]:
    if sight.outcome.error:
        yield Miss("result")
    else:
        yield from _matches("result", matcher, sight.outcome.result)


def _error(wanted: JsonObject, sight: Sight) -> Iterator[Miss]:
    kinds = [wanted["kind"]] if isinstance(wanted["kind"], str) else wanted["kind"]
    if sight.outcome.kind not in kinds:
        yield Miss("error")
    else:
        yield from _matches("error", wanted | {"kind": sight.outcome.kind}, sight.outcome.error)


def _tools(matchers: JsonObject, sight: Sight) -> Iterator[Miss]:
    tools = dig(sight.outcome.result, "tools")
    if not isinstance(tools, list):
        yield Miss("tools")
        return
    for name, matcher in matchers.items():
        # With a name listed twice, the matcher has to hold for both.
        found = [{name: tool} for tool in tools if dig(tool, "name") == name] or [{}]
        for listed in found:
            yield from _matches("tools", {name: matcher}, listed)


def _handler(wanted: JsonObject, sight: Sight) -> Iterator[Miss]:
    tool = wanted.get("tool", sight.last_tool)
    usage = sight.cast.catalogue.usage[str(tool)].observed()
    for key in wanted:
        if key != "tool":
            yield from _matches("handler", {key: wanted[key]}, usage)


def _sent(matcher: Json, sight: Sight) -> Iterator[Miss]:
    methods = [message["method"] for message in sight.traffic()["client"] if is_request(message)]
    return _matches("sent", matcher, methods)


def _http(matcher: Json, sight: Sight) -> Iterator[Miss]:
    exchange = sight.first_exchange()
    if exchange is None or exchange["status"] is None:
        yield Miss("http", "no HTTP request was answered during the step")
    else:
        yield from _matches("http", matcher, exchange)


def _no_leak(texts: list[str], sight: Sight) -> Iterator[Miss]:
    traffic = sight.traffic()
    responses = [{**exchange, "request": None} for exchange in traffic["http"]]
    sent = json.dumps([traffic["server"], responses], ensure_ascii=False)
    for text in texts:
        # A server may quote the text before it puts it in a message.
        quotings = {text, repr(text)[1:-1], json.dumps(text)[1:-1], _escaped(text)}
        if any(_escaped(quoting) in sent for quoting in quotings):
            yield Miss("no-leak", f"the server sent {json.dumps(text, ensure_ascii=False)}")
            return


def _escaped(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


def _discreet(operand: Json, sight: Sight) -> Iterator[Miss]:
    public, sent = dig(operand, "public") or (), sight.traffic(Mark())["client"]
    pages = [each["body"] for each in sight.traffic()["http"] if (each["status"] or 0) >= 400]
    error, own = [sight.outcome.error, pages], sight.cast.own
    for leak in [*given(error, sent, own), *guessed(error, sent, public, own)][:1]:
        yield Miss("discreet", str(leak))


def _consistent(_: Json, sight: Sight) -> Iterator[Miss]:
    if contradiction := first_contradiction(sight.outcome.result):
        yield Miss("consistent", contradiction)


def _conforms(wanted: bool, sight: Sight) -> Iterator[Miss]:
    if sight.conformity is not wanted:
        yield Miss("conforms", f"against the listed outputSchema: {sight.nonconformity}")


_CHECKS: dict[str, Callable[[Json, Sight], Iterator[Miss]]] = {
    "succeeds": _succeeds,
    "result": _result,
    "error": _error,
    "tools": _tools,
    "handler": _handler,
    "sent": _sent,
    "progress": lambda matcher, sight: _matches("progress", matcher, sight.progress),
    "http": _http,
    "wire": lambda matcher, sight: _matches("wire", matcher, sight.traffic()),
    "history": lambda matcher, sight: _matches("history", matcher, sight.traffic(Mark())),
    "fetches": lambda matcher, sight: _matches("fetches", matcher, sight.cast.documents.fetches),
    "no-leak": _no_leak,
    "discreet": _discreet,
    "consistent": _consistent,
    "conforms": _conforms,
}
