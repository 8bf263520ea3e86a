"""Planning, playing and judging cases."""
