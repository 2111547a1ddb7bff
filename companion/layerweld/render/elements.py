"""Thumbnails of single leaves, many to a call of the rasteriser."""

import math
from collections.abc import Sequence

from PIL.Image import Image

from layerweld.design import Box, Matrix, Placed
from layerweld.errors import LayerweldError
from layerweld.render.bounds import layer_bounds
from layerweld.render.markup import crop_filter, document, transform
from layerweld.render.painter import Painter
from layerweld.render.raster import decoded, rasterise
from layerweld.render.sheet import Sheet, flattened

_COLUMNS = 8
_PER_ATLAS = 64
_MARGIN = 1  # resvg drops a hairline that runs along an edge.


def draw_elements(leaves: Sequence[Placed], size: int) -> list[Image | None]:
    """Each leaf alone, turned as on the canvas, with `size` pixels along its longer side.

    Shadows, blur and outer masks are left out, and text is drawn as bars. None stands for a leaf that
    has no geometry or draws nothing.
    """
    images: list[Image | None] = []
    for start in range(0, len(leaves), _PER_ATLAS):
        images += _draw_atlas(leaves[start : start + _PER_ATLAS], size)
    return images


def _draw_atlas(leaves: Sequence[Placed], size: int) -> list[Image | None]:
    sheet, pitch = Sheet(1, rough=True), size + 2 * _MARGIN
    # A filter gives each cell pixels of its own. Without, rounding would depend on the cell's place, and so
    # a group's confidence on which leaves were drawn before.
    apart = crop_filter("cell", Box(0, 0, pitch, pitch))
    cells: list[str] = []
    crops: list[tuple[int, int, int, int] | None] = []
    for leaf in leaves:
        row, column = divmod(len(cells), _COLUMNS)
        x, y = column * pitch, row * pitch
        markup, width, height = _cell(sheet, leaf, size)
        cells += [f'<g transform="translate({x} {y})" filter="url(#cell)">{markup}</g>'] if markup else []
        x, y = x + _MARGIN, y + _MARGIN
        crops.append((x, y, x + width, y + height) if markup else None)
    if not cells:
        return [None] * len(leaves)
    body = apart + sheet.definitions.markup() + "".join(cells)
    svg = document(body, min(len(cells), _COLUMNS) * pitch, math.ceil(len(cells) / _COLUMNS) * pitch)
    try:
        atlas = decoded(rasterise(svg, fonts=False))
    except LayerweldError:  # One leaf must not cost the others their bitmaps.
        return [None] if len(leaves) == 1 else [_draw_atlas([leaf], size)[0] for leaf in leaves]
    images = (crop and atlas.crop(crop) for crop in crops)
    return [image if image and image.getbbox() else None for image in images]


def _cell(sheet: Sheet, leaf: Placed, size: int) -> tuple[str, int, int]:
    turn = Matrix(*leaf.matrix[:4])
    box = layer_bounds(leaf.layer, turn, effects=False)
    if box is None or not 1e-3 < max(box.width, box.height) < math.inf:
        return "", 0, 0
    scale = sheet.resolution = size / max(box.width, box.height)
    markup = flattened(Painter(sheet).paint(leaf.layer, turn))
    width, height = max(round(box.width * scale), 1), max(round(box.height * scale), 1)
    left = _MARGIN + (width - (box.x0 + box.x1) * scale) / 2
    top = _MARGIN + (height - (box.y0 + box.y1) * scale) / 2
    return markup and f"<g{transform(Matrix(scale, 0, 0, scale, left, top))}>{markup}</g>", width, height
