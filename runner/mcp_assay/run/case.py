"""Plays one case from its first step to its findings."""

from dataclasses import dataclass, field
from functools import partial

from mcp_assay.adapters.worker import Unsupported
from mcp_assay.run import conformity, findings, obstacles
from mcp_assay.run.context import Cast
from mcp_assay.run.expectations import judge, returned_credentials
from mcp_assay.run.findings import Finding
from mcp_assay.run.negotiation import confirm_revision
from mcp_assay.run.observation import Observation, traffic
from mcp_assay.run.outcome import Breakdown, NoVerdict
from mcp_assay.run.plan import Case
from mcp_assay.run.settings import DEFAULT_TIMEOUT, START_SECONDS
from mcp_assay.run.steps import Performer
from mcp_assay.run.transcript import Transcript
from mcp_assay.scenario.model import Expect, Step
from mcp_assay.schema.validate import SchemaProblem
from mcp_assay.wire.recording import Mark

CLOSING = "the end of the connection"

_REPEATABLE = ("connect", "list", "call", "request", "send", "listen")


@dataclass(slots=True)
class Played:
    findings: list[Finding] = field(default_factory=list)
    unplayed: int = 0  # expectations that were never reached
    has_broken_down: bool = False


@dataclass(slots=True)
class Player:
    case: Case
    cast: Cast
    timeout: float | None  # as the user gave it
    transcript: Transcript

    async def play(self) -> Played:
        """Raises what is neither a pass nor a failure: a reason to skip, or for no verdict."""
        steps = self.case.scenario.steps
        played = Played(unplayed=sum(len(step.expects) for step in steps))
        performer, mark = Performer(self.cast), Mark()
        try:
            for step in steps:
                if not await self._take(step, performer, mark, played):
                    break
                mark = self.cast.stage.wire.mark()
        except Unsupported:
            # What has failed stays failed, even if the SDK cannot take a later step.
            if not played.findings:
                raise
        return played

    async def _take(self, step: Step, performer: Performer, mark: Mark, played: Played) -> bool:
        """Play and judge one step. Returns whether the case can go on."""
        cast, wire, scenario = self.cast, self.cast.stage.wire, self.case.scenario
        wire.begin_step()
        at = None
        try:
            seen = await self._observe(step, performer, mark)
            finding = await self._judge(step, performer, seen)
            played.unplayed -= len(step.expects)
            if finding:
                if cast.own:
                    obstacles.require_none(cast.stage, mark)
                played.findings.append(finding)
            # Later calls to the user's own server have effects, and rest on this one.
            is_stopped = (
                finding is not None
                and not finding.is_guess
                and (
                    cast.own is not None
                    or (step.kind == "connect" and seen.outcome.error is not None)
                )
            )
            if step is scenario.steps[-1] and not is_stopped and not cast.shared:
                at = CLOSING
                await cast.hear_out(self._seconds(step))
        except Breakdown as breakdown:
            self.transcript.add(step, breakdown.outcome, {}, wire, mark)
            if cast.own and at is None:
                obstacles.require_none(cast.stage, mark)
            cast.stage.alarm.ring(breakdown)
            at = at or findings.step_name(scenario, step)
            played.findings.append(findings.of_breakdown(breakdown, at, step, scenario.level))
            played.has_broken_down = True
            return False
        except NoVerdict:
            self.transcript.add(step, "transport", {}, wire, mark)
            raise
        self.transcript.add(step, seen.outcome.label, seen.outcome.observed, wire, mark)
        return not is_stopped

    def _seconds(self, step: Step) -> float:
        usual = self.case.scenario.timeout or DEFAULT_TIMEOUT
        is_start = self.cast.own and (step.kind == "connect" or not self.cast.has_answered)
        return self.timeout or (max(usual, START_SECONDS) if is_start else usual)

    async def _observe(self, step: Step, performer: Performer, mark: Mark) -> Observation:
        cast, seconds = self.cast, self._seconds(step)
        perform = partial(performer.perform, step, mark)
        is_in_flight = isinstance(step.argument, dict) and "as" in step.argument
        is_guarded = cast.own is not None and not (
            is_in_flight or any(obstacles.is_expected(each.checks) for each in step.expects)
        )
        try:
            with cast.stage.alarm.watching(seconds):
                repeats = is_guarded and step.kind in _REPEATABLE
                end = await (cast.patiently(perform) if repeats else perform())
                if is_guarded:
                    obstacles.require_none(cast.stage, end.mark)
                if step.kind == "connect" and step.argument.get("handshake", True):
                    confirm_revision(self.case, end.outcome, cast.stage.wire)
                violations = await cast.patiently(partial(conformity.violations, cast, end))
                # An error may be the echo of a crash, and a native function reports late.
                if end.outcome.kind in ("client", "transport") or cast.has_native:
                    await cast.client.sync()
                    await cast.server.sync()
        except TimeoutError:
            raise cast.timed_out(seconds, is_start=step.kind == "connect") from None
        return Observation(
            end.outcome,
            traffic(cast.stage.wire, end.mark),
            traffic(cast.stage.wire, Mark()),
            end.progress,
            end.last_tool,
            {tool: usage.observed() for tool, usage in cast.catalogue.usage.items()},
            cast.documents.fetches,
            violations,
            cast.own,
        )

    async def _judge(self, step: Step, performer: Performer, seen: Observation) -> Finding | None:
        stated = {name for expect in step.expects for name in expect.checks}
        leaked, missed = returned_credentials(seen), []
        for expect in step.expects or (Expect(step.number, step.line, {}),):
            checks = await performer.resolve(expect.checks)
            try:
                unmet = [*judge(checks, seen, stated), *leaked]
            except SchemaProblem as problem:
                raise NoVerdict(f"the value cannot be judged: {problem}") from None
            if unmet:
                missed.append((Expect(expect.number, expect.line, checks), unmet))
            leaked = []
        if not missed:
            return None
        scenario = self.case.scenario
        at = findings.step_name(scenario, step)
        return findings.of_expectations(missed, seen, at, scenario.level)
