"""The scenario language: model, loading and matchers."""
