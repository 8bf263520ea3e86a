"""Environments for the TypeScript SDK, made by npm."""

import json
import shutil
from pathlib import Path

from mcp_assay import bundled
from mcp_assay.adapters.cache import cached_folder
from mcp_assay.adapters.matrix import SdkRelease, families
from mcp_assay.adapters.model import TYPESCRIPT, Environment
from mcp_assay.adapters.programs import ProgramFailed, output_of, search_path
from mcp_assay.errors import AssayError

_SCOPE = "@modelcontextprotocol"
_BESIDE_2 = {
    "zod": "4",
    "hono": "4",
    "express": "5",
    f"{_SCOPE}/node": "*",
    f"{_SCOPE}/express": "*",
}
_ADAPTER = bundled.SERVERS / "typescript" / "adapter.mjs"
_REDIRECT = bundled.SERVERS / "typescript" / "redirect.mjs"
# npm's settings for registries, certificates and proxies still apply. These would change what it
# picks or installs. Setting `before` also lifts `min-release-age`.
_NPM_DEFAULTS = (
    *("--tag=latest", "--before=null", "--prefer-offline=false", "--prefer-dedupe=false"),
    *("--legacy-peer-deps=false", "--include=optional", "--include=peer", "--bin-links=true"),
    *("--dry-run=false", "--package-lock-only=false", "--global=false", "--location=project"),
    *("--install-strategy=hoisted", "--json=false", "--loglevel=error", "--no-update-notifier"),
)


def newest_version() -> str:
    failure = "cannot look up the latest release of the TypeScript SDK"
    return _npm("view", f"{_SCOPE}/server", "version", folder=Path("/"), failure=failure)


def of_release(release: SdkRelease, overrides: dict[str, str]) -> Environment:
    node = _program("node")
    folder = _install(release, overrides)
    root = {"MCP_ASSAY_NODE_ROOT": str(folder)}
    return Environment(
        label=release.label,
        spec=release.label,
        family=TYPESCRIPT,
        language=TYPESCRIPT,
        version=release.number,
        released=True,
        listed=release in families()[TYPESCRIPT].releases and not overrides,
        adapter=(node, "--experimental-import-meta-resolve", str(_ADAPTER)),
        variables={**root, "NODE_OPTIONS": "", "NODE_PATH": ""},
        command_variables={
            **root,
            "PATH": search_path(folder / "node_modules" / ".bin"),
            "NODE_OPTIONS": f"--import={_REDIRECT.as_uri()}",
        },
    )


def _install(release: SdkRelease, overrides: dict[str, str]) -> Path:
    family = families()[TYPESCRIPT]
    # npm's pins never give way, so a minor newer than the matrix goes without them.
    last_patch = family.last_patch(release.version)
    single = release.version.major == 1
    beside = {"zod": "4"} if single else _BESIDE_2
    versions = beside | (family.pins(release.version) if last_patch else {}) | overrides
    existed = last_patch is not None and release.version <= last_patch
    before = family.resolved_before if existed and not overrides else None
    names = ("sdk",) if single else ("client", "server")
    sdk = {f"{_SCOPE}/{name}": release.number for name in names}
    # As overrides too, so that the SDK and the adapter share one copy of each.
    manifest = {"private": True, "dependencies": sdk | versions, "overrides": versions}
    failure = f"cannot install {release.label}"

    def build(folder: Path) -> None:
        (folder / "package.json").write_text(json.dumps(manifest, indent=2), "utf-8")
        _npm(
            *("install", "--ignore-scripts", "--no-audit", "--no-fund"),
            *([f"--before={before}"] if before else []),
            folder=folder,
            failure=failure,
        )

    try:
        return cached_folder(f"ts-{release.number}", [manifest, before], "node_modules", build)
    except ProgramFailed as error:
        published = _npm("view", min(sdk), "versions", "--json", folder=Path("/"), failure=failure)
        if release.number not in json.loads(published):
            raise AssayError(
                f"the TypeScript SDK has no release {release.number}; "
                "`mcp-assay sdks` lists the matrix"
            ) from error
        raise


def _npm(*arguments: str, folder: Path, failure: str) -> str:
    return output_of(
        *(_program("npm"), *_NPM_DEFAULTS, *arguments),
        folder=folder,
        failure=failure,
    )


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise AssayError(f"the TypeScript SDK needs Node.js 20.6 or newer, and {name} is not on PATH")
