"""The artwork behind a screen's content."""

from layerweld.design import Box, Kind
from layerweld.grouping.elements import Fill
from layerweld.training.compose.arranging import aligned, box, in_grid, moved
from layerweld.training.compose.icons import loose_parts
from layerweld.training.compose.scenery import somewhere, sparkles_in
from layerweld.training.compose.studio import WHITE, Studio
from layerweld.training.pieces import Pieces, as_picture, bounds, changed, fitted


def _waves(s: Studio, frame: Box) -> Pieces:
    down, family = s.pick(0, 1), s.pick("wave", "wave", "slant", "area", "facet")

    def wave() -> Pieces:
        width = frame.width * s.pick(1, 1, s.between(0.4, 1.3))
        shape = box(width, min(frame.height, frame.width) * s.between(0.25, 0.9))
        color = s.pick(s.accent, s.any_color())._replace(alpha=s.pick(1, 0.5, 0.15))
        return aligned(
            s.path(family, shape, color, fill=s.pick(Fill.SOLID, Fill.GRADIENT)), frame, s.pick(0, 1), down
        )

    return [piece for _ in range(s.count(2, 5)) for piece in wave()]


def _bubbles(s: Studio, frame: Box) -> Pieces:
    largest, families = (
        min(frame.width, frame.height),
        s.pick(["disc"], ["blob"], ["disc", "facet", "polygon"]),
    )
    style = s.look({}, {}, {"blurred": True}, {"fill": Fill.GRADIENT}, {"stroke_width": 2.0})
    alpha, centre = s.pick(1, 0.3, 0.1), s.pick(frame, frame, frame, somewhere(s, frame, 0))

    def bubble() -> Pieces:
        place, family = somewhere(s, centre, largest * s.size(0.15, 1.3)), s.pick(*families)
        color = s.pick(s.accent, WHITE, s.any_color())._replace(alpha=alpha)
        return (
            s.ellipse(place, color, "", **style)
            if family == "disc"
            else s.path(family, place, color, "", **style)
        )

    return [piece for _ in range(s.count(2, 9)) for piece in bubble()]


def _pattern(s: Studio, frame: Box) -> Pieces:
    size, columns = s.size(3, 30), s.count(4, 9)
    motif = s.pick(
        lambda: s.ellipse(box(size / 2), s.faint),
        lambda: s.path(s.pick("polygon", "star", "facet"), box(size), s.faint),
        lambda: s.path(s.pick("rising", "squiggle"), box(size * 4), s.faint, stroke_width=1),
    )
    cells = in_grid(s.repeated(motif, columns * s.count(3, 6)), columns, size * s.between(0.2, 2))
    return aligned(s.stacked(cells), frame, s.rng.random(), s.rng.random())


def _facets(s: Studio, frame: Box) -> Pieces:
    """Large slanted panes of light and shade, which may run off the page."""

    def pane() -> Pieces:
        place = somewhere(s, frame.grown(-min(frame.width, frame.height) / 4), 0)
        extent = box(frame.width * s.between(0.35, 1.1), frame.height * s.between(0.15, 0.8))
        color = s.pick(s.accent, WHITE, s.ink)._replace(alpha=s.pick(1, 0.5, 0.1))
        style = {"fill": s.pick(Fill.SOLID, Fill.GRADIENT), "turned": s.chance(0.3)}
        shape = s.pick(
            s.path(s.pick("facet", "slant"), extent, color, "", **style), s.rectangle(extent, color)
        )
        return aligned(shape, place)

    return s.path("slant", frame.grown(-1), s.accent) + [p for _ in range(s.count(1, 7)) for p in pane()]


def _strokes(s: Studio, frame: Box) -> Pieces:
    """Rays, contour lines or a maker's construction lines."""
    family, weight = s.pick("rising", "plot", "bow", "arc", "squiggle"), s.size(0.5, 4)
    extent = box(frame.width * s.between(0.2, 1), frame.height * s.between(0.2, 1))
    lines = s.repeated(lambda: s.path(family, extent, s.faint, stroke_width=weight), s.count(3, 30))
    across, down = s.between(0, frame.width / len(lines)), s.between(0, frame.height / len(lines) / 2)
    return aligned([p for n, line in enumerate(lines) for p in moved(line, n * across, n * down)], frame)


def _strewn(s: Studio, frame: Box) -> Pieces:
    """A few faint signs, far apart."""
    size, color = frame.width * s.size(0.04, 0.25), s.pick(WHITE, s.accent)._replace(alpha=s.size(0.08, 0.6))
    signs = (s.artwork(s.pick("line", "solid", "polygon", "blob")) for _ in range(s.count(2, 7)))
    return [part for sign in signs for part in loose_parts(s, sign, somewhere(s, frame, size), color)]


def backdrop(s: Studio, frame: Box) -> Pieces:
    real = s.stock.pictures[Kind.BACKGROUND]
    if real and s.chance(0.15):
        parts = fitted(s.rng.choice(real), box(frame.width, 3 * frame.height))
        return moved(parts, frame.x0 - bounds(parts).x0, frame.y0 - bounds(parts).y0)
    makers = [_waves, _waves, _bubbles, _bubbles, _facets, _facets, _pattern, _strokes, _strewn]
    layers = (s.folder(s.pick(*makers)(s, frame), "", 0.3) for _ in range(s.pick(1, 1, 1, 2)))
    shapes = [piece for layer in layers for piece in layer]
    if s.chance(0.2):
        shapes = s.pick(shapes, []) + sparkles_in(s, frame, s.size(6, 60))
    color, fill = s.pick(s.accent, s.accent, s.faint, s.paper), s.pick(Fill.SOLID, Fill.GRADIENT)
    base = s.rectangle(frame, color, "plate", fill=fill)
    # CSS could as well draw a plain one, but the shapes need it for a mask.
    under = changed(base, ignored=fill is Fill.SOLID and color is not s.accent)
    pieces = s.pick(shapes, under + s.folder(shapes, "backdrop", 0.4), s.masked(base, shapes))
    return s.folder(as_picture(pieces, Kind.BACKGROUND), "backdrop", 0.8)
