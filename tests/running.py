"""Ways for tests to run the product."""

import json
import os
import random
import re
import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import preloaded
from mcp_assay.adapters.environments import prepare
from mcp_assay.loading.load import load
from mcp_assay.run.runner import run
from mcp_assay.run.settings import Selection, Settings

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "mcp_assay"]


def play(*paths, sdk="2.2.0", selection=None, **settings):
    return run(load(paths), Settings(sdks=(sdk,), selection=selection or Selection(), **settings))


def assay(*words, cwd=None, **variables):
    return preloaded.run(list(map(str, words)), cwd, os.environ | variables)


def assay_in_new_interpreter(*words, cwd=None, **variables):
    command = [*COMMAND, *map(str, words)]
    environment = os.environ | variables
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd, env=environment)


def free_port():
    """From below the range that the system hands out, where another test's server could get it."""
    while True:
        port = random.SystemRandom().randrange(10_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def stored_cases(folder):
    return json.loads((folder / "results.json").read_bytes())["cases"]


def failed_self_tests(output):
    """The scenarios that `adapter test` lays on the adapter."""
    return set(re.findall(r"^failed: .*\n.*\n .*_selftest/(.*)\.yaml", output, re.MULTILINE))


def processes_marked(marker):
    """The ids of live processes that have this text in their environment or command line."""
    listing = subprocess.run(["ps", "axeww", "-o", "pid=,stat=,args="], capture_output=True).stdout
    rows = (line.split(maxsplit=2) for line in listing.decode(errors="replace").splitlines())
    return [int(pid) for pid, state, rest in rows if marker in rest and not state.startswith("Z")]


def python_checkout(root):
    """The source of 2.4.1, as a project with no tags."""
    (site,) = (ROOT / prepare("2.4.1").adapter[0]).parents[1].glob("lib/*/site-packages")
    shutil.copytree(site / "mcp", root / "src/mcp", ignore=shutil.ignore_patterns("__pycache__"))
    metadata = (site / "mcp-2.4.1.dist-info/METADATA").read_text().splitlines()
    needs = [line.split(": ")[1] for line in metadata if line.startswith("Requires-Dist")]
    (root / "pyproject.toml").write_text(
        f'[project]\nname = "mcp"\nversion = "0.0.1.dev1"\ndependencies = {json.dumps(needs)}\n'
        '[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"\n'
    )
    return root
