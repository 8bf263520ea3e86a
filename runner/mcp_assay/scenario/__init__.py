"""The model of a scenario, its matchers, and the rules that it can cover."""
