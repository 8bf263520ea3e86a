"""From the value of `--sdk` to an environment in which that SDK runs."""

import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from packaging.version import Version

from mcp_assay.adapters import python, typescript
from mcp_assay.adapters.matrix import PREFIXES, SdkRelease, families, family_of, parse_release
from mcp_assay.adapters.model import PYTHON, TYPESCRIPT, Environment
from mcp_assay.adapters.overrides import parse_overrides
from mcp_assay.adapters.sources import Repository
from mcp_assay.errors import AssayError
from mcp_assay.own_server.credentials import Naming, hide_urls, parts_of
from mcp_assay.own_server.redact import Secret, Secrets, refuse_hidden

__all__ = ["Environment", "check_requirements", "prepare"]

_INSTALLERS = {PYTHON: python.of_release, TYPESCRIPT: typescript.of_release}
_NEWEST = {PYTHON: python.newest_version, TYPESCRIPT: typescript.newest_version}


def prepare(spec: str | None, requirements: Sequence[str] = ()) -> Environment:
    """Install the SDK unless it is cached. Requirements for the other family are passed over."""
    refuse_hidden("--sdk", spec or "")
    try:
        return _prepare(spec, requirements)
    except AssayError as error:
        # git and uv quote the URLs that they were given.
        urls = (text for text in (spec or "", *requirements) if "://" in text)
        parts = (part for url in urls for part, _ in parts_of(url, Naming.NEUTRAL))
        error.args = (Secrets(map(Secret, parts)).hide(str(error)),)
        raise


def _prepare(spec: str | None, requirements: Sequence[str]) -> Environment:
    family = family_of(spec)
    overrides = parse_overrides(requirements)[family]
    if spec is None:
        return _existing(Path(sys.executable), overrides)
    if spec == f"{PREFIXES[family]}latest":
        spec = PREFIXES[family] + _NEWEST[family]()
    if release := parse_release(spec):
        _check_supported(release)
        return _INSTALLERS[family](release, overrides)
    if spec.startswith("git+"):
        return python.of_repository(Repository.parse(spec), overrides)
    return _local(spec, overrides)


def check_requirements(specs: Sequence[str | None], requirements: Sequence[str]) -> None:
    """Refuse a `--with` that none of a run's SDKs would use."""
    used = set(map(family_of, specs))
    for family, overrides in parse_overrides(requirements).items():
        if overrides and family not in used:
            raise AssayError(
                f"--with {next(iter(overrides))} is written for a {family} SDK, but none is being "
                "tested. Python takes NAME==VERSION, and TypeScript NAME@VERSION"
            )


def _check_supported(release: SdkRelease) -> None:
    oldest = families()[release.family].releases[0]
    if release.version < oldest.version:
        raise AssayError(
            f"{release.label} is too old: {oldest.label} is the first release with structured "
            "tool output, and the oldest that can be tested"
        )


def _local(spec: str, overrides: dict[str, str]) -> Environment:
    # Links are not followed: a virtual environment's interpreter is a link out of it.
    path = Path(os.path.abspath(os.path.expanduser(spec)))  # noqa: PTH100, PTH111
    if (path / "pyvenv.cfg").is_file():
        return _existing(path / "bin" / "python", overrides)
    if spec and path.is_dir():
        return python.of_checkout(path.resolve(), f"checkout:{_short(path)}", overrides)
    if path.is_file():
        return _existing(path, overrides)
    if spec.startswith("python") and (found := shutil.which(spec)):
        return _existing(Path(found).absolute(), overrides)
    raise AssayError(
        f"--sdk {hide_urls(spec)!r} is not a release (2.2.0, ts:1.30.0, latest, ts:latest), "
        "a Python interpreter, a checkout or git+URL@REF"
    )


def _existing(interpreter: Path, overrides: dict[str, str]) -> Environment:
    if overrides:
        raise AssayError(
            f"--with cannot change the packages of {interpreter}; "
            "give --sdk a release, a checkout or a git URL"
        )
    beside_us = interpreter == Path(sys.executable)
    home = interpreter.parents[1] if interpreter.parent.name == "bin" else interpreter
    environment = python.of_interpreter(interpreter, "installed" if beside_us else _short(home))
    if environment.released:
        _check_supported(SdkRelease(PYTHON, Version(environment.version)))
    return environment


def _short(path: Path) -> str:
    """The shorter of its two spellings, either of which tells it from any other path."""
    return min(os.path.relpath(path), str(path), key=len)
