"""The app's icon."""

from pathlib import Path

from PIL.Image import Image

from layerweld.render.markup import document
from layerweld.render.raster import decoded, rasterise

ICON = Path(__file__).with_name("icon.svg")


def draw_icon(size: int) -> Image:
    return decoded(rasterise(document(ICON.read_text("utf-8"), size, size), fonts=False))
