"""One node of a design's layer tree, the same for every host."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from enum import StrEnum
from typing import Literal

from msgspec import Struct

from layerweld.design.behaviour import INERT, Behaviour
from layerweld.design.geometry import IDENTITY, Box, Matrix, make
from layerweld.design.style import PLAIN, Paint, Style
from layerweld.design.text import Text


class LayerType(StrEnum):
    GROUP = "group"  # A folder that fits its contents.
    FRAME = "frame"  # A folder with a box of its own, which it may paint and clip to.
    COMPONENT = "component"  # A frame that is a symbol master, component, variant or set of variants.
    INSTANCE = "instance"  # A leaf, though its children say what it draws.
    BOOLEAN = "boolean"  # A combined shape: a leaf, whose children are its operands.
    RECTANGLE = "rectangle"  # Only a true one, drawn from its size and radii. An edited one is a path.
    ELLIPSE = "ellipse"  # Only a whole one, drawn from its size.
    PATH = "path"
    TEXT = "text"
    IMAGE = "image"  # A bitmap layer, whose picture is its first fill.
    MARKER = "marker"  # A slice or hotspot, which draws nothing and is no leaf.
    UNKNOWN = "unknown"  # An opaque leaf.


FOLDER_TYPES = frozenset({LayerType.GROUP, LayerType.FRAME, LayerType.COMPONENT})


class Outline(Struct, frozen=True, gc=False):
    path: str  # SVG path data in the layer's own coordinates.
    even_odd: bool = False
    fills: tuple[Paint, ...] | None = None  # Where this part has others than its layer.


class Layer(Struct, eq=False, gc=False):
    """Layers compare and hash by identity. Nothing changes one once its reader is done with it."""

    id: str
    name: str
    type: LayerType
    width: float
    height: float
    transform: Matrix = IDENTITY  # From its own coordinates, with the origin at top left, to its parent's.
    style: Style = PLAIN
    children: Sequence[Layer] = ()  # Back to front. An instance may build its own on first use.
    visible: bool = True
    outlines: Sequence[Outline] | None = ()  # None where the source left it out. A text's glyphs.
    radii: tuple[float, float, float, float] = (0, 0, 0, 0)  # Clockwise from top left.
    operation: Literal["union", "subtract", "intersect", "exclude", "none"] = "none"  # As an operand.
    text: Text | None = None
    mask: Literal["outline", "alpha", "luminance"] | None = None  # It masks the siblings in front of it.
    mask_is_drawn: bool = False  # Sketch paints an outline mask as well; Figma does not.
    breaks_mask: bool = False
    clips: bool = False
    look: Hashable | None = None  # Leaves of one look and size hold the same shapes.
    behaviour: Behaviour = INERT
    even_odd: bool = True  # How a combined shape is filled where operands with no operation overlap.
    stroke_area: Sequence[
        Outline
    ] = ()  # Figma stores a path's stroke as an area, and not the line it follows.

    @property
    def is_folder(self) -> bool:
        return self.type in FOLDER_TYPES

    @property
    def own_box(self) -> Box:
        return make(Box, (0, 0, self.width, self.height))

    def walk(self) -> Iterator[Layer]:
        """This layer and all that its folders hold, hidden or not, back to front."""
        pending = [self]
        while pending:
            layer = pending.pop()
            yield layer
            if layer.is_folder:
                pending += reversed(layer.children)
