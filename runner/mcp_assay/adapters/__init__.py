"""SDK families: their releases, their environments and the adapters that run in them."""
