"""Tool contracts as data: validation, digests, differences and sample values."""
