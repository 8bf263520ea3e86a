"""Prepares a finished case for reports: hides its secrets, and only then shortens its texts."""

from msgspec.structs import replace

from mcp_assay.own_server.redact import Secrets
from mcp_assay.results.model import CaseResult, Failure, Miss
from mcp_assay.text import clip

_LINE = 1000
# A line may be megabytes long. What is left of a secret at this first cut is hidden, too.
_SEARCHED = 10 * _LINE


def line(text: str, secrets: Secrets) -> str:
    return clip(secrets.hide(clip(text, _SEARCHED)), _LINE)


def published(case: CaseResult, secrets: Secrets) -> CaseResult:
    """The steps and the rerun line stay as they are: each is hidden where it is made."""
    if not secrets and not case.failure:
        return case
    hide_name = secrets.without_words.hide
    return replace(
        case,
        scenario=hide_name(case.scenario),
        row=case.row and hide_name(case.row),
        title=secrets.hide(case.title),
        reason=case.reason and secrets.hide(case.reason),
        failure=case.failure and _failure(case.failure, secrets),
        further=tuple(_failure(failure, secrets) for failure in case.further),
    )


def _failure(failure: Failure, secrets: Secrets) -> Failure:
    def name(text: str) -> str:
        return line(text, secrets.without_words)

    def lines(text: str) -> str:
        return "\n".join(line(each, secrets) for each in text.split("\n"))

    misses = (Miss(name(miss.check), line(miss.got, secrets)) for miss in failure.misses)
    return replace(
        failure,
        checks=tuple(dict.fromkeys(map(name, failure.checks))),
        expected=lines(failure.expected),
        got=lines(failure.got),
        at=name(failure.at),
        misses=tuple(misses),
    )
