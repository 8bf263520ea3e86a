"""The installer for SDKs on npm."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from mcp_assay.adapters.install import (
    Installation,
    Installer,
    NoSuchRelease,
    ProgramFailed,
    cached_folder,
    output_of,
    search_path,
)
from mcp_assay.adapters.matrix import Npm, SdkRelease, pins_for
from mcp_assay.errors import AssayError

# npm's settings for registries, certificates and proxies still apply. These would change what it
# picks or installs. Setting `before` also lifts `min-release-age`.
_NPM_DEFAULTS = (
    *("--tag=latest", "--before=null", "--prefer-offline=false", "--prefer-dedupe=false"),
    *("--legacy-peer-deps=false", "--include=optional", "--include=peer", "--bin-links=true"),
    *("--dry-run=false", "--package-lock-only=false", "--global=false", "--location=project"),
    *("--install-strategy=hoisted", "--json=false", "--loglevel=error", "--no-update-notifier"),
)


@dataclass(frozen=True)
class NpmInstaller(Installer):
    settings: Npm
    ecosystem = "typescript"

    @property
    def sdk_packages(self) -> set[str]:
        return {name for packages in self.settings.packages for name in packages.sdk}

    def newest(self) -> str:
        package = self.settings.packages[-1].sdk[-1]
        failure = f"cannot look up the latest release of {package}"
        return _npm("view", package, "version", folder=Path("/"), failure=failure)

    def release(self, release: SdkRelease) -> Installation:
        version, settings, overrides = release.version, self.settings, self.overrides
        packages = next((each for each in settings.packages if version.within(each.releases)), None)
        if packages is None:
            raise AssayError(f"the manifest names no npm packages for {release.label}")
        listed = self.family.releases
        patches = [each for each in listed if each.version.numbers[:2] == version.numbers[:2]]
        # npm's pins never give way, so a minor newer than the matrix goes without them.
        pins = pins_for(version, settings.pins if patches else ())
        others = {**packages.also, **pins, **overrides}
        existed = any(release <= each for each in patches)
        before = settings.resolved_before if existed and not overrides else None
        dependencies = dict.fromkeys(packages.sdk, release.number) | others
        # As overrides too, so that the SDK and the adapter share one copy of each.
        project = {"private": True, "dependencies": dependencies, "overrides": others}
        failure = f"cannot install {release.label}"

        def build(folder: Path) -> None:
            (folder / "package.json").write_text(json.dumps(project, indent=2), "utf-8")
            _npm(
                *("install", "--ignore-scripts", "--no-audit", "--no-fund"),
                *([f"--before={before}"] if before else []),
                folder=folder,
                failure=failure,
            )

        name = f"{self.family.name}-{version}"
        try:
            folder = cached_folder(name, [project, before], "node_modules", build)
        except ProgramFailed as error:
            question = ("view", packages.sdk[0], "versions", "--json")
            if release.number not in json.loads(_npm(*question, folder=Path("/"), failure=failure)):
                raise NoSuchRelease(release) from error
            raise
        path = search_path(folder / "node_modules" / ".bin")
        return Installation(release.number, folder, command_variables={"PATH": path})


def _npm(*arguments: str, folder: Path, failure: str) -> str:
    if not shutil.which("npm"):
        raise AssayError(f"{failure}: npm, which comes with Node.js, is not on PATH")
    return output_of("npm", *_NPM_DEFAULTS, *arguments, folder=folder, failure=failure)
