"""Element bitmaps: which leaves need one, and one form for them whoever drew them."""

from collections.abc import Hashable, Iterable, Mapping

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image, Resampling

from layerweld.design import Artboard, Layer, LayerType, Placed

BITMAP_SIZE = 32
"""The longer side to draw them at."""

# The layer tree alone says what a rectangle, an ellipse or a text looks like.
DRAWN_TYPES = frozenset({LayerType.PATH, LayerType.BOOLEAN, LayerType.INSTANCE, LayerType.IMAGE})


class Bitmap:
    """An RGBA picture of one leaf. It serves many artboards and requests, so it keeps its normal form."""

    def __init__(self, image: Image) -> None:
        self.image = image
        self._normalised: dict[tuple[int, str], NDArray[np.uint8] | None] = {}

    def normalised(self, size: int, mode: str) -> NDArray[np.uint8] | None:
        if (size, mode) not in self._normalised:
            self._normalised[size, mode] = normalise(self.image, size, mode)
        return self._normalised[size, mode]


Bitmaps = Mapping[Hashable, Bitmap]
"""By `bitmap_key`. Any may be missing."""


def needs_bitmap(layer: Layer) -> bool:
    return layer.type in DRAWN_TYPES


def bitmap_key(leaf: Placed) -> Hashable:
    """Equal for leaves that look the same, so that a repeat is drawn once."""
    layer = leaf.layer
    if layer.look is not None:
        shape: Hashable = layer.look
    elif layer.outlines:
        shape = tuple(layer.outlines)
    elif layer.type is LayerType.IMAGE:
        shape = None
    else:
        return layer.id
    return shape, layer.style, layer.width, layer.height, leaf.matrix[:4]


def wanted_bitmaps(artboard: Artboard) -> dict[Hashable, Placed]:
    """One leaf to draw for each bitmap that the network would look at."""
    return bitmaps_wanted_for(artboard.leaves)


def bitmaps_wanted_for(leaves: Iterable[Placed]) -> dict[Hashable, Placed]:
    return {bitmap_key(leaf): leaf for leaf in leaves if needs_bitmap(leaf.layer)}


def normalise(image: Image, size: int, mode: str) -> NDArray[np.uint8] | None:
    """The ink of `image`, stretched over a square, or None if it has none.

    Hosts pad their exports differently, and some add the shadow; cropping to the ink evens that out.
    """
    alpha = np.frombuffer(image.tobytes("raw", "A"), np.uint8).reshape(image.height, image.width)
    rows, columns = (alpha > alpha.max() // 3).nonzero()
    if not len(rows):
        return None
    ink = image.crop((int(columns.min()), int(rows[0]), int(columns.max()) + 1, int(rows[-1]) + 1))
    return np.asarray(ink.convert(mode).resize((size, size), Resampling.BILINEAR))
