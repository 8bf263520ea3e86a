try:
    from mcp.server.mcpserver import Audio
except ImportError:
    from mcp.server.fastmcp import Audio


def audio() -> Audio:
    return Audio(data=b"\xfb\xff\xbe\x00", format="ogg")
