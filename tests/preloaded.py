"""Runs the command in forks of a process that has already imported it.

Its imports take longer than most of what the tests ask of it. Each fork has its own output, folder,
variables and exit status. Forks share a hash seed, and cannot show what a start imports.
"""

import atexit
import gc
import importlib
import json
import os
import pkgutil
import runpy
import socket
import subprocess
import sys
from functools import cache
from tempfile import TemporaryFile

import mcp_assay

OTHER_ENTRIES = ("mcp_assay.__main__", "mcp_assay.guard", "mcp_assay.pytest_")
# The command imports these only when it needs them.
LIBRARIES = "aiohttp.web anyio._backends._asyncio filelock jsonpatch jsonschema loky platformdirs"


def run(words, cwd, variables):
    """As `subprocess.run`, with the output captured as text."""
    connection, answers = _parent()
    with TemporaryFile("w+") as out, TemporaryFile("w+") as err, TemporaryFile("w+") as request:
        json.dump([words, os.path.abspath(cwd or "."), variables], request)  # noqa: PTH100
        request.seek(0)
        socket.send_fds(connection, [b"."], [request.fileno(), out.fileno(), err.fileno()])
        status = int(answers.readline())
        out.seek(0)
        err.seek(0)
        return subprocess.CompletedProcess(["mcp-assay", *words], status, out.read(), err.read())


@cache
def _parent():
    ours, theirs = socket.socketpair()
    with theirs:
        process = subprocess.Popen([sys.executable, "-P", __file__], stdin=theirs)
    atexit.register(process.wait)
    atexit.register(ours.shutdown, socket.SHUT_RDWR)
    return ours, ours.makefile()


def _preload():
    modules = (each.name for each in pkgutil.walk_packages(mcp_assay.__path__, "mcp_assay."))
    for name in (*LIBRARIES.split(), *modules):
        if not name.startswith(OTHER_ENTRIES):
            importlib.import_module(name)
    # Each of these reads bundled files, and keeps what it has read.
    mcp_assay.adapters.matrix.families()
    mcp_assay.check.protocol.entries()
    mcp_assay.definitions.rules.rules()
    gc.freeze()


def _fork_for_each_request():
    """Returns only in a fork, with the descriptors of its request."""
    with socket.socket(fileno=os.dup(0)) as connection:
        while descriptors := socket.recv_fds(connection, 1, 3)[1]:
            if not (pid := os.fork()):
                return descriptors
            for each in descriptors:
                os.close(each)
            connection.sendall(b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    sys.exit()


def _become_the_command(descriptors):
    for number, each in enumerate(descriptors):
        os.dup2(each, number)
        os.close(each)
    sys.argv[1:], cwd, variables = json.load(sys.stdin)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(variables)
    try:
        runpy.run_module("mcp_assay", run_name="__main__")
    except SystemExit as end:
        # Taking the modules apart would copy every page that is shared with the parent.
        atexit._run_exitfuncs()
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(end.code or 0)


if __name__ == "__main__":
    _preload()
    _become_the_command(_fork_for_each_request())
