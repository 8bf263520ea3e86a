"""Which of the listed tools can be called, and what each call and result must keep to."""

import json
from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import ClassVar, Self

from mcp_assay.contracts.pin import Drift, Pin
from mcp_assay.schema.validate import Validator, compile_usable
from mcp_assay.schema.values import SchemaError, first_non_json
from mcp_assay.vocabulary import Json, JsonObject


class GuardError(Exception):
    """What the guard raises. Each error says whether the server got the call."""

    call_was_made: ClassVar[bool] = False


class CallRefused(GuardError):
    """The call was not sent."""


class DiscoveryFailed(CallRefused):
    """There is no complete, current listing. The next call tries again."""


class ToolSuspended(CallRefused):
    """The tool is new or has changed, and waits for approval."""


class InvalidArguments(CallRefused):
    """The arguments break the tool's input schema."""


class InvalidResult(GuardError):
    """The tool ran, and its result was withheld.

    The message is often shown to a model, so only `reason` quotes the result.
    """

    call_was_made = True

    def __init__(self, tool: str, reason: str) -> None:
        super().__init__(tool, reason)
        self.tool, self.reason = tool, reason

    def __str__(self) -> str:
        return (
            f"the result of {self.tool!r} breaks its contract and was withheld;"
            " the call was already made and may have had its effects"
        )


@dataclass(frozen=True)
class Contract:
    name: str
    inputs: Validator
    outputs: Validator | None

    @classmethod
    def of(cls, tool: JsonObject) -> Self:
        if problem := first_non_json(tool):
            raise SchemaError(problem)
        outputs = None if tool.get("outputSchema") is None else _compiled(tool, "outputSchema")
        return cls(tool["name"], _compiled(tool, "inputSchema"), outputs)

    def checked_arguments(self, arguments: Json) -> Json:
        """A copy, so that what is sent is what was checked."""
        problem: str | None = f"expected a dict, not a {type(arguments).__name__}"
        if arguments is None or isinstance(arguments, dict):
            try:
                arguments = _copy(arguments)
                problem = _problem(self.inputs, arguments or {})
            except RecursionError:
                problem = "they are nested too deeply, or contain themselves"
        if problem:
            raise InvalidArguments(f"{self.name!r} was not called: invalid arguments: {problem}")
        return arguments

    def check_result(self, result: JsonObject) -> None:
        if self.outputs is None or result.get("isError"):
            return
        if "structuredContent" not in result:
            raise InvalidResult(self.name, "the result has no structuredContent")
        if problem := _problem(self.outputs, result["structuredContent"]):
            raise InvalidResult(self.name, problem)


@dataclass(frozen=True)
class Listing:
    pin: Pin  # of every tool that has a contract
    contracts: Mapping[str, Contract]
    unusable: Mapping[str, str]
    text: str  # of the tools; to `==`, `true` would be `1`

    @classmethod
    def of(cls, identity: JsonObject, tools: list[JsonObject], last: Self | None) -> Self:
        text = json.dumps(tools)
        if last and last.text == text:
            return last
        counts = Counter(tool["name"] for tool in tools)
        unusable = {name: f"it is listed {n} times" for name, n in counts.items() if n > 1}
        contracts = {}
        for tool in tools:
            if tool["name"] not in unusable:
                try:
                    contracts[tool["name"]] = Contract.of(tool)
                except SchemaError as problem:
                    unusable[tool["name"]] = str(problem)
        pin = Pin.of(identity, (tool for tool in tools if tool["name"] in contracts))
        return cls(pin, contracts, unusable, text)


@dataclass(frozen=True)
class Registry:
    """What can be called, as of one listing and one approval. It never changes."""

    suspended: frozenset[str]  # new or changed since the approval
    unusable: Mapping[str, str]  # with the reason; no approval helps these
    _contracts: Mapping[str, Contract] = field(repr=False)
    _listed: Pin = field(repr=False)
    _approved: Pin = field(repr=False)

    @classmethod
    def of(cls, listing: Listing, approved: Pin) -> Self:
        matching = {
            name: listing.contracts[name]
            for name, tool in listing.pin.tools.items()
            if name in approved.tools and approved.tools[name].digest == tool.digest
        }
        suspended = frozenset(listing.contracts.keys() - matching.keys())
        return cls(suspended, MappingProxyType(listing.unusable), matching, listing.pin, approved)

    @property
    def tools(self) -> list[JsonObject]:
        """The tools that can be called, as approved: reworded prose does not get to a model."""
        return [deepcopy(self._approved.tools[name].definition) for name in self._contracts]

    @property
    def pin(self) -> Pin:
        """What the server listed, to review, approve or save."""
        return deepcopy(self._listed)

    @property
    def drift(self) -> list[Drift]:
        """How the listing differs from what was approved, prose included."""
        return self._approved.drift(self._listed)

    def resolve(self, name: str) -> Contract:
        if name in self._contracts:
            return self._contracts[name]
        if name in self.suspended:
            how = "has changed" if name in self._approved.tools else "is new"
            if self._approved.server.get("name") != self._listed.server.get("name"):
                how = "belongs to a server of another name"
            raise ToolSuspended(f"{name!r} was not called: it {how} and waits for approval")
        reason = self.unusable.get(name, "the server does not list it")
        raise CallRefused(f"{name!r} was not called: {reason}")


def _compiled(tool: JsonObject, key: str) -> Validator:
    try:
        return compile_usable(tool.get(key))
    except SchemaError as problem:
        raise SchemaError(f"its {key} cannot be used: {problem}") from None


def _copy(value: Json) -> Json:
    """Unlike `deepcopy`, it fails on a cycle, and leaves foreign objects to the validator."""
    if isinstance(value, dict):
        return {name: _copy(member) for name, member in value.items()}
    return [_copy(item) for item in value] if isinstance(value, list) else value


def _problem(validator: Validator, value: Json) -> str | None:
    try:
        return validator.first_error(value)
    except SchemaError as problem:
        return f"there is no telling whether it is valid: {problem}"
