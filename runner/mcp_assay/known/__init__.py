"""Known deviations: reading them, applying them, and proposing them from results."""
