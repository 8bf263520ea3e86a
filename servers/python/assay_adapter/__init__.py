"""Hosts the reference servers and the client of the Python SDK; see docs/adapters.md."""
