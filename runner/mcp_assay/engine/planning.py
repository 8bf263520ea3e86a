"""Turns scenarios into cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from mcp_assay.engine.settings import Selection
from mcp_assay.scenario.model import Scenario
from mcp_assay.vocabulary import OWN_SERVER, SDK_SERVERS, TRANSPORTS, is_stateless, transport_fits

NOTHING_TO_RUN = "nothing to run: no case matches the selection (`mcp-assay list` shows the cases)"


@dataclass(frozen=True, slots=True)
class Case:
    scenario: Scenario
    client: str
    server: str
    transport: str
    revision: str
    skip: str | None = None


@dataclass(frozen=True, slots=True)
class Abilities:
    """What the thing under test can do."""

    revisions: tuple[str, ...]
    transports: tuple[str, ...] = TRANSPORTS
    clients: tuple[str, ...] = ("raw",)
    pairs_only: bool = False  # a mixed pair says nothing new with a raw side


def choose(scenarios: Sequence[Scenario], selection: Selection) -> list[Scenario]:
    """A keyword that is a whole name picks just that; any other picks the names that contain it."""
    whole = {name for scenario in scenarios for name in (scenario.name, scenario.full_name)}
    exact = whole.intersection(selection.keyword)
    parts = [keyword for keyword in selection.keyword if keyword not in exact]

    def is_named(scenario: Scenario) -> bool:
        name = scenario.full_name
        return scenario.name in exact or name in exact or any(part in name for part in parts)

    return [
        scenario
        for scenario in scenarios
        if (not selection.keyword or is_named(scenario))
        and (not selection.levels or scenario.level in selection.levels)
    ]


def plan(scenarios: Sequence[Scenario], selection: Selection, abilities: Abilities) -> list[Case]:
    """Every case, before sharding, in the order in which it is reported."""
    return [case for scenario in scenarios for case in _cases(scenario, selection, abilities)]


def shard(cases: Sequence[Case], selection: Selection) -> list[tuple[int, Case]]:
    """This run's share of the cases, each with its position among them all."""
    part, parts = selection.shard or (1, 1)
    return list(enumerate(cases))[part - 1 :: parts]


def _cases(scenario: Scenario, selection: Selection, abilities: Abilities) -> Iterator[Case]:
    clients = _among(scenario.clients, selection.clients)
    servers = _among(scenario.servers, selection.servers)
    transports = _among(_among(scenario.transports, selection.transports), abilities.transports)
    every_transport = selection.full or selection.transports
    for client, server in product(clients, servers):
        if abilities.pairs_only and (client == "raw" or server not in (*SDK_SERVERS, OWN_SERVER)):
            continue
        fitting = {
            revision: fit
            for revision in _among(scenario.revisions, selection.revisions)
            if (fit := [t for t in transports if transport_fits(t, client, server, revision)])
        }
        spoken = [revision for revision in fitting if revision in abilities.revisions]
        skip = scenario.skip if client in abilities.clients else f"there is no {client} client here"
        if fitting and not spoken:
            spoken, skip = [max(fitting)], f"does not speak {' or '.join(fitting)}"
        if not (selection.full or selection.revisions):
            spoken = list({is_stateless(revision): revision for revision in spoken}.values())
        for revision in spoken:
            for transport in fitting[revision] if every_transport else fitting[revision][:1]:
                yield Case(scenario, client, server, transport, revision, skip)


def _among(offered: Sequence[str], wanted: Sequence[str]) -> list[str]:
    return [item for item in offered if not wanted or item in wanted]
