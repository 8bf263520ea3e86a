"""Connections to the user's own server that outlast a case, and what goes wrong on them."""

from dataclasses import dataclass, field

import anyio

from mcp_assay.run import findings
from mcp_assay.run.case import CLOSING
from mcp_assay.run.context import Cast, Sources, assemble
from mcp_assay.run.findings import Finding
from mcp_assay.run.outcome import Breakdown
from mcp_assay.run.plan import Case
from mcp_assay.run.settings import DEFAULT_TIMEOUT

_MOST_FINDINGS = 10


@dataclass(frozen=True, slots=True)
class Incident:
    """A finding that no one case can be blamed for."""

    finding: Finding
    when: str  # such as `after tools/add/valid[minimal]`
    client: str
    transport: str
    revision: str


@dataclass(slots=True)
class Connections:
    sources: Sources
    timeout: float | None
    incidents: list[Incident] = field(default_factory=list)
    _idle: dict[tuple[str, str], Cast] = field(default_factory=dict)  # by client and revision

    async def take(self, case: Case) -> Cast:
        """One that is already connected, if the case would connect in the same way."""
        is_usual = not case.scenario.steps[0].argument
        cast = self._idle.pop((case.client, case.revision), None) if is_usual else None
        if cast and cast.served and not cast.is_connected:
            await self.retire(cast)
            cast = None
        return cast or await assemble(case, self.sources)

    def keep(self, cast: Cast) -> bool:
        """Hold it for the next case, unless another is held already."""
        return self._idle.setdefault((cast.stage.client, cast.stage.revision), cast) is cast

    async def discard(self, cast: Cast) -> None:
        self._idle = {key: idle for key, idle in self._idle.items() if idle is not cast}
        with anyio.CancelScope(shield=True):
            await cast.stage.close()

    async def retire(self, cast: Cast) -> None:
        """Close a shared connection. What the server does until it is gone is judged too."""
        was_connected = cast.is_connected
        try:
            await cast.hear_out(self.timeout or DEFAULT_TIMEOUT)
        except Breakdown as breakdown:
            at = CLOSING if was_connected else "between cases"
            when = "as it closed" if was_connected else f"after {cast.served[-1]}"
            self.blame(cast, findings.of_breakdown(breakdown, at, None, "must"), when)
        finally:
            await self.discard(cast)

    def blame(self, cast: Cast, finding: Finding, when: str) -> None:
        earlier = [each.finding.failure.misses for each in self.incidents]
        if finding.failure.misses not in earlier and len(earlier) < _MOST_FINDINGS:
            stage = cast.stage
            self.incidents.append(
                Incident(finding, when, stage.client, stage.transport, stage.revision)
            )

    async def finish(self) -> None:
        async with anyio.create_task_group() as group:
            for cast in [cast for cast in self._idle.values() if cast.served]:
                group.start_soon(self.retire, cast)

    async def close(self) -> None:
        with anyio.CancelScope(shield=True):
            async with anyio.create_task_group() as group:
                for cast in self._idle.values():
                    group.start_soon(cast.stage.close)
