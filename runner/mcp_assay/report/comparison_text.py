"""A comparison, grouped so that it is short enough to read."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import takewhile
from typing import TypeVar

from mcp_assay.report.behaviour import ABSENT, Difference
from mcp_assay.report.comparison import Comparison, Pair
from mcp_assay.report.tally import CONFORMING
from mcp_assay.results.model import CaseResult
from mcp_assay.text import abridged, clean, clip, counted, one_line
from mcp_assay.vocabulary import LEVELS

_Item = TypeVar("_Item")
_Change = tuple[Pair, Difference]

_MOST_CHANGES = 20
_MOST_NAMES = 3
_VALUE_LENGTH = 88
_UNLIMITED = 10**9


def render(comparison: Comparison, everything: bool = False) -> str:
    before, after = comparison.before.release.sdk, comparison.after.release.sdk
    names = _UNLIMITED if everything else _MOST_NAMES
    sections = {
        "Broke": (len(comparison.broke), _verdicts(comparison.broke, names, broke=True)),
        "Fixed": (len(comparison.fixed), _verdicts(comparison.fixed, names, broke=False)),
        "Same verdict, different behaviour": (
            len(comparison.changed),
            _changes(comparison.changed, everything),
        ),
    }
    first, second = (before, after) if before != after else ("the first", "the second")
    for label, cases in ((first, comparison.only_before), (second, comparison.only_after)):
        sections[f"Ran only on {label}"] = len(cases), _one_sided(cases, names)
    lines = []
    for title, (count, body) in sections.items():
        if count:
            lines += [f"{title} ({counted(count, 'case')})", *body, ""]
    lines += [f"Incomplete. {gap}" for gap in comparison.gaps]
    lines.append(
        f"{before} -> {after}: {len(comparison.broke)} broke, {len(comparison.fixed)} fixed, "
        f"{len(comparison.changed)} behave differently, {len(comparison.same)} the same, "
        f"{len(comparison.only_before) + len(comparison.only_after)} on one side only"
    )
    return "\n".join(map(clean, lines))


def _grouped(items: Iterable[_Item], key: Callable[[_Item], Hashable]) -> list[list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def _distinct(names: Iterable[str], limit: int = _UNLIMITED) -> str:
    return abridged(list(dict.fromkeys(names)), limit)


def _verdicts(pairs: list[Pair], names: int, broke: bool) -> Iterator[str]:
    """An entry for each scenario, strongest level first. None is ever left out."""
    strongest_first = sorted(pairs, key=lambda pair: LEVELS.index(pair.after.level))
    for group in _grouped(strongest_first, lambda pair: (pair.after.scenario, pair.after.level)):
        case = group[0].after
        yield f"  {case.scenario} ({case.level}): {case.title}"
        if rows := _distinct((pair.after.row for pair in group if pair.after.row), 2 * names):
            yield f"    rows      {rows}"
        yield f"    where     {_where(group)}"
        failure = (case if broke else group[0].before).failure
        if failure and broke:
            yield f"    expected  {_brief(failure.expected)}"
        if failure:
            yield f"    {'got' if broke else 'was'}       {_brief(failure.got)}"
        if broke and case.rerun:
            yield f"    rerun     {case.rerun}"


def _brief(text: str) -> str:
    return clip(one_line(text), 2 * _VALUE_LENGTH)


def _where(pairs: list[Pair]) -> str:
    revisions = (
        " => ".join(dict.fromkeys([pair.before.revision, pair.after.revision])) for pair in pairs
    )
    transports = _distinct(pair.after.transport for pair in pairs)
    return f"{_peers(pairs)}; {transports}; {_distinct(revisions)}"


def _peers(pairs: Iterable[Pair]) -> str:
    return _distinct(f"{pair.after.client} -> {pair.after.server}" for pair in pairs)


def _changes(changed: list[tuple[Pair, list[Difference]]], everything: bool) -> Iterator[str]:
    """An entry for each kind of change, with one example: outcomes first, then the commonest."""
    changes = [(pair, difference) for pair, found in changed for difference in found]
    groups = _grouped(changes, lambda change: change[1] if everything else _kind(change[1]))
    groups.sort(key=lambda group: (bool(group[0][1].keys), -len(group)))
    shown = groups if everything else groups[:_MOST_CHANGES]
    for group in shown:
        yield from _change(group, _UNLIMITED if everything else _MOST_NAMES)
    if len(shown) < len(groups):
        yield f"  and {len(groups) - len(shown)} more kinds of change, which --all lists"


def _kind(difference: Difference) -> Hashable:
    """What changes alike across scenarios, whatever their tools and properties are called."""
    keys = difference.keys
    if not keys:
        return difference
    if "structuredContent" in keys:
        keys = keys[: keys.index("structuredContent") + 1]
    for schema in ("inputSchema", "outputSchema"):
        if schema in keys[:-1]:
            keys = (schema, keys[-1])
    place = tuple(key for key in keys if isinstance(key, str))
    return difference.step, place, difference.before == ABSENT, difference.after == ABSENT


def _change(group: list[_Change], names: int) -> Iterator[str]:
    example = group[0][1]
    pairs = list({id(pair): pair for pair, _ in group}.values())
    place = f"{example.step} {example.pointer or 'outcome'}"
    yield f"  {place}  ({counted(len(pairs), 'case')}; {_peers(pairs)})"
    before, after = _from_where_they_part(example.before, example.after)
    yield f"    was       {before}"
    yield f"    now       {after}"
    yield f"    in        {_distinct((pair.after.scenario for pair in pairs), names)}"


def _from_where_they_part(*texts: str) -> list[str]:
    shared = takewhile(lambda letters: letters[0] == letters[1], zip(*texts, strict=False))
    start = len(list(shared)) - _VALUE_LENGTH // 4
    if start <= 0 or max(map(len, texts)) <= _VALUE_LENGTH:
        return [clip(text, _VALUE_LENGTH) for text in texts]
    return [clip(f"...{text[start:]}", _VALUE_LENGTH) for text in texts]


def _one_sided(cases: list[CaseResult], names: int) -> Iterator[str]:
    for group in _grouped(cases, lambda case: (case.revision, case.status in CONFORMING)):
        verdict = "passing" if group[0].status in CONFORMING else "failing"
        scenarios = _distinct((case.scenario for case in group), names)
        yield f"  {len(group)} {verdict} on {group[0].revision}: {scenarios}"
