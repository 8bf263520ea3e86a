"""Joining the results of several runs or shards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from mcp_assay.errors import AssayError
from mcp_assay.results.identity import Setup, by_release, planned, share
from mcp_assay.results.model import UNPLANNED, CaseResult, Release, Results
from mcp_assay.text import clean


@dataclass(frozen=True, slots=True)
class _Part:
    """What one file holds of one release."""

    path: Path
    assay: str
    release: Release
    cases: list[CaseResult]
    may_be_short: bool  # its run stopped early, and the merged results will say so

    @property
    def shard(self) -> tuple[int, int]:
        return self.release.shard or (1, 1)

    @property
    def shared_facts(self) -> dict[str, object]:
        """What all the shards of a run agree on."""
        return {
            "the version of mcp-assay": self.assay,
            "the number of cases": self.release.planned,
            **{f"the version of {name}": each for name, each in self.release.versions.items()},
        }


def merge(files: Sequence[tuple[Path, Results]]) -> Results:
    """Releases keep the order in which they first appear. Each must be there whole, and once."""
    parts: dict[str, list[_Part]] = {}
    for path, results in files:
        failed = results.exit_status != 0  # `--fail-fast` leaves no other mark
        for release, own in zip(results.releases, by_release(results).values(), strict=True):
            short = bool(results.interrupted or release.problem or failed)
            part = _Part(path, results.assay, release, own, short)
            parts.setdefault(release.sdk, []).append(part)
    releases, cases = [], []
    for label, pieces in parts.items():
        has_begun = any(piece.cases or not piece.release.problem for piece in pieces)
        if has_begun and (
            problem := _shard_problem(pieces) or _disagreement(pieces) or _case_problem(pieces)
        ):
            raise AssayError(clean(f"{label}: {problem}"))
        problems = [piece.release.problem for piece in pieces if piece.release.problem]
        fullest = max((piece.release for piece in pieces), key=lambda release: release.planned)
        pieces.sort(key=lambda piece: piece.shard)
        notes = tuple(dict.fromkeys(note for piece in pieces for note in piece.release.notes))
        why = "\n".join(dict.fromkeys(problems)) or None
        releases.append(replace(fullest, shard=None, problem=why, notes=notes))
        cases += _in_order([case for piece in pieces for case in piece.cases])
    return Results(
        assay=files[0][1].assay,
        interrupted=any(results.interrupted for _, results in files),
        releases=releases,
        cases=cases,
    )


def _in_order(cases: list[CaseResult]) -> list[CaseResult]:
    """The planned cases, then each finding about a connection once, however many shards made it."""
    findings = {
        (Setup.of(case), case.revision, case.status, case.failures, case.reason): case
        for case in cases
        if case.index == UNPLANNED
    }
    return [*sorted(planned(cases), key=lambda case: case.index), *findings.values()]


def _shard_problem(parts: list[_Part]) -> str | None:
    first = parts[0]
    total = first.shard[1]
    seen: dict[int, Path] = {}
    for part in parts:
        number, of = part.shard
        if of != total:
            return f"{first.path} is {_named(first)}, but {part.path} is {_named(part)}"
        if number in seen:
            return f"{_named(part)} is in both {seen[number]} and {part.path}"
        seen[number] = part.path
    missing = [f"{number}/{total}" for number in range(1, total + 1) if number not in seen]
    return f"no results for shard {', '.join(missing)}" if missing else None


def _named(part: _Part) -> str:
    return "shard {}/{}".format(*part.shard) if part.release.shard else "an unsharded run"


def _disagreement(parts: list[_Part]) -> str | None:
    complete = [part for part in parts if not part.release.problem]
    for part in complete[1:]:
        ours, theirs = complete[0].shared_facts, part.shared_facts
        for fact in ours | theirs:
            if ours.get(fact) != theirs.get(fact):
                return (
                    f"the shards are from different runs: {fact} is {ours.get(fact)} in "
                    f"{complete[0].path}, but {theirs.get(fact)} in {part.path}"
                )
    return None


def _case_problem(parts: list[_Part]) -> str | None:
    found = Counter(case.index for part in parts for case in planned(part.cases))
    where = ", ".join(str(part.path) for part in parts)
    if found.total() > len(found):
        return f"a case is there twice in {where}"
    total = max(part.release.planned for part in parts)
    is_short = any(
        len(planned(part.cases)) < share(part.release) and not part.may_be_short for part in parts
    )
    if is_short or not all(0 <= index < total for index in found):
        return f"the {len(found)} cases in {where} are not the {total} that were planned"
    return None
