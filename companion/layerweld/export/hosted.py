"""Export from a plugin. Its JSON has no outlines or bitmaps, so we plan the files and the host draws them."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Set
from functools import cache

from layerweld.design import Artboard, Box, LayerType, Placed
from layerweld.edits.painting import paints
from layerweld.export.artwork import Artwork, framed, offsets, uncut, why_unseen
from layerweld.export.folder import Folder
from layerweld.export.holders import Holders
from layerweld.export.looks import has_image, is_painted
from layerweld.export.manifest import FileRecord
from layerweld.export.omissions import Omission
from layerweld.export.opening import FILL, source_id
from layerweld.export.pictures import Picture
from layerweld.grouping.bitmaps import bitmap_key, needs_bitmap
from layerweld.render import Gap, draw
from layerweld.render.masks import with_masks


class HostedFolder(Folder):
    def records(self) -> dict[str, FileRecord]:
        """We never see the host's files, so we cannot vouch for them."""
        return {}


class Host:
    """What to ask a design tool to draw, for the pictures of one opened artboard."""

    def __init__(self, artboard: Artboard) -> None:
        self._artboard = artboard
        self._holders = Holders(artboard)
        self._parts = cache(self._find_parts)
        folders = (placed for placed in artboard.placed.values() if placed.layer.is_folder)
        self._masks = {
            layer.id: artboard.placed[mask.id]
            for folder in folders
            for layer, mask in with_masks(folder.layer.children)
            if mask and not mask.mask_is_drawn
        }

    def layers(self, picture: Picture) -> tuple[str, ...]:
        """The host's own ids, back to front, with each mask before what it covers."""
        return tuple(source_id(part.layer.id) for part in self._parts(picture.layers))

    def masks(self, picture: Picture) -> dict[str, tuple[str, ...]]:
        """For each of its `layers` that masks cover, those masks."""
        return {
            source_id(part.layer.id): tuple(source_id(mask.layer.id) for mask in masks)
            for part in self._parts(picture.layers)
            if not part.layer.mask and (masks := self._masks_over(part))
        }

    def opacity(self, picture: Picture) -> float:
        """That of the folders around it, since a host draws each layer as if it stood alone."""
        return math.prod(folder.layer.style.opacity for folder in self._parts(picture.layers)[-1].ancestors())

    def artwork(self, artboard: Artboard, picture: Picture) -> Artwork | Omission:
        parts = self._parts(picture.layers)
        if any(part.layer.id.endswith(FILL) for part in parts):
            return "frame-fill"
        if _loses_effects(parts):
            return "folder-effect"
        leaves = [artboard.placed[leaf] for leaf in picture.layers]
        sketch = draw(uncut(artboard, picture), picture.layers)  # With all but outlines and bitmaps.
        ink = sketch.box
        if any(leaf.layer.type is LayerType.INSTANCE and not leaf.layer.children for leaf in leaves):
            ink = Box.around([*(leaf.box for leaf in leaves), *([ink] if ink.width else [])])
        if not (ink.width and ink.height):
            return why_unseen(artboard, picture)
        undrawn = _undrawn([*leaves, *(part for part in parts if part.layer.mask)], ink)
        is_vector = sketch.gaps <= {Gap.MISSING_GEOMETRY}
        look = (sketch.body, self.opacity(picture), *undrawn)
        return framed(picture, ink, look, is_vector, lambda _, scales: [b""] * (len(scales) or 1))

    def _find_parts(self, layers: tuple[str, ...]) -> list[Placed]:
        """The outermost layers that show nothing else, each after the masks that cover it."""
        leaves = [leaf for id_ in layers if is_painted((leaf := self._artboard.placed[id_]).layer)]
        whole = set(self._holders.filled_by(leaves))
        parts: dict[Placed, None] = {}
        for part in leaves:
            while (
                (folder := part.parent) and folder.parent and folder in whole and _adds_nothing(folder, part)
            ):
                part = folder
            parts |= dict.fromkeys([*self._masks_over(part), part])
        return list(parts)

    def _masks_over(self, part: Placed) -> list[Placed]:
        """Outermost first."""
        masks = (self._masks.get(placed.layer.id) for placed in (part, *part.ancestors()))
        return list(filter(None, masks))[::-1]


def is_selected(artboard: Artboard, picture: Picture, selection: Set[str]) -> bool:
    leaves = (artboard.placed[leaf] for leaf in picture.layers)
    around = (placed for leaf in leaves for placed in (leaf, *leaf.ancestors()))
    return not selection or any(source_id(placed.layer.id) in selection for placed in around)


def _adds_nothing(folder: Placed, child: Placed) -> bool:
    """A frame's own paint must stay out of the file, unless it is the picture."""
    return folder.layer.type is LayerType.GROUP or not paints(folder.layer) or child.layer.id.endswith(FILL)


def _loses_effects(parts: list[Placed]) -> bool:
    """Whether their folders do more to them than fade them all alike."""
    painted = [part for part in parts if is_painted(part.layer) or part.layer.is_folder]
    held = Counter(folder for part in painted for folder in part.ancestors())
    return any(
        style.blur or style.tint or (style.opacity < 1 and count < len(painted))
        for folder, count in held.items()
        for style in [folder.layer.style]
    )


def _undrawn(leaves: list[Placed], ink: Box) -> Iterator[Hashable]:
    """Stands for what our own drawing of these leaves lacks."""
    for leaf in leaves:
        if needs_bitmap(leaf.layer):
            yield bitmap_key(leaf), offsets(leaf.box, ink)
        elif has_image(leaf.layer) or leaf.layer.type is LayerType.UNKNOWN:
            yield leaf.layer.style, leaf.layer.radii, leaf.layer.type, offsets(leaf.box, ink)
