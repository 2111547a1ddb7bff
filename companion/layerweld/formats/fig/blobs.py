"""The binary parts that records point to: paths and, in older files, images."""

import math
import struct
from collections.abc import Sequence
from functools import cache

from layerweld.design.geometry import IDENTITY, Matrix
from layerweld.formats.fig.schema import Blob

_COMMANDS = [
    (letter, struct.Struct(f"<{count}f")) for letter, count in zip("ZMLQC", (0, 2, 2, 4, 6), strict=True)
]


class Blobs:
    def __init__(self, blobs: Sequence[Blob]) -> None:
        self._blobs = blobs
        self._commands = cache(lambda index: _parse_path(self.data(index)))
        self.path = cache(self.placed_path)  # Equal shapes share a blob.

    def data(self, index: int) -> bytes:
        return self._blobs[index].data if 0 <= index < len(self._blobs) else b""

    def placed_path(self, index: int, placement: Matrix = IDENTITY) -> str:
        """SVG path data. `placement` may scale and move it, but not turn it."""
        template, numbers = self._commands(index)
        if placement is not IDENTITY:
            numbers = numbers.copy()
            numbers[0::2] = [placement.a * x + placement.e for x in numbers[0::2]]
            numbers[1::2] = [placement.d * y + placement.f for y in numbers[1::2]]
        return template % tuple(numbers)


def _parse_path(data: bytes) -> tuple[str, list[float]]:
    """A format string and its coordinates. As in SVG, a damaged path is good up to the fault."""
    template: list[str] = []
    numbers: list[float] = []
    offset = 0
    while offset < len(data) and data[offset] < len(_COMMANDS):
        letter, layout = _COMMANDS[data[offset]]
        if offset + layout.size >= len(data):
            break
        coordinates = layout.unpack_from(data, offset + 1)
        offset += 1 + layout.size
        if not math.isfinite(sum(coordinates)):
            break
        if template or letter == "M":  # Glyphs start with a stray Z.
            template.append(letter + " ".join(["%.6g"] * len(coordinates)))
            numbers += coordinates
    return "".join(template), numbers
