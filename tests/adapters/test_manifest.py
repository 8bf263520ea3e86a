"""A family from a folder of the user's, installed by its manifest's own commands."""

import json
import shutil
import sys

import pytest
import yaml
from click.testing import CliRunner

from mcp_assay import bundled
from mcp_assay.adapters.environments import prepare
from mcp_assay.adapters.matrix import load_adapters
from mcp_assay.adapters.versions import parse_version
from mcp_assay.cli.main import main
from mcp_assay.errors import AssayError
from mcp_assay.results import store

MANIFEST = """\
name: toy
language: toy
needs: {sh: a POSIX shell}
versions:
  scheme: maven
  releases: [2.0.0, 1.0.0, 2.0.0-M1]
  latest: [echo, 'toy = "2.1.0" # the newest']
  exists: [test, "{version}", "!=", 9.0.0]
install:
  - [sh, -c, 'test {version} != 9.0.0 && cat source.txt > built && echo "${FLAVOUR}" >> built']
  - {releases: ">=2", run: [touch, second]}
run: ["{env}/built", "{version}"]
variables: {FLAVOUR: "of {version}"}
"""
ECHO = """
title: A tool answers
server: low-level
tools: [{name: echo, handler: {returns: hello}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {content: [{text: goodbye}]}}
"""


@pytest.fixture(autouse=True)
def only_bundled_families_afterwards():
    yield
    load_adapters([])


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.setenv("MCP_ASSAY_CACHE", str(tmp_path / "cache"))
    folder = tmp_path / "toy"
    folder.mkdir()
    (folder / "adapter.yaml").write_text(MANIFEST)
    (folder / "source.txt").write_text("first\n")
    load_adapters([folder])
    return folder


def assay(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def built(spec):
    with open(prepare(spec).adapter[0]) as file:  # noqa: PTH123
        return file.read()


def renamed(family, folder, name):
    shutil.copytree(bundled.SERVERS / family, folder)
    manifest = yaml.safe_load((folder / "adapter.yaml").read_text())
    (folder / "adapter.yaml").write_text(yaml.safe_dump(manifest | {"name": name}))
    return folder


@pytest.mark.parametrize(
    ("scheme", "texts"),
    [
        ("pep440", "1.9.0 1.10.0.dev1 1.10.0a1 1.10.0rc1 1.10.0 1.10.0.post1"),
        ("semver", "1.9.0 1.10.0-1 1.10.0-pre 1.10.0-pre.2 1.10.0-pre.10 1.10.0-rc.1 1.10.0"),
        ("maven", "1.9.0 1.10.0-M2 1.10.0-M10 1.10.0-RC1 1.10.0-SNAPSHOT 1.10.0 1.10.0-sp1"),
    ],
)
def test_versions_keep_their_spelling_and_sort_by_their_scheme(scheme, texts):
    versions = sorted(parse_version(text, scheme) for text in reversed(texts.split()))
    assert [version.text for version in versions] == texts.split()
    assert [version.within(">=1.10") for version in versions[:2]] == [False, True]


def test_a_family_is_listed_only_with_its_folder(toy):
    listed = assay("sdks", "--adapter", toy, "--adapter", toy, "--family", "toy")
    assert listed.stdout.split() == ["toy:1.0.0", "toy:2.0.0-M1", "toy:2.0.0"]
    unknown = assay("sdks", "--install", "toy:1.0.0")
    assert unknown.exit_code == 2 and "--adapter DIR adds one" in unknown.stderr


def test_the_steps_of_a_release_run_in_a_copy_of_the_folder(toy, tmp_path):
    environment = prepare("toy:2.0.0-M1")
    assert (environment.label, environment.language) == ("toy:2.0.0-M1", "toy")
    assert environment.adapter[1:] == ("2.0.0-M1",)
    assert built("toy:2.0.0-M1") == "first\nof 2.0.0-M1\n"
    assert built("toy:1.0.0") == "first\nof 1.0.0\n"
    assert len(list(tmp_path.glob("cache/environments/*/ready/second"))) == 1
    assert sorted(path.name for path in toy.iterdir()) == ["adapter.yaml", "source.txt"]


def test_an_edited_source_is_built_again_but_a_new_deviation_is_not(toy):
    first = prepare("toy:1.0.0")
    (toy / "known").mkdir()
    (toy / "known" / "new.yaml").touch()
    assert prepare("toy:1.0.0") == first
    (toy / "source.txt").write_text("edited\n")
    assert built("toy:1.0.0").startswith("edited")


def test_latest_is_the_version_that_the_command_prints(toy):
    environment = prepare("toy:latest")
    assert (environment.label, environment.listed) == ("toy:2.1.0", False)


def test_a_missing_release_is_told_from_a_build_that_fails(toy):
    with pytest.raises(AssayError, match=r"the toy SDK has no release 9\.0\.0"):
        prepare("toy:9.0.0")
    (toy / "source.txt").unlink()
    with pytest.raises(AssayError, match=r"cannot install toy:2\.1\.0:\n.*source\.txt"):
        prepare("toy:2.1.0")


def test_only_its_own_family_needs_a_program(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(AssayError, match=r"needs Go 1\.\d+ or newer, and go is not on PATH"):
        prepare("go:1.7.0")
    assert prepare(None).adapter[0] == sys.executable


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("language:", "langauge:", ':2:1: unknown key "langauge"; did you mean "language"?'),
        ("name: toy", "name: My Toy", ':1:1: "name" must be lower-case letters'),
        ("name: toy", "name: server", ':1:1: a family cannot be named "server"'),
        ("maven", "calver", ':5:3: "scheme" cannot be "calver"'),
        ("1.0.0,", "one,", ':6:21: "one" is not a maven version'),
        ('">=2"', "two", ":11:6: 'two' is not a range of releases"),
        ("[touch, second]", "[]", ':11:23: "run" is empty'),
        ("{env}/", "{home}/", ":12:7: {home} has no value here"),
        ("variables:", "uv: {package: toy}\nvariables:", 'exactly one of the keys "install"'),
        ("variables:", "sources: [../x]\nvariables:", ":13:11: "),
    ],
)
def test_a_mistake_in_a_manifest_is_shown_with_its_line(toy, old, new, message):
    (toy / "adapter.yaml").write_text(MANIFEST.replace(old, new))
    outcome = assay("sdks", "--adapter", toy)
    assert outcome.exit_code == 2
    assert f"{toy}/adapter.yaml" in outcome.stderr and message in outcome.stderr


def test_two_folders_cannot_hold_one_family(toy, tmp_path):
    other = shutil.copytree(toy, tmp_path / "other")
    assert "both hold a family" in assay("sdks", "--adapter", toy, "--adapter", other).stderr


def test_python_takes_its_prefix_but_keeps_bare_labels():
    assert prepare("python:2.2.0") == prepare("2.2.0")
    assert prepare("python:2.2.0").label == "2.2.0"


@pytest.mark.parametrize(("family", "version"), [("python", "2.2.0"), ("go", "1.7.0")])
def test_a_renamed_copy_runs_and_its_rerun_line_loads_it_again(tmp_path, family, version):
    if family == "go" and not shutil.which("go"):
        pytest.skip("needs Go")
    copy, label = renamed(family, tmp_path / "copy", "mine"), f"mine:{version}"
    (tmp_path / "echo.yaml").write_text(ECHO)
    out = ("--adapter", copy, "--out", tmp_path / "out")
    assert assay("run", tmp_path / "echo.yaml", "--sdk", label, *out).exit_code == 1
    (release,) = json.loads((tmp_path / "out" / "results.json").read_text())["releases"]
    identity = [release[name] for name in ("sdk", "family", "version", "source")]
    assert identity == [label, "mine", version, "registry"]
    assert f"--adapter {copy} " in store.read(tmp_path / "out").cases[0].rerun
    merged = assay("report", tmp_path / "out", "--expect", f"mine:v{version}", *out)
    assert merged.exit_code == 1
