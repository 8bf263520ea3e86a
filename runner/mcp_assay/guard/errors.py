"""What the guard raises. Each error says whether the server got the call."""

from typing import ClassVar


class GuardError(Exception):
    call_was_made: ClassVar[bool] = False


class CallRefused(GuardError):
    """The call was not sent."""


class DiscoveryFailed(CallRefused):
    """There is no complete, current listing. The next call tries again."""


class ToolSuspended(CallRefused):
    """The tool is new or has changed, and waits for approval."""


class InvalidArguments(CallRefused):
    """The arguments break the tool's input schema."""


class InvalidResult(GuardError):
    """The tool ran, and its result was withheld.

    The message is often shown to a model, so only `reason` quotes the result.
    """

    call_was_made = True

    def __init__(self, tool: str, reason: str) -> None:
        super().__init__(tool, reason)
        self.tool, self.reason = tool, reason

    def __str__(self) -> str:
        return (
            f"the result of {self.tool!r} breaks its contract and was withheld;"
            " the call was already made and may have had its effects"
        )
