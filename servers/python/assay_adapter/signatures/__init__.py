"""From JSON Schema to the typed functions that the high-level server takes."""
