"""Environments for the Python SDK, made by uv."""

import os
import platform
import re
import site
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from packaging.version import Version

from mcp_assay import bundled
from mcp_assay.adapters.cache import cached_folder
from mcp_assay.adapters.matrix import SdkRelease, families
from mcp_assay.adapters.model import PYTHON, Environment
from mcp_assay.adapters.programs import ProgramFailed, output_of, search_path, variables_without
from mcp_assay.adapters.sources import Repository, checkout_state
from mcp_assay.errors import AssayError
from mcp_assay.vocabulary import Json

_GUARD_NEEDS = ("jsonschema-rs==0.68.0", "regress", "rfc8785")
_INTERPRETER = "venv/bin/python"
_PYTHON_SETTINGS = ("PYTHONPATH", "PYTHONHOME", "PYTHONPYCACHEPREFIX")
_ASK_VERSION = """
import sys
if sys.version_info < (3, 11):
    sys.exit("it is older than Python 3.11")
from importlib import metadata
try:
    print(metadata.version("mcp"))
except metadata.PackageNotFoundError:
    sys.exit("mcp is not installed there")
"""


def newest_version() -> str:
    found = _uv(
        *("pip", "compile", "-", "--no-deps", "--no-header", "--no-annotate"),
        *("--refresh-package", "mcp", "--python", sys.executable),
        folder=Path("/"),
        failure="cannot look up the latest release of mcp",
        text="mcp",
    )
    return found.removeprefix("mcp==")


def of_release(release: SdkRelease, overrides: dict[str, str]) -> Environment:
    listed = release in families()[PYTHON].releases and not overrides
    wanted = f"mcp=={release.number}"
    try:
        python = _install(release.label, wanted, lambda _: wanted, overrides, release, listed)
    except ProgramFailed as error:
        if re.search(rf"no\s+version\s+of\s+{re.escape(wanted)}", str(error)):
            raise AssayError(
                f"mcp has no release {release.number}; `mcp-assay sdks` lists the matrix"
            ) from error
        raise
    return _environment(python, release.label, release.label, release.number, listed=listed)


def of_checkout(folder: Path, label: str, overrides: dict[str, str]) -> Environment:
    """Installed as editable, so only a change to its metadata needs a new environment."""
    wanted = f"-e {folder.as_uri()}"
    python = _install("checkout", checkout_state(folder), lambda _: wanted, overrides)
    return _environment(python, label, str(folder), _version_in(python), released=False)


def of_repository(repository: Repository, overrides: dict[str, str]) -> Environment:
    commit = repository.commit()

    def clone(folder: Path) -> str:
        repository.clone(commit, folder / "source")
        return f"-e {(folder / 'source').as_uri()}"

    python = _install("git", [repository.public_url, commit], clone, overrides)
    spec = f"git+{repository.public_url}@{commit}"
    return _environment(python, repository.label, spec, _version_in(python), released=False)


def of_interpreter(python: Path, name: str) -> Environment:
    failure = f"cannot test the SDK of {python}"
    answer = _version_beside_us() if python == Path(sys.executable) else None
    answer = answer or output_of(
        python, "-E", "-c", _ASK_VERSION, folder=Path("/"), failure=failure
    )
    try:
        version = Version(answer.rpartition("\n")[2])
    except ValueError:
        raise AssayError(f"{failure}: it is not a Python interpreter") from None
    released = not (version.is_devrelease or version.local)
    return _environment(python, f"{version}@{name}", str(python), str(version), released=released)


def _install(
    name: str,
    source: Json,
    fetch: Callable[[Path], str],
    overrides: dict[str, str],
    release: SdkRelease | None = None,
    exact: bool = False,
) -> Path:
    """The interpreter of the environment for `source`, whose requirement `fetch` returns."""
    family = families()[PYTHON]
    versions = family.pins((release or family.releases[-1]).version)
    pins = "".join(f"{name}=={pin}\n" for name, pin in versions.items() if name not in overrides)
    others = [*_GUARD_NEEDS, *sorted(overrides.values())]

    def build(folder: Path) -> None:
        def uv(*arguments: str) -> None:
            _uv(*arguments, folder=folder, failure=f"cannot install the Python SDK ({name})")

        (folder / "wanted.txt").write_text("\n".join([fetch(folder), *others]), "utf-8")
        # uv keeps the versions in its output file where it can, so these pins give way to what
        # a newer SDK or an override needs. As constraints, they do not give way.
        (folder / "resolved.txt").write_text(pins, "utf-8")
        (folder / "pins.txt").write_text(pins if exact else "", "utf-8")
        uv("venv", "--no-project", "--python", sys.executable, "venv")
        target = ("--python", _INTERPRETER)
        uv("pip", "compile", *target, "wanted.txt", "-c", "pins.txt", "-o", "resolved.txt")
        uv("pip", "sync", *target, "--compile-bytecode", "resolved.txt")

    runtime = [os.path.realpath(sys.executable), sys.version, platform.machine()]
    key = [source, others, pins, exact, runtime]
    return cached_folder(f"python-{name}", key, _INTERPRETER, build) / _INTERPRETER


def _uv(*arguments: str, folder: Path, failure: str, text: str = "") -> str:
    from uv import find_uv_bin

    from mcp_assay.adapters import uv_settings

    # Not in the cache, which others may read: an index's address can hold a password.
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".toml") as settings:
        print(uv_settings.as_toml(), file=settings, flush=True)
        return output_of(
            *(find_uv_bin(), "--quiet", "--color", "never", "--config-file", settings.name),
            *arguments,
            folder=folder,
            variables=variables_without(*_PYTHON_SETTINGS, *uv_settings.dropped_variables()),
            failure=failure,
            text=text,
        )


def _version_beside_us() -> str | None:
    """Saves starting a process. The adapter will not see PYTHONPATH, so neither does this."""
    from importlib.metadata import distributions

    sites = {*site.getsitepackages(), site.getusersitepackages()}
    found = distributions(name="mcp", path=[entry for entry in sys.path if entry in sites])
    return next((each.version for each in found), None)


def _version_in(python: Path) -> str:
    (record,) = python.parents[1].glob("lib/*/site-packages/mcp-*.dist-info")
    return record.stem.removeprefix("mcp-")


def _environment(
    python: Path, label: str, spec: str, version: str, released: bool = True, listed: bool = False
) -> Environment:
    # A user's server may need its PYTHONPATH, but not an entry that holds another SDK.
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    own = [entry for entry in entries if not Path(entry, "mcp", "__init__.py").exists()]
    settings = {name for name in os.environ if name.startswith("PYTHON")}
    return Environment(
        label=label,
        spec=spec,
        family=PYTHON,
        language=PYTHON,
        version=version,
        released=released,
        listed=listed,
        adapter=(str(python), "-P", str(bundled.SERVERS / "python" / "adapter.py")),
        # Python takes an empty variable as unset.
        variables=dict.fromkeys(settings - {"PYTHONUSERBASE"}, ""),
        command_variables={
            "PATH": search_path(python.parent),
            "VIRTUAL_ENV": str(python.parents[1]),
            "PYTHONPATH": os.pathsep.join(own),
        },
    )
