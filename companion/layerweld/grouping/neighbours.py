"""Which leaves attend to which. A fixed number each keeps the network linear in layers."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

NEIGHBOURS = 20
_NEXT_IN_ORDER = 4  # On each side. The other places go to the nearest on the canvas.
REACH = 96  # How far along the layer order the nearest are looked for.
_BLOCK = 256  # So many leaves' comparisons fit in a processor's cache.


class Neighbourhood(NamedTuple):
    neighbours: NDArray[np.int64]  # (leaves, NEIGHBOURS). A leaf fills spare places with itself.
    counts: NDArray[np.float32]  # How many leaves it holds, texts it holds, leaves hold it, and it touches.


def neighbourhood(boxes: NDArray[np.float32], is_text: NDArray[np.bool_]) -> Neighbourhood:
    """`boxes` are measured in text heights."""
    width = min(len(boxes), 2 * REACH + 1)
    box_runs, text_runs = sliding_window_view(boxes.T.copy(), width, 1), sliding_window_view(is_text, width)
    blocks = np.split(np.arange(len(boxes)), range(_BLOCK, len(boxes), _BLOCK))
    parts = (_block(leaves, boxes[leaves], box_runs, text_runs) for leaves in blocks)
    return Neighbourhood(*map(np.concatenate, zip(*parts, strict=True)))


def _block(
    leaves: NDArray[np.int64],
    boxes: NDArray[np.float32],
    box_runs: NDArray[np.float32],
    text_runs: NDArray[np.bool_],
) -> Neighbourhood:
    """Each leaf is compared with the run of leaves that it stands in the middle of."""
    own, width = leaves[:, None], text_runs.shape[1]
    starts = np.clip(leaves - REACH, 0, len(text_runs) - 1)
    x0, y0, x1, y1 = boxes.T[:, :, None]
    u0, v0, u1, v1 = box_runs[:, starts]

    gap = np.maximum(np.maximum(u0 - x1, x0 - u1), np.maximum(v0 - y1, y0 - v1))
    left, top, right, bottom = u0 - x0, v0 - y0, x1 - u1, y1 - v1
    holds = np.minimum(np.minimum(left, top), np.minimum(right, bottom)) > -0.1
    held = np.maximum(np.maximum(left, top), np.maximum(right, bottom)) < 0.1
    relations = np.array([holds, holds & text_runs[starts], held, gap < 0.1])
    counts = relations.view(np.uint8).sum(axis=2, dtype=np.uint8).T  # A run is shorter than 256.

    steps = np.abs(np.arange(width, dtype=np.float32) + (starts[:, None] - own).astype(np.float32))
    misfit = np.abs(left) + np.abs(top) + np.abs(right) + np.abs(bottom)
    distance = np.maximum(gap, 0) + 0.15 * misfit + 0.002 * steps
    distance[steps <= _NEXT_IN_ORDER] = -1
    distance[steps == 0] = np.inf
    found = min(NEIGHBOURS, width - 1)
    neighbours = np.repeat(own, NEIGHBOURS, axis=1)
    neighbours[:, :found] = starts[:, None] + np.argpartition(distance, found, axis=1)[:, :found]
    return Neighbourhood(neighbours, counts.astype(np.float32))
