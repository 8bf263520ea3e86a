"""Makes a finished case fit to show: hides its secrets, and only then cuts its texts short."""

from msgspec.structs import replace

from mcp_assay.own_server.secrets import Secrets
from mcp_assay.results.model import CaseResult, Failure, Miss
from mcp_assay.text import clip

_LINE = 1000


def line(text: str, secrets: Secrets) -> str:
    return clip(secrets.hide(text), _LINE)


def published(case: CaseResult, secrets: Secrets) -> CaseResult:
    """The steps and the rerun line are left as they are: each is hidden where it is made."""
    if not secrets and not case.failure:
        return case
    return replace(
        case,
        scenario=secrets.hide(case.scenario),
        row=case.row and secrets.hide(case.row),
        title=secrets.hide(case.title),
        reason=case.reason and secrets.hide(case.reason),
        failure=case.failure and _failure(case.failure, secrets),
        further=tuple(_failure(failure, secrets) for failure in case.further),
    )


def _failure(failure: Failure, secrets: Secrets) -> Failure:
    def lines(text: str) -> str:
        return "\n".join(clip(each, _LINE) for each in secrets.hide(text).split("\n"))

    return replace(
        failure,
        checks=tuple(dict.fromkeys(line(check, secrets) for check in failure.checks)),
        expected=lines(failure.expected),
        got=lines(failure.got),
        at=line(failure.at, secrets),
        misses=tuple(
            Miss(line(miss.check, secrets), line(miss.got, secrets)) for miss in failure.misses
        ),
    )
