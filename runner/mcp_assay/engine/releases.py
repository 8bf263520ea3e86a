"""Gets what is to be tested ready, and clears it away afterwards."""

import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path

import anyio

from mcp_assay.engine.cast import Sources
from mcp_assay.engine.planning import Abilities, Case, plan
from mcp_assay.engine.probing import plan_for_own_server
from mcp_assay.engine.secrets import Secrets
from mcp_assay.engine.settings import Settings
from mcp_assay.engine.subject import Subject
from mcp_assay.scenario.model import Scenario
from mcp_assay.sdks.adapter import Adapter
from mcp_assay.sdks.environments import Environment, prepare
from mcp_assay.vocabulary import OWN_SERVER, TRANSPORTS


@asynccontextmanager
async def opened(
    spec: str | None, settings: Settings, scenarios: Sequence[Scenario]
) -> AsyncIterator[tuple[Subject, list[Case]]]:
    """The subject for one `--sdk` (None where there is none), and its cases before sharding."""
    own = settings.own_server
    wants_sdk = own is None or any(scenario.clients != ("raw",) for scenario in scenarios)
    specs = [spec] if spec or wants_sdk else []
    specs += [settings.client_sdk] if settings.client_sdk else []
    environments = tuple([await _prepare(spec, settings) for spec in specs])
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="mcp-assay-")))
        adapters = []
        for number, environment in enumerate(environments if wants_sdk else ()):
            adapters.append(Adapter(environment, scratch / f"adapter{number}", settings.spawn))
            stack.callback(adapters[-1].stop)
        variables = environments[0].command_variables if spec else {}
        servers, clients = (adapters[0], adapters[-1]) if adapters else (None, None)
        secrets = Secrets(own.secrets if own else ())
        sources = Sources(scratch, servers, clients, own, variables, secrets)
        label = "->".join(environment.label for environment in reversed(environments))
        subject = Subject(label or OWN_SERVER, settings, sources, environments, {})
        try:
            yield subject, await _plan(subject, adapters, scenarios)
        finally:
            with anyio.CancelScope(shield=True):
                async with anyio.create_task_group() as closing:
                    for cast in subject.standby.values():
                        closing.start_soon(cast.stage.close)


async def _prepare(spec: str | None, settings: Settings) -> Environment:
    return await anyio.to_thread.run_sync(prepare, spec, settings.requirements)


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
