"""SVG to pixels."""

import io

from PIL.Image import Image
from PIL.PngImagePlugin import PngImageFile

# Not `resvg-py`, which draws the same pixels but takes two to seven times as long.
from resvg import render, usvg

from layerweld.errors import LayerweldError

# As in browsers. The default, bicubic, takes half as long again.
_BILINEAR = "<style>image{image-rendering:smooth}</style>"
_AS_IT_IS = (1, 0, 0, 0, 1, 0)


def rasterise(svg: str, *, fonts: bool) -> bytes:
    """An RGBA PNG, at the size that the SVG states. `svg` starts with its root element."""
    options = usvg.Options.default()
    if fonts:
        options.load_system_fonts()
    try:
        return render(usvg.Tree.from_str(svg.replace(">", f">{_BILINEAR}", 1), options), _AS_IT_IS)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in resvg has no importable class.
        raise LayerweldError(f"cannot be drawn: {error}") from error


def decoded(png: bytes) -> Image:
    image = PngImageFile(io.BytesIO(png))
    image.load()
    return image
