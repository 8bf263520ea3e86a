"""Classes each change between two sets of tools as compatible, breaking or for review."""
