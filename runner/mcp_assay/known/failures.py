"""What an entry's `fails` says, and how the failures of a case differ from it."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from mcp_assay.own_server.redact import HIDDEN
from mcp_assay.results.model import NOISE, Failure
from mcp_assay.text import clean, counted

ANY = "..."  # stands for any text
_WILDCARDS = re.compile(rf"(?:\.{{3,}}|{re.escape(HIDDEN)})+")
_DOTS = re.compile(r"\.{6,}")
# An id or a time that was cut short is no longer recognised as noise.
_CUT_NUMBER = re.compile(r"(?<![\w:-])(?=[a-f]*\d)[\da-fT:-]++\.\.\.$")
_WORDS = re.compile(r"[^\W\d_]+")
_LEAK_CHECKS = ("no-leak", "discreet")
# The checks that get an error's message when a step ends in an error.
_ERROR_CHECKS = ("succeeds", "result", "tools", "error", "message", "serve")
_T = TypeVar("_T")

# What one check got in one case: a text for each of its misses, sorted.
Wording: TypeAlias = tuple[str, ...]


class FailedStep(Struct, frozen=True, order=True):
    step: str
    outcome: str
    got: tuple[tuple[str, tuple[Wording, ...]], ...]  # each check, sorted, with its wordings

    @classmethod
    def of(cls, failure: Failure) -> "FailedStep":
        texts = defaultdict(list)
        for miss in failure.misses:
            texts[clean(miss.check)].append(clean(miss.got))
        got = tuple((check, (tuple(sorted(texts[check])),)) for check in sorted(texts))
        return cls(clean(failure.at), failure.outcome, got)


class NumberedStep(Struct, frozen=True, order=True):
    """All that format 1 says of a case: its first failure, with nothing of what was got."""

    step: int
    outcome: str
    checks: tuple[str, ...]  # sorted

    @classmethod
    def of(cls, failure: Failure) -> "NumberedStep":
        return cls(failure.step, failure.outcome, tuple(sorted(set(failure.checks))))


Steps: TypeAlias = tuple[FailedStep, ...]
Fails: TypeAlias = Steps | NumberedStep


def failed_steps(failures: Sequence[Failure]) -> Steps:
    """A finding that every restart of a server repeats counts once."""
    steps: dict[str, FailedStep] = {}
    for step in map(FailedStep.of, failures):
        steps.setdefault(NOISE.sub("", repr(step)), step)
    return tuple(steps.values())


def proposed(failures: Sequence[Failure], local: Collection[str]) -> Fails:
    """What to write for a stored case. `local` holds its run's own paths and versions."""
    if not failures[0].at and not failures[0].misses:  # results from 0.1.0
        return NumberedStep.of(failures[0])

    def general(failure: Failure) -> Failure:
        # A leaked key may look just like an id.
        misses = (
            replace(miss, got=generalized(miss.got, local, miss.check.endswith(_LEAK_CHECKS)))
            for miss in failure.misses
        )
        return replace(failure, misses=tuple(misses))

    return failed_steps(list(map(general, failures)))


def without_wordings(fails: Fails) -> Fails:
    if isinstance(fails, NumberedStep):
        return fails
    return tuple(replace(step, got=tuple((check, ()) for check, _ in step.got)) for step in fails)


def with_wordings(fails: Steps, cases: Sequence[Steps], drop_unseen: bool = False) -> Steps:
    """Adds the wordings that `fails` lacks. The cases have the same steps and checks as it."""
    steps = []
    for step, *same_step in zip(fails, *cases, strict=True):
        got = []
        for position, (check, wordings) in enumerate(step.got):
            seen = {texts for each in same_step for texts in each.got[position][1]}
            kept = [
                wording
                for wording in wordings
                if not drop_unseen or any(_fits(wording, texts, matches) for texts in seen)
            ]
            # The shortest come first, since one with `...` may stand for a longer one.
            for texts in sorted(seen, key=lambda texts: (sum(map(literal_length, texts)), texts)):
                if not any(_fits(wording, texts, matches) for wording in kept):
                    kept.append(texts)
            got.append((check, tuple(sorted(kept))))
        steps.append(replace(step, got=tuple(got)))
    return tuple(steps)


def differences(fails: Fails, found: Fails, allow_rewording: bool = False) -> list[str]:
    """Phrases for all in which a case departs from an entry."""
    if isinstance(fails, NumberedStep) or isinstance(found, NumberedStep):
        return [] if fails == found else [f"it says {_summary(fails)}, not {_summary(found)}"]
    pairs, gone, further = _paired(fails, found, lambda step: step.step, matches)
    return [
        *(text for old, new in pairs for text in _step_differences(old, new, allow_rewording)),
        *(f"`{step.step}` fails too" for step in further),
        *(f"it claims more: `{step.step}` did not fail" for step in gone),
    ]


def _step_differences(old: FailedStep, new: FailedStep, allow_rewording: bool) -> Iterator[str]:
    if old.outcome != new.outcome:
        yield f"`{new.step}` ended in {new.outcome}, not {old.outcome}"
        return
    pairs, gone, further = _paired(old.got, new.got, lambda item: item[0], matches)
    for (_, wordings), (check, (texts,)) in pairs:
        is_message = new.outcome != "result" and check.rpartition("/")[2] in _ERROR_CHECKS
        same = partial(_same_text, allow_rewording, is_message)
        if not any(_fits(wording, texts, same) for wording in wordings):
            yield from _text_differences(f"`{new.step}`: {check}", wordings, texts)
    yield from (f"`{new.step}` also misses {check}" for check, _ in further)
    yield from (f"it claims more: `{new.step}` did not miss {check}" for check, _ in gone)


def _text_differences(where: str, wordings: Sequence[Wording], texts: Wording) -> Iterator[str]:
    _, gone, further = max(
        (_paired(wording, texts, str, matches) for wording in wordings),
        key=lambda each: len(each[0]),
    )
    # The server's text is left to the failure itself, where it is hidden and cut short.
    said = ", ".join(f"`{text}`" for text in gone)
    if not further:
        yield f"it claims more: {where} did not get {said}"
    elif not gone:
        yield f"{where} has {counted(len(further), 'further text')}"
    else:
        yield f"{where} got something other than {said}"


def _same_text(allow_rewording: bool, is_message: bool, pattern: str, text: str) -> bool:
    if matches(pattern, text):
        return True
    if not allow_rewording:
        return False
    # All that is left of a long list or object is whichever key the SDK happens to write first.
    are_cut = all(each.startswith(("[", "{")) and each.endswith(ANY) for each in (pattern, text))
    return are_cut or (is_message and is_reworded(pattern, text))


def _fits(wording: Wording, texts: Wording, same: Callable[[str, str], bool]) -> bool:
    return len(wording) == len(texts) == len(_paired(wording, texts, str, same)[0])


def _paired(
    expected: Sequence[_T],
    found: Sequence[_T],
    text_of: Callable[[_T], str],
    same: Callable[[str, str], bool],
) -> tuple[list[tuple[_T, _T]], list[_T], list[_T]]:
    """Matches items one to one. Returns the pairs, then what is left of either side."""
    pairs, gone, further = [], [], list(found)
    # The most specific pattern chooses first, so that a looser one cannot take its text.
    for item in sorted(expected, key=lambda item: -literal_length(text_of(item))):
        partner = next((each for each in further if same(text_of(item), text_of(each))), None)
        if partner is None:
            gone.append(item)
        else:
            further.remove(partner)
            pairs.append((item, partner))
    return pairs, gone, further


def _summary(fails: Fails) -> str:
    if isinstance(fails, NumberedStep):
        return f"step {fails.step}, {fails.outcome}, [{', '.join(fails.checks)}]"
    return ", ".join(f"`{step.step}`" for step in fails)


def matches(pattern: str, text: str) -> bool:
    """Takes the first occurrence of each literal part, so it never backtracks."""
    first, *rest = _WILDCARDS.split(pattern)
    if not rest:
        return text == pattern
    *middle, last = rest
    position, end = len(first), len(text) - len(last)
    if position > end or not (text.startswith(first) and text.endswith(last)):
        return False
    for part in middle:
        if (position := text.find(part, position, end)) < 0:
            return False
        position += len(part)
    return True


def literal_length(pattern: str) -> int:
    return len(_WILDCARDS.sub("", pattern))


def is_reworded(pattern: str, text: str) -> bool:
    """Whether each of two messages has at least half of the other's words."""
    old, new = (set(_WORDS.findall(each.lower())) for each in (pattern, generalized(text, ())))
    return 2 * len(old & new) >= max(len(old), len(new), 1)


def generalized(text: str, local: Iterable[str], keep_ids: bool = False) -> str:
    """The text on one line, with `...` for its noise and for each of the `local` names."""
    text = NOISE.sub(lambda found: found[0] if keep_ids and found["id"] else ANY, text)
    text = _any_of(frozenset(local)).sub(ANY, text)
    return clean(_DOTS.sub(ANY, text if keep_ids else _CUT_NUMBER.sub(ANY, text)))


@lru_cache
def _any_of(names: frozenset[str]) -> re.Pattern[str]:
    choices = "|".join(map(re.escape, sorted(names - {""}, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![\w.])(?:{choices})(?![\w-]|\.\d)")
