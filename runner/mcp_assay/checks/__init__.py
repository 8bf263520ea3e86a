"""Scenarios generated from what a server lists: `mcp-assay check`."""
