"""Starts what is to be tested.

This imports little and needs no event loop, so a command can call it first of all: an SDK takes
most of a second to load, and the runner and the scenarios can load meanwhile.
"""

import copy
import os
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from mcp_assay.processes import Process
from mcp_assay.run.settings import START_SECONDS, Settings

if TYPE_CHECKING:
    from mcp_assay.adapters.environments import Environment
    from mcp_assay.adapters.pool import Pool
    from mcp_assay.own_server.config import OwnServer
    from mcp_assay.run.service import Service

_INHERITED = ("HOME", "LANG", "LC_ALL", "LOGNAME", "PATH", "SHELL", "TERM", "TMPDIR", "USER")
# The adapters' sockets go in the scratch folder, and macOS allows a socket's path only 103 bytes.
_LONGEST_TMPDIR = 60


class Launch(ExitStack):
    """The processes behind one `--sdk` (None where there is none). Closing it ends them."""

    def __init__(
        self, spec: str | None, settings: Settings, prepared: "tuple[Environment, ...]" = ()
    ) -> None:
        super().__init__()
        self.environments = prepared  # the servers', then any other client's
        self.pools: list[Pool] = []
        self.service: Service | None = None
        self.start_seconds = settings.timeout or START_SECONDS
        self._spec, self._settings = spec, settings
        self._early_server: Process | None = None
        with ExitStack() as on_failure:
            on_failure.push(self)
            is_long = len(os.fsencode(tempfile.gettempdir())) > _LONGEST_TMPDIR
            scratch = tempfile.TemporaryDirectory("", "mcp-assay-", "/tmp" if is_long else None)
            self.scratch = Path(self.enter_context(scratch))
            if not prepared and (spec or not settings.own_server):
                self._prepare()
            if not settings.own_server:
                self.start_adapters()
            elif settings.own_server.command and settings.own_server.url:
                self._start_service(settings.own_server)
            elif settings.own_server.command:
                self._early_server = self.own_server()
                self.callback(self._early_server.stop)
            on_failure.pop_all()

    def _prepare(self) -> None:
        from mcp_assay.adapters.environments import prepare

        specs = (self._spec, *filter(None, [self._settings.client_sdk]))
        self.environments = tuple(prepare(spec, self._settings.requirements) for spec in specs)

    def _start_service(self, own: "OwnServer") -> None:
        from mcp_assay.run.service import Service

        self.service = self.enter_context(self._settings.service or Service(own))
        self.service.start(self.own_variables())

    def start_adapters(self) -> None:
        """The user's own server needs none, unless a scenario asks for an SDK's client."""
        from mcp_assay.adapters.pool import Pool

        if not self.environments:
            self._prepare()
        for number, environment in list(enumerate(self.environments))[len(self.pools) :]:
            pool = Pool(environment, self.scratch / f"adapter{number}", self._settings.spawn)
            self.pools.append(pool)
            self.callback(pool.reap)

    def again(self) -> "Launch":
        """Further processes of the very same SDKs, even if a checkout has changed since."""
        again = Launch(self._spec, self._settings, self.environments)
        for pool, model in zip(again.pools, self.pools, strict=True):
            pool.cores, pool.is_long_run = model.cores, model.is_long_run
        return again

    def side(self, position: int) -> "Launch":
        """One SDK of a mixed pair. Its processes are still this launch's to end."""
        side = copy.copy(self)
        side.environments, side.pools = (self.environments[position],), [self.pools[position]]
        return side

    def close_pools(self) -> None:
        """End the adapters while the event loop that talks to them still runs."""
        for pool in self.pools:
            pool.close()

    def own_server(self) -> Process:
        """A new process of the user's command, for the caller to stop."""
        own = self._settings.own_server
        assert own is not None
        early, self._early_server = self._early_server, None
        return early or Process(own.command, self.own_variables(), own.cwd)

    def own_variables(self) -> dict[str, str]:
        """The whole environment of the user's command."""
        assert self._settings.own_server is not None
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        release = self.environments[0].command_variables if self._spec else {}
        return inherited | release | self._settings.own_server.variables
