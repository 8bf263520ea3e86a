"""The user's own server, as its options name it."""

from dataclasses import dataclass, field

from mcp_assay.own_server.secrets import Secrets


@dataclass(frozen=True, slots=True)
class OwnServer:
    """The user's server: a command or a URL."""

    command: tuple[str, ...] = field(default=(), repr=False)
    url: str | None = field(default=None, repr=False)
    variables: dict[str, str] = field(default_factory=dict, repr=False)
    headers: dict[str, str] = field(default_factory=dict, repr=False)
    secrets: Secrets = field(default_factory=Secrets, repr=False)
    arguments: tuple[str, ...] = field(default=(), repr=False)  # its options, for the terminal
    stored_arguments: tuple[str, ...] = ()  # its options, for report files
