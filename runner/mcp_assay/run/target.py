"""One column of the matrix: plays its cases, and decides whom a trouble is down to."""

import time
import traceback
from collections.abc import Hashable
from dataclasses import dataclass, field

from msgspec import Raw
from msgspec.structs import replace

from mcp_assay import bundled
from mcp_assay.adapters.worker import AdapterFault, Unsupported
from mcp_assay.errors import AssayError
from mcp_assay.results.model import LOST, CaseResult, era
from mcp_assay.run import findings
from mcp_assay.run.case import Played, Player
from mcp_assay.run.connections import Connections
from mcp_assay.run.context import Cast, Sources
from mcp_assay.run.outcome import Breakdown, NoVerdict, ScenarioFault
from mcp_assay.run.plan import Case
from mcp_assay.run.settings import Settings
from mcp_assay.run.transcript import Transcript
from mcp_assay.run.verdicts import Verdicts


@dataclass(slots=True)
class Subject:
    label: str
    settings: Settings
    sources: Sources
    versions: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    # The nearest listed release, and its cases, where this SDK is not listed itself.
    nearest: "Subject | None" = None
    nearest_cases: dict[Hashable, Case] = field(default_factory=dict)
    connections: Connections = field(init=False)
    verdicts: Verdicts = field(init=False)

    def __post_init__(self) -> None:
        self.connections = Connections(self.sources, self.settings.timeout)
        environments = self.sources.launch.environments
        self.verdicts = Verdicts(self.label, self.settings, environments, self.sources.secrets)

    async def play(self, case: Case, index: int) -> CaseResult:
        started = time.perf_counter()
        transcript = Transcript(self.sources.secrets)
        result = await self._result(case, index, transcript)
        if result.status == "skipped" and self.nearest and bundled.holds(case.scenario.path):
            result = await self._unless_lost(case, result, self.nearest)
        seconds = round(time.perf_counter() - started, 4)
        result = replace(result, seconds=seconds, steps=Raw(transcript.encode()))
        return self.verdicts.concluded(result)

    def key(self, case: Case) -> Hashable:
        """The same on another release, though each has its own newest revision of an era."""
        selection = self.settings.selection
        when = case.revision if selection.full or selection.revisions else era(case.revision)
        return case.scenario.full_name, case.client, case.server, case.transport, when

    def incidents(self) -> list[CaseResult]:
        return self.verdicts.of_incidents(self.connections.incidents)

    async def _result(self, case: Case, index: int, transcript: Transcript) -> CaseResult:
        try:
            if case.skip:
                raise Unsupported(case.skip)
            played = await self._play(case, index, transcript)
        except Unsupported as why:
            return self.verdicts.without_verdict(case, index, "skipped", str(why))
        except (AdapterFault, ScenarioFault, NoVerdict) as fault:
            return self.verdicts.without_verdict(case, index, "error", str(fault))
        except AssayError:
            raise
        except Exception:
            reason = f"the runner broke:\n{traceback.format_exc()}"
            return self.verdicts.without_verdict(case, index, "error", reason)
        result = self.verdicts.of_case(case, index, played.findings)
        return replace(result, unplayed=played.unplayed) if played.unplayed else result

    async def _unless_lost(self, case: Case, skipped: CaseResult, nearest: "Subject") -> CaseResult:
        """A skip is believed only if the nearest listed release skips the case too."""
        if (theirs := self.nearest_cases.get(self.key(case))) is None:
            return skipped
        there = await nearest.play(theirs, skipped.index)
        if there.status == "skipped":
            return skipped
        if there.status == "error":
            return replace(skipped, status="error", reason=f"on {nearest.label}: {there.reason}")
        expected = f"the case is played, as it is on {nearest.label}"
        lost = Breakdown(LOST, "played", expected, f"it was skipped: {skipped.reason}")
        finding = findings.of_breakdown(lost, "the whole case", None, case.scenario.level)
        return self.verdicts.of_case(case, skipped.index, [finding])

    async def _play(self, case: Case, index: int, transcript: Transcript) -> Played:
        self.sources.retries.require_time_left()
        # A restart of the adapter is no part of any step's time.
        for adapter in self.sources.launch.adapters:
            await adapter.revive()
        cast = await self.connections.take(case)
        earlier = cast.served[-1:]
        played = await self._play_on(cast, case, transcript)
        if not (earlier and played.findings and played.findings[-1].is_stray):
            return played
        if self.verdicts.of_case(case, index, played.findings).status == "known":
            return played
        # An earlier case may have set off what went wrong during this one.
        stray, when = played.findings[-1], f"during {case.scenario.full_name}, after {earlier[0]}"
        if await self._is_safe_to_repeat(case, cast):
            transcript.clear()
            again = await self._play_on(await self.connections.take(case), case, transcript)
            if stray.failure.outcome not in (each.failure.outcome for each in again.findings):
                self.connections.blame(cast, stray, when)
            return again
        if stray.failure.outcome == "crash":
            return Played([findings.shared_with(stray, earlier[0])], played.unplayed)
        self.connections.blame(cast, stray, when)
        raise Unsupported("cut short by trouble on the connection, and not safe to play again")

    async def _play_on(self, cast: Cast, case: Case, transcript: Transcript) -> Played:
        connects = [step for step in case.scenario.steps if step.kind in ("connect", "disconnect")]
        cast.shared = self.settings.reuse and len(connects) == 1 and not connects[0].argument
        is_sound = False
        try:
            played = await Player(case, cast, self.settings.timeout, transcript).play()
            is_sound = cast.shared and not played.has_broken_down and cast.is_greeted
            return played
        except NoVerdict:
            is_sound = cast.shared and cast.is_connected
            raise
        finally:
            if is_sound and self.connections.keep(cast):
                cast.rewind(case.scenario.full_name)
            else:
                await self.connections.discard(cast)

    async def _is_safe_to_repeat(self, case: Case, cast: Cast) -> bool:
        """Whether every tool that the case has called says that a second call changes nothing."""
        if not (called := cast.called_tools):
            return True
        fresh = await self.connections.take(case)
        self.connections.keep(fresh)
        return called <= await fresh.repeatable_tools(self.settings.timeout)
