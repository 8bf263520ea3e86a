"""Finds out what a launched release or server can do, and plans its cases."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

import anyio

from mcp_assay.engine.cast import Sources
from mcp_assay.engine.launch import Launch
from mcp_assay.engine.planning import Abilities, Case, plan, shard
from mcp_assay.engine.probing import plan_for_own_server
from mcp_assay.engine.settings import Settings
from mcp_assay.engine.subject import Subject
from mcp_assay.own_server.secrets import Secrets
from mcp_assay.scenario.model import Scenario
from mcp_assay.sdks.adapter import Adapter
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
    subject = Subject(label or OWN_SERVER, settings, sources, {})
    try:
        cases = await _plan(subject, launch.adapters, scenarios)
        played = shard(cases, settings.selection)
        subject.last_cases = {(case.client, case.revision): case for _, case in played}
        yield subject, cases
    finally:
        with anyio.CancelScope(shield=True):
            async with anyio.create_task_group() as closing:
                for cast in subject.standby.values():
                    closing.start_soon(cast.stage.close)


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
