"""The raw client and server, their transports, and the record of what crossed them."""
