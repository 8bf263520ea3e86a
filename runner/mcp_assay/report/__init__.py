"""Renderers. Each turns results into text or bytes, and writes nothing."""
