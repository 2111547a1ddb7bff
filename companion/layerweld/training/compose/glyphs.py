"""Icons that designers build from bars, dots and strokes. Each is drawn about 20 points wide."""

import math
from collections.abc import Callable

from layerweld.design import LayerType
from layerweld.design.style import Color
from layerweld.training.compose.arranging import aligned, around, box, in_column, in_grid, in_row
from layerweld.training.compose.studio import Studio
from layerweld.training.compose.words import SIGNS
from layerweld.training.pieces import Pieces


def _weight(s: Studio) -> float:
    return s.size(1, 3.2)


def bars(s: Studio, color: Color) -> Pieces:
    weight, is_even = _weight(s), s.chance(0.6)
    widths = [20 if is_even else s.between(7, 20) for _ in range(s.pick(2, 3, 3, 3, 3, 4))]
    lines = s.repeated(lambda: s.line(box(widths.pop(), weight), color), len(widths))
    return s.column(lines, s.between(2.5, 7), s.pick(0, 0, 0.5, 1))


def bullets(s: Studio, color: Color) -> Pieces:
    """A list, or a row of tiny sliders."""
    weight, dot, is_list = _weight(s), s.between(2, 5), s.chance(0.6)

    def entry() -> Pieces:
        x = -3 if is_list else s.varying(lambda: s.between(3, 13))
        return s.line(around(8, 0, 16, weight), color) + s.pick(s.ellipse, s.rectangle)(
            around(x, 0, dot), color
        )

    return s.column(s.repeated(entry, s.pick(2, 3, 3)), s.between(2, 4))


def dots(s: Studio, color: Color) -> Pieces:
    size = s.between(3, 5)
    three = s.repeated(lambda: s.ellipse(box(size), color, stroke_width=s.pick(0, 0, 0, 1)), 3)
    return s.stacked(s.pick(in_row, in_column)(three, (20 - 3 * size) / 2))


def tiles(s: Studio, color: Color) -> Pieces:
    columns, rows = s.pick((2, 2), (2, 2), (3, 3), (2, 3))
    size = 20 / rows * s.between(0.5, 0.88)

    def tile() -> Pieces:
        return s.pick(s.rectangle, s.rectangle, s.ellipse)(box(size), color, stroke_width=s.pick(0, 0, 1.5))

    return s.stacked(in_grid(s.repeated(tile, columns * rows), columns, 20 / rows - size))


def plus(s: Studio, color: Color) -> Pieces:
    weight = _weight(s)
    arms = [around(0, 0, 20, weight), around(0, 0, weight, 20)]
    return s.stacked(s.repeated(lambda: s.line(arms.pop(), color), 2))


def _slants(s: Studio, color: Color, *places: tuple[float, float, float]) -> Pieces:
    """Diagonal strokes, each with a middle and a size."""
    weight, style = _weight(s), s.pick("stroke", "stroke", "turned stroke", "rectangle")
    frames = [around(x, y, size) for x, y, size in places]
    if style == "rectangle":
        return s.stacked([s.shape(LayerType.RECTANGLE, f, color, turned=True, radius=1) for f in frames])
    look = {"stroke_width": s.pick(weight, weight, 0), "turned": style == "turned stroke"}
    return s.stacked(
        [s.path(("rising", "falling")[n % 2], f, color, "", **look) for n, f in enumerate(frames)]
    )


def cross(s: Studio, color: Color) -> Pieces:
    return _slants(s, color, (0, 0, 20), (0, 0, 20))


def chevron(s: Studio, color: Color) -> Pieces:
    step = s.between(8, 10)
    return _slants(s, color, (0, 0, 11), s.pick((0, step, 11), (step, 0, 11), (-step + 1, 2, 7)))


def chevrons(s: Studio, color: Color) -> Pieces:
    def one() -> Pieces:
        family, weight = s.pick(("chevron", 2), ("caret", 0))
        return s.path(family, frame, color, stroke_width=weight)

    frame, arrange = s.pick((box(9, 16), s.row), (box(12, 7), s.column))
    return arrange(s.repeated(one, s.pick(2, 2, 2, 3)), s.between(-3, 4))


def arrow(s: Studio, color: Color) -> Pieces:
    weight, end, head = _weight(s), s.pick(-7, 7), s.between(8, 15)
    is_level = s.chance(0.65)
    shaft = s.line(around(0, 0, 20, weight) if is_level else around(0, 0, weight, 20), color)
    tip = around(end, 0, head / 2, head) if is_level else around(0, end, head, head / 2)
    heads = [
        s.path("chevron", tip, color, stroke_width=weight),
        s.path("caret", tip, color),
        aligned(_slants(s, color, (0, 0, 6), (0, 6, 6) if is_level else (6, 0, 6)), tip),
    ]
    tray = s.line(around(0, 13, 18, weight), color) if not is_level and s.chance(0.5) else []
    return s.stacked([shaft, s.pick(*heads), tray])


def magnifier(s: Studio, color: Color) -> Pieces:
    lens = s.between(13, 17)
    ring = s.ellipse(box(lens), color, stroke_width=_weight(s))
    return s.stacked([ring, _slants(s, color, (lens + 1, lens + 1, s.between(4, 8)))])


def person(s: Studio, color: Color) -> Pieces:
    weight = s.pick(0, _weight(s))
    head = s.ellipse(box(s.between(7, 11)), color, stroke_width=weight)
    body = s.path("bow" if weight else "bust", box(18, s.between(6, 10)), color, stroke_width=weight)
    return s.column([head, body], s.between(-1, 3), 0.5)


def ringed(s: Studio, color: Color) -> Pieces:
    """An info sign, a clock, a radio dot or a ticked box."""
    weight = s.size(1, 2)
    inside = s.one_of(
        lambda s: s.column([s.ellipse(box(2.4), color), s.line(box(2, 7), color)], 2, 0.5),
        lambda s: s.line(box(weight, 6), color) + s.line(box(5, weight, 0, 6), color),
        lambda s: s.ellipse(box(s.between(6, 15)), color),
        lambda s: s.ellipse(box(s.between(6, 15)), color),
        lambda s: s.path("check", box(12, 9), color, stroke_width=s.pick(0, 2)),
        lambda s: s.line(box(11, weight), color),
        lambda s: s.text(s.pick(*SIGNS), s.between(11, 16), color),
    )
    ring = s.pick(s.ellipse, s.ellipse, s.rectangle)(box(20), color, stroke_width=weight)
    return ring + aligned(inside, box(20))


def sheet(s: Studio, color: Color) -> Pieces:
    """A document, a calendar, or one sheet copied onto another."""
    frame = box(s.between(14, 20), s.between(15, 20))
    outline = s.rectangle(frame, color, stroke_width=s.size(1, 2), radius=s.pick(0, 2))
    if s.chance(0.3):
        return outline + s.rectangle(box(frame.width, frame.height, 4, s.pick(-4, 4)), color, stroke_width=1)
    lines = s.repeated(lambda: s.line(box(frame.width * 0.6, 1.4), color), s.count(1, 3))
    pegs = s.row(s.repeated(lambda: s.line(box(1.5, 4), color), 2), 6) if s.chance(0.3) else []
    return outline + aligned(s.column(lines, 2.5), frame) + (pegs and aligned(pegs, frame.grown(2), 0.5, 0))


def rays(s: Studio, color: Color) -> Pieces:
    """A sun or a spinner."""
    count, size, draw = s.pick(6, 8, 8, 12), s.between(2, 4), s.pick(s.ellipse, s.rectangle)
    angles = [2 * math.pi * n / count for n in range(count)]
    spokes = [draw(around(9 * math.cos(a), 9 * math.sin(a), size), color, turned=a > 0) for a in angles]
    return s.stacked(spokes) + (s.ellipse(around(0, 0, 9), color) if s.chance(0.5) else [])


def cube(s: Studio, color: Color) -> Pieces:
    top = s.path("polygon", box(20, 11), color)
    sides = [s.path("slant", box(9.5, 17, x, 6.5), color._replace(alpha=s.pick(1, 0.6))) for x in (0, 10.5)]
    return s.stacked([top, *sides])


def signal(s: Studio, color: Color) -> Pieces:
    if s.chance(0.35):
        weak = s.count(1, 4) - 1
        five = [
            s.shape(LayerType.ELLIPSE, box(5.5), color, stroke_width=0.5 * (n >= 5 - weak)) for n in range(5)
        ]
        return s.row(five, 1.5)
    heights = [12 - 2.6 * n for n in range(s.pick(3, 4, 4))]
    return s.row(s.repeated(lambda: s.rectangle(box(3, heights.pop()), color), len(heights)), 1.7, 1)


def wifi(s: Studio, color: Color) -> Pieces:
    weight = s.pick(0, 0, 2)
    waves = [s.path("bow", box(width, width / 3.3), color, stroke_width=weight) for width in (15, 10)]
    return s.column([*waves, s.path(s.pick("caret", "disc"), box(4.6, 3.3), color)], s.between(-1, 1), 0.5)


def battery(s: Studio, color: Color) -> Pieces:
    shell = s.rectangle(box(22, 11), color._replace(alpha=s.pick(1, 0.35)), stroke_width=1, radius=2.5)
    charge = s.rectangle(box(s.pick(18, s.between(5, 18)), 7, 2, 2), color, radius=1.3)
    cap = s.path(s.pick("box", "slice"), box(1.4, 4, 23, 3.5), color)
    return s.stacked([shell, cap if s.chance(0.85) else [], charge])


Glyph = Callable[[Studio, Color], Pieces]

GLYPHS: dict[str, Glyph] = {
    "menu": bars,
    "filter": bars,
    "list": bullets,
    "more": dots,
    "options": dots,
    "apps": tiles,
    "add": plus,
    "close": cross,
    "back": chevron,
    "sort": chevrons,
    "arrow": arrow,
    "search": magnifier,
    "user": person,
    "info": ringed,
    "radio": ringed,
    "file": sheet,
    "sun": rays,
    "signal": signal,
    "box": cube,
}
