"""What the protocol says: its messages, methods, headers and data types."""
