"""Telling from a plugin's export which leaves look the same, also from one request to the next."""

from collections.abc import Iterator, Mapping
from hashlib import blake2b

from msgspec import msgpack

from layerweld.design import Artboard, Layer, LayerType, Placed
from layerweld.grouping.bitmaps import bitmap_key, needs_bitmap

# An image paint's key says which picture it holds, so its loader is left out.
_encoder = msgpack.Encoder(enc_hook=lambda _: None, order="deterministic")


class _Look(bytes):
    """A digest of all that a leaf holds. It has no ids, which outlive edits and repeat across documents."""


def add_looks(artboard: Artboard, shapes: Mapping[str, str]) -> None:
    """Completes what the reader made of the export with the plugin's digests of what that leaves out."""
    for leaf in artboard.leaves:
        layer = leaf.layer
        if needs_bitmap(layer) and _is_known(layer, shapes):
            layer.look = _Look(_digest(list(_contents(layer, shapes))))


def lasting_key(leaf: Placed) -> bytes | None:
    """Changes whenever the leaf's picture may have. None if the picture could change unnoticed."""
    if not isinstance(leaf.layer.look, _Look):
        return None
    return _digest([bytes(leaf.layer.look), bitmap_key(leaf)])


def _is_known(layer: Layer, shapes: Mapping[str, str]) -> bool:
    if layer.id in shapes:
        return True
    if layer.type is LayerType.INSTANCE and not layer.children:
        return False  # Sketch exports no master.
    if layer.type in (LayerType.PATH, LayerType.BOOLEAN):
        return layer.outlines is not None
    return all(_is_known(child, shapes) for child in layer.children if child.visible)


def _contents(layer: Layer, shapes: Mapping[str, str]) -> Iterator[object]:
    yield layer.type, shapes.get(layer.id), layer.look or list(layer.outlines or ()), layer.radii, layer.text
    if layer.type is LayerType.BOOLEAN:
        return  # Its look or its digest stands for its operands.
    yield len(layer.children), layer.clips
    for child in layer.children:
        frame = [round(number, 2) + 0.0 for number in (child.width, child.height, *child.transform)]
        yield frame, child.style, child.visible, child.mask
        yield from _contents(child, shapes)


def _digest(parts: list[object]) -> bytes:
    return blake2b(_encoder.encode(parts), digest_size=16).digest()
