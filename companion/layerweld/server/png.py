"""Pictures from a plugin."""

from io import BytesIO

from PIL.Image import Image
from PIL.PngImagePlugin import PngImageFile

from layerweld.server.refusal import Refusal


def decode_png(png: bytes, max_pixels: int) -> Image:
    """As RGBA. The size is checked before any pixel is unpacked, and no other format's decoder is run."""
    try:
        image = PngImageFile(BytesIO(png))
        if image.width * image.height > max_pixels:
            raise Refusal("too-large", f"A picture has more than {max_pixels:,} pixels.")
        image.load()
        return image if image.mode == "RGBA" else image.convert("RGBA")
    except (OSError, SyntaxError, ValueError):
        raise Refusal("bad-design", "A picture from the plugin is not a whole PNG. Try again.") from None
