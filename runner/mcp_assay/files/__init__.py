"""Reading and writing the files that people keep: YAML and JSON, with positions."""
