"""An artboard, or some of its layers, as SVG and as pixels."""

import math
from collections.abc import Collection

from msgspec import Struct
from PIL import Image

from layerweld.design import Artboard, Box, Matrix
from layerweld.design.geometry import IDENTITY
from layerweld.errors import LayerweldError
from layerweld.render.bounds import layer_bounds
from layerweld.render.markup import document
from layerweld.render.overflow import cropped_at_marks, unmarked
from layerweld.render.painter import Painter
from layerweld.render.raster import decoded, rasterise
from layerweld.render.selection import select
from layerweld.render.sheet import Gap, Sheet, flattened

MAX_DRAWN_PIXELS = 64_000_000
MAX_DRAWN_SIDE = 32_000


class Drawing(Struct, frozen=True):
    """Equal artwork gives equal SVG wherever it stands, since the origin is the corner of `box`."""

    box: Box  # What it shows, in the artboard's coordinates.
    marked_body: str  # With the marks of `overflow`.
    gaps: frozenset[Gap]  # Empty where the SVG is a faithful vector picture.

    @property
    def body(self) -> str:
        """Empty where nothing shows."""
        return unmarked(self.marked_body)

    @property
    def svg(self) -> str:
        return document(self.body, self.box.width or 1, self.box.height or 1)

    def image(self, scale: float = 1) -> Image.Image:
        return decoded(self.png(scale))

    def png(self, scale: float = 1) -> bytes:
        """RGBA, rounded up to whole pixels at the right and bottom."""
        width, height = (max(math.ceil(side * scale - 1e-3), 1) for side in (self.box.width, self.box.height))
        if width * height > MAX_DRAWN_PIXELS or max(width, height) > MAX_DRAWN_SIDE:
            raise LayerweldError(
                f"a picture of {width:,} by {height:,} pixels is too large to draw; the limits are"
                f" {MAX_DRAWN_PIXELS // 10**6} megapixels and {MAX_DRAWN_SIDE:,} pixels a side"
            )
        body = cropped_at_marks(self.marked_body, Box(0, 0, self.box.width, self.box.height))
        return rasterise(document(body, width, height, scale), fonts=Gap.TEXT in self.gaps)


def draw(
    artboard: Artboard, leaves: Collection[str] | None = None, resolution: float = 3, box: Box | None = None
) -> Drawing:
    """The whole artboard, or the layers with these ids as on the canvas, cropped to what they paint.

    Those keep the masks, clips, opacity and tints that reach them, but not the paint of the frames around
    them. Embedded images are kept sharp up to a scale of `resolution`. A `box` replaces the crop.
    """
    root = artboard.root if leaves is None else select(artboard, leaves)
    box = box or (root.own_box if leaves is None else layer_bounds(root, IDENTITY))
    if box is None:
        return Drawing(Box(0, 0, 0, 0), "", frozenset())
    if not math.isfinite(box.width + box.height):
        raise LayerweldError(f"artboard {artboard.name!r} has a border or effect too large to draw")
    sheet = Sheet(resolution, Box(0, 0, box.width, box.height))
    painter = Painter(sheet, on_paper=leaves is None)
    body = flattened(painter.paint(root, Matrix.translation(-box.x0, -box.y0)))
    return Drawing(box, body and sheet.definitions.markup() + body, frozenset(sheet.gaps))


def to_svg(artboard: Artboard, leaves: Collection[str] | None = None, resolution: float = 3) -> str:
    return draw(artboard, leaves, resolution).svg


def to_image(artboard: Artboard, leaves: Collection[str] | None = None, scale: float = 1) -> Image.Image:
    return draw(artboard, leaves, scale).image(scale)
