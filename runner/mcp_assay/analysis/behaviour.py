"""How two runs of one case differ, with what changes from run to run left out."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from mcp_assay.files.diagnostics import Keys
from mcp_assay.results.model import CaseResult, Failure, Release, StepRecord
from mcp_assay.results.noise import NOISE
from mcp_assay.text import map_strings
from mcp_assay.vocabulary import Json

ABSENT = "(absent)"

# Where the protocol puts an id or a version; the same key in a tool's own data is behaviour.
_PROTOCOL_NOISE = re.compile(
    r"^/(result|error)(/_meta|/params(/_meta)?|/data)?/"
    r"(io\.modelcontextprotocol/)?((server|client)Info/version|subscriptionId|requestId"
    r"|progressToken|requestState|nextCursor|id)$"
)
_UNORDERED_IN_SCHEMAS = ("required", "enum", "type")


@dataclass(frozen=True, slots=True)
class Difference:
    step: str  # the kind of step, such as `call`
    keys: Keys  # into what the step observed; empty when the outcome itself differs
    before: str
    after: str

    @property
    def pointer(self) -> str:
        return _pointer(self.keys)


def differences(
    before: CaseResult, after: CaseResult, releases: tuple[Release, Release]
) -> list[Difference]:
    found: list[Difference] = []
    if before.steps != after.steps:
        records = {record["number"]: record for record in after.step_records()}
        for old in before.step_records():
            new = records.get(old["number"])
            if new and (old["outcome"] != new["outcome"] or _may_differ(old, new)):
                found += _step_differences(old, new, (before, after), releases)
    # Results from 0.1.0 name no step, and hold only a case's first failure.
    most = None if all(each.at for each in (*before.failures, *after.failures)) else 1
    was, now = _faults(before.failures[:most]), _faults(after.failures[:most])
    if not found and was != now:
        found.append(Difference("expect", (), was, now))
    return found


def _may_differ(old: StepRecord, new: StepRecord) -> bool:
    # Compared as text, because Python takes `true` for `1`.
    return repr(old["observed"]) != repr(new["observed"])


def _faults(failures: tuple[Failure, ...]) -> str:
    said = (f"step {each.step} fails ({', '.join(each.checks)})" for each in failures)
    return "; ".join(said) or "nothing fails"


def _step_differences(
    old: StepRecord,
    new: StepRecord,
    cases: tuple[CaseResult, CaseResult],
    releases: tuple[Release, Release],
) -> Iterator[Difference]:
    kind = old["step"].partition(" ")[0]
    if old["outcome"] != new["outcome"]:
        yield Difference(kind, (), old["outcome"], new["outcome"])
        return
    # Both sides lose both sides' versions, so that equal text stays equal.
    names = {case.revision for case in cases}
    names.update(version for release in releases for version in release.versions.values())
    versions = re.compile(
        rf"(?<![\d.])({'|'.join(map(re.escape, sorted(names - {''}, reverse=True)))})(?!\.?\d)"
    )

    def quiet(text: str) -> str:
        return versions.sub("<version>", NOISE.sub(lambda found: f"<{found.lastgroup}>", text))

    observed = (map_strings(record["observed"], quiet) for record in (old, new))
    for keys, was, now in _changed((), *observed):
        if keys[:3] == ("error", "result", "content") and keys[-1] == "text":
            continue  # the error's `message` says the same
        if ABSENT in (was, now) or not _PROTOCOL_NOISE.search(_pointer(keys)):
            yield Difference(kind, keys, was, now)


def _changed(keys: Keys, old: Json = ..., new: Json = ...) -> Iterator[tuple[Keys, str, str]]:
    """The innermost places at which two values differ. `...` stands for an absent key."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changed((*keys, key), old.get(key, ...), new.get(key, ...))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        if _is_a_set(keys):
            old, new = sorted(old, key=_shown), sorted(new, key=_shown)
        for position, (was, now) in enumerate(zip(old, new, strict=True)):
            yield from _changed((*keys, position), was, now)
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield keys, _shown(old), _shown(new)


def _is_a_set(keys: Keys) -> bool:
    return keys[-1] in _UNORDERED_IN_SCHEMAS and ("inputSchema" in keys or "outputSchema" in keys)


def _shown(value: Json) -> str:
    return ABSENT if value is ... else json.dumps(value, ensure_ascii=False, sort_keys=True)


def _pointer(keys: Keys) -> str:
    return "".join(f"/{key}" for key in keys)
