"""`adapter.yaml`: all that the runner knows of a family of SDK releases."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from mcp_assay.adapters.versions import RELEASE, Scheme, Version, parse_version, range_problem
from mcp_assay.files.diagnostics import FileError, quote
from mcp_assay.files.read import read_yaml
from mcp_assay.schema.values import Location
from mcp_assay.vocabulary import Json, JsonObject

FILE_NAME = "adapter.yaml"
KNOWN_FOLDER = "known"

_PLACEHOLDER = re.compile(r"(?<!\$)\{(\w+)\}")  # `${NAME}` is left for a shell or a build tool.
# A family's name starts a label and is a key in known deviations, where these mean something else.
_RESERVED = (
    *("git", "checkout", "reason", "link", "cases", "scenario", "fails"),
    *("releases", "rows", "client", "server", "transport", "revisions"),
)
_WORD = {"errorMessage": "must be lower-case letters, digits and hyphens, and start with a letter"}

Name: TypeAlias = Annotated[str, Meta(pattern="^[a-z][a-z0-9-]*$", extra_json_schema=_WORD)]
Words: TypeAlias = Annotated[tuple[str, ...], Meta(min_length=1)]


class _Section(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    pass


class Versions(_Section, frozen=True):
    scheme: Scheme
    releases: Words
    latest: tuple[str, ...] = ()  # a command that prints the newest version
    exists: tuple[str, ...] = ()  # a command that fails if there is no release `{version}`


class Pins(_Section, frozen=True):
    releases: str
    versions: dict[str, str]


class Uv(_Section, frozen=True):
    package: str
    also: tuple[str, ...] = ()
    pins: tuple[Pins, ...] = ()


class NpmPackages(_Section, frozen=True):
    releases: str
    sdk: Words
    also: dict[str, str] = {}


class Npm(_Section, frozen=True):
    packages: Annotated[tuple[NpmPackages, ...], Meta(min_length=1)]
    pins: tuple[Pins, ...] = ()
    resolved_before: str | None = None


class InstallStep(_Section, frozen=True):
    """A command that only some releases need."""

    releases: str
    run: Words


class Manifest(_Section, frozen=True):
    name: Name
    language: Name
    versions: Versions
    run: Words
    format: Literal[1] = 1
    default: bool = False
    native: Literal["file", "built-in"] = "file"
    needs: dict[str, str] = {}  # for each program, what a user must install to have it
    install: tuple[Words | InstallStep, ...] | None = None
    sources: Words = ("**/*",)
    uv: Uv | None = None
    npm: Npm | None = None
    variables: dict[str, str] = {}
    command_variables: dict[str, str] = {}


def pins_for(version: Version, sets: Iterable[Pins]) -> dict[str, str]:
    applying = (pins.versions for pins in sets if version.within(pins.releases))
    return {name: pin for versions in applying for name, pin in versions.items()}


def fill(text: str, values: Mapping[str, str]) -> str:
    """The text with a value in place of each placeholder, such as `{version}`."""
    return _PLACEHOLDER.sub(lambda found: values[found[1]], text)


def read_manifest(folder: Path) -> Manifest:
    document = read_yaml(folder / FILE_NAME)
    if problems := document.check(_schema()):
        raise FileError(problems)
    manifest = msgspec.convert(document.value, Manifest)
    mistakes = [*_mistakes(manifest), *_mistakes_in_texts(manifest, document.value)]
    if mistakes:
        raise FileError(document.problem(keys, message) for keys, message in mistakes)
    return manifest


@cache
def _schema() -> JsonObject:
    return msgspec.json.schema(Manifest)


def _mistakes(manifest: Manifest) -> Iterator[tuple[Location, str]]:
    if manifest.name in _RESERVED:
        yield ("name",), f"a family cannot be named {quote(manifest.name)}"
    if [manifest.install, manifest.uv, manifest.npm].count(None) != 2:
        yield (), 'give exactly one of the keys "install", "uv" and "npm"'
    scheme = manifest.versions.scheme
    for position, text in enumerate(manifest.versions.releases):
        if not (RELEASE.fullmatch(text) and parse_version(text, scheme)):
            message = f"{quote(text)} is not a {scheme} version with three numbers, such as 1.7.0"
            yield ("versions", "releases", position), message
    for position, pattern in enumerate(manifest.sources):
        if not Path(pattern).parts or pattern.startswith("/") or ".." in Path(pattern).parts:
            yield ("sources", position), f"{quote(pattern)} must name files inside this folder"


def _mistakes_in_texts(manifest: Manifest, value: Json) -> Iterator[tuple[Location, str]]:
    for keys, text in _texts(value, ()):
        if keys[-1] == "releases" and (problem := range_problem(text)):
            yield keys, problem
        allowed = ["env", "folder", "folder_url", *(["python"] if manifest.uv else [])]
        allowed += [] if keys[:2] == ("versions", "latest") else ["version"]
        for name in set(_PLACEHOLDER.findall(text)).difference(allowed):
            choices = ", ".join(f"{{{each}}}" for each in allowed)
            yield keys, f"{{{name}}} has no value here; use {choices}"


def _texts(value: Json, keys: Location) -> Iterator[tuple[Location, str]]:
    if isinstance(value, str):
        yield keys, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(item, (*keys, key))
