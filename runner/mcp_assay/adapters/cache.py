"""Folders that are built once and then shared by every run."""

import hashlib
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from mcp_assay.errors import AssayError
from mcp_assay.vocabulary import Json

FORMAT = 1  # part of every key: raise it when the same key would build something else


def root() -> Path:
    if chosen := os.environ.get("MCP_ASSAY_CACHE"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_cache_path

    return user_cache_path("mcp-assay")


def digest(key: Json) -> str:
    return hashlib.sha256(json.dumps([FORMAT, key], sort_keys=True).encode()).hexdigest()[:16]


def cached_folder(name: str, key: Json, needs: str, build: Callable[[Path], None]) -> Path:
    """The folder for `key`, which `build` fills unless it is there and still holds `needs`.

    A virtual environment cannot be moved, so each attempt is built where it will stay, and a
    link to it appears once it is whole. An installer that outlives a killed run therefore writes
    to a folder that nobody uses.
    """
    home = root() / "environments" / f"{name}-{digest(key)}"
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
            f"cannot install into {root()}: {error.strerror}. MCP_ASSAY_CACHE names another folder"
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
