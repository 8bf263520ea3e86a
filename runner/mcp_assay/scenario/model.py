"""A scenario as the engine plays it: checked, with defaults filled in and its row applied."""

from dataclasses import dataclass
from pathlib import Path

from mcp_assay.vocabulary import Json, JsonObject


@dataclass(frozen=True, slots=True)
class Expect:
    number: int  # position in the file's `steps`, from 1
    line: int
    checks: JsonObject


@dataclass(frozen=True, slots=True)
class Step:
    number: int  # position in the file's `steps`, from 1
    line: int
    kind: str
    argument: Json  # `{}` for a bare word such as `connect`
    expects: tuple[Expect, ...] = ()


@dataclass(frozen=True, slots=True)
class Tool:
    definition: JsonObject  # as on the wire, `inputSchema` included
    handlers: tuple[JsonObject, ...] = ()
    native: dict[str, str] | None = None  # language -> "absolute path:function"

    @classmethod
    def blank(cls, name: str) -> "Tool":
        """What a `mutate-schema` step starts from, for a name that is new."""
        return cls({"name": name, "inputSchema": {"type": "object"}})

    @property
    def name(self) -> str:
        return str(self.definition["name"])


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
    tools: tuple[Tool, ...] | None
    page_size: int | None
    replies: tuple[JsonObject, ...]
    timeout: float | None
    steps: tuple[Step, ...]
    skip: str | None = None  # why a generated scenario cannot be played

    @property
    def full_name(self) -> str:
        return self.name if self.row is None else f"{self.name}[{self.row}]"
