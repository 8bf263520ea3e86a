from pathlib import Path
from tempfile import TemporaryDirectory

from mcp.types import TextContent

try:
    from mcp.server.mcpserver import Image
except ImportError:
    from mcp.server.fastmcp import Image

# Its base64 has padding and both of the characters in which the URL-safe alphabet differs.
DATA = b"\xfb\xff\xbe\x00"


def image() -> Image:
    return Image(data=DATA, format="JPEG")


def image_file():
    with TemporaryDirectory() as folder:
        path = Path(folder, "photo.JPG")
        path.write_bytes(DATA)
        return Image(path).to_image_content()


def mixed():
    return ["a", Image(data=DATA), TextContent(type="text", text="b"), {"n": None}, 0]


def nothing():
    return None


def blocks() -> list[TextContent]:
    return [TextContent(type="text", text="a")]


def images() -> list[Image]:
    return [Image(data=DATA)]
