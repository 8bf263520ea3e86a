"""Turns scenarios into cases."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from mcp_assay import bundled
from mcp_assay.adapters.messages import CLIENT_OPTIONS, SERVER_OPTIONS, Features
from mcp_assay.errors import AssayError
from mcp_assay.files.diagnostics import did_you_mean, quote
from mcp_assay.known.deviations import name_in_suite
from mcp_assay.protocol.jsonrpc import SET_LEVEL
from mcp_assay.protocol.revisions import REVISIONS, is_stateless
from mcp_assay.run.settings import Selection
from mcp_assay.scenario import modes
from mcp_assay.scenario.model import Scenario, transport_fits
from mcp_assay.scenario.steps import MutateSchema
from mcp_assay.vocabulary import CLIENTS, DEFAULT_MODE, LEVELS, SDK_SERVERS, TRANSPORTS, with_mode

_Way = tuple[str, str, str | None]

NOTHING_TO_RUN = "nothing to run: no case matches the selection (`mcp-assay list` shows the cases)"


@dataclass(frozen=True, slots=True)
class Case:
    scenario: Scenario
    client: str
    server: str
    transport: str
    revision: str
    skip: str | None = None
    mode: str = DEFAULT_MODE
    # The rules and scenarios that its SDKs leave to us. It is the same case on other SDKs.
    left: frozenset[str] = field(default=frozenset(), compare=False)

    @property
    def covers(self) -> tuple[str, ...]:
        """An SDK gets no credit for a rule that its adapter keeps."""
        own = tuple(rule for rule in self.scenario.covers if rule not in self.left)
        return self.scenario.covers if self.skip else own

    @property
    def way(self) -> str:
        return with_mode(self.transport, self.mode)


@dataclass(frozen=True, slots=True)
class Abilities:
    """What the thing under test can do."""

    revisions: tuple[str, ...]
    transports: tuple[str, ...] = TRANSPORTS
    # What the adapters have declared. None stands for an SDK that has everything.
    clients: Mapping[str, Features] | None = None
    servers: Mapping[str, Features] | None = None
    language: str | None = None  # of the servers
    pairs_only: bool = False  # a mixed pair says nothing new with a raw side
    newest: tuple[tuple[str, str], ...] = ()  # a transport, and a revision past which it cannot go

    def carries(self, transport: str, revision: str) -> bool:
        limits = (newest for limited, newest in self.newest if limited == transport)
        return transport in self.transports and all(revision <= newest for newest in limits)


EVERYTHING = Abilities(REVISIONS)


def choose(scenarios: Sequence[Scenario], selection: Selection) -> list[Scenario]:
    """A keyword that is a whole name picks just that; any other picks the names that contain it."""
    levelled = [each for each in scenarios if each.level in (selection.levels or LEVELS)]
    whole = {name for scenario in scenarios for name in (scenario.name, scenario.full_name)}
    named: set[int] = set()
    for keyword in selection.keyword:
        own = [
            each
            for each in levelled
            if keyword in ((each.name, each.full_name) if keyword in whole else each.full_name)
        ]
        if not any(case for each in own for case in _cases(each, selection, EVERYTHING)):
            hint = "" if keyword in whole else did_you_mean(keyword, whole)
            raise AssayError(f"nothing to run: no case matches -k {quote(keyword)}{hint}")
        named.update(map(id, own))
    chosen = [each for each in levelled if not selection.keyword or id(each) in named]
    return chosen if selection.clients else _without_the_guard(chosen, bool(selection.keyword))


def narrowed_by(selection: Selection, scenarios: Sequence[Scenario]) -> tuple[str, ...]:
    """The keys of a known deviation for which the selection may leave out some values."""
    chosen = choose(scenarios, replace(selection, clients=CLIENTS))
    names = {each.name for each in chosen}
    limits = {
        "rows": sum(each.name in names for each in scenarios) > len(chosen),
        "client": selection.clients,
        "server": selection.servers,
        "transport": selection.transports,
        "revisions": selection.revisions,
        "mode": selection.modes,
    }
    return tuple(key for key, is_limited in limits.items() if is_limited)


def _without_the_guard(scenarios: list[Scenario], are_named: bool) -> list[Scenario]:
    """The guard is ours and no part of an SDK, so the suite plays it only on request."""
    are_named |= all(scenario.clients == ("guarded",) for scenario in scenarios)
    kept = []
    for scenario in scenarios:
        others = tuple(client for client in scenario.clients if client != "guarded")
        if others == scenario.clients or not bundled.holds(scenario.path):
            kept.append(scenario)
        elif others or are_named:
            kept.append(replace(scenario, clients=others or scenario.clients))
    return kept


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
    actions = scenario.handler_actions
    for client, server in product(clients, servers):
        skip = scenario.skip or next(_lacking(scenario, client, server, abilities), None)
        if abilities.pairs_only and (client == "raw" or server == "raw"):
            if bundled.holds(scenario.path):
                continue
            skip = "a mixed pair plays only the cases with an SDK at both ends"
        narrowed = _narrowed(abilities, client, server)
        features = (abilities.servers or {}).get(server)
        sides = (abilities.clients or {}).get(client), features
        for way, mode in _ways_and_modes(scenario, client, server, selection, narrowed):
            transport, revision, lack = way
            left = _left(sides, revision)
            why = lack or skip or _wholly_left(scenario, left)
            if features and not why:
                wanted = modes.options_of(mode)
                has_sessions = "stateless" not in wanted and not is_stateless(revision)
                if "sessionless-json" in features.options and not has_sessions:
                    wanted = [name for name in wanted if name != "json"]
                wanted += (name for each in actions for name in each.features(revision))
                why = next(_undeclared(f"{server} server", features, wanted, SERVER_OPTIONS), None)
            yield Case(scenario, client, server, transport, revision, why, mode, left)


def _ways_and_modes(
    scenario: Scenario, client: str, server: str, selection: Selection, abilities: Abilities
) -> Iterator[tuple[_Way, str]]:
    """The usual ways, and HTTP as well where the mode can matter or is asked for."""
    ways = list(_ways(scenario, client, server, selection, abilities))
    has_modes = server in SDK_SERVERS
    is_varied = modes.can_matter(scenario) or not {*selection.modes} <= {DEFAULT_MODE}
    if has_modes and is_varied and "http" in (selection.transports or TRANSPORTS):
        only_http = replace(selection, transports=("http",))
        ways += _ways(scenario, client, server, only_http, abilities)
    for way in dict.fromkeys(ways):
        transport, revision, _ = way
        possible = modes.possible(scenario, revision) if has_modes else [DEFAULT_MODE]
        for mode in _among(possible, selection.modes):
            if mode == DEFAULT_MODE or (is_varied and transport == "http"):
                yield way, mode


def _narrowed(abilities: Abilities, client: str, server: str) -> Abilities:
    """With only the transports that both sides have, and the revisions that those carry."""
    sides = (abilities.clients or {}).get(client), (abilities.servers or {}).get(server)
    shared = (
        t for t in abilities.transports if all(t in side.transports for side in sides if side)
    )
    transports = tuple(shared)
    newest = tuple(limit for side in sides if side for limit in side.newest.items())
    return (
        abilities
        if transports == abilities.transports and not newest
        else replace(abilities, transports=transports, newest=newest)
    )


def _lacking(scenario: Scenario, client: str, server: str, abilities: Abilities) -> Iterator[str]:
    """Why the case cannot be played, as far as the adapters' greetings show it."""
    if client != "raw" and abilities.clients is not None:
        wanted = [name for step in scenario.steps for name in step.action.client_features()]
        wanted += (c.feature for step in scenario.steps for _, c in step.checks() if c.feature)
        features = abilities.clients.get(client)
        yield from _undeclared(f"{client} client", features, wanted, CLIENT_OPTIONS)
    if server not in SDK_SERVERS or abilities.servers is None:
        return
    features = abilities.servers.get(server)
    for tool in scenario.tools or ():
        if tool.native and abilities.language not in tool.native:
            yield f"{tool.name} has no native {abilities.language} function"
    yield from _undeclared(
        f"{server} server", features, _server_needs(scenario, server), SERVER_OPTIONS
    )


def _left(sides: Iterable[Features | None], revision: str) -> frozenset[str]:
    entries = (entry.partition("@") for side in sides if side for entry in side.leaves)
    return frozenset(
        name
        for name, _, when in entries
        if (revision < when[1:] if when.startswith("<") else revision >= when)
    )


def _wholly_left(scenario: Scenario, left: frozenset[str]) -> str | None:
    """The adapter or the runner would do the work, and the SDK would get the pass."""
    if (name_in_suite(scenario.path) or scenario.name) in left:
        return "this API leaves what is tested here to the application"
    if scenario.covers and left.issuperset(scenario.covers):
        return f"this API leaves {' and '.join(scenario.covers)} to the application"
    return None


def _server_needs(scenario: Scenario, server: str) -> Iterator[str]:
    tools = scenario.tools or ()
    yield from (method for method in scenario.methods if method != SET_LEVEL)
    yield from scenario.options
    if any(handler.blocks for _, handler in scenario.placed_handlers()):
        yield "block"
    if scenario.page_size:
        yield "paging"
    if server == "high-level":
        fields = (field for tool in tools for field in tool.definition)
        yield from (f"tool.{f}" for f in fields if f not in ("name", "inputSchema", "outputSchema"))
    offered = {(each.kind, each.key) for each in scenario.primitives}
    for step in scenario.steps:
        # A low-level server lists whatever the runner says, so it can always change.
        needs = step.action.server_features(offered)
        yield from (
            name for name in needs if not name.startswith("update") or server == "high-level"
        )
        if isinstance(step.action, MutateSchema):
            change = step.action.change
            offered.add((change.kind, change.rename or change.key))


def _undeclared(
    side: str, features: Features | None, wanted: Iterable[str], meanings: Mapping[str, str]
) -> Iterator[str]:
    if features is None:
        yield f"there is no {side} here"
        return
    for name in wanted:
        if name in features.methods or name in features.options:
            continue
        if name in meanings:
            yield f"this release's {side} cannot {meanings[name]}"
        elif name.startswith("tool."):
            yield f"this release's {side} cannot set a tool's `{name.removeprefix('tool.')}`"
        else:
            yield f"this release's {side} has no `{name}`"


def _ways(
    scenario: Scenario, client: str, server: str, selection: Selection, abilities: Abilities
) -> Iterator[_Way]:
    """Each transport and revision to report, with the reason if it is out of reach."""
    asked = _among(scenario.transports, selection.transports)
    fitting = {
        revision: fit
        for revision in _among(scenario.revisions, selection.revisions)
        if (fit := [each for each in asked if transport_fits(each, client, server, revision)])
    }
    usable = {
        r: fit for r in fitting if (fit := [t for t in fitting[r] if abilities.carries(t, r)])
    }
    spoken = [revision for revision in usable if revision in abilities.revisions]
    if selection.revisions:
        chosen = list(fitting)
    elif selection.full:
        chosen = spoken
    else:
        chosen = list({is_stateless(revision): revision for revision in spoken}.values())
    if fitting and not chosen:
        chosen = [max(usable or fitting)]
    for revision in chosen:
        transports = fitting[revision] if selection.transports else usable.get(revision)
        transports = transports or fitting[revision][:1]
        for transport in transports if selection.full or selection.transports else transports[:1]:
            lack = None
            if transport not in abilities.transports:
                lack = f"needs {transport}, and only {' or '.join(abilities.transports)} is at hand"
            elif revision in abilities.revisions and not abilities.carries(transport, revision):
                lack = f"does not speak {revision} over {transport}"
            elif revision not in spoken:
                lack = f"does not speak {revision if spoken else ' or '.join(usable or fitting)}"
            yield transport, revision, lack


def _among(offered: Sequence[str], wanted: Sequence[str]) -> list[str]:
    return [item for item in offered if not wanted or item in wanted]
