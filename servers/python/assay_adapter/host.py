"""The warm process: gives each connection a worker, and reports how that worker ended."""

import gc
import json
import os
import select
import signal
import socket
import sys
from contextlib import suppress
from importlib.metadata import version
from typing import NoReturn

from assay_adapter import warmth, worker
from assay_adapter.client import client_kinds
from assay_adapter.majors import sdk
from assay_adapter.outcomes import JsonObject

_STDIN = 0
_AS_WORKER = "--worker"
# Asking for no more than this leaves what the runner writes to the worker.
_HANG_UP = select.POLLHUP | getattr(select, "POLLRDHUP", 0)


def main(arguments: list[str]) -> NoReturn:
    if arguments[0] == _AS_WORKER:
        worker.run(socket.socket(fileno=int(arguments[1])))
    warmth.prepare_event_loop()
    host = Host(arguments[-1], spawn=os.environ.get("MCP_ASSAY_SPAWN") == "1")
    print(json.dumps(_greeting()), flush=True)
    try:
        host.serve()
    finally:
        host.end_workers()
    os._exit(0)


def _greeting() -> JsonObject:
    packages = ("mcp", "pydantic", "jsonschema", "anyio", "starlette")
    versions = {name: version(name) for name in packages}
    return {
        "protocol": 1,
        "language": "python",
        "sdk": versions["mcp"],
        "clients": client_kinds(),
        "revisions": sdk.revisions,
        "versions": {"python": sys.version.split()[0], **versions},
    }


class Host:
    """Has no thread and no running event loop, which is what makes it safe to fork."""

    def __init__(self, path: str, *, spawn: bool) -> None:
        self._spawn = spawn
        self._workers: dict[int, socket.socket] = {}  # By process id, until reaped.
        self._connections: dict[int, socket.socket] = {}  # By descriptor, until hung up.
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(path)
        self._listener.listen(socket.SOMAXCONN)
        self._signals, self._signal_writer = socket.socketpair()
        self._signal_writer.setblocking(False)
        signal.set_wakeup_fd(self._signal_writer.fileno(), warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        self._wishes = warmth.Wishes()
        self._poll = select.poll()
        for source in (_STDIN, self._listener, self._signals, self._wishes):
            self._poll.register(source, select.POLLIN)

    def serve(self) -> None:
        """Returns when standard input ends."""
        while True:
            ready = {descriptor for descriptor, _ in self._poll.poll()}
            if _STDIN in ready and not os.read(_STDIN, 4096):
                return
            for descriptor in ready & self._connections.keys():
                self._hang_up(self._connections.pop(descriptor))
            if self._signals.fileno() in ready:
                self._signals.recv(4096)
                self._reap()
            if self._wishes.fileno() in ready:
                self._wishes.grant()
            if self._listener.fileno() in ready:
                self._accept()

    def end_workers(self) -> None:
        for pid in self._workers:
            os.kill(pid, signal.SIGKILL)
        for pid in self._workers:
            os.waitpid(pid, 0)

    def _accept(self) -> None:
        connection, _ = self._listener.accept()
        pid = self._launch(connection) if self._spawn else self._fork(connection)
        self._workers[pid] = self._connections[connection.fileno()] = connection
        self._poll.register(connection, _HANG_UP)

    def _hang_up(self, connection: socket.socket) -> None:
        self._poll.unregister(connection)
        connection.close()
        for pid, its_connection in self._workers.items():
            if its_connection is connection:
                os.kill(pid, signal.SIGKILL)

    def _launch(self, connection: socket.socket) -> int:
        connection.set_inheritable(True)
        command = [*sys.orig_argv[:-1], _AS_WORKER, str(connection.fileno())]
        pid = os.posix_spawn(sys.executable, command, os.environ)
        connection.set_inheritable(False)
        return pid

    def _fork(self, connection: socket.socket) -> int:
        # A collection in the worker would otherwise copy every page that holds an object.
        gc.freeze()
        pid = os.fork()
        if pid == 0:
            self._become_worker(connection)
        return pid

    def _become_worker(self, connection: socket.socket) -> NoReturn:
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        others = (self._listener, self._signals, self._signal_writer, *self._connections.values())
        for other in others:
            other.close()
        worker.run(connection, self._wishes.make)

    def _reap(self) -> None:
        while self._workers:
            pid, status = os.waitpid(-1, os.WNOHANG)
            if not pid:
                return
            # The connection stays open: a command on its way must not fail before this is read.
            with suppress(OSError):  # The runner may have hung up first.
                self._workers.pop(pid).sendall(json.dumps(_exit_event(status)).encode() + b"\n")


def _exit_event(status: int) -> JsonObject:
    code = os.waitstatus_to_exitcode(status)
    if code < 0:
        return {"event": "exit", "code": None, "signal": -code}
    return {"event": "exit", "code": code, "signal": None}
