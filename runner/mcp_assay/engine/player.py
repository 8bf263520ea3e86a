"""Plays one case from its first step to its verdict."""

from dataclasses import dataclass

from mcp_assay.contracts.validation import SchemaProblem
from mcp_assay.engine import conformity
from mcp_assay.engine.cast import Cast
from mcp_assay.engine.expectations import Miss, judge
from mcp_assay.engine.negotiation import confirm_revision
from mcp_assay.engine.outcome import Breakdown
from mcp_assay.engine.planning import Case
from mcp_assay.engine.sight import Sight
from mcp_assay.engine.steps import Performer
from mcp_assay.engine.transcript import Transcript, describe_checks, describe_outcome
from mcp_assay.results.model import Failure
from mcp_assay.scenario.model import Expect, Step
from mcp_assay.wire.record import Mark


@dataclass(slots=True)
class Player:
    case: Case
    cast: Cast
    timeout: float
    transcript: Transcript

    async def play(self) -> Failure | None:
        """Raises what is neither a pass nor a failure: a reason to skip, or a fault of ours."""
        performer, wire = Performer(self.cast), self.cast.stage.wire
        mark = Mark()
        for step in self.case.scenario.steps:
            wire.begin_step()
            try:
                sight = await self._perform(performer, step, mark)
                failure = await self._judge(performer, step, sight)
                if not failure and step is self.case.scenario.steps[-1]:
                    await self._hear_out()
            except (Breakdown, SchemaProblem, TimeoutError) as trouble:
                breakdown = self._breakdown(trouble)
                self.cast.stage.alarm.ring(breakdown)
                self.transcript.add(step, breakdown.outcome, {}, wire, mark)
                expected, got = map(self.transcript.line, (breakdown.expected, breakdown.got))
                checks = (self.transcript.line(breakdown.check),)
                return Failure(step.number, step.line, breakdown.outcome, checks, expected, got)
            self.transcript.add(step, sight.outcome.label, sight.outcome.observed, wire, mark)
            if failure:
                return failure
            mark = wire.mark()
        return None

    async def _perform(self, performer: Performer, step: Step, mark: Mark) -> Sight:
        with self.cast.stage.alarm.watching(self.timeout):
            sight = await performer.perform(step, mark)
            if step.kind == "connect" and step.argument.get("handshake", True):
                confirm_revision(self.case, sight)
            await conformity.examine(sight)
            # An error may be the echo of a crash, and a native function reports on its own time.
            if sight.outcome.kind in ("client", "transport") or self.cast.has_native:
                await self.cast.client.sync()
                await self.cast.server.sync()
        return sight

    async def _hear_out(self) -> None:
        if self.cast.shared:
            return
        try:
            with self.cast.stage.alarm.watching(self.timeout):
                await self.cast.client.leave()
        except TimeoutError:
            pass  # a slow exit is no part of what the scenario asked

    async def _judge(self, performer: Performer, step: Step, sight: Sight) -> Failure | None:
        stated = {name for expect in step.expects for name in expect.checks}
        for expect in step.expects or (Expect(step.number, step.line, {}),):
            checks = await performer.resolve(expect.checks)
            if misses := judge(checks, sight, stated):
                return self._failure(Expect(expect.number, expect.line, checks), misses, sight)
        return None

    def _failure(self, expect: Expect, misses: list[Miss], sight: Sight) -> Failure:
        missed = dict.fromkeys(miss.check.partition("/")[0] for miss in misses)
        unasked = {"succeeds": "the step succeeds", "conforms": "a result that fits its schema"}
        expected = [
            describe_checks({name: expect.checks[name]}) if name in expect.checks else unasked[name]
            for name in missed
        ]
        got = [describe_outcome(sight.outcome)] if any(not miss.detail for miss in misses) else []
        got += (f"{miss.check}: {miss.detail}" for miss in misses if miss.detail)
        return Failure(
            expect.number,
            expect.line,
            sight.outcome.label,
            tuple(dict.fromkeys(self.transcript.line(miss.check) for miss in misses)),
            "\n".join(map(self.transcript.line, expected)),
            "\n".join(map(self.transcript.line, got)),
        )

    def _breakdown(self, trouble: Exception) -> Breakdown:
        if isinstance(trouble, Breakdown):
            return trouble
        if isinstance(trouble, SchemaProblem):
            return Breakdown("result", "undecided", "a value that can be judged", str(trouble))
        return Breakdown.timeout(self.timeout, self.cast.server.last_words())
