"""Scenarios generated from what the user's own server lists."""
