"""Reports, each a function of the results."""
