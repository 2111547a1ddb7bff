"""An SVG as the loose layers that a designer would get by pasting it, or by drawing it."""

import io
from collections.abc import Iterator
from itertools import count
from typing import Any

import svgelements

from layerweld.design import Box, Layer, LayerType, Matrix, Outline
from layerweld.design.style import Color, Gradient, Paint, Solid, Stroke, Style

_ANY_GRADIENT = Gradient("linear", ((0, Color(0.3, 0.5, 0.9)), (1, Color(0.6, 0.4, 0.9))), Matrix())


def svg_layers(svg: str, *, split: bool) -> list[Layer]:
    """With `split`, each separate stroke or island of a compound path becomes a layer."""
    return list(_layers(svgelements.SVG.parse(io.StringIO(svg)), split, map(str, count())))


def _layers(group: Any, split: bool, ids: Iterator[str]) -> Iterator[Layer]:
    for element in group:
        if isinstance(element, svgelements.Group | svgelements.Use):
            if children := list(_layers(element, split, ids)):
                yield Layer(next(ids), "Group", LayerType.GROUP, 1, 1, children=children)
        elif isinstance(element, svgelements.Shape):
            style = _style(element)
            subpaths = map(svgelements.Path, abs(svgelements.Path(element)).as_subpaths())
            parts = [(part, Box(*box)) for part in subpaths if (box := part.bbox())]
            for island in _islands(parts, solid=bool(style.fills)) if split else [parts]:
                if island and (style.fills or style.strokes):
                    yield _layer(next(ids), element, island, style)


def _islands(parts: list[tuple[Any, Box]], *, solid: bool) -> Iterator[list[tuple[Any, Box]]]:
    """A filled outline keeps its holes; what lies within a hole is an island again."""
    depths = [sum(other != box and other.contains(box) for _, other in parts) * solid for _, box in parts]
    for (part, box), depth in zip(parts, depths, strict=True):
        if depth % 2 == 0:
            inner = (hole for hole, d in zip(parts, depths, strict=True) if d == depth + 1)
            yield [(part, box), *(hole for hole in inner if box.contains(hole[1]))]


def _layer(id: str, shape: Any, island: list[tuple[Any, Box]], style: Style) -> Layer:
    box = Box.around(box for _, box in island)
    layer = Layer(id, "", LayerType.PATH, box.width, box.height, Matrix.translation(box.x0, box.y0), style)
    upright = not shape.transform.b
    if upright and isinstance(shape, svgelements.Rect):
        layer.type, layer.radii = LayerType.RECTANGLE, (float(shape.rx or 0),) * 4
    elif upright and isinstance(shape, svgelements.Circle | svgelements.Ellipse):
        layer.type = LayerType.ELLIPSE
    else:
        to_origin = svgelements.Matrix.translate(-box.x0, -box.y0)
        data = "".join(_moved(part, to_origin) for part, _ in island)
        layer.outlines = [Outline(data, shape.values.get("fill-rule") == "evenodd")]
    return layer


def _moved(part: Any, matrix: Any) -> str:
    return str(abs(part * matrix).d(relative=False, smooth=False))


def _style(shape: Any) -> Style:
    fill, stroke = _paint(shape, "fill"), _paint(shape, "stroke")
    return Style(
        fills=(fill,) if fill else (),
        strokes=(Stroke(stroke, shape.stroke_width, cap="round", join="round"),) if stroke else (),
        opacity=float(shape.values.get("opacity", 1)),
    )


def _paint(shape: Any, attribute: str) -> Paint | None:
    if str(shape.values.get(attribute)).startswith("url("):
        return _ANY_GRADIENT
    color = getattr(shape, attribute)
    if color is None or color.value is None:
        return None
    return Solid(Color(color.red / 255, color.green / 255, color.blue / 255, color.alpha / 255))
