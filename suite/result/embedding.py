from mcp.types import EmbeddedResource, TextResourceContents


def readme() -> EmbeddedResource:
    contents = TextResourceContents(uri="file:///README.md", text="# Hello")
    return EmbeddedResource(type="resource", resource=contents)
