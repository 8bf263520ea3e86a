"""One column of the matrix: plays its cases and words their results."""

import shlex
import time
import traceback
from dataclasses import dataclass, field

import anyio
from msgspec import Raw

from mcp_assay.engine.cast import Cast, Sources, assemble
from mcp_assay.engine.outcome import ScenarioFault
from mcp_assay.engine.planning import Case
from mcp_assay.engine.player import Player
from mcp_assay.engine.settings import DEFAULT_TIMEOUT, Settings
from mcp_assay.engine.transcript import Transcript
from mcp_assay.errors import AssayError
from mcp_assay.results.model import CaseResult, Failure, Status
from mcp_assay.sdks.worker import AdapterFault, Unsupported
from mcp_assay.shown_paths import shown


@dataclass(slots=True)
class Subject:
    label: str
    settings: Settings
    sources: Sources
    versions: dict[str, str]
    # Connections to the user's own server that are open and waiting, by client and revision.
    standby: dict[tuple[str, str], Cast] = field(default_factory=dict)
    # The last case on a shared connection hears the server out, as an isolated one does.
    last_cases: dict[tuple[str, str], Case] = field(default_factory=dict)

    async def play(self, case: Case, index: int) -> CaseResult:
        started = time.perf_counter()
        transcript = Transcript(self.sources.secrets)
        status, reason, failure = await self._verdict(case, transcript)
        scenario, hide = case.scenario, self.sources.secrets.hide
        result = CaseResult(
            scenario=scenario.name,
            row=scenario.row,
            sdk=self.label,
            client=case.client,
            server=case.server,
            transport=case.transport,
            revision=case.revision,
            level=scenario.level,
            status=status,
            index=index,
            title=hide(scenario.title),
            covers=scenario.covers,
            link=scenario.link,
            file=shown(scenario.path) if scenario.path else None,
            reason=reason and hide(reason),
            failure=failure,
            rerun=hide(self._rerun(case)),
            seconds=round(time.perf_counter() - started, 4),
            steps=Raw(transcript.encode()),
        )
        if known := self.settings.known:
            return known.apply(result, scenario.path, self.sources.launch.environments)
        return result

    async def cast_for(self, case: Case) -> Cast:
        """One that is already connected, if the case would connect in the same way."""
        is_usual = not case.scenario.steps[0].argument
        cast = self.standby.pop((case.client, case.revision), None) if is_usual else None
        return cast or await assemble(case, self.sources)

    async def _verdict(
        self, case: Case, transcript: Transcript
    ) -> tuple[Status, str | None, Failure | None]:
        try:
            if case.skip:
                raise Unsupported(case.skip)
            failure = await self._play(case, transcript)
        except Unsupported as reason:
            return "skipped", str(reason), None
        except (AdapterFault, ScenarioFault) as fault:
            return "error", str(fault), None
        except AssayError:
            raise
        except Exception:
            return "error", f"the runner broke:\n{traceback.format_exc()}", None
        return "failed" if failure else "passed", None, failure

    async def _play(self, case: Case, transcript: Transcript) -> Failure | None:
        # A restart of the adapter is no part of any step's time.
        for adapter in self.sources.launch.adapters:
            await adapter.revive()
        key = case.client, case.revision
        connects = [step for step in case.scenario.steps if step.kind in ("connect", "disconnect")]
        cast = await self.cast_for(case)
        is_usual = len(connects) == 1 and not connects[0].argument
        cast.shared = self.settings.reuse and is_usual and case is not self.last_cases.get(key)
        is_sound = False
        try:
            timeout = self.settings.timeout or case.scenario.timeout or DEFAULT_TIMEOUT
            failure = await Player(case, cast, timeout, transcript).play()
            is_sound = cast.is_connected
            return failure
        finally:
            if cast.shared and is_sound and self.standby.setdefault(key, cast) is cast:
                cast.rewind()
            else:
                with anyio.CancelScope(shield=True):
                    await cast.stage.close()

    def _rerun(self, case: Case) -> str:
        words = [*self.settings.rerun, "-k", case.scenario.full_name]
        environments = self.sources.launch.environments
        for option, environment in zip(("--sdk", "--client-sdk"), environments, strict=False):
            if environment.spec:
                words += option, environment.spec
        if len(case.scenario.clients) > 1:
            words += "--client", case.client
        if len(case.scenario.servers) > 1:
            words += "--server", case.server
        if not self.sources.own:
            words += "--transport", case.transport
        return shlex.join([*words, "--revision", case.revision])
