"""The raw client and server, their transports, and the record of their messages."""
