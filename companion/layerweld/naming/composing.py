"""A rough picture of some leaves, from their bitmaps, boxes and colours: all that a plugin can give us."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFont

from layerweld.design import Box, Layer, LayerType, Matrix, Placed
from layerweld.design.geometry import Point
from layerweld.grouping.bitmaps import Bitmaps, bitmap_key, needs_bitmap
from layerweld.naming.colours import colour_of

SIZE = 32
_CANVAS = (2 * SIZE, 2 * SIZE)  # Pillow draws without smoothing, so we draw large.
_ARC = [(math.cos(step * math.pi / 12), math.sin(step * math.pi / 12)) for step in range(25)]
_LONGEST_LETTERING = 12


def compose(leaves: Sequence[Placed], bitmaps: Bitmaps) -> bytes | None:
    """Premultiplied RGBA, `SIZE` square, with the ink centred and filling it. None if there is no ink."""
    box = Box.around(map(_reach, leaves))
    length = max(box.width, box.height)
    if not 1e-3 < length < 1e9:
        return None
    scale = _CANVAS[0] / length
    view = Matrix(scale, 0, 0, scale, -box.x0 * scale, -box.y0 * scale)
    canvas = Image.new("RGBA", _CANVAS)
    stencils: dict[Placed | None, Image.Image] = {}  # By the folder in which they mask.
    for leaf in leaves:
        layer = leaf.layer
        if layer.mask or layer.breaks_mask:
            stencils.pop(leaf.parent, None)
        piece = _piece(leaf, view, bitmaps)
        if layer.mask and piece.getbbox():
            stencils[leaf.parent] = piece.getchannel("A")
        elif stencils and (stencil := next(filter(None, map(stencils.get, leaf.ancestors())), None)):
            piece.putalpha(ImageChops.multiply(piece.getchannel("A"), stencil))
        if layer.mask_is_drawn or not layer.mask:
            canvas = Image.alpha_composite(canvas, piece)
    return _fitted(canvas)


def _reach(leaf: Placed) -> Box:
    strokes = leaf.layer.style.strokes
    if not strokes or strokes[-1].align == "inside":
        return leaf.box
    return leaf.box.grown(
        strokes[-1].width * _scale(leaf.matrix) / (2 if strokes[-1].align == "center" else 1)
    )


def _scale(matrix: Matrix) -> float:
    return math.hypot(matrix.a, matrix.b)


def _piece(leaf: Placed, view: Matrix, bitmaps: Bitmaps) -> Image.Image:
    piece = Image.new("RGBA", _CANVAS)
    if needs_bitmap(leaf.layer):
        if bitmap := bitmaps.get(bitmap_key(leaf)):
            _paste(piece, bitmap.image, leaf.layer, view.map_box(_reach(leaf)))
    elif leaf.layer.text:
        _write(piece, leaf, view)
    else:
        _paint(piece, leaf.layer, view @ leaf.matrix)
    return piece


def _paste(piece: Image.Image, bitmap: Image.Image, layer: Layer, box: Box) -> None:
    if layer.style.shadows:  # Hosts draw them around the shape.
        bitmap = bitmap.crop(bitmap.getchannel("A").point([0] * 128 + [255] * 128).getbbox())
    width, height = box.width, box.height
    if layer.type is LayerType.INSTANCE:  # Its bitmap leaves out its padding.
        scale = min(width / bitmap.width, height / bitmap.height)
        width, height = bitmap.width * scale, bitmap.height * scale
    corner = round((box.x0 + box.x1 - width) / 2), round((box.y0 + box.y1 - height) / 2)
    size = max(round(width), 1), max(round(height), 1)
    piece.paste(bitmap.resize(size, Image.Resampling.BILINEAR), corner)


def _write(piece: Image.Image, leaf: Placed, view: Matrix) -> None:
    """For the `?` or `$` on a disc."""
    assert leaf.layer.text
    words = leaf.layer.text.content.strip()
    if words.isascii() and words.isprintable() and 0 < len(words) <= _LONGEST_LETTERING:
        run, box = leaf.layer.text.runs[0], view.map_box(leaf.box)
        font = _font(min(max(round(run.size * _scale(view @ leaf.matrix)), 2), _CANVAS[0]))
        centre = (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2
        ImageDraw.Draw(piece).text(centre, words, _rgba(run.color, 1), font, anchor="mm")


_font = lru_cache(maxsize=None)(ImageFont.load_default)


def _paint(piece: Image.Image, layer: Layer, matrix: Matrix) -> None:
    style, pen = layer.style, ImageDraw.Draw(piece)
    if style.fills:
        half_pixel = 0.5 / max(_scale(matrix), 1e-9)  # Pillow fills every pixel that an edge touches.
        pen.polygon(_outline(layer, half_pixel, matrix), _rgba(colour_of(style.fills[-1]), style.opacity))
    if style.strokes and (colour := colour_of((stroke := style.strokes[-1]).paint)).alpha:
        inset = {"inside": 0.5, "center": 0, "outside": -0.5}[stroke.align] * stroke.width
        width = min(max(round(stroke.width * _scale(matrix)), 1), SIZE)
        points = _outline(layer, inset, matrix)
        pen.line([*points, points[0]], _rgba(colour, style.opacity), width)


def _outline(layer: Layer, inset: float, matrix: Matrix) -> list[Point]:
    """Of a rectangle or an ellipse, clockwise from the right."""
    x, y = layer.width / 2, layer.height / 2
    half_x, half_y = max(x - inset, 0), max(y - inset, 0)
    if layer.type is LayerType.ELLIPSE:
        return [matrix.map_point(x + half_x * cos, y + half_y * sin) for cos, sin in _ARC[:-1]]
    points = []
    for quarter, (right, down) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        radius = min(max(layer.radii[(quarter + 2) % 4] - max(inset, 0), 0), half_x, half_y)
        centre_x, centre_y = x + right * (half_x - radius), y + down * (half_y - radius)
        for cos, sin in _ARC[6 * quarter : 6 * quarter + 7 : 2 if radius else 7]:
            points.append(matrix.map_point(centre_x + radius * cos, centre_y + radius * sin))
    return points


def _rgba(colour: Sequence[float], opacity: float) -> tuple[int, ...]:
    return tuple(min(max(round(part * 255), 0), 255) for part in (*colour[:3], colour[3] * opacity))


def _fitted(canvas: Image.Image) -> bytes | None:
    if not (ink := canvas.getbbox()):
        return None
    left, top, right, bottom = ink
    side = max(right - left, bottom - top)
    left, top = (left + right - side) // 2, (top + bottom - side) // 2
    square = canvas.convert("RGBa").crop((left, top, left + side, top + side))
    return square.resize((SIZE, SIZE), Image.Resampling.BILINEAR).tobytes()
