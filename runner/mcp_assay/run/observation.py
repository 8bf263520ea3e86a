"""What one step let the runner see. Expectations are judged on this alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mcp_assay.own_server.config import OwnServer
from mcp_assay.run.outcome import Outcome
from mcp_assay.vocabulary import JsonObject
from mcp_assay.wire.recording import Exchange, Mark, Wire


@dataclass(frozen=True, slots=True)
class StepEnd:
    """How a step's action ended."""

    mark: Mark  # where its traffic begins
    outcome: Outcome
    last_tool: str | None = None
    called: str | None = None  # the tool whose `call` ended in this step
    progress: list[JsonObject] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Observation:
    outcome: Outcome
    traffic: JsonObject  # of the step: `client`, `server` and `http`
    history: JsonObject  # the same, for the whole case so far
    progress: list[JsonObject]
    last_tool: str | None
    handlers: Mapping[str, JsonObject]  # by tool: `calls`, `cancelled` and `arguments`
    fetches: int
    violations: list[str] | None  # of the output schema; None without one, or without a result
    own: OwnServer | None


def traffic(wire: Wire, since: Mark) -> JsonObject:
    """What crossed, without the requests that the runner made for its own checks."""
    entries = [entry for entry in wire.entries[since.entries :] if not entry.aside]
    return {
        "client": [entry.message for entry in entries if entry.sender == "client"],
        "server": [entry.message for entry in entries if entry.sender == "server"],
        "http": [_view(item) for item in wire.exchanges[since.exchanges :] if not item.aside],
    }


def _view(exchange: Exchange) -> JsonObject:
    fields = ("verb", "request", "status", "headers", "body", "events", "ended")
    return {name: getattr(exchange, name) for name in fields}
