"""A declarative conformance suite for MCP tool contracts."""
