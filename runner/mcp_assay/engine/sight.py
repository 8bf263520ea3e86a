"""All that one step let the runner see."""

from dataclasses import dataclass, field

from mcp_assay.engine.cast import Cast
from mcp_assay.engine.outcome import Outcome
from mcp_assay.vocabulary import JsonObject
from mcp_assay.wire.record import Exchange, Mark


@dataclass(slots=True)
class Sight:
    cast: Cast
    mark: Mark  # where the step began
    outcome: Outcome
    last_tool: str | None = None
    called: str | None = None  # the tool whose `call` ended in this step
    progress: list[JsonObject] = field(default_factory=list)
    conformity: bool | None = None  # None where there is no output schema or no result to fit it
    nonconformity: str = "there was no successful result under an output schema"

    def traffic(self, since: Mark | None = None) -> JsonObject:
        wire, mark = self.cast.stage.wire, since or self.mark
        entries = [entry for entry in wire.entries[mark.entries :] if not entry.aside]
        return {
            "client": [entry.message for entry in entries if entry.sender == "client"],
            "server": [entry.message for entry in entries if entry.sender == "server"],
            "http": [_view(item) for item in wire.exchanges[mark.exchanges :] if not item.aside],
        }

    def first_exchange(self) -> JsonObject | None:
        return next(iter(self.traffic()["http"]), None)


def _view(exchange: Exchange) -> JsonObject:
    fields = ("verb", "request", "status", "headers", "body", "events", "ended")
    return {name: getattr(exchange, name) for name in fields}
