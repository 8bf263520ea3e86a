"""The stdio transport's framing."""

import asyncio
from collections.abc import AsyncIterator

from mcp_assay.wire.messages import MAX_MESSAGE_BYTES
from mcp_assay.wire.notation import Flaw
from mcp_assay.wire.pipes import OverlongLine, Pipe
from mcp_assay.wire.record import Side, Wire

OVERLONG = Flaw((), f"passes the limit of {MAX_MESSAGE_BYTES >> 20} MiB", is_limit=True)
_LINES_PER_TURN = 256


async def lines(pipe: Pipe, sender: Side, wire: Wire) -> AsyncIterator[bytes]:
    """Each line that `sender` writes, complaining of any that is overlong or left unfinished."""
    count = 0
    try:
        while line := await pipe.read():
            if not line.endswith(b"\n"):
                wire.complain(
                    sender, Flaw((), "is cut off before the end of its line", is_stray=True)
                )
            yield line
            # Buffered lines arrive without suspending, so a flood would starve other cases.
            if (count := count + 1) % _LINES_PER_TURN == 0:
                await asyncio.sleep(0)
    except OverlongLine:
        wire.complain(sender, OVERLONG)
