"""The releases that `suite/sdks.yaml` lists, and their pins."""

import re
from dataclasses import dataclass
from functools import cache

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from mcp_assay import bundled
from mcp_assay.adapters.model import FAMILIES, PYTHON, TYPESCRIPT
from mcp_assay.files.read import read_yaml
from mcp_assay.vocabulary import is_stateless

PREFIXES = {PYTHON: "", TYPESCRIPT: "ts:"}
_NUMBER = re.compile(r"v?(\d+\.\d+\.\d+[-.\w]*)", re.ASCII)


@dataclass(frozen=True, slots=True, order=True)
class SdkRelease:
    family: str
    version: Version

    @property
    def label(self) -> str:
        return f"{PREFIXES[self.family]}{self.number}"

    @property
    def number(self) -> str:
        """The version as its registry spells it."""
        if self.family == TYPESCRIPT and self.version.pre:
            phase, count = self.version.pre
            word = {"a": "alpha", "b": "beta", "rc": "rc"}[phase]
            return f"{self.version.base_version}-{word}.{count}"
        return str(self.version)

    @property
    def line(self) -> tuple[str, int]:
        """Majors are maintained side by side, so each has a history of its own."""
        return self.family, self.version.major


def family_of(spec: str | None) -> str:
    """A value of `--sdk` with no family's prefix is for Python."""
    for family, prefix in PREFIXES.items():
        if spec and prefix and spec.startswith(prefix):
            return family
    return PYTHON


def parse_release(label: str) -> SdkRelease | None:
    """The release that a label such as `2.2.0` or `ts:1.30.0` names, if it names one."""
    family = family_of(label)
    match = _NUMBER.fullmatch(label.removeprefix(PREFIXES[family]))
    if match is None:
        return None
    try:
        return SdkRelease(family, Version(match[1]))
    except InvalidVersion:
        return None


@dataclass(frozen=True, slots=True)
class Family:
    releases: tuple[SdkRelease, ...]  # by version
    pin_sets: tuple[tuple[SpecifierSet, dict[str, str]], ...]
    resolved_before: str | None

    def pins(self, version: Version) -> dict[str, str]:
        return {
            name: pin
            for releases, pins in self.pin_sets
            if releases.contains(version.base_version)
            for name, pin in pins.items()
        }

    def last_patch(self, version: Version) -> Version | None:
        """The newest release of that minor when the matrix was drawn up, if it had one."""
        minor = version.release[:2]
        patches = (each.version for each in self.releases if each.version.release[:2] == minor)
        return max(patches, default=None)


@cache
def families() -> dict[str, Family]:
    data = read_yaml(bundled.MATRIX).value
    return {
        name: Family(
            tuple(sorted(SdkRelease(name, Version(each)) for each in data[name]["releases"])),
            tuple((SpecifierSet(pin["releases"]), pin["versions"]) for pin in data[name]["pins"]),
            data[name].get("resolved-before"),
        )
        for name in FAMILIES
    }


def listed_releases() -> list[SdkRelease]:
    return [release for family in families().values() for release in family.releases]


def nearest_listed(family: str, version: str, newest_revision: str) -> SdkRelease:
    """The last listed release of that major which is not later, or else its first."""
    own, listed = Version(version), families()[family].releases
    major = own.major
    if own < listed[0].version:
        # A clone without tags has no version to speak of, but only the later majors are stateless.
        major = listed[-1 if is_stateless(newest_revision) else 0].version.major
        own = listed[-1].version
    line = [each for each in listed if each.version.major == major] or [listed[-1]]
    return next((each for each in reversed(line) if each.version <= own), line[0])


def by_line(releases: list[SdkRelease]) -> list[list[SdkRelease]]:
    lines: dict[tuple[str, int], list[SdkRelease]] = {}
    for release in sorted(set(releases)):
        lines.setdefault(release.line, []).append(release)
    return list(lines.values())
