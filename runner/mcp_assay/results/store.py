"""Writing, reading and merging `results.json`."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from mcp_assay.errors import AssayError
from mcp_assay.results.model import (
    FORMAT,
    UNPLANNED,
    CaseResult,
    FixtureRecord,
    Release,
    Results,
    Setup,
    by_release,
    planned,
    share,
)
from mcp_assay.results.spool import SPOOL, Batch
from mcp_assay.text import clean, map_strings
from mcp_assay.vocabulary import LEVELS, Json

FILE_NAME = "results.json"

# Linux may map all that was written at once, and a report reads from every release in turn.
_BATCH_BYTES = 2**17
_BATCH_CASES = 50
_SPOOL_EVERY = 3000  # cases; the suite on one release has fewer, so it pays nothing
_HEAD_BYTES = 8 * 2**20
_CHECK_SYNTAX = msgspec.json.Decoder(Raw).decode
_FIXTURES = msgspec.json.Decoder(FixtureRecord | None).decode


class _Step(Struct, gc=False):
    """A `StepRecord`, but quicker to check."""

    number: int
    line: int
    step: str
    outcome: str
    observed: dict[str, Raw]
    wire: list[str]
    words: str = ""
    exact: list[str] = []


_STEPS = msgspec.json.Decoder(list[_Step]).decode


class _Header(Struct):
    """What every format, present or future, starts with."""

    format: int
    assay: str


@dataclass(frozen=True, slots=True)
class _Shard:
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
            "the checksum of the planned cases": self.release.checksum,
            **{f"the version of {name}": each for name, each in self.release.versions.items()},
        }


def read(path: Path) -> Results:
    """Read a result file, or the one in a folder."""
    if path.is_dir():
        path = path / FILE_NAME
    try:
        with path.open("rb") as file:
            if path.is_file():
                with suppress(ValueError, RecursionError):  # The whole file says better where.
                    return _checked(_in_batches(file))
                file.seek(0)
            data = file.read()
        # Text that is UTF-8 already is not copied: the steps stay views of it.
        encoding = json.detect_encoding(data)
        return _checked(_decode(data if encoding == "utf-8" else data.decode(encoding).encode()))
    except OSError as error:
        raise AssayError(f"{path}: {error.strerror}") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise AssayError(f"{path}: damaged, or not a result file: {clean(str(error))}") from None
    except AssayError as error:
        raise AssayError(f"{path}: {error}") from None


def merge(files: Sequence[tuple[Path, Results]]) -> Results:
    """Releases keep the order in which they first appear. Each must be there whole, and once."""
    parts: dict[str, list[_Shard]] = {}
    for path, results in files:
        failed = results.exit_status != 0  # `--fail-fast` leaves no other mark
        for release, own in zip(results.releases, by_release(results).values(), strict=True):
            short = bool(results.interrupted or release.problem or failed)
            part = _Shard(path, results.assay, release, own, short)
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
        releases.append(replace(fullest, shard=None, checksum=None, problem=why, notes=notes))
        cases += _in_order([case for piece in pieces for case in piece.cases])
    return Results(
        assay=files[0][1].assay,
        started=min(filter(None, (results.started for _, results in files)), default=None),
        interrupted=any(results.interrupted for _, results in files),
        releases=releases,
        cases=cases,
    )


def encode_in_pieces(results: Results) -> Iterator[bytes]:
    """One case to a line, so that the file suits `grep` and need never be in memory whole."""
    head = replace(results, cases=[])
    yield _strict_json(msgspec.to_builtins(head)).removesuffix(b"]}")
    for position, case in enumerate(results.cases):
        yield (b",\n" if position else b"\n") + _encode_case(case)
    yield b"\n]}\n"


class FinishedCases:
    """The cases of a run so far. Those of a large run stay out of memory until it ends."""

    def __init__(self) -> None:
        self._earlier: list[Batch] = []
        self._latest: list[CaseResult] = []

    def add(self, case: CaseResult) -> None:
        self._latest.append(case)
        if len(self._latest) == _SPOOL_EVERY:
            self._spool()

    def all(self) -> list[CaseResult]:
        if not self._earlier:
            return self._latest
        # Encoding respells NaN and lone surrogates, so a case left out would seem to differ.
        self._spool()
        return [case for batch in self._earlier for case in SPOOL.take(batch)]

    def _spool(self) -> None:
        for at in range(0, len(self._latest), _BATCH_CASES):
            batch = map(_encode_case, self._latest[at : at + _BATCH_CASES])
            self._earlier.append(SPOOL.put(b"[%b]" % b",".join(batch)))
        self._latest = []


def _encode_case(case: CaseResult) -> bytes:
    try:
        _CHECK_SYNTAX(case.steps)
        _CHECK_SYNTAX(case.fixtures)
        return msgspec.json.encode(case)
    except (UnicodeEncodeError, msgspec.DecodeError):
        fields = msgspec.to_builtins(case, builtin_types=[Raw])
        texts = {name: text for name, text in fields.items() if isinstance(text, Raw)}
        parsed = {name: json.loads(bytes(text), parse_constant=str) for name, text in texts.items()}
        return _strict_json(fields | parsed)


def _strict_json(value: Json) -> bytes:
    """Lone surrogates are spelt out, since most JSON readers refuse them even as escapes."""
    spelt = map_strings(value, lambda text: text.encode(errors="backslashreplace").decode())
    return msgspec.json.encode(spelt)


def _decode(data: bytes) -> Results:
    try:
        header = msgspec.json.decode(data, type=_Header)
    except msgspec.ValidationError:
        raise AssayError("not a result file of mcp-assay") from None
    if header.format > FORMAT:
        raise AssayError(
            f"format {header.format}, written by mcp-assay {clean(header.assay)}, is newer than "
            f"the format {FORMAT} that this version reads; upgrade mcp-assay"
        )
    return msgspec.json.decode(data, type=Results)


def _in_batches(file: BinaryIO) -> Results:
    """Raises ValueError unless the file is laid out as we write it."""
    head = file.readline(_HEAD_BYTES)
    if not head.rstrip().endswith(b'"cases":['):
        raise ValueError
    results = _decode(head + b"]}")
    while (lines := file.read(_BATCH_BYTES) + file.readline()).rstrip().endswith(b","):
        results.cases.extend(SPOOL.cases(b"[%b]" % lines.rstrip()[:-1]))
    last = (lines + file.read()).rstrip()
    if not last.endswith(b"]}"):
        raise ValueError
    results.cases.extend(SPOOL.cases(b"[" + last[:-1]))
    return results


def _checked(results: Results) -> Results:
    labels = {release.sdk for release in results.releases}
    if len(labels) < len(results.releases):
        raise AssayError("damaged: a release is listed twice")
    sound: set[int] = set()  # Most releases do just the same in a case.
    for position, case in enumerate(results.cases):
        if case.sdk not in labels or case.level not in LEVELS:
            raise AssayError(f"damaged: `$.cases[{position}]` has an unknown release or level")
        if (key := hash((bytes(case.steps), bytes(case.fixtures)))) not in sound:
            try:
                _STEPS(case.steps)
                _FIXTURES(case.fixtures)
            except msgspec.ValidationError as error:
                raise AssayError(f"damaged: the steps of `$.cases[{position}]`: {error}") from None
            sound.add(key)
    return results


def _in_order(cases: list[CaseResult]) -> list[CaseResult]:
    """The planned cases, then each finding about a connection once, however many shards made it."""
    findings = {
        (Setup.of(case), case.revision, case.status, case.failures, case.reason): case
        for case in cases
        if case.index == UNPLANNED
    }
    return [*sorted(planned(cases), key=lambda case: case.index), *findings.values()]


def _shard_problem(parts: list[_Shard]) -> str | None:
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


def _named(part: _Shard) -> str:
    return "shard {}/{}".format(*part.shard) if part.release.shard else "an unsharded run"


def _disagreement(parts: list[_Shard]) -> str | None:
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


def _case_problem(parts: list[_Shard]) -> str | None:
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
