"""Turns what was found into the results of one column of the matrix."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from mcp_assay.adapters.environments import Environment
from mcp_assay.own_server.redact import Secrets
from mcp_assay.results.model import (
    CONNECTION,
    NOISE,
    UNPLANNED,
    CaseResult,
    Failure,
    Miss,
    Status,
    as_repeat,
)
from mcp_assay.run.connections import Incident
from mcp_assay.run.findings import Finding
from mcp_assay.run.plan import Case
from mcp_assay.run.rerun import Rerun
from mcp_assay.run.settings import Settings
from mcp_assay.text import shown
from mcp_assay.vocabulary import LEVELS, OWN_SERVER


@dataclass(slots=True)
class Verdicts:
    label: str
    settings: Settings
    environments: Sequence[Environment]
    secrets: Secrets
    _warned: dict[tuple[str, Miss], str] = field(default_factory=dict)  # the case, by cause
    _rerun: Rerun = field(init=False)

    def __post_init__(self) -> None:
        specs = [environment.spec for environment in self.environments]
        self._rerun = Rerun(self.settings, specs, self.secrets)

    @property
    def whole_rerun(self) -> str:
        return self._rerun.of_selection(self.settings.selection)

    def of_case(self, case: Case, index: int, found: Sequence[Finding]) -> CaseResult:
        """With real data in it, so it has to go through `concluded`."""
        result = self.without_verdict(case, index, "passed", None)
        return self._judged(result, found, case.scenario.path)

    def is_known_to_hang(self, case: Case) -> bool:
        known, path = self.settings.known, case.scenario.path
        result = self.without_verdict(case, 0, "passed", None)
        return bool(known and known.expects_timeout(result, path, self.environments))

    def without_verdict(
        self, case: Case, index: int, status: Status, reason: str | None
    ) -> CaseResult:
        scenario = case.scenario
        return CaseResult(
            scenario=scenario.name,
            row=scenario.row,
            sdk=self.label,
            client=case.client,
            server=case.server,
            transport=case.transport,
            mode=case.mode,
            revision=case.revision,
            level=scenario.level,
            status=status,
            reason=reason,
            index=index,
            title=scenario.title,
            covers=case.covers,
            link=scenario.link,
            file=shown(scenario.path) if scenario.path else None,
            rerun=self._rerun.of_case(case),
        )

    def of_incidents(self, incidents: Sequence[Incident]) -> list[CaseResult]:
        """One case for all that went wrong with one client on one revision."""
        groups: dict[tuple[str, str, str], list[Finding]] = {}
        for each in incidents:
            failure = each.finding.failure
            failure = replace(failure, got=f"{each.when}: {failure.got}")
            finding = Finding(failure, each.finding.level, each.finding.is_guess)
            groups.setdefault((each.client, each.transport, each.revision), []).append(finding)
        results = []
        for (client, transport, revision), found in groups.items():
            result = CaseResult(
                scenario=CONNECTION,
                row=None,
                sdk=self.label,
                client=client,
                server=OWN_SERVER,
                transport=transport,
                revision=revision,
                level="must",
                status="passed",
                index=UNPLANNED,
                title="The server keeps running, sends only messages, and exits cleanly",
                rerun=self.whole_rerun,
            )
            results.append(self.concluded(self._judged(result, found, None)))
        return results

    def concluded(self, result: CaseResult) -> CaseResult:
        """The result as it is reported: each warning once, and no secret."""
        if result.status in ("warning", "known") and self.settings.own_server:
            result = self._without_repeats(result)
        if result.status == "warning" and self.settings.strict:
            result = replace(result, status="failed")
        return _published(result, self.secrets)

    def for_terminal(self, result: CaseResult) -> CaseResult:
        return replace(result, rerun=self._rerun.for_terminal(result.rerun))

    def _judged(
        self, result: CaseResult, found: Sequence[Finding], path: Path | None
    ) -> CaseResult:
        result = self._weighed(result, found)
        known = self.settings.known
        return known.apply(result, path, self.environments) if known else result

    def _weighed(self, result: CaseResult, found: Sequence[Finding]) -> CaseResult:
        if not found:
            return result
        weakest = max(map(LEVELS.index, self.settings.selection.levels or LEVELS))
        # A rule weaker than every level that was asked for may not fail the run.
        failing = [f for f in found if not f.is_guess and LEVELS.index(f.level) <= weakest]
        first = (failing or found)[0]
        return replace(
            result,
            status="failed" if failing else "warning",
            level=min((each.level for each in failing or found), key=LEVELS.index),
            failure=first.failure,
            further=tuple(each.failure for each in found if each is not first),
        )

    def _without_repeats(self, result: CaseResult) -> CaseResult:
        causes = [
            (failure.at, Miss(miss.check, NOISE.sub("", miss.got)))
            for failure in result.failures
            for miss in failure.misses
        ]
        firsts = {self._warned.setdefault(cause, result.name) for cause in causes}
        if result.status == "known" or result.name in firsts:
            return result
        return as_repeat(result, min(firsts))


def _published(case: CaseResult, secrets: Secrets) -> CaseResult:
    """The steps and the rerun line stay as they are: each is hidden where it is made."""
    if not secrets and not case.failure:
        return case
    hide_name = secrets.without_words.hide
    return replace(
        case,
        scenario=hide_name(case.scenario),
        row=case.row and hide_name(case.row),
        title=secrets.hide(case.title),
        reason=case.reason and secrets.hide(case.reason),
        failure=case.failure and _published_failure(case.failure, secrets),
        further=tuple(_published_failure(failure, secrets) for failure in case.further),
    )


def _published_failure(failure: Failure, secrets: Secrets) -> Failure:
    name = secrets.without_words.line

    def lines(text: str) -> str:
        return "\n".join(map(secrets.line, text.split("\n")))

    misses = (Miss(name(miss.check), secrets.line(miss.got)) for miss in failure.misses)
    return replace(
        failure,
        checks=tuple(dict.fromkeys(map(name, failure.checks))),
        expected=lines(failure.expected),
        got=lines(failure.got),
        at=name(failure.at),
        misses=tuple(misses),
    )
