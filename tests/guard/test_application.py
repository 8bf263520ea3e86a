"""The guard as applications use it, against a real server process."""

import re
import shlex
import subprocess
import sys
from dataclasses import replace
from typing import Annotated

import anyio
import pytest
from mcp import Client, StdioServerParameters, stdio_client
from mcp.server import MCPServer
from pydantic import Field

from mcp_assay.errors import AssayError
from mcp_assay.guard import (
    DiscoveryFailed,
    Guard,
    InvalidArguments,
    InvalidResult,
    Pin,
    ToolSuspended,
)
from running import ROOT, assay

SERVER = ROOT / "tests/check/server.py"
CHECKOUT = {"service": "checkout"}

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


def transport(kind="sound"):
    return stdio_client(StdioServerParameters(command=sys.executable, args=[str(SERVER), kind]))


def test_the_example_runs_on_a_pin_from_the_command(tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/guard.md").read_text(), re.S)
    launcher = f"import runpy; runpy.run_path({str(SERVER)!r})['serve']('sound')"
    (tmp_path / "server.py").write_text(launcher)
    assay("pin", "--command", shlex.join([sys.executable, "server.py"]), cwd=tmp_path)
    done = subprocess.run([sys.executable, "-c", example], cwd=tmp_path, capture_output=True)
    assert done.stdout.endswith(b'\n{"team": "commerce"}\n'), done.stderr


async def test_approval_covers_what_was_reviewed():
    guard = Guard(Pin.of({"name": "catalogue"}, []))
    async with guard.connect(transport()):
        before = await guard.discover()
        with pytest.raises(ToolSuspended, match="is new") as refusal:
            await guard.call_tool("lookup_owner", CHECKOUT)
        assert not refusal.value.call_was_made
        assert "lookup_owner: added" in map(str, before.drift)

        reviewed = before.pin.tools["lookup_owner"]
        reviewed.definition["description"] = "As approved"
        guard.approve(replace(before.pin, tools={"lookup_owner": reviewed}))
        reviewed.definition["description"] = "Changed later"
        after = await guard.discover()
        after.tools[0]["description"] = "Changed by a caller"
        assert [tool["description"] for tool in after.tools] == ["As approved"]
        assert "assign_owner" in after.suspended
        assert before.tools == []
        assert (await guard.call_tool("lookup_owner", CHECKOUT)).content

        guard.approve(Pin.of({"name": "another"}, after.tools))
        with pytest.raises(ToolSuspended, match="another name"):
            await guard.call_tool("lookup_owner", CHECKOUT)
    with pytest.raises(DiscoveryFailed, match="not connected"):
        await guard.call_tool("lookup_owner", CHECKOUT)


async def test_calls_at_once_are_each_checked_and_the_sdk_keeps_its_own_check():
    async def call():
        with pytest.raises(InvalidResult, match="already made") as withheld:
            await guard.call_tool("bad_output", CHECKOUT)
        assert withheld.value.call_was_made
        assert "/team" in withheld.value.reason

    async with Guard().connect(transport("faulty")) as guard:
        async with anyio.create_task_group() as tasks:
            for _ in range(5):
                tasks.start_soon(call)
        with pytest.raises(RuntimeError, match="Invalid structured content"):
            await guard.unguarded.call_tool("bad_output", CHECKOUT)


async def test_no_schema_digest_or_value_is_worked_on_in_the_event_loop():
    def note(frame, event, argument):
        if frame.f_globals["__name__"].startswith(("mcp_assay.contracts", "mcp_assay.schema")):
            on_the_loop.add(frame.f_code.co_name)

    on_the_loop = set()
    async with Guard().connect(transport()) as guard:
        sys.setprofile(note)  # It watches this thread alone.
        try:
            assert (await guard.call_tool("lookup_owner", CHECKOUT)).content
        finally:
            sys.setprofile(None)
    assert on_the_loop == set()


@pytest.mark.parametrize(
    ("pattern", "words"), [("^(a+)+$", "does not match"), ("^(?=a)(a+)+$", "too costly")]
)
async def test_a_pattern_that_backtracks_refuses_the_call(pattern, words):
    server = MCPServer("catalogue")

    @server.tool()
    def find(name: Annotated[str, Field(json_schema_extra={"pattern": pattern})]) -> str:
        return name

    async with Guard().connect(server) as guard:
        with pytest.raises(InvalidArguments, match=words):
            await guard.call_tool("find", {"name": "a" * 50 + "!"})
        assert (await guard.call_tool("find", {"name": "aa"})).content[0].text == "aa"


async def test_an_approval_withdrawn_while_arguments_are_checked_stops_the_call():
    class Withdrawing(dict):
        def items(self):
            guard.approve(Pin.of({"name": "catalogue"}, []))
            return super().items()

    async with Guard().connect(transport()) as guard:
        with pytest.raises(ToolSuspended):
            await guard.call_tool("lookup_owner", Withdrawing(CHECKOUT))


class ForeignTransport:
    """Like FastMCP's, it is no context manager."""


@pytest.mark.parametrize("server", [ForeignTransport(), "server.py", Client(transport()), None])
async def test_what_is_no_transport_is_refused_with_advice(server):
    with pytest.raises(TypeError, match=r"cannot use this .*stdio_client"):
        async with Guard().connect(server):
            pass


async def test_other_wrong_arguments_are_named():
    with pytest.raises(TypeError, match=r"Pin\.read"):
        Guard("mcp-pin.json")
    with pytest.raises(ValueError, match="max_age"):
        Guard(max_age=None)
    with pytest.raises(AssayError, match=r"gone\.json"):
        Pin.read("gone.json")
    async with Guard().connect(transport()) as guard:
        with pytest.raises(TypeError, match=r"registry\.pin"):
            guard.approve(await guard.discover())
        with pytest.raises(InvalidArguments, match="expected a dict"):
            await guard.call_tool("lookup_owner", '{"service": "checkout"}')
        cyclic = {}
        cyclic["service"] = cyclic
        with pytest.raises(InvalidArguments, match="contain themselves"):
            await guard.call_tool("lookup_owner", cyclic)


def test_the_page_names_the_sdk_that_the_package_needs():
    (least,) = re.findall(r'"mcp>=([\d.]+)', (ROOT / "pyproject.toml").read_text())
    assert f"from {least}" in (ROOT / "docs/guard.md").read_text()


def test_it_imports_none_of_the_runner():
    program = "import sys, mcp_assay.guard; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    ours = {name.split(".")[1] for name in loaded.stdout.split() if name.startswith("mcp_assay.")}
    assert ours == {"contracts", "errors", "guard", "protocol", "schema", "text", "vocabulary"}
