"""What a run found, and the file that keeps it."""
