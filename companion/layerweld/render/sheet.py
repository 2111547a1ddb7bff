"""The state of one SVG document while it is drawn."""

from enum import StrEnum
from typing import NamedTuple

from layerweld.design import Box
from layerweld.design.style import Color
from layerweld.render.markup import Definitions


class Gap(StrEnum):
    """A reason why a drawing's SVG is not a faithful vector picture of its layers."""

    TEXT = "text"  # It depends on the viewer's fonts.
    BITMAP = "bitmap"  # It embeds an image or an angular gradient.
    BACKDROP = "backdrop"  # A blend mode or background blur depends on what lies behind.
    MISSING_IMAGE = "missing-image"
    MISSING_GEOMETRY = "missing-geometry"


class Sheet:
    def __init__(self, resolution: float, view: Box | None = None, *, rough: bool = False) -> None:
        self.resolution = resolution  # Pixels per unit that embedded images must be good for.
        self.view = view  # What the document shows.
        self.rough = rough  # For thumbnails: no shadows or blur, and bars for text.
        self.definitions = Definitions()
        self.gaps: set[Gap] = set()
        self.tint: Color | None = None

    def tinted(self, color: Color) -> Color:
        return self.tint._replace(alpha=self.tint.alpha * color.alpha) if self.tint else color


class Piece(NamedTuple):
    """Markup in the document's coordinates, so that plain groups leave no trace in it.

    An SVG clip cuts its contents off from what lies behind, and a design tool's does not. So a piece
    that looks behind itself is clipped alone, and is only blended once a group really isolates it.
    """

    markup: str
    box: Box
    blend: str = "normal"
    backdrop: str = ""  # The id by which it refers to all that lies behind it.


def wrapped(pieces: list[Piece], attributes: str, within: Box | None = None) -> list[Piece]:
    """Under a clip or mask, which shows nothing outside `within`."""
    runs: list[list[Piece]] = []
    joinable = False
    for piece in pieces:
        plain = piece.blend == "normal" and not piece.backdrop
        if plain and joinable:
            runs[-1].append(piece)
        else:
            runs.append([piece])
        joinable = plain
    result = []
    for run in runs:
        box = Box.around(piece.box for piece in run)
        markup = f"<g{attributes}>{''.join(piece.markup for piece in run)}</g>"
        result.append(run[0]._replace(markup=markup, box=(within and box.intersection(within)) or box))
    return result


def flattened(pieces: list[Piece]) -> str:
    parts: list[str] = []
    for piece in pieces:
        if piece.backdrop:
            parts = [f'<g id="{piece.backdrop}">', *parts, "</g>"]
        blended = piece.blend != "normal"
        parts.append(
            f'<g style="mix-blend-mode:{piece.blend}">{piece.markup}</g>' if blended else piece.markup
        )
    return "".join(parts)
