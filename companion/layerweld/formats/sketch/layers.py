"""Sketch's layers, as ours."""

import hashlib
from collections.abc import Hashable, Sequence
from itertools import starmap

import msgspec
from msgspec.structs import replace

from layerweld import limits
from layerweld.design import Layer, LayerType, Matrix, Outline
from layerweld.design.deferred import Deferred
from layerweld.design.geometry import make
from layerweld.design.style import Solid, Style
from layerweld.formats.sketch.behaviour import read_behaviour
from layerweld.formats.sketch.library import Library
from layerweld.formats.sketch.resizing import resized
from layerweld.formats.sketch.schema import Node, Rect, StyleRecord
from layerweld.formats.sketch.shapes import SQUARE, Radii, classify, path_data
from layerweld.formats.sketch.styles import choose, read_color, read_group_style, read_style
from layerweld.formats.sketch.texts import read_string, read_text

_SHAPES = frozenset({"rectangle", "oval", "shapePath", "triangle", "polygon", "star"})
_MARKERS = frozenset({"slice", "MSImmutableHotspotLayer"})
_NEVER_CLIPS = 2


class LayerReader:
    """Subclasses say what a symbol instance holds."""

    def __init__(self, library: Library) -> None:
        self.library = library

    def fill_instance(self, layer: Layer, node: Node) -> None:
        raise NotImplementedError

    def read(self, node: Node, frame: Rect) -> Layer:
        """`frame` is the node's own, unless it lies in a resized instance."""
        layer = Layer(
            node.id,
            node.name,
            LayerType.UNKNOWN,
            frame.width,
            frame.height,
            _transform(node, frame),
            visible=node.is_visible,
            breaks_mask=node.should_break_mask_chain,
            behaviour=read_behaviour(node),
        )
        if node.has_clipping_mask:
            layer.mask = "alpha" if node.clipping_mask_mode else "outline"
            layer.mask_is_drawn = not node.clipping_mask_mode
        if node.kind in ("group", "artboard", "symbolMaster"):
            self._fill_folder(layer, node)
            layer.children = self.read_children(node, frame)
        else:
            self._fill_leaf(layer, node, frame)
        return layer

    def read_children(self, node: Node, frame: Rect) -> list[Layer]:
        return list(starmap(self.read, framed_children(node, frame)))

    def _style(self, style: StyleRecord, layer: Layer) -> Style:
        return read_style(style, layer.width, layer.height, self.library.image)

    def _fill_folder(self, layer: Layer, node: Node) -> None:
        if node.kind == "group" and not node.group_behavior:
            layer.type, layer.style = LayerType.GROUP, read_group_style(node.style, self.library.has_tints)
            return
        layer.type = LayerType.COMPONENT if node.kind == "symbolMaster" else LayerType.FRAME
        layer.clips = node.clipping_behavior != _NEVER_CLIPS
        if is_styled_frame(node):
            layer.style, layer.radii = self._style(node.style, layer), _frame_radii(node.style)
        if node.has_background_color and not layer.style.fills:
            layer.style = replace(layer.style, fills=(Solid(read_color(node.background_color)),))

    def _fill_leaf(self, layer: Layer, node: Node, frame: Rect) -> None:
        if node.kind in _MARKERS:
            layer.type = LayerType.MARKER
        elif node.kind == "symbolInstance":
            layer.type, layer.style = LayerType.INSTANCE, read_group_style(node.style, self.library.has_tints)
            self.fill_instance(layer, node)
        else:
            layer.style = self._style(node.style, layer)
            if node.kind in _SHAPES:
                _fill_shape(layer, node, _is_even_odd(node))
            elif node.kind == "shapeGroup":
                _fill_combined_shape(layer, node, frame)
            elif node.kind == "text":
                layer.type = LayerType.TEXT
                measured = node.frame is not None and frame.width == node.frame.width
                layer.text = read_text(node, read_string(bytes(node.attributed_string)), measured)
            elif node.kind == "bitmap" and node.image:
                layer.type = LayerType.IMAGE
                picture = replace(self.library.image(node.image), is_stencil=True)
                layer.style = replace(layer.style, fills=(picture, *layer.style.fills))


def is_styled_frame(node: Node) -> bool:
    """Before Sketch 2025 an artboard drew only its background colour, whatever its style held."""
    return bool(node.group_behavior) or node.clipping_behavior is not None


def framed_children(node: Node, frame: Rect) -> list[tuple[Node, Rect]]:
    children = [(child, child.frame) for child in node.layers if child.id and child.frame]
    old = node.frame
    if old is None or (old.width == frame.width and old.height == frame.height):
        return children
    return [(child, resized(child, child_frame, old, frame)) for child, child_frame in children]


def _transform(node: Node, frame: Rect) -> Matrix:
    if not (node.rotation or node.is_flipped_horizontal or node.is_flipped_vertical):
        return make(Matrix, (1, 0, 0, 1, frame.x, frame.y))
    x, y = frame.width / 2, frame.height / 2
    across, down = -1 if node.is_flipped_horizontal else 1, -1 if node.is_flipped_vertical else 1
    turn = Matrix(*(round(number, 12) for number in Matrix.rotation(-limits.bounded(node.rotation, 1e9))))
    return Matrix(across, 0, 0, down, frame.x + x, frame.y + y) @ turn @ Matrix.translation(-x, -y)


def _frame_radii(style: StyleRecord) -> Radii:
    if not (style.corners and style.corners.radii):
        return SQUARE
    a, b, c, d = (style.corners.radii * 4)[:4]
    return a, b, c, d


def _is_even_odd(node: Node) -> bool:
    return bool(node.style.winding_rule if node.winding_rule is None else node.winding_rule)


def _fill_shape(layer: Layer, node: Node, even_odd: bool) -> None:
    path = node.path or node
    layer.type, layer.radii = classify(path.points, path.is_closed)
    if layer.type is LayerType.PATH:
        layer.outlines = Deferred(_outlines, node, layer.width, layer.height, even_odd)
        layer.look = _digest([path.points or None, path.is_closed, even_odd])


def _outlines(node: Node, width: float, height: float, even_odd: bool) -> Sequence[Outline]:
    path = node.path or node
    data = path_data(bytes(path.points), path.is_closed, width, height)
    return (Outline(data, even_odd),) if data else ()


def _fill_combined_shape(layer: Layer, node: Node, frame: Rect) -> None:
    operands = framed_children(node, frame)
    if len(operands) == 1 and _can_stand_in(*operands[0], layer):
        # Before Sketch 52, every shape was wrapped in a combined shape.
        shape, inner = operands[0]
        layer.width, layer.height = inner.width, inner.height
        layer.transform @= _transform(shape, inner)
        _fill_shape(layer, shape, _is_even_odd(node))
    else:
        layer.type, layer.even_odd = LayerType.BOOLEAN, _is_even_odd(node)
        layer.children = Deferred(_operands, node, frame)
        layer.look = _combined_look(node)


def _can_stand_in(shape: Node, frame: Rect, wrapper: Layer) -> bool:
    """Gradients and images are laid out in the wrapper's box, so there the shape must have the same."""
    if shape.kind not in _SHAPES or not shape.is_visible:
        return False
    paints = (*wrapper.style.fills, *(stroke.paint for stroke in wrapper.style.strokes))
    if all(isinstance(paint, Solid) for paint in paints):
        return True
    gaps = (frame.x, frame.y, frame.width - wrapper.width, frame.height - wrapper.height)
    return _transform(shape, frame).is_translation and max(map(abs, gaps)) < 1


def _operands(node: Node, frame: Rect) -> list[Layer]:
    operands = []
    for child, inner in framed_children(node, frame):
        operand = Layer(child.id, child.name, LayerType.UNKNOWN, inner.width, inner.height)
        operand.transform, operand.visible = _transform(child, inner), child.is_visible
        operand.operation = choose(
            ("none", "union", "subtract", "intersect", "exclude"), child.boolean_operation + 1
        )
        if child.kind in _SHAPES:
            # Even a rectangle stays a path, since the way it runs decides whether it is a hole.
            operand.type = LayerType.PATH
            operand.outlines = Deferred(_outlines, child, inner.width, inner.height, _is_even_odd(node))
        elif child.layers:
            _fill_combined_shape(operand, child, inner)
        operands.append(operand)
    return list(filter(limits.is_in_range, operands))


def _combined_look(node: Node) -> Hashable:
    parts: list[object] = [_is_even_odd(node), node.frame and (node.frame.width, node.frame.height)]
    pending = list(node.layers)
    for operand in pending:
        pending += operand.layers
        path = operand.path or operand
        parts += (path.points or None, path.is_closed, operand.frame, operand.boolean_operation)
        parts += (operand.rotation, operand.is_flipped_horizontal, operand.is_flipped_vertical)
        parts += (operand.is_visible, len(operand.layers), operand.resizing_constraint)
    return _digest(parts)


def _digest(parts: list[object]) -> bytes:
    """Since a look is hashed again and again."""
    return hashlib.sha256(msgspec.json.encode(parts)).digest()
