"""Finds out what a launched release or server can do, and plans its cases."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

import anyio.to_thread

from mcp_assay import bundled
from mcp_assay.engine.cast import Sources
from mcp_assay.engine.launch import Launch
from mcp_assay.engine.planning import Abilities, Case, plan
from mcp_assay.engine.probing import plan_for_own_server
from mcp_assay.engine.settings import Settings
from mcp_assay.engine.subject import Subject
from mcp_assay.errors import AssayError
from mcp_assay.own_server.secrets import Secrets
from mcp_assay.scenario.model import Scenario
from mcp_assay.sdks.adapter import Adapter
from mcp_assay.sdks.matrix import nearest_listed
from mcp_assay.vocabulary import OWN_SERVER, TRANSPORTS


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
