"""What a step needs of a server."""

from collections.abc import Mapping

from mcp_assay.run.outcome import ScenarioFault
from mcp_assay.scenario.model import Tool
from mcp_assay.vocabulary import Json
from mcp_assay.wire.stdio import Pipe


class Server:
    """Each kind implements what the loader and planning can ask of it."""

    private_headers: Mapping[str, str] = {}

    async def launch(self) -> Pipe:
        """Start a new stdio server."""
        raise NotImplementedError

    async def url(self) -> str:
        """The HTTP endpoint, started on first use."""
        raise NotImplementedError

    async def change(self, old: Tool | None, new: Tool | None) -> str | None:
        """Follow a change to the catalogue, or say why the SDK refuses the new tool."""
        return None

    async def announce(self) -> None:
        raise NotImplementedError

    async def shut_down(self) -> None:
        raise NotImplementedError

    async def push(self, message: Json, text: str | None) -> None:
        """Send the client something that answers nothing."""
        raise ScenarioFault("only a raw side can `send`")

    async def sync(self) -> None:
        """Wait until all that is known of the server has come in, a crash included."""

    async def exited(self) -> None:
        """Wait for the end of the stdio server whose input was closed."""

    async def judge_exit(self) -> None:
        """Raise a Breakdown if the user's command has ended badly."""

    def last_words(self) -> str:
        """The end of the server's log, to go with a timeout."""
        return ""
