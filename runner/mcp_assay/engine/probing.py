"""Finds out which revisions the user's own server speaks, by connecting as a client would.

Each connection that works stays open for the first case of its revision, so asking costs no start.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus

import anyio

from mcp_assay.engine.cast import Cast, assemble
from mcp_assay.engine.negotiation import negotiated
from mcp_assay.engine.outcome import Breakdown
from mcp_assay.engine.planning import Case
from mcp_assay.engine.subject import Subject
from mcp_assay.engine.transcript import Transcript
from mcp_assay.errors import AssayError
from mcp_assay.vocabulary import REVISIONS, is_stateless
from mcp_assay.wire.messages import METHOD_NOT_FOUND, UNSUPPORTED_VERSION, dig

# A first start may have a package to download.
_FIRST_START_SECONDS = 30.0
_HINTS: dict[int | None, str] = {
    HTTPStatus.UNAUTHORIZED: "give credentials with --header",
    HTTPStatus.FORBIDDEN: "give credentials with --header",
    HTTPStatus.NOT_FOUND: "is its path, such as /mcp, right?",
}


async def plan_for_own_server(
    subject: Subject, plan: Callable[[tuple[str, ...]], list[Case]]
) -> list[Case]:
    """Plan with every revision, then drop those that the server turns out not to speak."""
    possible, spoken = set(REVISIONS), set[str]()
    undecided: dict[str, str] = {}  # revisions that it neither took nor turned down, and why
    first_failure: Cast | None = None
    patience = subject.settings.timeout or _FIRST_START_SECONDS
    while case := _next_to_try(cases := plan(tuple(sorted(possible))), {*spoken, *undecided}):
        started = time.monotonic()
        cast = await _connect(subject, replace(case, client="raw"), patience)
        # A server that names a revision has claimed it, however badly it then behaves.
        agreed = negotiated(cast.stage.wire.entries)
        if agreed is not None and agreed in REVISIONS:
            spoken.add(agreed)
            possible -= {r for r in REVISIONS if agreed < r < case.revision} - spoken
            possible -= {case.revision} - spoken
            subject.versions |= _identity(cast, Transcript(subject.sources.secrets))
            # An older server may meet `server/discover` with silence.
            ample = 2 + 3 * (time.monotonic() - started)
            patience = subject.settings.timeout or min(patience, ample)
        elif not isinstance(trouble := cast.stage.alarm.cause, Breakdown):
            possible.discard(case.revision)
            first_failure = first_failure or (None if _declined(cast) else cast)
        elif spoken:
            undecided[case.revision] = subject.sources.secrets.hide(trouble.got.partition("\n")[0])
        else:
            return plan((case.revision,))  # its cases fail as this attempt did
        if agreed != case.revision and cast is not first_failure:
            await _retire(subject, cast)
    if first_failure and not spoken:
        _require_endpoint(first_failure)
        return plan((first_failure.stage.revision,))
    return [
        replace(case, skip=f"the server neither took nor refused {case.revision}: {why}")
        if (why := undecided.get(case.revision))
        else case
        for case in cases
    ]


def _next_to_try(cases: list[Case], tried: set[str]) -> Case | None:
    """The handshake era first, since every server but the newest has it."""
    untried = [case for case in cases if not case.skip and case.revision not in tried]
    return max(
        untried, key=lambda case: (not is_stateless(case.revision), case.revision), default=None
    )


def _declined(cast: Cast) -> bool:
    """It answered as a sound server of the other era does, as opposed to a broken one."""
    error = cast.greeting.error if cast.greeting else None
    if not is_stateless(cast.stage.revision):
        return dig(error, "code") in (UNSUPPORTED_VERSION, METHOD_NOT_FOUND)
    return dig(error, "kind") == "protocol" or _first_status(cast) == HTTPStatus.BAD_REQUEST


def _first_status(cast: Cast) -> int | None:
    return next((exchange.status for exchange in cast.stage.wire.exchanges), None)


def _require_endpoint(cast: Cast) -> None:
    """These say that we have not got through to the server, and nothing about the server."""
    if (status := _first_status(cast)) in _HINTS:
        raise AssayError(f"--url answers with status {status}: {_HINTS[status]}")


async def _connect(subject: Subject, case: Case, patience: float) -> Cast:
    cast = await assemble(case, subject.sources)
    subject.standby[case.client, case.revision] = cast
    try:
        with cast.stage.alarm.watching(patience):
            await cast.connect({})
    except TimeoutError:
        cast.stage.alarm.ring(Breakdown.timeout(patience, cast.server.last_words()))
    except Breakdown:
        pass  # the alarm keeps it for the case that takes this connection
    exchanges = cast.stage.wire.exchanges
    if exchanges and exchanges[0].status is None and cast.greeting and cast.greeting.error:
        reason = subject.sources.secrets.hide(cast.greeting.error["message"])
        raise AssayError(f"cannot reach the server: {reason}")
    return cast


async def _retire(subject: Subject, cast: Cast) -> None:
    del subject.standby["raw", cast.stage.revision]
    with anyio.CancelScope(shield=True):
        await cast.stage.close()


def _identity(cast: Cast, transcript: Transcript) -> dict[str, str]:
    name, version = (dig(cast.server_identity, key) for key in ("name", "version"))
    return {transcript.line(str(name)): transcript.line(str(version))} if name else {}
