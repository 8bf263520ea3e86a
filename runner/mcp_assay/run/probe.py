"""Finds out what a launched release or server can do, and plans its cases."""

import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial
from http import HTTPStatus

import anyio.to_thread

from mcp_assay import bundled
from mcp_assay.adapters.adapter import Adapter
from mcp_assay.adapters.matrix import nearest_listed
from mcp_assay.errors import AssayError
from mcp_assay.own_server.publishing import line
from mcp_assay.own_server.redact import Secrets
from mcp_assay.protocol.jsonrpc import INTERNAL_ERROR, METHOD_NOT_FOUND, UNSUPPORTED_VERSION, dig
from mcp_assay.run import findings
from mcp_assay.run.context import Cast, Sources, assemble
from mcp_assay.run.launch import Launch
from mcp_assay.run.negotiation import negotiated
from mcp_assay.run.outcome import Breakdown, NoVerdict
from mcp_assay.run.plan import Abilities, Case, plan
from mcp_assay.run.settings import START_SECONDS, Settings
from mcp_assay.run.target import Subject
from mcp_assay.scenario.model import Scenario
from mcp_assay.text import clean_lines
from mcp_assay.vocabulary import OWN_SERVER, REVISIONS, TRANSPORTS, is_stateless


async def plan_for_own_server(
    subject: Subject, plan: Callable[[tuple[str, ...]], list[Case]]
) -> list[Case]:
    """Plan with every revision, then drop those that the server turns out not to speak."""
    possible, spoken = set(REVISIONS), set[str]()
    undecided: dict[str, str] = {}  # revisions that it neither took nor turned down, and why
    first_failure: Cast | None = None
    patience = subject.settings.timeout or START_SECONDS
    while case := _next_to_try(cases := plan(tuple(sorted(possible))), {*spoken, *undecided}):
        started = time.monotonic()
        cast = await _connect(subject, replace(case, client="raw"), patience, bool(spoken))
        # A server that names a revision has claimed it, however badly it then behaves.
        agreed = negotiated(cast.stage.wire.entries)
        if agreed is not None and agreed in REVISIONS:
            spoken.add(agreed)
            possible -= {r for r in REVISIONS if agreed < r < case.revision} - spoken
            possible -= {case.revision} - spoken
            subject.versions |= _identity(cast, subject)
            # An older server may meet `server/discover` with silence.
            ample = 2 + 3 * (time.monotonic() - started)
            patience = subject.settings.timeout or min(patience, ample)
        elif spoken and (why := _why_undecided(subject, cast)):
            undecided[case.revision] = f"the server neither took nor refused {case.revision}: {why}"
        elif cast.stage.alarm.cause:
            return plan((case.revision,))  # its cases fail as this attempt did
        else:
            possible.discard(case.revision)
            first_failure = first_failure or (None if _declined(cast) else cast)
        if agreed != case.revision and cast is not first_failure:
            await subject.connections.discard(cast)
    if first_failure and not spoken:
        if _first_status(first_failure) == HTTPStatus.NOT_FOUND:
            raise AssayError("--url answers with status 404: is its path, such as /mcp, right?")
        return plan((first_failure.stage.revision,))
    subject.notes += (f"Not tested, since {why}." for why in undecided.values())
    return [replace(case, skip=case.skip or undecided.get(case.revision)) for case in cases]


def _next_to_try(cases: list[Case], tried: set[str]) -> Case | None:
    """The handshake era first, since every server but the newest has it."""
    untried = [case for case in cases if not case.skip and case.revision not in tried]
    return max(
        untried, key=lambda case: (not is_stateless(case.revision), case.revision), default=None
    )


def _why_undecided(subject: Subject, cast: Cast) -> str | None:
    """For a server that is known to work, and did not take this revision."""
    trouble = cast.stage.alarm.cause
    if isinstance(trouble, Breakdown) and trouble.outcome == "crash":
        # Any client of that revision opens like this, and would bring the server down.
        opening = "server/discover" if is_stateless(cast.stage.revision) else "initialize"
        finding = findings.of_breakdown(trouble, opening, None, "must")
        subject.connections.blame(cast, finding, f"when it was sent {opening}")
    if trouble:
        return line(str(trouble).partition("\n")[0], subject.sources.secrets)
    is_internal = dig(cast.greeting and cast.greeting.error, "code") == INTERNAL_ERROR
    return "it answered with an internal error" if is_internal else None


def _declined(cast: Cast) -> bool:
    """It answered as a sound server of the other era does, as opposed to a broken one."""
    error = cast.greeting.error if cast.greeting else None
    if not is_stateless(cast.stage.revision):
        return dig(error, "code") in (UNSUPPORTED_VERSION, METHOD_NOT_FOUND)
    return dig(error, "kind") == "protocol" or _first_status(cast) == HTTPStatus.BAD_REQUEST


def _first_status(cast: Cast) -> int | None:
    return next((exchange.status for exchange in cast.stage.wire.exchanges), None)


async def _connect(subject: Subject, case: Case, seconds: float, is_working: bool) -> Cast:
    """Any trouble stays with the connection's alarm, for the case that takes it."""
    cast = await assemble(case, subject.sources)
    subject.connections.keep(cast)
    try:
        with cast.stage.alarm.watching(seconds):
            await cast.patiently(partial(cast.connect, {}))
    except TimeoutError:
        cast.stage.alarm.ring(cast.timed_out(seconds, is_start=not is_working))
    except (Breakdown, NoVerdict) as trouble:
        cast.stage.alarm.ring(trouble)
    if isinstance(cause := cast.stage.alarm.cause, NoVerdict) and not is_working:
        raise AssayError("\n".join(clean_lines(subject.sources.secrets.hide(str(cause)))))
    if cause and not isinstance(cause, Breakdown | NoVerdict):
        raise cause
    return cast


def _identity(cast: Cast, subject: Subject) -> dict[str, str]:
    name, version = (dig(cast.server_identity, key) for key in ("name", "version"))
    if not name:
        return {}
    # Beside an SDK, a server that calls itself `mcp` must not pass for that package.
    key = f"server {name}" if subject.sources.launch.environments else str(name)
    return {line(key, subject.sources.secrets): line(str(version), subject.sources.secrets)}


@asynccontextmanager
async def opened(
    launch: Launch, settings: Settings, scenarios: Sequence[Scenario]
) -> AsyncIterator[tuple[Subject, list[Case]]]:
    """The subject that was launched, and its cases before sharding."""
    own = settings.own_server
    if any(scenario.clients != ("raw",) for scenario in scenarios):
        launch.start_adapters()
    label = "->".join(environment.label for environment in reversed(launch.environments))
    sources = Sources(launch, own, own.secrets if own else Secrets())
    subject = Subject(label or OWN_SERVER, settings, sources)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(subject.connections.close)
        cases = await _plan(subject, launch.adapters, scenarios)
        if not own and (specs := await _nearest_listed(launch)):
            suite = [scenario for scenario in scenarios if bundled.holds(scenario.path)]
            cases += await _hold_to(specs, subject, cases, suite, stack) if suite else []
        yield subject, cases


async def _plan(
    subject: Subject, adapters: list[Adapter], scenarios: Sequence[Scenario]
) -> list[Case]:
    selection, own = subject.settings.selection, subject.sources.own
    hellos = [await adapter.hello() for adapter in adapters]
    for hello, prefix in zip(hellos, ("", "client "), strict=False):
        subject.versions |= {prefix + name: version for name, version in hello.versions.items()}
    clients = ("raw", *hellos[-1].clients) if hellos else ("raw",)
    if own:
        abilities = Abilities((), ("http" if own.url else "stdio",), clients)
        return await plan_for_own_server(
            subject, lambda spoken: plan(scenarios, selection, replace(abilities, revisions=spoken))
        )
    is_pair = len(hellos) > 1
    revisions = tuple(r for r in hellos[0].revisions if r in hellos[-1].revisions)
    transports = tuple(name for name in TRANSPORTS if not (is_pair and name == "memory"))
    return plan(scenarios, selection, Abilities(revisions, transports, clients, is_pair))


async def _nearest_listed(launch: Launch) -> list[str]:
    """The release nearest to each SDK, unless each is a release of the matrix itself."""
    specs, is_listed = [], True
    for adapter in launch.adapters:
        sdk, newest = adapter.environment, max((await adapter.hello()).revisions, default="")
        release = nearest_listed(sdk.family, sdk.version, newest)
        specs.append(release.label)
        is_listed &= sdk.released and release.number == sdk.version
    return [] if is_listed else specs


async def _hold_to(
    specs: list[str],
    subject: Subject,
    cases: list[Case],
    scenarios: Sequence[Scenario],
    stack: AsyncExitStack,
) -> list[Case]:
    """Give the subject a release to check its skips against; return the cases that it lacks."""
    client_sdk = specs[1] if len(specs) > 1 else None
    settings = replace(subject.settings, client_sdk=client_sdk, known=None)
    try:
        launch = stack.enter_context(await anyio.to_thread.run_sync(Launch, specs[0], settings))
    except AssayError as error:
        raise AssayError(f"{subject.label} is held to {specs[0]}, but {error}") from None
    subject.nearest, theirs = await stack.enter_async_context(opened(launch, settings, scenarios))
    subject.nearest_cases = {subject.key(case): case for case in theirs if not case.skip}
    ours = set(map(subject.key, cases))
    return [
        replace(case, skip=f"does not speak {case.revision}")
        for key, case in subject.nearest_cases.items()
        if key not in ours
    ]
