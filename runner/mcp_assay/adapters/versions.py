"""Versions as their registries spell them, and ranges of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, TypeAlias

from packaging import version as pep440
from packaging.specifiers import InvalidSpecifier, SpecifierSet

Scheme: TypeAlias = Literal["pep440", "semver", "maven"]
Numbers: TypeAlias = tuple[int, int, int]  # major, minor and patch

# The version of a release has three numbers in every scheme.
RELEASE = re.compile(r"(\d{1,9})\.(\d{1,9})\.(\d{1,9})([-+.\w]*)", re.ASCII)
_SEMVER_SUFFIX = re.compile(r"(?:-([\w-]+(?:\.[\w-]+)*))?(?:\+[\w.-]+)?", re.ASCII)
# Maven's qualifiers, oldest first. Any other comes after them.
_QUALIFIERS = ("alpha a", "beta b", "milestone m", "rc cr", "snapshot", "ga final release", "sp")
_MAVEN_RANKS = {word: rank for rank, words in enumerate(_QUALIFIERS) for word in words.split()}


@dataclass(frozen=True, slots=True, order=True)
class Version:
    """Only versions of one scheme can be compared."""

    rank: tuple[object, ...] = field(repr=False)
    text: str = field(compare=False)
    numbers: Numbers = field(compare=False, repr=False)
    is_final: bool = field(compare=False, repr=False)  # neither a pre-release nor work in progress

    def __str__(self) -> str:
        return self.text

    @property
    def major(self) -> int:
        return self.numbers[0]

    def within(self, releases: str) -> bool:
        """Whether a range such as `>=1.10,<2` holds it. A pre-release counts as its release."""
        return _within(self.numbers, releases)


def parse_version(text: str, scheme: Scheme) -> Version | None:
    return _PARSERS[scheme](text.removeprefix("v"))


def dotted(numbers: tuple[int, ...]) -> str:
    return ".".join(map(str, numbers))


@cache
def range_problem(text: str) -> str | None:
    try:
        if SpecifierSet(text):
            return None
    except InvalidSpecifier:
        pass
    return f'{text!r} is not a range of releases, such as ">=1.10,<2.1" or "==2.2.0"'


@cache
def _within(numbers: Numbers, releases: str) -> bool:
    return SpecifierSet(releases).contains(dotted(numbers))


def _pep440(text: str) -> Version | None:
    try:
        own = pep440.Version(text)
    except ValueError:
        return None
    is_final = not (own.is_prerelease or own.local)
    return Version((own,), str(own), (own.major, own.minor, own.micro), is_final)


def _semver(text: str) -> Version | None:
    if not (found := RELEASE.fullmatch(text)) or not (suffix := _SEMVER_SUFFIX.fullmatch(found[4])):
        return None
    parts = suffix[1].split(".") if suffix[1] else []
    # A number comes before a word, and a shorter number before a longer.
    order = tuple((0, len(part), part) if part.isdigit() else (1, 0, part) for part in parts)
    return Version((_numbers(found), not parts, order), text, _numbers(found), not parts)


def _maven(text: str) -> Version | None:
    if not (found := RELEASE.fullmatch(text)):
        return None
    qualifier = re.search("[a-z]+", suffix := found[4].lower())
    rank = _MAVEN_RANKS.get(qualifier[0] if qualifier else "ga", len(_QUALIFIERS))
    counts = tuple(map(int, re.findall(r"\d{1,18}", suffix)))
    is_final = rank >= _MAVEN_RANKS["ga"]
    return Version((_numbers(found), rank, counts, suffix), text, _numbers(found), is_final)


def _numbers(found: re.Match[str]) -> Numbers:
    return int(found[1]), int(found[2]), int(found[3])


_PARSERS: dict[Scheme, Callable[[str], Version | None]] = {
    "pep440": _pep440,
    "semver": _semver,
    "maven": _maven,
}
