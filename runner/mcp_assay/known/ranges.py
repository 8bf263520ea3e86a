"""Writes a set of releases as ranges."""

from collections.abc import Collection
from itertools import groupby
from typing import TypeAlias

from packaging.version import Version

from mcp_assay.sdks.matrix import SdkRelease, by_line, families

_Span: TypeAlias = tuple[Version, Version]  # from the first, up to but not including the second


def ranges_of(
    failing: Collection[SdkRelease], others: Collection[SdkRelease], tested: Collection[SdkRelease]
) -> dict[str, tuple[str, ...]]:
    """By family, ranges that hold all of `failing` and none of `others`.

    A range starts and ends at a failing release, widened to the patches on either side that are
    neither tested nor listed. It runs to the end of a major only if the newest tested release
    of that major fails.
    """
    spans: dict[str, list[_Span]] = {}
    for line in by_line([*failing, *others]):
        for fails, run in groupby(line, key=failing.__contains__):
            if fails:
                _append(spans.setdefault(line[0].family, []), _span(list(run), tested))
    return {
        family: tuple(_text(span, families()[family].releases[-1].version) for span in own)
        for family, own in spans.items()
    }


def _span(run: list[SdkRelease], tested: Collection[SdkRelease]) -> _Span:
    first, last = run[0].version, run[-1].version
    line = run[0].line
    tried = [each.version for each in tested if each.line == line]
    marks = [*tried, *(each.version for each in families()[line[0]].releases)]
    minor = Version(f"{first.major}.{first.minor}")
    start = first if any(minor <= mark < first for mark in marks) else minor
    if all(each <= last for each in tried):
        return start, Version(str(last.major + 1))
    end = min(mark for mark in marks if mark > last)
    return start, Version(str(end).removesuffix(".0"))


def _append(spans: list[_Span], span: _Span) -> None:
    if spans and spans[-1][1] == span[0]:
        span = spans.pop()[0], span[1]
    spans.append(span)


def _text(span: _Span, newest_listed: Version) -> str:
    start, end = span
    endless = len(end.release) == 1 and end.major == newest_listed.major + 1
    return f">={start}" if endless else f">={start},<{end}"
