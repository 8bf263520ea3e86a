"""What the counts alone would hide, as clean sentences for every report."""

from collections import Counter
from collections.abc import Iterable, Iterator

from mcp_assay.report.tally import Tally
from mcp_assay.results.identity import by_release, is_guard, is_lost, planned, share
from mcp_assay.results.model import CaseResult, Release, Results
from mcp_assay.text import abridged, clean, clip, counted, one_line
from mcp_assay.vocabulary import OWN_SERVER

_FEW_SKIPS = 10
_MOST_NAMES = 5
_LENGTH = 600


def notices(results: Results) -> list[str]:
    """A sentence that holds for several releases is given once, after all their names."""
    found = []
    if results.interrupted:
        found.append("The run was interrupted: these are only the results so far.")
    cases = by_release(results)
    labels: dict[str, list[str]] = {}
    for release in results.releases:
        if release.problem:
            problem = clip(" ".join(release.problem.split()), _LENGTH)
            found.append(f"{release.sdk} could not be tested: {problem}")
        for sentence in _of_release(release, cases[release.sdk]):
            labels.setdefault(sentence, []).append(release.sdk)
    found += [f"{', '.join(names)}: {sentence}" for sentence, names in labels.items()]
    found += _of_cases(results.cases)
    shards = sorted({release.shard for release in results.releases if release.shard})
    found.extend(
        f"This is shard {part} of {parts}: merge them all with `mcp-assay report`."
        for part, parts in shards
    )
    return [clean(notice) for notice in found]


def skip_reasons(cases: list[CaseResult]) -> list[str]:
    """A line for each reason, unless there are many skips and they only show what an SDK lacks."""
    skipped = [case for case in cases if case.status == "skipped"]
    if len(skipped) > _FEW_SKIPS:
        skipped = [case for case in skipped if case.server == OWN_SERVER]
    names: dict[str, list[str]] = {}
    for case in skipped:
        names.setdefault(case.reason or "", []).append(case.name)
    return [
        f"Skipped {clean(_names(each))}: {clip(one_line(reason), _LENGTH)}"
        for reason, each in names.items()
    ]


def _of_release(release: Release, cases: list[CaseResult]) -> Iterator[str]:
    cases = planned(cases)
    if not release.problem and len(cases) < share(release):
        yield f"only {len(cases):,} of {counted(share(release), 'case')} ran."
    if {case.status for case in cases} == {"skipped"}:
        [(reason, _)] = Counter(case.reason for case in cases).most_common(1)
        yield f"every case was skipped, so nothing was tested ({reason})."
    if lost := [case.scenario for case in cases if is_lost(case)]:
        yield f"lost {counted(len(lost), 'case')} that a listed release plays: {_names(lost)}."
    if gone := [case.scenario for case in cases if case.deviation_gone]:
        yield f"a bundled deviation has gone from {_names(gone)}."
    yield from release.notes


def _of_cases(cases: list[CaseResult]) -> Iterator[str]:
    if cut := [case for case in cases if case.unplayed]:
        unplayed = counted(sum(case.unplayed for case in cut), "expectation")
        names = _names(case.scenario for case in cut)
        yield f"Failures left {unplayed} unplayed, in {names}."
    if warned := [case.scenario for case in cases if case.status == "warning"]:
        yield f"Warnings, which fail no run and count in no score: {_names(warned)}."
    if guard := list(filter(is_guard, cases)):
        yield f"The guard is part of mcp-assay, so it is in no score. It had {Tally.of(guard)}."


def _names(names: Iterable[str]) -> str:
    return abridged(list(dict.fromkeys(names)), _MOST_NAMES)
