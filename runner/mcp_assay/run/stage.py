"""What the two sides of one case share."""

import shutil
from collections.abc import Sequence
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path

from mcp_assay.protocol.shapes import Flaw
from mcp_assay.results.model import Miss
from mcp_assay.run.outcome import Breakdown
from mcp_assay.run.plan import Case
from mcp_assay.run.watchdog import Alarm
from mcp_assay.schema.values import brief
from mcp_assay.vocabulary import OWN_SERVER
from mcp_assay.wire.recording import Side, Tasks, Wire

_names = count()


class Stage:
    def __init__(self, case: Case, scratch: Path) -> None:
        self.transport, self.revision = case.transport, case.revision
        self.client, self._is_own = case.client, case.server == OWN_SERVER
        self.alarm = Alarm()
        self.tasks = Tasks(self.alarm.ring)
        self.stack = AsyncExitStack()
        sides: dict[Side, str] = {"client": case.client, "server": case.server}
        under_test = {side for side, kind in sides.items() if kind != "raw"}
        self.wire = Wire(case.revision, under_test, self._malformed)
        self._scratch = scratch

    def path(self) -> Path:
        """A name that nothing else has. Whoever creates it removes it."""
        return self._scratch / str(next(_names))

    def folder(self) -> Path:
        folder = self.path()
        folder.mkdir()
        self.stack.callback(shutil.rmtree, folder, ignore_errors=True)
        return folder

    def _malformed(self, sender: Side, flaws: Sequence[Flaw]) -> None:
        first, last = flaws[0], self.wire.entries[-1:]
        if first.is_stray and last and isinstance(text := last[0].message, str):
            flaws = [first._replace(reason=f"{first.reason}: {brief(text.rstrip())}"), *flaws[1:]]
        misses = [Miss("/".join(("well-formed", *flaw.path)), flaw.reason) for flaw in flaws]
        breakdown = Breakdown(
            "malformed",
            misses[0].check,
            f"messages that are well formed for {self.wire.revision}",
            "\n".join(f"from the {sender}: {flaw}" for flaw in flaws),
            misses=misses,
            # A reference server may only be passing on what its scenario's handler gave it.
            level="must" if self._is_own and not first.is_limit else None,
            is_stray=first.is_stray,
        )
        self.alarm.ring(breakdown)

    async def close(self) -> None:
        await self.tasks.close()
        await self.stack.aclose()
        await self.tasks.close()
