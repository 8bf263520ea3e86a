"""Real releases, installed by uv and npm. The first run needs the registries."""

import os
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import version

import pytest

from mcp_assay.adapters.environments import check_requirements, newest_release, prepare
from mcp_assay.adapters.matrix import family_named
from mcp_assay.errors import AssayError

needs_node = pytest.mark.skipif(not shutil.which("npm"), reason="needs Node.js and npm")
VERSIONS = "from importlib.metadata import version as v; print(v('mcp'), v('pydantic'))"


def output(command, variables, folder=None):
    done = subprocess.run(
        command, env=os.environ | variables, cwd=folder, capture_output=True, text=True, check=True
    )
    return done.stdout.strip()


def newest_version(family):
    return newest_release(family_named(family)).number


def evaluate(environment, code):
    return output([*environment.adapter[:2], "-c", code], environment.variables)


def test_the_oldest_release_imports_with_its_pins_and_has_bytecode():
    environment = prepare("1.10.0")
    assert (environment.label, environment.released, environment.listed) == ("1.10.0", True, True)
    code = "import importlib.util as u, os; print(os.path.exists(u.find_spec('mcp.cli').cached))"
    assert evaluate(environment, f"import regress, rfc8785; {code}; {VERSIONS}").split() == [
        *("True", "1.10.0", "2.13.5")
    ]


def test_a_cached_release_starts_no_process(monkeypatch):
    first = prepare("1.10.0")
    monkeypatch.delattr(subprocess, "Popen")
    assert prepare("v1.10.0") == first
    assert prepare(None).version == version("mcp")


def test_with_overrides_a_pin_of_its_own_family():
    environment = prepare("1.10.0", ["Pydantic==2.12.5", "zod@3.25.76"])
    assert evaluate(environment, VERSIONS) == "1.10.0 2.12.5"
    assert not environment.listed
    assert prepare("1.10.0", ["zod@3.25.76"]) == prepare("1.10.0")


def test_pythonpath_cannot_swap_the_sdk_but_still_serves_a_command(tmp_path, monkeypatch):
    (tmp_path / "other" / "mcp").mkdir(parents=True)
    (tmp_path / "other" / "mcp" / "__init__.py").touch()
    (tmp_path / "mine.py").touch()
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path / 'other'}:{tmp_path}")
    environment = prepare("1.10.0")
    where = "import importlib.util as u; print(u.find_spec('mcp').origin)"
    real = evaluate(environment, where)
    assert "site-packages" in real
    assert output(["python", "-c", f"import mine; {where}"], environment.command_variables) == real


def test_an_interpreter_is_tested_as_it_is():
    python = prepare("1.10.0").adapter[0]
    environment = prepare(python)
    assert (environment.version, environment.spec, environment.listed) == ("1.10.0", python, False)
    assert environment.label.startswith("1.10.0@")
    assert prepare(python.removesuffix("/bin/python")) == environment
    assert prepare(prepare(None).spec) == prepare(None)


@pytest.mark.parametrize(
    ("spec", "requirements", "message"),
    [
        ("2.99.0", [], "python SDK has no release 2.99.0"),
        ("1.9.4", [], "too old: 1.10.0 is the first"),
        ("ts:1.12.3", [], "too old: ts:1.13.0 is the first"),
        ("2.2", [], "is not a release"),
        ("ts:next", [], "is not a release"),
        ("", [], "is not a release"),
        ("--help", [], "is not a release"),
        ("git+--upload-pack=x", [], "a git SDK is written"),
        (os.path.dirname(__file__), [], "not a checkout of the python SDK"),  # noqa: PTH120
        (__file__, [], "cannot run"),
        (sys.executable, ["pydantic==2.12.5"], "--with cannot change"),
        ("2.2.0", ["zod"], "give a package and a version"),
        ("2.2.0", ["--index-url=x"], "give a package and a version"),
        ("2.2.0", ["MCP==1.30.0"], "with --sdk"),
        ("2.2.0", ["anyio<5", "anyio>4"], "names anyio twice"),
        ("2.2.0", ["pydantic==2.5.0"], "depends on pydantic>=2.12"),
    ],
)
def test_what_cannot_be_tested_gets_a_short_message(spec, requirements, message):
    with pytest.raises(AssayError, match=message) as caught:
        prepare(spec, requirements)
    assert len(str(caught.value)) < 600


def test_a_requirement_that_no_sdk_would_use_is_refused():
    check_requirements(["2.2.0", "ts:2.0.0"], ["zod@^4.2", "pydantic<3"])
    with pytest.raises(AssayError, match="written for a python SDK"):
        check_requirements(["ts:2.0.0"], ["zod==4.2.0"])
    with pytest.raises(AssayError, match="written for a typescript SDK"):
        check_requirements([None], ["@hono/node-server@2"])


def test_typescript_without_node_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(AssayError, match=r"needs Node\.js"):
        prepare("ts:1.30.0")


@needs_node
@pytest.mark.parametrize(("label", "zod"), [("ts:1.13.0", "3.25.76"), ("ts:2.0.0", "4.6.7")])
def test_a_typescript_release_has_one_zod(label, zod):
    root = prepare(label).variables["MCP_ASSAY_NODE_ROOT"]
    found = output(["npm", "ls", "zod", "--all", "--parseable", "--long"], {}, root)
    assert [line.split(":")[1] for line in found.splitlines()] == [f"zod@{zod}"]


@needs_node
@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("server.mjs", 'import * as types from "@modelcontextprotocol/sdk/types.js";'),
        ("server.cjs", 'const types = require("@modelcontextprotocol/sdk/types.js");'),
    ],
)
def test_a_command_gets_the_release_and_not_its_own_copy(tmp_path, name, code):
    own = tmp_path / "node_modules" / "@modelcontextprotocol" / "sdk"
    own.mkdir(parents=True)
    (own / "types.js").write_text("exports.LATEST_PROTOCOL_VERSION = 'own';")
    (tmp_path / name).write_text(f"{code} console.log(types.LATEST_PROTOCOL_VERSION);")
    assert output(["node", name], {}, tmp_path) == "own"
    assert output(["node", name], prepare("ts:1.13.0").command_variables, tmp_path) == "2025-06-18"


UV_CHOICES = """
exclude-newer = "2020-01-01"
resolution = "lowest"
override-dependencies = ["pydantic==2.12.5"]
constraint-dependencies = ["mcp<1.5"]
[pip]
no-deps = true
generate-hashes = true
"""


@pytest.fixture
def uv_toml(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("MCP_ASSAY_CACHE", str(tmp_path / "cache"))
    (tmp_path / "uv").mkdir()
    return tmp_path / "uv" / "uv.toml"


def test_a_users_uv_settings_do_not_choose_the_versions(uv_toml):
    newest = newest_version("python")
    uv_toml.write_text(UV_CHOICES)
    assert newest_version("python") == newest
    assert evaluate(prepare("1.10.0"), VERSIONS) == "1.10.0 2.13.5"


@pytest.mark.parametrize("table", ["", "[pip]"])
def test_a_users_uv_index_still_applies(uv_toml, table):
    wheels = uv_toml.with_name("wheels")
    wheels.mkdir()
    for number in ("76.0.0", "77.0.0"):
        with zipfile.ZipFile(wheels / f"mcp-{number}-py3-none-any.whl", "w") as wheel:
            metadata = f"Metadata-Version: 2.1\nName: mcp\nVersion: {number}\n"
            wheel.writestr(f"mcp-{number}.dist-info/METADATA", metadata)
    uv_toml.write_text(f'{table}\nresolution = "lowest"\nno-index = true\nfind-links = ["wheels"]')
    assert newest_version("python") == "77.0.0"


@needs_node
def test_a_users_npm_settings_do_not_choose_the_versions(tmp_path, monkeypatch):
    newest = newest_version("ts")
    # A variable for each, since a file would replace the one that names the user's registry.
    choices = {
        "tag": "none",
        "json": "true",
        "min_release_age": "9999",
        "package_lock_only": "true",
    }
    for name, value in choices.items():
        monkeypatch.setenv(f"npm_config_{name}", value)
    monkeypatch.setenv("MCP_ASSAY_CACHE", str(tmp_path))
    assert newest_version("ts") == newest
    root = prepare("ts:1.13.0", ["zod@3.25.76"]).variables["MCP_ASSAY_NODE_ROOT"]
    assert os.listdir(f"{root}/node_modules/@modelcontextprotocol") == ["sdk"]  # noqa: PTH208
