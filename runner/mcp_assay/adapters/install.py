"""Installs a family's SDK into a folder that is built once and then shared by every run."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, TypeAlias

from mcp_assay.adapters.matrix import FILE_NAME, KNOWN_FOLDER, Family, InstallStep, SdkRelease, fill
from mcp_assay.adapters.versions import RELEASE
from mcp_assay.errors import AssayError

_CACHE_FORMAT = 1  # part of every key: raise it when the same key would build something else
_LINES_SHOWN = 12

# What `--with` asks for, by package, in the spelling of the installer.
Overrides: TypeAlias = Mapping[str, str]


class ProgramFailed(AssayError):
    """Its message ends with the last of what the program said."""


class NoSuchRelease(AssayError):
    def __init__(self, release: SdkRelease) -> None:
        super().__init__(
            f"the {release.family.long_name} SDK has no release {release.number}; "
            "`mcp-assay sdks` lists the matrix"
        )


@dataclass(frozen=True, slots=True)
class Installation:
    """What an installer made. The manifest's own variables are added to these."""

    version: str
    folder: Path  # the value of `{env}`
    placeholders: dict[str, str] = field(default_factory=dict)  # the installer's own
    variables: dict[str, str] = field(default_factory=dict)
    command_variables: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Installer(ABC):
    """One way to install SDKs. A manifest chooses it by a key: `install`, `uv` or `npm`."""

    family: Family
    overrides: Overrides
    ecosystem: ClassVar[str] = ""  # the language whose requirements `--with` can add, if any

    @property
    def sdk_packages(self) -> set[str]:
        """The packages that `--with` may not replace."""
        return set()

    @abstractmethod
    def newest(self) -> str:
        """The version of the newest release in the registry."""

    @abstractmethod
    def release(self, release: SdkRelease) -> Installation: ...


class CommandInstaller(Installer):
    """Runs the manifest's own commands in a copy of the family's folder."""

    def newest(self) -> str:
        failure = f"cannot look up the latest release of the {self.family.long_name} SDK"
        if not (command := self.family.manifest.versions.latest):
            raise AssayError(f"{failure}: its {FILE_NAME} has no `latest` command")
        if found := RELEASE.search(self._ask(command, "", failure)):
            return found[0]
        raise AssayError(f"{failure}: {command[0]} printed no version")

    def release(self, release: SdkRelease) -> Installation:
        manifest, version = self.family.manifest, release.number
        commands = [
            step.run if isinstance(step, InstallStep) else step
            for step in manifest.install or ()
            if not isinstance(step, InstallStep) or release.version.within(step.releases)
        ]

        def build(folder: Path) -> None:
            self._copy_sources(folder)
            for command in commands:
                self._run(command, folder, version, f"cannot install {release.label}")

        try:
            digests = {str(name): _digest(self.family.folder / name) for name in self._sources()}
            key = [version, commands, manifest.variables, digests, os.uname().machine]
            folder = cached_folder(f"{self.family.name}-{version}", key, ".", build)
        except ProgramFailed as error:
            if self._is_missing(release):
                raise NoSuchRelease(release) from error
            raise
        return Installation(version, folder)

    def _is_missing(self, release: SdkRelease) -> bool:
        versions = self.family.manifest.versions
        if release in self.family.releases or not (versions.exists and versions.latest):
            return False

        def succeeds(command: Sequence[str]) -> bool:
            try:
                self._ask(command, release.number, "")
            except ProgramFailed:
                return False
            return True

        # If both fail, it is the registry that cannot be reached.
        return not succeeds(versions.exists) and succeeds(versions.latest)

    def _sources(self) -> list[Path]:
        home = self.family.folder
        try:
            found = {
                path for pattern in self.family.manifest.sources for path in home.glob(pattern)
            }
        except ValueError as error:
            raise AssayError(f"{home / FILE_NAME}: {error}") from None
        names = (path.relative_to(home) for path in found if path.is_file())
        return [name for name in names if name.parts[0] not in (FILE_NAME, KNOWN_FOLDER, ".git")]

    def _copy_sources(self, folder: Path) -> None:
        for name in self._sources():
            source, copy = self.family.folder / name, folder / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
            copy.chmod(source.stat().st_mode | 0o200)  # A command may need to change it.

    def _ask(self, command: Sequence[str], version: str, failure: str) -> str:
        with tempfile.TemporaryDirectory(prefix="mcp-assay-") as scratch:
            self._copy_sources(Path(scratch))
            return self._run(command, Path(scratch), version, failure)

    def _run(self, command: Sequence[str], folder: Path, version: str, failure: str) -> str:
        values = placeholders(self.family, Installation(version, folder))
        own = {name: fill(text, values) for name, text in self.family.manifest.variables.items()}
        words = (fill(word, values) for word in command)
        return output_of(*words, folder=folder, variables=os.environ | own, failure=failure)


def placeholders(family: Family, installation: Installation) -> dict[str, str]:
    return installation.placeholders | {
        "version": installation.version,
        "env": str(installation.folder),
        "folder": str(family.folder),
        "folder_url": family.folder.as_uri(),
    }


def _digest(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError as error:
        raise AssayError(f"{path} cannot be read: {error.strerror}") from None


def cache_root() -> Path:
    if chosen := os.environ.get("MCP_ASSAY_CACHE"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_cache_path

    return user_cache_path("mcp-assay")


def cached_folder(name: str, key: object, needs: str, build: Callable[[Path], None]) -> Path:
    """The folder for `key`, which `build` fills unless it is there and still holds `needs`.

    A virtual environment cannot be moved, so each attempt is built where it will stay, and a
    link to it appears once it is whole. An installer that outlives a killed run therefore writes
    to a folder that nobody uses.
    """
    digest = hashlib.sha256(json.dumps([_CACHE_FORMAT, key], sort_keys=True).encode()).hexdigest()
    home = cache_root() / "environments" / f"{name}-{digest[:16]}"
    ready = home / "ready"
    try:
        if not (ready / needs).exists():
            from filelock import FileLock

            home.mkdir(parents=True, exist_ok=True)
            with FileLock(home / "lock"):
                if not (ready / needs).exists():
                    print(f"installing {name}", file=sys.stderr, flush=True)
                    _build(ready, build)
    except OSError as error:
        raise AssayError(
            f"cannot install into {cache_root()}: {error.strerror}. "
            "MCP_ASSAY_CACHE names another folder"
        ) from error
    return ready.resolve()


def _build(ready: Path, build: Callable[[Path], None]) -> None:
    ready.unlink(missing_ok=True)
    for abandoned in ready.parent.glob("build-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    folder = Path(tempfile.mkdtemp(prefix="build-", dir=ready.parent))
    try:
        folder.chmod(ready.parent.stat().st_mode)  # mkdtemp shuts out a cache's other users
        build(folder)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    ready.symlink_to(folder.name)


def output_of(
    *command: str | Path,
    failure: str,
    folder: Path | None = None,
    variables: Mapping[str, str] | None = None,
    text: str = "",
) -> str:
    """Run a command on `text` and return its output. `failure` starts the message if it fails."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=variables,
            input=text,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise AssayError(f"{failure}: cannot run {command[0]}: {error.strerror}") from error
    if done.returncode != 0:
        output = done.stderr.strip() or done.stdout  # Some build tools have no use for stderr.
        said = [line for line in output.splitlines() if line.strip()][-_LINES_SHOWN:]
        raise ProgramFailed("\n  ".join([f"{failure}:" if said else failure, *said]))
    return done.stdout.strip()


def variables_without(*names: str) -> dict[str, str]:
    """Our own environment, less these names in any case."""
    return {name: value for name, value in os.environ.items() if name.upper() not in names}


def search_path(first: Path) -> str:
    return os.pathsep.join([str(first), *os.get_exec_path()])
