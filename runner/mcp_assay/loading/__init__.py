"""Reads scenario files, and refuses every mistake in them."""
