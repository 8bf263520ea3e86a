"""JSON Schema: validating, making sample values, and comparing two schemas."""
