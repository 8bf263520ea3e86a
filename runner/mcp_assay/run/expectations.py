"""Judges what a step saw. A new expectation is a function here and an entry in the schema."""

import json
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeAlias

from mcp_assay.own_server import leaks
from mcp_assay.protocol.jsonrpc import dig, is_request
from mcp_assay.run.consistency import contradictions
from mcp_assay.run.observation import Observation
from mcp_assay.scenario.matchers import mismatches
from mcp_assay.text import clip
from mcp_assay.vocabulary import Json, JsonObject

# Any of these can accept a step that failed.
_SPEAK_OF_FAILURE = {"error", "http", "any-of"}
_JUDGE_THE_OUTCOME = {"result", "tools"} | _SPEAK_OF_FAILURE
_MOST_MISMATCHES = 50
_TRAFFIC_LENGTH = 100
_NEVER_CALLED = {"calls": 0, "cancelled": 0}


@dataclass(frozen=True, slots=True)
class Unmet:
    """One place at which an expectation does not hold."""

    check: str  # such as `result/structuredContent/score`
    got: str  # as `Miss.got`
    detail: str | None = None  # what was wrong, where the outcome alone does not show it
    is_first: bool = True  # of its matcher
    level: str | None = None  # of the rule that it breaks, where that is not the scenario's to say
    is_guess: bool = False


_Found: TypeAlias = Iterator[Unmet]


def judge(checks: JsonObject, seen: Observation, stated: Collection[str]) -> list[Unmet]:
    """`stated` holds the keys of every `expect` on the step; they switch off unasked checks."""
    stated = {*stated, *checks}
    unasked: JsonObject = {}
    if not stated & _JUDGE_THE_OUTCOME:
        unasked["succeeds"] = True
    if not stated & {"conforms", "any-of"} and seen.violations is not None:
        unasked["conforms"] = True
    unmet = []
    for name, operand in (unasked | checks).items():
        if name == "any-of":
            unmet += _any_of(operand, seen, stated - {"any-of"})
        else:
            unmet += _CHECKS[name](operand, seen)
    return unmet


def returned_credentials(seen: Observation) -> list[Unmet]:
    """Needs no asking: the user's own server may not send back a credential that it was given."""
    if seen.own is None or not seen.own.secrets:
        return []
    return [
        _leak(leak, seen)
        for leak in leaks.given(_from_the_server(seen), seen.history["client"], seen.own)
    ]


def _any_of(choices: list[JsonObject], seen: Observation, stated: Collection[str]) -> list[Unmet]:
    judged = []
    for position, choice in enumerate(choices, 1):
        if not (unmet := judge(choice, seen, stated)):
            return []
        judged.append([replace(each, check=f"any-of/{position}/{each.check}") for each in unmet])
    doubted = (unmet for unmet in judged if all(each.is_guess for each in unmet))
    return next(doubted, [each for unmet in judged for each in unmet])


def _matches(check: str, matcher: Json, value: Json) -> _Found:
    found = mismatches(matcher, value)
    for position, each in enumerate(islice(found, _MOST_MISMATCHES)):
        yield Unmet("/".join(map(str, (check, *each.path))), each.got, each.reason, not position)
    if rest := sum(1 for _ in found):
        yield _because(check, f"and {rest:,} more", is_first=False)


def _matches_traffic(check: str, matcher: Json, value: Json) -> _Found:
    """Whole messages differ with every release and revision, so only their start is kept."""
    for each in _matches(check, matcher, value):
        yield replace(each, got=clip(each.got, _TRAFFIC_LENGTH))


def _because(check: str, why: str, **traits: Json) -> Unmet:
    return Unmet(check, why, why, **traits)


def _wrong_outcome(check: str, seen: Observation) -> Unmet:
    return Unmet(check, str(dig(seen.outcome.error, "message") or ""))


def _succeeds(_: Json, seen: Observation) -> _Found:
    if seen.outcome.error:
        yield _wrong_outcome("succeeds", seen)


def _result(matcher: Json, seen: Observation) -> _Found:
    if seen.outcome.error:
        yield _wrong_outcome("result", seen)
    else:
        yield from _matches("result", matcher, seen.outcome.result)


def _error(wanted: JsonObject, seen: Observation) -> _Found:
    kinds = [wanted["kind"]] if isinstance(wanted["kind"], str) else wanted["kind"]
    if seen.outcome.kind not in kinds:
        yield _wrong_outcome("error", seen)
    else:
        yield from _matches("error", wanted | {"kind": seen.outcome.kind}, seen.outcome.error)


def _tools(matchers: JsonObject, seen: Observation) -> _Found:
    tools = dig(seen.outcome.result, "tools")
    if not isinstance(tools, list):
        yield _wrong_outcome("tools", seen)
        return
    for name, matcher in matchers.items():
        # With a name listed twice, the matcher has to hold for both.
        named = [tool for tool in tools if name in ("$$every", dig(tool, "name"))]
        for tool in named:
            yield from _matches(f"tools/{dig(tool, 'name')}", matcher, tool)
        if not named and name != "$$every":
            yield from _matches("tools", {name: matcher}, {})


def _handler(wanted: JsonObject, seen: Observation) -> _Found:
    usage = seen.handlers.get(str(wanted.get("tool", seen.last_tool)), _NEVER_CALLED)
    for key in wanted:
        if key != "tool":
            yield from _matches("handler", {key: wanted[key]}, usage)


def _sent(matcher: Json, seen: Observation) -> _Found:
    methods = [message["method"] for message in seen.traffic["client"] if is_request(message)]
    return _matches("sent", matcher, methods)


def _http(matcher: Json, seen: Observation) -> _Found:
    exchange = next(iter(seen.traffic["http"]), None)
    if exchange is None or exchange["status"] is None:
        yield _because("http", "no HTTP request was answered during the step")
    else:
        yield from _matches_traffic("http", matcher, exchange)


def _from_the_server(seen: Observation) -> Json:
    responses = [{**exchange, "request": None} for exchange in seen.traffic["http"]]
    return [seen.traffic["server"], responses]


def _no_leak(texts: list[str], seen: Observation) -> _Found:
    sent = json.dumps(_from_the_server(seen), ensure_ascii=False)
    for text in texts:
        # A server may quote the text before it puts it in a message.
        quotings = {text, repr(text)[1:-1], json.dumps(text)[1:-1], _escaped(text)}
        if any(_escaped(quoting) in sent for quoting in quotings):
            yield _because("no-leak", f"the server sent {json.dumps(text, ensure_ascii=False)}")


def _escaped(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


def _discreet(operand: Json, seen: Observation) -> _Found:
    pages = [each["body"] for each in seen.traffic["http"] if (each["status"] or 0) >= 400]
    error, public = [seen.outcome.error, pages], dig(operand, "public") or ()
    for leak in leaks.guessed(error, seen.history["client"], public, seen.own):
        yield _leak(leak, seen)


def _leak(leak: leaks.Leak, seen: Observation) -> Unmet:
    # What a reference server's errors hold is the scenario's own choice, so nothing is guessed.
    is_guess = seen.own is not None and not leak.is_certain
    level = "must" if leak.is_certain else "advice"
    return _because("discreet", str(leak), level=level, is_guess=is_guess)


def _consistent(_: Json, seen: Observation) -> _Found:
    for contradiction in islice(contradictions(seen.outcome.result), _MOST_MISMATCHES):
        yield _because("consistent", contradiction, level="should")


def _conforms(wanted: bool, seen: Observation) -> _Found:
    def unmet(why: str, level: str | None = None) -> Unmet:
        return Unmet("conforms", why, f"against the listed outputSchema: {why}", level=level)

    if seen.violations is None:
        yield unmet("there was no successful result under an output schema")
    elif wanted:
        yield from (unmet(violation, "must") for violation in seen.violations)
    elif not seen.violations:
        yield unmet("it fits")


_CHECKS: dict[str, Callable[[Json, Observation], _Found]] = {
    "succeeds": _succeeds,
    "result": _result,
    "error": _error,
    "tools": _tools,
    "handler": _handler,
    "sent": _sent,
    "progress": lambda matcher, seen: _matches("progress", matcher, seen.progress),
    "http": _http,
    "wire": lambda matcher, seen: _matches_traffic("wire", matcher, seen.traffic),
    "history": lambda matcher, seen: _matches_traffic("history", matcher, seen.history),
    "fetches": lambda matcher, seen: _matches("fetches", matcher, seen.fetches),
    "no-leak": _no_leak,
    "discreet": _discreet,
    "consistent": _consistent,
    "conforms": _conforms,
}
