"""Finds the groups in an artboard."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from layerweld.cores import on_threads
from layerweld.design import Artboard, Box, Group
from layerweld.grouping.bitmaps import Bitmaps
from layerweld.grouping.config import NETWORK_FILE, SHIPPED_MODEL, load_config
from layerweld.grouping.decoding import Prediction, decode
from layerweld.grouping.elements import Element, describe
from layerweld.grouping.features import Floats, Inputs, encode
from layerweld.grouping.neighbours import REACH
from layerweld.grouping.tokens import load_tokenizer
from layerweld.inference import Device, Network
from layerweld.small_network import SmallNetwork

CONFIDENT = 0.45
"""Groups at least this likely to be right are applied without review."""

DOUBTFUL = 0.05
"""Groups less likely than this are not worth a row in a review."""

# Long artboards go through in overlapping windows. That bounds their memory, lets them use several cores,
# and leaves most windows as they were after an edit.
_WINDOW = 512

Adjustment = Callable[[Inputs, Prediction, Floats], Prediction]
"""Changes a prediction, given the states that the network's links were read from."""


class Grouper:
    """Safe to call from several threads."""

    def __init__(self, model: Path | None = None, device: Device = "auto") -> None:
        folder = model or SHIPPED_MODEL
        self.config = load_config(folder)
        self.tokenize = load_tokenizer(self.config, folder)
        runner = SmallNetwork if self.config.backbone == "small" else Network
        self._network = runner(folder / NETWORK_FILE, device)
        self.saved_at = (folder / NETWORK_FILE).stat().st_mtime_ns  # Tells these weights from later ones.
        self._adjust: Adjustment | None = None

    @property
    def provider(self) -> str:
        return self._network.provider

    @property
    def uses_one_core(self) -> bool:
        return self._network.uses_one_core

    def adjusted(self, adjust: Adjustment) -> Self:
        """Another grouper over the same network."""
        other = copy(self)
        other._adjust = adjust
        return other

    def group(self, artboard: Artboard, bitmaps: Bitmaps, min_confidence: float = CONFIDENT) -> list[Group]:
        """Disjoint groups in layer order, each named after its kind."""
        elements = describe(artboard)
        if sum(element.is_painted for element in elements) < 2:
            return []
        inputs = self.encode(artboard.root.own_box, elements, bitmaps)
        groups = (
            Group(
                layers=tuple(artboard.leaves[member].layer.id for member in candidate.members),
                kind=candidate.kind,
                name=candidate.kind.value,
                confidence=round(candidate.confidence(self.config.calibration), 3),
            )
            for candidate in decode(self.predict(inputs), inputs.neighbours, elements)
        )
        return [group for group in groups if group.confidence >= min_confidence]

    def encode(self, canvas: Box, elements: Sequence[Element], bitmaps: Bitmaps) -> Inputs:
        def pixels(key: Hashable) -> NDArray[np.uint8] | None:
            bitmap = bitmaps.get(key)
            return bitmap.normalised(self.config.bitmap_size, self.config.bitmap_mode) if bitmap else None

        return encode(elements, canvas, pixels, self.tokenize, self.config)

    def predict(self, inputs: Inputs) -> Prediction:
        return Prediction(*self._in_windows(inputs, self._predict_window))

    def run(self, inputs: Inputs, outputs: Sequence[str]) -> Sequence[Floats]:
        """The network's named outputs, a row for each leaf."""
        return self._in_windows(inputs, lambda window: self._network.run(window._asdict(), outputs))

    def _predict_window(self, window: Inputs) -> Sequence[Floats]:
        names = Prediction._fields[: 3 if self.config.pair_width else 2]
        if self._adjust is None:
            return self._network.run(window._asdict(), names)
        *plain, states = self._network.run(window._asdict(), [*names, "pair_states"])
        return [rows for rows in self._adjust(window, Prediction(*plain), states) if rows is not None]

    def _in_windows(self, inputs: Inputs, run: Callable[[Inputs], Sequence[Floats]]) -> Sequence[Floats]:
        count = len(inputs.classes)
        if count <= _WINDOW + REACH:
            return run(inputs)

        def part(start: int) -> list[Floats]:
            first = max(0, min(start, count - REACH - 1) - REACH)  # The last leaves look twice as far back.
            window = inputs.window(first, start + _WINDOW + REACH)
            return [rows[start - first :][:_WINDOW] for rows in run(window)]

        parts = (on_threads if self.uses_one_core else map)(part, range(0, count, _WINDOW))
        return [np.concatenate(rows) for rows in zip(*parts, strict=True)]
