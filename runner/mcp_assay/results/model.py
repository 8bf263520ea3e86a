"""The contents of `results.json`."""

import json
from typing import Literal, TypeAlias, TypedDict

from msgspec import Raw, Struct

from mcp_assay.vocabulary import JsonObject

FORMAT = 1

Status: TypeAlias = Literal["passed", "failed", "known", "fixed", "skipped", "error"]
UNEXPECTED: tuple[Status, ...] = ("error", "failed", "fixed")


class StepRecord(TypedDict):
    """What one step did and saw."""

    number: int
    line: int
    step: str  # such as `call risk_score {}`
    outcome: str  # as `Failure.outcome`
    observed: JsonObject  # `result` or `error`; a listing's result holds the schemas
    wire: list[str]  # such as `-> tools/call risk_score {}` and `<- result {...}`


class Failure(Struct, frozen=True):
    """How a case failed. `step`, `outcome` and `checks` are what a known deviation names."""

    step: int  # the position in `steps` of the `expect`, or of the step that none follows
    line: int
    # result, tool, protocol CODE, client, transport, timeout, crash, refused,
    # malformed or unhandled
    outcome: str
    checks: tuple[str, ...]  # every check that failed, such as `result/structuredContent/score`
    expected: str
    got: str


class CaseResult(Struct, frozen=True, kw_only=True, omit_defaults=True):
    scenario: str
    row: str | None
    sdk: str
    client: str
    server: str
    transport: str
    revision: str
    level: str
    status: Status
    index: int  # position among the release's cases before sharding
    title: str
    covers: tuple[str, ...] = ()
    link: str | None = None
    file: str | None = None
    reason: str | None = None  # for known, fixed, skipped and error
    failure: Failure | None = None  # for failed and known
    deviation_gone: bool = False  # passed on an unlisted release, despite a bundled deviation
    rerun: str = ""
    seconds: float = 0.0
    # Kept as JSON text, since parsed steps would be most of a large run's memory.
    steps: Raw = Raw(b"[]")

    @property
    def name(self) -> str:
        return self.scenario if self.row is None else f"{self.scenario}[{self.row}]"

    def step_records(self) -> list[StepRecord]:
        records: list[StepRecord] = json.loads(bytes(self.steps))
        return records


class Release(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One column of the matrix: an SDK release, a mixed pair, or the user's own server."""

    sdk: str  # the label that its cases carry
    versions: dict[str, str] = {}  # the SDK, its dependencies and the runtime
    planned: int = 0  # cases before sharding
    shard: tuple[int, int] | None = None  # I of N, from 1
    problem: str | None = None  # why it could not be tested


class Results(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    assay: str  # the version of mcp-assay
    interrupted: bool = False
    releases: list[Release]
    cases: list[CaseResult]  # by release, then by index

    @property
    def exit_status(self) -> int:
        statuses = {case.status for case in self.cases}
        broken = self.interrupted or any(release.problem for release in self.releases)
        if broken or "error" in statuses or statuses == {"skipped"}:
            return 2
        return 1 if statuses & {"failed", "fixed"} else 0
