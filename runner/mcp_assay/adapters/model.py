"""An SDK that is installed and ready to be tested."""

from dataclasses import dataclass

from mcp_assay.results.model import SdkSource


@dataclass(frozen=True, slots=True, kw_only=True)
class Environment:
    label: str  # the SDK's name in results
    spec: str  # gives this environment again, as the value of `--sdk`
    family: str
    language: str  # the key under a tool's `native`
    version: str
    source: SdkSource
    released: bool  # false for a checkout, a git URL or a development version
    listed: bool  # a release of the matrix, with the matrix's own pins
    adapter: tuple[str, ...]  # the command that starts the adapter
    variables: dict[str, str]  # added to the adapter's environment
    command_variables: dict[str, str]  # make a user's `--command` run inside this release
