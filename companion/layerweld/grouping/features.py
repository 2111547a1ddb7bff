"""Elements as the network's input arrays. Training and use share this code."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from layerweld.design import Box, LayerType
from layerweld.grouping.config import Config
from layerweld.grouping.elements import Element, Fill
from layerweld.grouping.folders import folder_table, span_extents
from layerweld.grouping.neighbours import neighbourhood
from layerweld.grouping.tokens import Tokenizer

CLASSES = (
    LayerType.RECTANGLE,
    LayerType.ELLIPSE,
    LayerType.PATH,
    LayerType.BOOLEAN,
    LayerType.TEXT,
    LayerType.IMAGE,
    LayerType.INSTANCE,
    LayerType.UNKNOWN,
)
TRAITS = 36
IDENTITIES = 4

Floats = NDArray[np.float32]
Indices = NDArray[np.int64]
BitmapSource = Callable[[Hashable], NDArray[np.uint8] | None]


class Inputs(NamedTuple):
    """Rows are leaves, except in `bitmaps` and the `folder_` tables."""

    bitmaps: NDArray[np.uint8]  # Each distinct one once, after a blank that stands for none.
    bitmap_rows: Indices
    names: Indices
    colors: Floats
    frames: Floats  # Min-max scaled, as in the paper.
    classes: Indices
    positions: Indices
    # The paper's network reads none of the rest.
    traits: Floats
    boxes: Floats  # In text heights, so that a design reads the same at any pixel density.
    identities: Indices  # Equal numbers for the same bitmap, name, mask, and run of leaves between texts.
    neighbours: Indices
    ancestors: Indices
    folder_names: Indices
    folder_spans: Indices
    folder_traits: Floats

    def window(self, start: int, stop: int) -> Inputs:
        """The leaves from `start` to `stop`. Neighbours outside it become the leaf itself.

        All is numbered afresh, so that an edit far from it leaves it as it was.
        """
        tables = {"bitmaps", "folder_names", "folder_spans", "folder_traits"}
        part = Inputs(**{k: v if k in tables else v[start:stop] for k, v in self._asdict().items()})
        bitmaps, bitmap_rows = np.unique(part.bitmap_rows, return_inverse=True)
        folders, ancestors = np.unique(part.ancestors, return_inverse=True)
        inside = (part.neighbours >= start) & (part.neighbours < stop)
        return part._replace(
            bitmaps=self.bitmaps[bitmaps],
            bitmap_rows=bitmap_rows,
            positions=part.positions - start,
            identities=np.column_stack([_numbered(column) for column in part.identities.T.tolist()]),
            neighbours=np.where(inside, part.neighbours, part.positions[:, None]) - start,
            ancestors=ancestors,
            folder_names=self.folder_names[folders],
            folder_spans=self.folder_spans[folders] - start,
            folder_traits=self.folder_traits[folders],
        )


def encode(
    elements: Sequence[Element], canvas: Box, bitmap: BitmapSource, tokenize: Tokenizer, config: Config
) -> Inputs:
    """`elements` must not be empty."""
    unit = text_height(elements, canvas)
    boxes = (_table([e.box for e in elements]) / unit).astype(np.float32)
    classes = np.array([CLASSES.index(e.type) for e in elements], np.int64)
    is_text = classes == CLASSES.index(LayerType.TEXT)
    neighbours, counts = neighbourhood(boxes, is_text)
    folders = folder_table(elements, boxes, is_text)
    names = _table([tokenize(e.name) for e in elements], np.int64)
    bitmaps, bitmap_rows = _bitmap_table(elements, bitmap, config)
    low, high = np.tile(boxes[:, :2].min(axis=0), 2), np.tile(boxes[:, 2:].max(axis=0), 2)
    traits = [
        *_geometry_traits(boxes, np.array([canvas.width, canvas.height]) / unit),
        *_style_traits(elements, boxes, unit),
        *_run_traits(boxes, is_text),
        np.log1p(counts) / 2,
    ]
    identities = [
        _numbered(row or -position for position, row in enumerate(bitmap_rows.tolist())),
        _numbered(names[:, 0].tolist()),
        _numbered(object() if e.mask is None else e.mask for e in elements),
        np.cumsum(is_text),
    ]
    return Inputs(
        bitmaps=bitmaps,
        bitmap_rows=bitmap_rows,
        names=names,
        colors=_table([e.color for e in elements], np.float32),
        frames=(boxes - low) / np.maximum(high - low, np.float32(1e-6)),
        classes=classes,
        positions=np.arange(len(elements)),
        traits=np.column_stack(traits).astype(np.float32),
        boxes=boxes,
        identities=np.column_stack(identities),
        neighbours=neighbours,
        ancestors=folders.ancestors,
        folder_names=_table([tokenize(name) for name in folders.names], np.int64),
        folder_spans=folders.spans,
        folder_traits=folders.traits,
    )


def text_height(elements: Iterable[Element], canvas: Box) -> float:
    """The design's own measure of size: its median font size, or what that would be on a phone."""
    sizes = sorted(e.font_size for e in elements if e.font_size > 0)
    return max(sizes[len(sizes) // 2] if sizes else min(canvas.width, canvas.height) / 25, 0.01)


def _bitmap_table(
    elements: Sequence[Element], bitmap: BitmapSource, config: Config
) -> tuple[NDArray[np.uint8], Indices]:
    blank = np.zeros((config.bitmap_size, config.bitmap_size, len(config.bitmap_mode)), np.uint8)
    distinct = {blank.tobytes(): 0}
    rows: dict[Hashable, int] = {None: 0}

    def row(key: Hashable) -> int:
        if (known := rows.get(key)) is None:
            pixels = bitmap(key)
            known = rows[key] = 0 if pixels is None else distinct.setdefault(pixels.tobytes(), len(distinct))
        return known

    leaf_rows = np.array([row(e.bitmap) for e in elements], np.int64)
    return np.frombuffer(b"".join(distinct), np.uint8).reshape(-1, *blank.shape), leaf_rows


def _table(rows: Sequence[Sequence[float]], dtype: type = np.float64) -> NDArray[Any]:
    """`np.array` takes several times as long over tuples."""
    return np.fromiter(chain.from_iterable(rows), dtype).reshape(len(rows), -1)


def _numbered(values: Iterable[Hashable]) -> Indices:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values], np.int64)


def _geometry_traits(boxes: Floats, canvas: NDArray[Any]) -> list[NDArray[Any]]:
    size = boxes[:, 2:] - boxes[:, :2]
    log_size = np.log(size + 0.05)
    aspect = log_size[:, 0] - log_size[:, 1]
    canvas = canvas + 0.05
    from_top = np.arcsinh(boxes[:, 1]) / 3
    at_edge = np.concatenate([boxes[:, :2], canvas - boxes[:, 2:]], axis=1).min(axis=1) < 0.1
    share = np.log(size / canvas + 0.001) / 3
    return [log_size / 2, aspect / 2, np.abs(aspect) / 2, np.abs(aspect) < 0.04, share, from_top, at_edge]


def _style_traits(elements: Sequence[Element], boxes: Floats, unit: float) -> list[NDArray[Any]]:
    flags = _table(
        [
            (e.turned, e.shadowed, e.blurred, e.exported, e.is_mask, e.mask is not None, e.is_painted)
            for e in elements
        ]
    )
    fill, stroke, radius, font, characters = _table(
        [(e.fill, e.stroke_width, e.radius, e.font_size, e.characters) for e in elements]
    ).T
    thickness = (boxes[:, 2:] - boxes[:, :2]).min(axis=1) * unit + 1e-6
    return [
        flags,
        fill[:, None] == np.array([Fill.SOLID, Fill.GRADIENT, Fill.IMAGE]),
        stroke > 0,
        np.arcsinh(stroke / unit * 10),
        np.clip(2 * radius / thickness, 0, 1),
        np.arcsinh(font / unit),
        np.log1p(characters) / 2,
    ]


def _run_traits(boxes: Floats, is_text: NDArray[np.bool_]) -> list[NDArray[Any]]:
    """Artwork comes in long runs without text, far longer than a leaf's neighbours can show."""
    is_start = is_text | np.concatenate([[True], is_text[:-1]])
    edges = np.append(is_start.nonzero()[0], len(boxes))
    spans = np.column_stack([edges[:-1], edges[1:]])
    run = np.cumsum(is_start) - 1
    position = np.arange(len(boxes))
    return [
        np.log(span_extents(boxes, spans)[run] + 0.05) / 2,
        np.log1p(position - spans[run, 0]) / 2,
        np.log(spans[run, 1] - position) / 2,
        np.minimum(position, 8) / 8,
        np.minimum(position[::-1], 8) / 8,
        np.full(len(boxes), is_text.any()),
        np.full(len(boxes), min(len(boxes), 30) / 30),
    ]
