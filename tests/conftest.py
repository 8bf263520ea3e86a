"""The tiers of tests: `--quick` needs no registry, and `--sweeps` and `--toolchains` add more.

A test is slow if it is marked so, lies in one of `SLOW_FOLDERS`, or uses one of `SLOW_NAMES`:
itself, or through the fixtures and helpers of its folder.
"""

import ast
import shutil
from functools import cache

import pytest

from mcp_assay.processes import usable_cores

SLOW_FOLDERS = {"adapters"}
# These start a program or install an SDK.
SLOW_NAMES = {
    "assay",
    "assay_in_new_interpreter",
    "bisect",
    "launched",
    "play",
    "prepare",
    "python_checkout",
    "run",
    "subprocess",
}
OFFLINE = {"UV_OFFLINE": "1", "npm_config_offline": "true", "GOPROXY": "off"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")
    parser.addoption("--sweeps", action="store_true", help="add those that go through a whole set")
    parser.addoption("--toolchains", action="store_true", help="add the tests of Rust and Java")


def pytest_xdist_auto_num_workers():
    """Many tests wait for a timeout or for another process."""
    return 2 * usable_cores()


def pytest_collection_modifyitems(config, items):
    def is_left_out(item):
        needed = [f"{name}s" for name in ("sweep", "toolchain") if item.get_closest_marker(name)]
        if needed:
            return not all(map(config.getoption, needed))
        return config.getoption("quick") and is_slow(item)

    config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
    items[:] = [item for item in items if not is_left_out(item)]


def is_slow(item):
    if item.get_closest_marker("slow") or item.path.parent.name in SLOW_FOLDERS:
        return True
    uses = uses_in(item.path)
    reached, pending = set(), {item.originalname, *item.fixturenames}
    while pending:
        reached |= pending
        pending = {used for name in pending for used in uses.get(name, ())} - reached
    return not reached.isdisjoint(SLOW_NAMES)


@cache
def uses_in(module):
    """For each function and class of a module and the helpers beside it, the names that it uses."""
    helpers = (path for path in module.parent.glob("*.py") if not path.name.startswith("test_"))
    return {
        definition.name: {node.id for node in ast.walk(definition) if isinstance(node, ast.Name)}
        for path in (*helpers, module)
        for definition in ast.parse(path.read_bytes()).body
        if isinstance(definition, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
    }


@pytest.fixture(scope="session", autouse=True)
def quick_cache(pytestconfig, tmp_path_factory):
    """The cache of a quick run. It starts empty, and no registry is within reach."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.getoption("quick"):
            for name, value in (OFFLINE | {"MCP_ASSAY_CACHE": str(folder)}).items():
                patch.setenv(name, value)
        yield folder


@pytest.fixture(autouse=True)
def no_sdk_is_installed_by_a_quick_test(quick_cache):
    yield
    if (environments := quick_cache / "environments").exists():
        shutil.rmtree(environments)
        pytest.fail("it tried to install an SDK: mark it @pytest.mark.slow", pytrace=False)
