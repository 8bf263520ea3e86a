"""Whether results hold the releases that they were meant to."""

from collections.abc import Iterator, Sequence

from mcp_assay.adapters import python, typescript
from mcp_assay.adapters.matrix import PREFIXES, families, family_of, parse_release
from mcp_assay.adapters.model import PYTHON
from mcp_assay.errors import AssayError


def is_latest(spec: str) -> bool:
    return spec == f"{PREFIXES[family_of(spec)]}latest"


def missing(specs: Sequence[str], labels: Sequence[str]) -> Iterator[str]:
    """Each spec is a release, `latest` or a name as reports give it."""
    wanted = [release.label if (release := parse_release(spec)) else spec for spec in specs]
    unclaimed = [label for label in labels if label not in wanted]
    for spec in wanted:
        if spec not in labels and not (is_latest(spec) and _has_latest(spec, labels, unclaimed)):
            yield spec


def _has_latest(spec: str, labels: Sequence[str], unclaimed: list[str]) -> bool:
    """A release may have come out since the job ran, so the registry is asked last."""
    newest = families()[family_of(spec)].releases[-1]
    others = filter(None, map(parse_release, unclaimed))
    if any(each.family == newest.family and each >= newest for each in others):
        return True
    installer = python if newest.family == PYTHON else typescript
    try:
        return PREFIXES[newest.family] + installer.newest_version() in labels
    except AssayError:
        return False
