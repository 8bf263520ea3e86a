"""A scenario as it is played: checked, with defaults filled in and its row applied."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from mcp_assay.protocol.jsonrpc import COMPLETE, SET_LEVEL, SUBSCRIBE
from mcp_assay.protocol.kinds import CAPABILITIES, KINDS, RESOURCE, TOOL
from mcp_assay.protocol.revisions import FIRST_STREAMABLE_HTTP
from mcp_assay.scenario.expectations import AnyOf, Check, parse_checks
from mcp_assay.scenario.handlers import Handler, HandlerAction, Log
from mcp_assay.scenario.primitives import Primitive
from mcp_assay.scenario.steps import STEPS, Action, Disconnect, MutateSchema
from mcp_assay.schema.values import Location
from mcp_assay.vocabulary import SDK_SERVERS, Json, JsonObject

TOOL_METHODS = (TOOL.listing, TOOL.use)


@dataclass(frozen=True, slots=True)
class Expect:
    number: int  # position in the file's `steps`, from 1
    line: int
    written: JsonObject
    checks: tuple[Check, ...]

    @classmethod
    def parse(cls, number: int, line: int, written: JsonObject) -> "Expect":
        return cls(number, line, written, parse_checks(written))


@dataclass(frozen=True, slots=True)
class Step:
    number: int  # position in the file's `steps`, from 1; those of `finally` count on
    line: int
    written: Json  # what follows its word; `{}` for a bare one such as `connect`
    action: Action  # may hold placeholders, so it is parsed again once they are filled in
    expects: tuple[Expect, ...] = ()
    offset: int = 0  # for a step of `finally`, the length of `steps`

    @classmethod
    def parse(cls, number: int, line: int, word: str, written: Json, *expects: Expect) -> "Step":
        return cls(number, line, written, STEPS[word].parse(written), expects)

    @property
    def place(self) -> Location:
        return *self._item(self.number), self.action.word

    def _item(self, number: int) -> Location:
        return "finally" if self.offset else "steps", number - self.offset - 1

    @property
    def plain_name(self) -> str:
        subject = self.action.subject
        name = f"{self.action.word} {subject}" if isinstance(subject, str) else self.action.word
        return f"finally: {name}" if self.offset else name

    def checks(self) -> Iterator[tuple[Location, Check]]:
        """Each check with its place in the file, and each one inside an `any-of`."""
        groups: list[tuple[Location, tuple[Check, ...]]]
        groups = [((*self._item(each.number), "expect"), each.checks) for each in self.expects]
        for place, checks in groups:
            for check in checks:
                yield (*place, check.word), check
                if isinstance(check, AnyOf):
                    groups += [((*place, check.word, i), c) for i, c in enumerate(check.parsed)]


@dataclass(frozen=True, slots=True)
class Scenario:
    name: str
    row: str | None
    path: Path | None  # None for a generated scenario
    title: str
    level: str
    covers: tuple[str, ...]
    link: str | None
    clients: tuple[str, ...]
    servers: tuple[str, ...]  # `(OWN_SERVER,)` exactly when `tools` is None
    revisions: tuple[str, ...]  # oldest first
    transports: tuple[str, ...]  # in order of preference
    tools: tuple[Primitive, ...] | None
    page_size: int | None
    replies: tuple[JsonObject, ...]
    timeout: float | None
    steps: tuple[Step, ...]
    cleanup: tuple[Step, ...] | None = None  # its `finally`, if it has one
    warns: bool = False  # what it expects and misses is a warning
    modes: tuple[str, ...] = ()  # as written
    options: JsonObject = field(default_factory=dict)  # of the server
    resources: tuple[Primitive, ...] = ()  # templates too
    prompts: tuple[Primitive, ...] = ()
    offers: tuple[str, ...] = ("tools",)  # those of the three keys that it has
    skip: str | None = None  # why a generated scenario cannot be played

    @property
    def full_name(self) -> str:
        return self.name if self.row is None else f"{self.name}[{self.row}]"

    @property
    def all_steps(self) -> tuple[Step, ...]:
        return self.steps + (self.cleanup or ())

    @property
    def disconnects(self) -> bool:
        return any(isinstance(step.action, Disconnect) for step in self.steps)

    @property
    def primitives(self) -> tuple[Primitive, ...]:
        return *(self.tools or ()), *self.resources, *self.prompts

    def placed_primitives(self) -> Iterator[tuple[Location, Primitive]]:
        for key, group in zip(
            CAPABILITIES, (self.tools, self.resources, self.prompts), strict=True
        ):
            yield from (((key, index), each) for index, each in enumerate(group or ()))

    def placed_handlers(self) -> Iterator[tuple[Location, Handler]]:
        """Every handler that the server ever has, with its place in the file."""
        groups: list[tuple[Location, tuple[Handler, ...]]]
        groups = []
        for place, primitive in self.placed_primitives():
            groups.append(((*place, "handler"), primitive.handlers))
            groups += [((*place, "completions", k), v) for k, v in primitive.completers.items()]
        for step in self.steps:
            if isinstance(step.action, MutateSchema):
                groups.append(
                    ((*step.place, "handler"), Handler.parse_all(step.action.handler or ()))
                )
        for place, handlers in groups:
            for index, handler in enumerate(handlers):
                yield (*place, *[index] * (len(handlers) > 1)), handler

    @property
    def handler_actions(self) -> list[HandlerAction]:
        return [action for _, each in self.placed_handlers() for _, action in each.actions]

    @property
    def methods(self) -> tuple[str, ...]:
        """Those for which its server has handlers."""
        sets_level = any(getattr(step.action, "log_level", None) for step in self.steps)
        logs = sets_level or any(isinstance(each, Log) for each in self.handler_actions)
        kinds = [kind for kind in KINDS.values() if kind.capability in self.offers]
        subscribes = RESOURCE in kinds and any(step.action.subscribes for step in self.steps)
        completes = any(each.completers for each in self.primitives)
        return (
            *dict.fromkeys(method for kind in kinds for method in (kind.listing, kind.use)),
            *[SUBSCRIBE] * subscribes,
            *[COMPLETE] * completes,
            *[SET_LEVEL] * logs,
        )

    def name_of(self, step: Step) -> str:
        """Such as `call risk_score` or `list #2`.

        Steps with an `expect` are counted apart from those without, so that adding a step for
        set-up renames no other.
        """
        earlier = Counter(
            (each.plain_name, bool(each.expects))
            for each in self.all_steps
            if each.number <= step.number
        )
        occurrence = earlier[step.plain_name, bool(step.expects)]
        return step.plain_name if occurrence <= 1 else f"{step.plain_name} #{occurrence}"


def transport_fits(transport: str, client: str, server: str, revision: str) -> bool:
    if transport == "memory":
        return client != "raw" and server in SDK_SERVERS
    return transport == "stdio" or revision >= FIRST_STREAMABLE_HTTP
