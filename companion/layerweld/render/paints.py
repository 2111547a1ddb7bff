"""Colours, gradients and images as SVG paint."""

from typing import TypeGuard

from layerweld.design import Box, Matrix
from layerweld.design.style import Gradient, ImagePaint, Paint, Solid
from layerweld.render.bounds import scale_of
from layerweld.render.markup import color, number, recoloring, region, transform
from layerweld.render.overflow import marked
from layerweld.render.pictures import Picture, gradient_placement, picture_of, with_room
from layerweld.render.shapes import Shape
from layerweld.render.sheet import Gap, Sheet

_UNIT_SQUARE = Box(0, 0, 1, 1)
_MAX_TILE_SIDE = 8192  # In pixels. The rasteriser allocates a whole tile, however little of it shows.
_USER_SPACE = ' patternUnits="userSpaceOnUse"'


def paint_attributes(sheet: Sheet, paint: Paint, shape: Shape, name: str = "fill") -> str:
    """The paint is laid out in the shape's box. Empty where there is nothing to paint with."""
    if isinstance(paint, Solid):
        return color(sheet.tinted(paint.color), name) if paint.color.alpha > 0 else ""
    if isinstance(paint, Gradient) and scale_of(gradient_placement(paint, shape.box)) < 1e-4:
        return color(sheet.tinted(paint.stops[-1][1]), name)
    if isinstance(paint, Gradient) and paint.shape != "angular":
        return f' {name}="url(#{_gradient(sheet, paint, shape.box)})"'
    pattern = _pattern(sheet, paint, shape)
    return pattern and f' {name}="url(#{pattern})"'


def clip_attribute(sheet: Sheet, shape: Shape) -> str:
    return f' clip-path="url(#{sheet.definitions.add("clipPath", "", shape.element("", "clip-rule"))})"'


def fill_markup(sheet: Sheet, paint: Paint, shape: Shape) -> str:
    """A picture that is drawn once is sharper without a pattern, and may be of any size."""
    if not _is_single_picture(paint, shape.box):
        attributes = paint_attributes(sheet, paint, shape)
        return attributes and shape.element(attributes)
    if not (picture := picture_of(sheet, paint, shape)):
        return ""
    extent = (shape.matrix @ picture.placement).map_box(_UNIT_SQUARE)
    markup = marked(_use(sheet, picture, shape.matrix), extent, sheet.view)
    if shape.is_plain_rectangle and shape.box.grown(0.01).contains(picture.placement.map_box(_UNIT_SQUARE)):
        return markup
    return f"<g{clip_attribute(sheet, shape)}>{markup}</g>"


def _is_single_picture(paint: Paint, box: Box) -> TypeGuard[ImagePaint | Gradient]:
    if isinstance(paint, Gradient):
        return paint.shape == "angular" and scale_of(gradient_placement(paint, box)) >= 1e-4
    return isinstance(paint, ImagePaint) and paint.fit != "tile"


def _gradient(sheet: Sheet, gradient: Gradient, box: Box) -> str:
    content = "".join(
        f'<stop offset="{number(position)}"{color(sheet.tinted(value), "stop-color", "stop-opacity")}/>'
        for position, value in gradient.stops
    )
    tag, geometry = (
        ("linearGradient", 'x2="1"')
        if gradient.shape == "linear"
        else ("radialGradient", 'cx="0" cy="0" r="1"')
    )
    placement = transform(gradient_placement(gradient, box), "gradientTransform")
    attributes = f' {geometry} gradientUnits="userSpaceOnUse"{placement}'
    return sheet.definitions.add(tag, attributes, content)


def _pattern(sheet: Sheet, paint: ImagePaint | Gradient, shape: Shape) -> str:
    if not (picture := picture_of(sheet, paint, shape)):
        return ""
    if isinstance(paint, Gradient):
        tile = with_room(shape.box)
    else:
        tile = picture.placement.map_box(_UNIT_SQUARE) if paint.fit == "tile" else shape.box
        tile = Box(tile.x0, tile.y0, min(tile.x1, shape.box.x1), min(tile.y1, shape.box.y1))
    zoom = max(map(abs, shape.matrix[:4])) * sheet.resolution
    if not max(tile.width, tile.height) * zoom <= _MAX_TILE_SIDE:
        sheet.gaps.add(Gap.MISSING_IMAGE)
        return ""
    content = _use(sheet, picture, Matrix.translation(-tile.x0, -tile.y0))
    return sheet.definitions.add("pattern", region(tile) + _USER_SPACE, content)


def _use(sheet: Sheet, picture: Picture, matrix: Matrix) -> str:
    faded = f' opacity="{number(picture.opacity)}"' if picture.opacity < 1 else ""
    markup = f'<use href="#{picture.id}"{transform(matrix @ picture.placement)}{faded}/>'
    if not sheet.tint:
        return markup
    primitive = f"<feColorMatrix{recoloring(sheet.tint)}/>"
    recolor = sheet.definitions.add("filter", ' color-interpolation-filters="sRGB"', primitive)
    return f'<g filter="url(#{recolor})">{markup}</g>'
