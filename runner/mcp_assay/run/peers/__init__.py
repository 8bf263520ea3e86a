"""The clients and servers that a case can have."""
