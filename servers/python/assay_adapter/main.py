"""The process that the runner starts. It says hello, then forks the workers."""

import gc
import json
import os
import select
import signal
import socket
import sys
from importlib.metadata import version
from typing import NoReturn

from assay_adapter import worker
from assay_adapter.channel import Channel, exit_process
from assay_adapter.family import Family
from assay_adapter.preload import Part, Preloader
from assay_adapter.sdk import sdk

_PACKAGES = ("mcp", "pydantic", "jsonschema", "anyio", "starlette")
_DESCRIPTORS = 4  # A worker's stdin, stdout, stderr and control channel.


def main(family: Family) -> NoReturn:
    channel = Channel(socket.socket(socket.AF_UNIX))
    channel.connection.connect(os.environ["MCP_ASSAY_CONTROL"])
    preloader = Preloader(family)
    versions = {name: version(name) for name in (*family.packages, *_PACKAGES)}
    channel.send(
        "hello",
        protocol=2,
        versions={"python": sys.version.split()[0], **versions},
        revisions=sdk.revisions,
        servers=family.server_features(),
        clients=family.client_features(),
        reuse=family.reuse,
    )
    received, descriptors = _receive(channel)
    if not descriptors:  # The runner wants no forks, so this process is the worker.
        worker.run(channel.connection, preloader, received)
    ForkServer(channel, preloader).serve(received, descriptors)


class ForkServer:
    """Has no thread and no running event loop, which is what makes it safe to fork."""

    def __init__(self, channel: Channel, preloader: Preloader) -> None:
        self._channel = channel
        self._preloader = preloader
        self._forks: dict[int, int] = {}  # The id of each `fork`, by process id, until reaped.
        self._exits, wakeup = os.pipe()
        os.set_blocking(wakeup, False)
        signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)

    def serve(self, received: bytes, descriptors: list[int]) -> NoReturn:
        control, requests = self._channel.connection.fileno(), self._preloader.fileno()
        while True:
            *lines, received = received.split(b"\n")
            for command in map(json.loads, lines):
                if command["type"] == "fork":
                    self._preloader.load(Part if command.get("preload") else ())
                    self._forks[self._fork(descriptors)] = command["id"]
                else:
                    self._kill(command["target"])
                    self._channel.send("done", id=command["id"])
            ready, _, _ = select.select([control, self._exits, requests], [], [])
            if self._exits in ready:
                self._reap()
            if requests in ready:
                self._preloader.load_requested()
            if control in ready:
                more, descriptors = _receive(self._channel)
                received += more

    def _fork(self, descriptors: list[int]) -> int:
        # A collection in the worker would otherwise copy every page that holds an object.
        gc.freeze()
        pid = os.fork()
        if pid == 0:
            self._become_worker(descriptors)
        for descriptor in descriptors:
            os.close(descriptor)
        return pid

    def _become_worker(self, descriptors: list[int]) -> NoReturn:
        os.close(signal.set_wakeup_fd(-1))
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        self._channel.connection.close()
        *streams, control = descriptors
        for standard, descriptor in enumerate(streams):
            os.dup2(descriptor, standard)
            os.close(descriptor)
        os.set_inheritable(control, False)
        worker.run(socket.socket(fileno=control), self._preloader)

    def _kill(self, target: int) -> None:
        for pid, fork in self._forks.items():
            if fork == target:
                os.kill(pid, signal.SIGKILL)

    def _reap(self) -> None:
        os.read(self._exits, 4096)
        while self._forks:
            pid, status = os.waitpid(-1, os.WNOHANG)
            if not pid:
                return
            self._channel.send(
                "done", id=self._forks.pop(pid), value=os.waitstatus_to_exitcode(status)
            )


def _receive(channel: Channel) -> tuple[bytes, list[int]]:
    """Exits when the runner hangs up. Each worker then does too, or the runner kills it."""
    received, descriptors, _, _ = socket.recv_fds(channel.connection, 1 << 16, _DESCRIPTORS)
    if not received:
        exit_process()
    return received, descriptors
