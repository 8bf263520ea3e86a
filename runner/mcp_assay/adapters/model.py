"""An SDK that is installed and ready to be tested."""

from dataclasses import dataclass

PYTHON = "python"
TYPESCRIPT = "typescript"
FAMILIES = (PYTHON, TYPESCRIPT)


@dataclass(frozen=True, slots=True, kw_only=True)
class Environment:
    label: str  # the SDK's name in results
    spec: str  # gives this environment again, as the value of `--sdk`
    family: str
    language: str
    version: str
    released: bool  # false for a checkout or a git URL
    listed: bool  # a release of the matrix, with the matrix's own pins
    adapter: tuple[str, ...]  # the command, to which the socket's path is appended
    variables: dict[str, str]  # added to the adapter's environment
    command_variables: dict[str, str]  # make a user's `--command` run inside this release
