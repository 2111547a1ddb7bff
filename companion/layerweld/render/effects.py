"""Shadows and blurs. Their directions are the canvas's: they do not turn with the layer."""

import math

from msgspec.structs import replace

from layerweld.design import Box
from layerweld.design.style import Shadow, Solid, Style
from layerweld.limits import MAX_COORDINATE, bounded
from layerweld.render.bounds import BLUR_REACH, outer_reach, scale_of, shadow_bounds
from layerweld.render.markup import color, filter_region, number, recoloring
from layerweld.render.overflow import surroundings
from layerweld.render.paints import clip_attribute
from layerweld.render.shapes import Shape
from layerweld.render.sheet import Piece, Sheet
from layerweld.render.strokes import stroke_markup

_MAX_SPREAD = 50  # A filter's time grows with it.
# A copy that fills the filter's area. resvg may crop the original, and its arithmetic fails on that.
_WHOLE_ALPHA = '<feMerge result="alpha"><feMergeNode in="SourceAlpha"/></feMerge>'


def filter_attribute(sheet: Sheet, area: Box, primitives: str) -> str:
    if sheet.view:
        area = area.intersection(surroundings(sheet.view)) or Box(0, 0, 0, 0)
    x0, y0, x1, y1 = (round(bounded(edge, MAX_COORDINATE), 3) for edge in area)
    whole = Box(math.floor(x0) - 1, math.floor(y0) - 1, math.ceil(x1) + 1, math.ceil(y1) + 1)
    return f' filter="url(#{sheet.definitions.add("filter", filter_region(whole), primitives)})"'


def gaussian(deviation: float) -> str:
    return f'<feGaussianBlur stdDeviation="{number(deviation)}"/>' if deviation > 0 else ""


def drop_shadow(sheet: Sheet, shadow: Shadow, shape: Shape, style: Style, painted: Box) -> Piece:
    """Cast by the shape itself, whatever it is filled with, and never seen through it."""
    scale = scale_of(shape.matrix)
    moved = shape.moved(shadow.x * scale, shadow.y * scale)
    solid = shadow.color._replace(alpha=1)
    if style.strokes and not (style.fills and shape.data()):
        markup = "".join(stroke_markup(sheet, replace(s, paint=Solid(solid)), moved) for s in style.strokes)
        return _softened(sheet, markup, shadow, shadow_bounds(painted, shadow, scale), scale)
    spread = shadow.spread + max(map(outer_reach, style.strokes), default=0)
    if spread and (grown := moved.grown(spread)):
        markup = grown.element(color(solid))
    else:
        markup = moved.element(color(solid) + _widened(shadow, spread)) if shape.outline or not spread else ""
    piece = _softened(sheet, markup, shadow, shadow_bounds(painted, shadow, scale), scale)
    if any(isinstance(fill, Solid) and fill.color.alpha == 1 for fill in style.fills):
        return piece
    outside = clip_attribute(sheet, shape.inverted(_reach(shadow) + abs(spread)))
    return piece._replace(markup=f"<g{outside}>{piece.markup}</g>")


def inner_shadow(sheet: Sheet, shadow: Shadow, shape: Shape, painted: Box) -> Piece:
    scale = scale_of(shape.matrix)
    shrunk = shape.grown(-shadow.spread)
    around = (shrunk or shape).inverted(2 * _reach(shadow)).moved(shadow.x * scale, shadow.y * scale)
    markup = around.element(
        color(shadow.color._replace(alpha=1)) + _widened(shadow, 0 if shrunk else shadow.spread)
    )
    piece = _softened(sheet, markup, shadow, painted.grown(BLUR_REACH * shadow.blur / 2 * scale), scale)
    return Piece(f"<g{clip_attribute(sheet, shape)}>{piece.markup}</g>", painted)


def _reach(shadow: Shadow) -> float:
    return abs(shadow.x) + abs(shadow.y) + abs(shadow.spread) + BLUR_REACH * shadow.blur / 2 + 1


def _widened(shadow: Shadow, spread: float) -> str:
    if spread <= 0:
        return ""
    return f'{color(shadow.color._replace(alpha=1), "stroke")} stroke-width="{number(2 * spread)}"'


def _softened(sheet: Sheet, markup: str, shadow: Shadow, area: Box, scale: float) -> Piece:
    blur = filter_attribute(sheet, area, gaussian(shadow.blur / 2 * scale)) if shadow.blur > 0 else ""
    faded = f' opacity="{number(shadow.color.alpha)}"' if shadow.color.alpha < 1 else ""
    return Piece(f"<g{blur}{faded}>{markup}</g>" if blur or faded else markup, area)


def content_shadows(shadows: tuple[Shadow, ...], scale: float) -> str:
    """Filter primitives for shadows cast by whatever is drawn: groups, texts and bitmaps."""
    primitives: list[str] = []
    behind: list[str] = []
    in_front: list[str] = []
    for index, shadow in enumerate(shadows):
        offset = f'dx="{number(shadow.x * scale)}" dy="{number(shadow.y * scale)}"'
        steps = (
            f"{_WHOLE_ALPHA}<feOffset {offset}/>"
            if shadow.inner
            else f'<feOffset in="SourceAlpha" {offset}/>'
        )
        if shadow.spread:
            operator = "dilate" if (shadow.spread > 0) != shadow.inner else "erode"
            radius = number(min(abs(shadow.spread) * scale, _MAX_SPREAD))
            # Across and then down, since the time of one pass grows with the area of its window.
            for radii in (f"{radius} .01", f".01 {radius}"):
                steps += f'<feMorphology operator="{operator}" radius="{radii}"/>'
        steps += gaussian(shadow.blur / 2 * scale)
        if shadow.inner:
            steps += '<feComposite operator="arithmetic" in2="alpha" k2="-1" k3="1"/>'
        primitives.append(f'{steps}<feColorMatrix{recoloring(shadow.color)} result="s{index}"/>')
        (in_front if shadow.inner else behind).append(f"s{index}")
    merged = "".join(f'<feMergeNode in="{name}"/>' for name in (*behind, "SourceGraphic", *in_front))
    return f"{''.join(primitives)}<feMerge>{merged}</feMerge>" if shadows else ""
