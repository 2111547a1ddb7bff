"""Illustrations."""

from layerweld.design import Box, Kind, LayerType
from layerweld.training.compose.arranging import aligned, around, box, in_grid
from layerweld.training.compose.controls import padded
from layerweld.training.compose.glyphs import GLYPHS
from layerweld.training.compose.icons import loose_parts, plate, plated_icon, single_leaf
from layerweld.training.compose.studio import WHITE, Studio
from layerweld.training.pieces import Pieces, as_picture, bounds, fitted


def somewhere(s: Studio, frame: Box, width: float, height: float | None = None) -> Box:
    return around(s.between(frame.x0, frame.x1), s.between(frame.y0, frame.y1), width, height)


def _figure(s: Studio, frame: Box) -> Pieces:
    real = s.stock.pictures[Kind.DECORATION]
    if real and s.chance(0.15) and len(parts := s.rng.choice(real)) < 120:
        return fitted(parts, frame)
    if s.chance(0.25):
        return s.pick(_mock_page, _mock_page, _skyline)(s, frame)
    if s.chance(0.1):
        layer_type = s.pick(LayerType.IMAGE, LayerType.INSTANCE, LayerType.BOOLEAN)
        return single_leaf(s, s.artwork(s.pick("emoji", "solid")), frame, s.any_color(), layer_type)
    artwork = s.artwork(s.pick("emoji", "emoji", "emoji", "illustration", "colour", "line"))
    return s.folder(loose_parts(s, artwork, frame), artwork.name, 0.7)


def _mock_page(s: Studio, frame: Box) -> Pieces:
    """A drawing of a document or window, with bars in place of words."""
    page = box(s.between(60, 140), 100)

    def entry() -> Pieces:
        bullet = s.pick(s.ellipse, s.rectangle)(box(9), s.accent) if s.chance(0.4) else []
        length = page.width * s.varying(lambda: s.between(0.3, 0.65))
        return s.row([bullet, s.line(box(length, s.between(2, 6)), s.muted)], 5)

    lines = aligned(s.column(s.repeated(entry, s.count(2, 9)), 4), page, s.between(0.3, 0.5))
    head = s.path(s.pick("wave", "box"), box(page.width, 18), s.accent) if s.chance(0.4) else []
    sheet = s.rectangle(page, s.pick(WHITE, s.faint), radius=4) + head + lines
    if s.chance(0.35):  # A portrait, as on a pass or a profile.
        portrait = loose_parts(s, s.artwork(s.pick("emoji", "solid")), box(s.between(30, 70)))
        sheet = padded(s, s.row([s.folder(portrait, "", 0.6), sheet[1:]], 10), 10, 10)
    return s.folder(fitted(sheet, frame), "", 0.7)


def _skyline(s: Studio, frame: Box) -> Pieces:
    def building() -> Pieces:
        wall = box(s.between(20, 40), s.between(30, 100))
        panes = s.repeated(lambda: s.rectangle(box(4, 6), WHITE), s.count(2, 9) - 1)
        return s.folder(
            s.rectangle(wall, s.any_color()) + aligned(s.stacked(in_grid(panes, 2, 6)), wall), "", 0.6
        )

    street = s.row([building() for _ in range(s.count(2, 6))], s.between(-8, 10), 1)
    return fitted(street + s.line(box(bounds(street).width * 1.1, 1.5, -5), s.ink), frame)


def sparkles_in(s: Studio, frame: Box, size: float) -> Pieces:
    def sparkle() -> Pieces:
        place, color = somewhere(s, frame, size * s.size(0.4, 1.6)), s.pick(s.accent, s.any_color())
        return s.one_of(
            lambda s: s.ellipse(place, color, stroke_width=s.pick(0, 0, 1.5)),
            lambda s: s.path(s.pick("star", "facet", "blob", "polygon", "squiggle"), place, color),
            lambda s: s.folder(fitted(GLYPHS[s.pick("add", "close")](s, color), place), "", 0.7),
        )

    return s.folder([piece for _ in range(s.count(2, 24)) for piece in sparkle()], "", 0.5)


def _assembly(s: Studio, frame: Box) -> Pieces:
    """Things that could each be an icon, drawn touching or joined by a line."""
    side = frame.height / 2
    things = [
        s.one_of(lambda s: plated_icon(s, side), lambda s: _figure(s, box(side)))
        for _ in range(s.count(2, 3))
    ]
    if s.chance(0.3):
        row = s.row(things, side / 2)
        return aligned(s.line(box(bounds(row).width - side, 2), s.ink), bounds(row)) + row
    together = s.pick(s.row, s.column)(things, side * s.between(-0.4, 0.08), s.rng.random())
    extent = bounds(together)
    disc = aligned(s.ellipse(box(1.15 * max(extent.width, extent.height)), s.faint), extent)
    return s.pick([], [], disc) + together


def illustration(s: Studio, size: float = 0) -> Pieces:
    size = size or s.size(70, 380)
    frame = box(size, size * s.between(0.55, 1.1))
    make = s.pick(*[_collage] * 4, *[_published] * 3, _assembly, _assembly)
    pieces = make(s, frame)
    if s.chance(0.08):
        pieces = s.masked(s.pick(s.rectangle, s.ellipse)(frame, s.faint), pieces)
    return s.folder(as_picture(pieces, Kind.DECORATION), "illustration", 1.2)


def _published(s: Studio, frame: Box) -> Pieces:
    """A designer's own illustration, in its colours or as line art."""
    parts = loose_parts(s, s.artwork("illustration"), frame, s.pick(None, None, None, s.muted))
    return s.pick([], [], [], plate(s, box(frame.width), s.faint)) + parts


def _collage(s: Studio, frame: Box) -> Pieces:
    size = frame.width
    core = frame.grown(-0.27 * frame.height)
    pieces = s.pick(
        [],
        [],
        s.path("blob", frame, s.any_color()),
        s.ellipse(around(size / 2, frame.height / 2, size), s.faint),
    )
    if s.chance(0.3):
        ground = around(size / 2, frame.height * 0.9, size * s.between(0.5, 1), s.size(1, size / 10))
        pieces = pieces + s.pick(s.ellipse, s.rectangle)(ground, s.faint)
    scene = _figure(s, frame.grown(-0.1 * frame.height))
    for _ in range(s.count(1, 7) - 1):
        figure = _figure(s, somewhere(s, s.pick(core, core.grown(size / 6)), size * s.size(0.08, 0.55)))
        scene = s.pick(scene + figure, figure + scene)
    if s.chance(0.4):
        sparkles = sparkles_in(s, frame, size / 25)
        scene = s.pick(scene + sparkles, sparkles + scene)
    if s.chance(0.3):  # A touch added last, such as a pair of eyes or a highlight.
        touch = s.row(
            s.repeated(lambda: s.ellipse(box(size * s.size(0.01, 0.08)), s.ink), s.count(1, 3)), size / 15
        )
        scene += aligned(s.folder(touch, "", 0.5), core, s.rng.random(), s.rng.random())
    if s.chance(0.12):
        scene += aligned(
            s.text(s.pick("?", "!", "$", "404", "Z", "NEW"), size / s.size(5, 20)), somewhere(s, core, 1)
        )
    return pieces + scene
