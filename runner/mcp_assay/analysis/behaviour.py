"""What a case saw, without what differs in every run, and with cosmetic details set apart."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from mcp_assay.protocol.jsonrpc import dig
from mcp_assay.protocol.revisions import REVISIONS
from mcp_assay.results.model import NOISE, CaseResult, Failure, Release, StepRecord
from mcp_assay.schema import values
from mcp_assay.schema.values import Location
from mcp_assay.vocabulary import Json

# Where the protocol puts an id or a version; the same key in a tool's own data is behaviour.
_VARYING = re.compile(
    r"/(result|error)(/result)?(/_meta|/params(/_meta)?|/data)?/"
    r"(io\.modelcontextprotocol/)?((server|client)Info/version|subscriptionId|requestId"
    r"|progressToken|requestState|nextCursor|id)"
)
_DEEPEST_VARYING = 5
_REMEMBERED_TEXTS = 4096
SCHEMAS = {"inputSchema", "outputSchema", "requestedSchema"}
_DATA = {"structuredContent", "default", "const", "examples", "arguments"}
_UNORDERED_IN_SCHEMAS = ("required", "enum", "type")
# Fields that say no more than their absence does.
_DEFAULTS: dict[str, Json] = {
    "experimental": {},
    "isError": False,
    "listChanged": False,
    "subscribe": False,
    "resultType": "complete",
    "ttlMs": 0,
    "cacheScope": "private",
    "execution": {"taskSupport": "forbidden"},
}


@dataclass(frozen=True, slots=True)
class Difference:
    """One place at which a step saw something else. `...` stands for an absent value."""

    old: StepRecord
    new: StepRecord
    keys: Location  # into what the step observed; empty when the outcome itself differs
    before: Json
    after: Json


class Digest(NamedTuple):
    """Hashes of what each step of a case saw, by its number, and of how the case failed."""

    steps: tuple[tuple[int, int], ...]
    failures: tuple[int, ...]
    first_failure: int | None  # the little that results from 0.1.0 hold

    def differs_from(self, other: "Digest") -> bool:
        if self.steps != other.steps:
            theirs = dict(other.steps)
            if any(theirs.get(number, seen) != seen for number, seen in self.steps):
                return True
        if self.failures and other.failures:
            return self.failures != other.failures
        return self.first_failure != other.first_failure


class Behaviours:
    """Reads the cases of these releases. The versions of all are masked in each."""

    def __init__(self, releases: Iterable[Release]) -> None:
        names = {*REVISIONS, *(each for release in releases for each in release.versions.values())}
        choices = "|".join(map(re.escape, sorted(names - {""}, reverse=True)))
        self._versions = re.compile(rf"(?<![\d.])({choices})(?!\.?\d)")
        # Most cases see the same on many releases, so both are kept, by hashes of the raw text.
        self._of_steps: dict[int, tuple[tuple[int, int], ...]] = {}
        self._of_step: dict[int, int] = {}
        self._masked = lru_cache(_REMEMBERED_TEXTS)(self._mask)

    def digest(self, case: CaseResult) -> Digest:
        if (steps := self._of_steps.get(key := hash(_without_wire(case)))) is None:
            steps = tuple((each["number"], self._hash(each)) for each in case.step_records())
            self._of_steps[key] = steps
        if not (first := case.failure):
            return Digest(steps, (), None)
        failures = tuple(hash(self._misses(each)) for each in case.failures if each.at)
        return Digest(steps, failures, hash((first.step, first.checks)))

    def differences(self, before: CaseResult, after: CaseResult) -> Iterator[Difference]:
        for old, new in _steps_of_both(before, after):
            if old["outcome"] != new["outcome"]:
                yield Difference(old, new, (), old["outcome"], new["outcome"])
            elif self._hash(old) != self._hash(new):
                was, now = (self._normalised(each["observed"], (), set()) for each in (old, new))
                for found in values.differences(was, now):
                    yield from (Difference(old, new, *each) for each in _by_name(*found))

    def cosmetics(self, before: CaseResult, after: CaseResult) -> set[str]:
        """The names of the cosmetic details that differ."""
        names = set()
        for old, new in _steps_of_both(before, after):
            if old["outcome"] == new["outcome"] and old["observed"] != new["observed"]:
                was: set[tuple[str, str]] = set()
                now: set[tuple[str, str]] = set()
                self._normalised(old["observed"], (), was)
                self._normalised(new["observed"], (), now)
                names |= {name for name, _ in was ^ now}
        return names

    def _hash(self, record: StepRecord) -> int:
        # As text, because Python takes `true` for `1`.
        key = hash(repr((record["outcome"], record["observed"])))
        if key not in self._of_step:
            normal = self._normalised(record["observed"], (), set())
            self._of_step[key] = hash((record["outcome"], json.dumps(normal, sort_keys=True)))
        return self._of_step[key]

    def _misses(self, failure: Failure) -> tuple[object, ...]:
        # A list or an object is stored cut short, with its keys in whichever order they came.
        misses = ((miss.check, re.split(r"[\[{]", miss.got)[0]) for miss in failure.misses)
        return failure.at, failure.outcome, *sorted((at, self._masked(got)) for at, got in misses)

    def _mask(self, text: str) -> str:
        return self._versions.sub("<version>", NOISE.sub(lambda at: f"<{at.lastgroup}>", text))

    def _normalised(self, value: Json, keys: Location, cosmetic: set[tuple[str, str]]) -> Json:
        """The value in a standard form. `cosmetic` gains the name and place of each detail."""
        if isinstance(value, dict):
            kept = {}
            for key, item in value.items():
                if name := _cosmetic_field(keys, key, item):
                    cosmetic.add((name, f"{keys} {item}"))
                else:
                    kept[key] = self._normalised(item, (*keys, key), cosmetic)
            return kept
        if isinstance(value, list):
            items = [self._normalised(item, (*keys, at), cosmetic) for at, item in enumerate(value)]
            is_set = keys[-1] in _UNORDERED_IN_SCHEMAS and SCHEMAS.intersection(keys)
            return sorted(items, key=repr) if is_set else items
        if len(keys) <= _DEEPEST_VARYING and _VARYING.fullmatch("".join(f"/{key}" for key in keys)):
            if value == "" and keys[-1] == "version":
                cosmetic.add((f"an empty {str(keys[-2]).rpartition('/')[2]}.version", str(keys)))
            return "<varies>"
        if isinstance(value, str):
            return self._text(value, keys, cosmetic)
        return int(value) if isinstance(value, float) and value.is_integer() else value

    def _text(self, text: str, keys: Location, cosmetic: set[tuple[str, str]]) -> str:
        if keys == ("omitted",):
            cosmetic.add(("the length of an answer too long to store", text))
            return ""
        if keys[-1] == "name" and str(keys[-2]).endswith("Info") and text.startswith("mcp-assay"):
            return "<adapter>"  # The adapter chose it.
        if keys[:3] == ("error", "result", "content") and keys[-1] == "text":
            return ""  # The error's `message` says the same.
        if keys[-3:-2] == ("content",) and keys[-1] == "text" and text.startswith(("{", "[")):
            with suppress(ValueError, RecursionError):
                compact = json.dumps(json.loads(text), sort_keys=True, ensure_ascii=False)
                cosmetic.add(("the layout of JSON text", f"{keys} {self._masked(text)}"))
                text = compact
        return self._masked(text)


class _Seen(Struct, gc=False):
    number: int
    outcome: str
    observed: Raw


_SEEN = msgspec.json.Decoder(list[_Seen]).decode


def _without_wire(case: CaseResult) -> bytes:
    """The wire has versions and ports in it, so few cases are alike with it."""
    try:
        return msgspec.json.encode(_SEEN(case.steps))
    except msgspec.DecodeError:  # A peer has sent NaN, or half of a surrogate pair.
        return bytes(case.steps)


def _steps_of_both(
    before: CaseResult, after: CaseResult
) -> Iterator[tuple[StepRecord, StepRecord]]:
    later = {record["number"]: record for record in after.step_records()}
    return ((old, later[old["number"]]) for old in before.step_records() if old["number"] in later)


def _by_name(keys: Location, old: Json, new: Json) -> list[tuple[Location, Json, Json]]:
    """Where listings differ in length, what came or went says more than the whole lists."""
    if isinstance(old, list) and isinstance(new, list) and all(dig(e, "name") for e in old + new):
        was, now = ({json.dumps(item["name"]): item for item in each} for each in (old, new))
        if found := list(values.differences(was, now, keys)):
            return found
    return [(keys, old, new)]


def _cosmetic_field(keys: Location, key: str, value: Json) -> str | None:
    if key != "title" and key not in _DEFAULTS:
        return None
    if any(name in _DATA and parent != "properties" for parent, name in pairwise(keys)):
        return None
    if not SCHEMAS.intersection(keys):
        is_default = key in _DEFAULTS and repr(value) == repr(_DEFAULTS[key])
        return f"{key}: {json.dumps(value)}" if is_default else None
    if key != "title" or not isinstance(value, str):
        return None
    # A generator titles a property with its name, and a model with the name of its class.
    if keys[-2:-1] == ("properties",):
        is_generated = _letters(value) == _letters(str(keys[-1]))
    else:
        is_generated = value.isidentifier()
    return "generated titles" if is_generated else None


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name)).casefold()
