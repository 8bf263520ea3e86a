"""What the user asked a run to do."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mcp_assay.known.apply import Known
    from mcp_assay.own_server.config import OwnServer

DEFAULT_TIMEOUT = 10.0
START_SECONDS = 30.0  # for the user's own server, which may have a package to download


@dataclass(frozen=True, slots=True)
class Selection:
    """Which cases to run. An empty tuple sets no condition."""

    keyword: tuple[str, ...] = ()
    clients: tuple[str, ...] = ()
    servers: tuple[str, ...] = ()
    transports: tuple[str, ...] = ()
    revisions: tuple[str, ...] = ()
    levels: tuple[str, ...] = ()
    full: bool = False
    shard: tuple[int, int] | None = None  # I of N, from 1

    @property
    def arguments(self) -> list[str]:
        """The options that make this selection."""
        options = {
            "-k": self.keyword,
            "--client": self.clients,
            "--server": self.servers,
            "--transport": self.transports,
            "--revision": self.revisions,
            "--level": self.levels,
            "--shard": ["{}/{}".format(*self.shard)] if self.shard else [],
        }
        words = [word for flag, values in options.items() for v in values for word in (flag, v)]
        return [*words, *["--full"] * self.full]


@dataclass(frozen=True, slots=True)
class Settings:
    sdks: tuple[str, ...] = ()  # none: the mcp beside us, or no SDK for the user's own server
    client_sdk: str | None = None
    requirements: tuple[str, ...] = ()
    own_server: "OwnServer | None" = None
    reuse: bool = False
    selection: Selection = Selection()
    known: "Known | None" = None
    jobs: int | None = None
    timeout: float | None = None
    spawn: bool = False
    strict: bool = False  # a warning fails
    fail_fast: bool = False
    rerun: tuple[str, ...] = ("mcp-assay", "run")  # how a rerun command begins

    @property
    def specs(self) -> tuple[str | None, ...]:
        """What to launch, one after another."""
        return tuple(dict.fromkeys(self.sdks)) or (None,)
