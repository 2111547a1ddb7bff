"""Controls that look like artwork and are not. The icons inside them still are."""

from collections.abc import Callable
from functools import partial

from layerweld.design import Box, LayerType
from layerweld.grouping.elements import CLEAR, Fill
from layerweld.training.compose.arranging import aligned, around, box, moved
from layerweld.training.compose.icons import bare_icon, icon, plate, plated_icon, tick_box
from layerweld.training.compose.studio import PHOTO_GREY, WHITE, Studio
from layerweld.training.pieces import Pieces, bounds, changed


def panel(s: Studio, frame: Box) -> Pieces:
    """The box behind a card, field or bar."""
    style = s.look(
        {}, {}, {"shadowed": True}, {"stroke_width": 1.0}, {"stroke_width": 1.0, "fill": Fill.SOLID}
    )
    under = s.rectangle(frame, s.pick(s.paper, s.faint, s.accent), "plate", radius=s.rounding, **style)
    return under + changed(under, color=s.faint) if s.chance(0.08) else under


def padded(s: Studio, content: Pieces, across: float, down: float) -> Pieces:
    x0, y0, x1, y1 = bounds(content)
    return panel(s, Box(x0 - across, y0 - down, x1 + across, y1 + down)) + content


def button(s: Studio) -> Pieces:
    sign = bare_icon(s, s.between(10, 22)) if s.chance(0.45) else []
    content = s.row(s.pick([sign, s.label()], [s.label(), sign]), s.between(3, 12))
    return s.folder(padded(s, content, s.size(5, 60), s.size(2, 14)), "button")


def tile(s: Studio) -> Pieces:
    """A plate that also holds a label is a container."""
    content = s.column([icon(s, s.size(18, 48)), s.label()], s.between(2, 12), 0.5)
    side = max(bounds(content).width, bounds(content).height) + s.size(8, 50)
    return s.folder(plate(s, box(side), s.faint) + aligned(content, box(side)), "item")


def field(s: Studio) -> Pieces:
    frame = box(s.size(110, 340), s.between(26, 50))
    inner = frame.grown(-s.between(6, 12))
    words = s.label(color=s.muted) if s.chance(0.85) else []
    first = s.row([bare_icon(s, s.between(12, 20)) if s.chance(0.4) else [], words], 8)
    if not words and s.chance(0.5):  # A password.
        first = s.folder(s.row(s.repeated(lambda: s.ellipse(box(7), s.ink), s.count(6, 10)), 4), "dots")
    caret = s.path(s.pick("caret", "chevron"), box(10, 6), s.muted)
    last = s.pick([], caret, bare_icon(s, s.between(10, 20)), plated_icon(s, s.pick(16, frame.height)))
    under = panel(s, frame) if s.chance(0.8) else s.line(box(frame.width, 1, 0, frame.y1), s.faint)
    parts = [first and aligned(first, inner, 0), last and aligned(last, inner, 1)]
    return s.folder(under + s.stacked(parts), "field")


def switch(s: Studio) -> Pieces:
    height = s.between(12, 32)
    frame = box(height * s.between(1.6, 2.5), height)
    is_on = s.varying(lambda: s.chance(0.5))
    radius, outline = s.pick(*[height / 2] * 4, 2), s.pick(0, 0, 0, 1)
    track = s.rectangle(frame, s.accent if is_on else s.faint, "plate", radius=radius, stroke_width=outline)
    place = around(height / 2, height / 2, height * s.pick(0.45, 0.7, 0.85, 0.9, 1, 1.4))
    color, shadowed = s.pick(WHITE, WHITE, s.accent), s.chance(0.5)
    draw = partial(s.rectangle, radius=radius) if radius == 2 or s.chance(0.3) else s.ellipse
    knob = moved(draw(place, color, shadowed=shadowed), is_on * (frame.width - height), 0)
    state = aligned(s.text("On" if is_on else "Off", 10), frame, not is_on) if s.chance(0.12) else []
    return s.folder(track + s.stacked([knob, state]), "switch")


def scroll_bar(s: Studio) -> Pieces:
    track = box(s.between(4, 14), s.size(80, 500))
    thumb = box(track.width * s.pick(0.6, 1), track.height * s.between(0.1, 0.6))
    handle = aligned(s.rectangle(thumb, s.muted, radius=s.rounding), track, 0.5, s.rng.random())
    return s.folder(s.rectangle(track, s.faint, radius=s.rounding) + handle, "slider")


def tabs(s: Studio) -> Pieces:
    """Underlined, or as the segments of one control."""
    cell, count = box(s.between(60, 120), s.between(28, 44)), s.count(2, 4)
    frame = box(cell.width * count, cell.height)
    labels = [aligned(s.label(), frame, (n + 0.2) / (count - 0.6)) for n in range(count)]
    marks = s.pick(
        s.line(box(frame.width, 1, 0, cell.y1), s.faint)
        + s.line(box(cell.width, 3, 0, cell.y1 - 2), s.accent),
        panel(s, frame) + s.rectangle(cell, s.accent) + s.line(box(1, cell.height, cell.x1), s.muted),
    )
    return s.folder(s.stacked([s.folder(marks, "plate", 0.4), s.stacked(labels)]), "bar")


def card_stack(s: Studio) -> Pieces:
    content = s.column([s.label(17), s.text()], 8)
    front = padded(s, content, 20, s.size(14, 120))
    steps = range(s.pick(1, 2, 2), 0, -1)
    behind = [p for n in steps for p in moved(panel(s, front[0].box.grown(-6 * n)), 0, 14 * n)]
    return s.folder(s.folder(behind + front[:1], "plate", 0.4) + front[1:], "item")


def slider(s: Studio) -> Pieces:
    """Or a progress bar, or a row of steps."""
    width, weight, knob = s.size(50, 320), s.size(2, 12), s.between(8, 26)
    done = width * s.varying(lambda: s.between(0.1, 0.9))
    pieces = s.line(around(width / 2, 0, width, weight), s.faint)
    pieces += s.line(around(done / 2, 0, done, weight), s.accent)
    for x in s.pick([], [], [done], [done], [0, done], [0, width / 3, width * 2 / 3, width]):
        pieces += s.ellipse(around(x, 0, knob), s.pick(WHITE, s.accent), shadowed=s.chance(0.4))
    return s.folder(pieces, "slider")


def page_dots(s: Studio) -> Pieces:
    size, count = s.between(5, 12), s.pick(2, 3, 3, 3, 4, 4, 5, 6)
    frame, draw = s.pick((box(size), s.ellipse), (box(size), s.ellipse), (box(size * 3, 3), s.rectangle))
    dots = s.repeated(lambda: draw(frame, s.muted), count)
    look = s.look({"color": s.accent}, {"color": s.ink}, {"color": s.muted._replace(alpha=0.4)})
    current = s.rng.randrange(count)
    dots[current] = s.pick(changed(dots[0], **look), s.rectangle(box(size * 2.5, size), s.accent, radius=9))
    return s.folder(s.row(dots, size * s.between(0.6, 2)), "dots")


def rating(s: Studio) -> Pieces:
    size, lit = s.between(9, 26), s.varying(lambda: s.count(2, 5))
    stars = s.repeated(lambda: s.path("star", box(size), s.accent, "Star"), s.pick(5, 5, 5, 4, 3))
    unlit = s.look({"color": s.faint}, {"fill": Fill.NONE, "stroke_width": 1}, {"type": LayerType.BOOLEAN})
    stars[lit:] = [changed(star, **unlit) for star in stars[lit:]]
    if s.chance(0.25):
        stars[-1] = s.folder(stars[-1] + s.path("facet", box(size / 2, size), s.accent), "", 0.6)
    return s.folder(s.row(stars, size * s.between(0.1, 0.5)), "rating")


def avatar(s: Studio, size: float = 0) -> Pieces:
    frame = box(size or s.size(24, 110))
    draw = s.pick(s.ellipse, s.ellipse, s.rectangle)
    initials = s.text(
        s.varying(lambda: "".join(s.rng.sample("ABCDEJKLMRST", s.pick(1, 2, 2)))), frame.width / 2.5
    )
    pieces = s.pick(
        s.masked(draw(frame, s.faint), s.photo(frame.grown(s.between(0, 9)))),
        s.masked(draw(frame, s.faint), s.photo(frame)),
        s.masked(draw(frame, s.faint), [p for _ in range(s.count(1, 4)) for p in s.photo(frame)]),
        draw(frame, PHOTO_GREY, "avatar", fill=Fill.IMAGE),
        draw(frame, s.accent) + aligned(initials, frame),
        s.photo(frame),
    )
    if s.chance(0.3):
        ring = draw(frame.grown(s.between(0, 4)), s.pick(WHITE, s.accent), stroke_width=s.pick(0, 2))
        pieces = ring + pieces
    if s.chance(0.25):
        corner = s.pick(s.ellipse(box(frame.width / 4), s.accent), plated_icon(s, max(frame.width / 3, 14)))
        pieces += aligned(corner, frame, 1, s.pick(0, 1, 1))
    return s.folder(pieces, "avatar")


def avatars(s: Studio) -> Pieces:
    size = s.between(20, 44)
    return s.folder(
        s.row(s.repeated(lambda: avatar(s, size), s.count(2, 5)), s.between(-size / 3, 9)), "avatar"
    )


def count_badge(s: Studio, size: float = 0) -> Pieces:
    frame = box(size or s.between(14, 40))
    number = s.number(frame.width * s.between(0.45, 0.7), WHITE)
    return s.folder(plate(s, frame, s.pick(s.accent, s.any_color())) + aligned(number, frame), "badge", 0.7)


def badged_icon(s: Studio) -> Pieces:
    under = icon(s)
    badge = s.pick(
        s.ellipse(box(s.between(6, 10)), s.any_color(), "badge"), count_badge(s, s.between(12, 18))
    )
    return s.folder(under + aligned(badge, bounds(under).grown(bounds(badge).width / 3), 1, 0), "icon", 0.7)


def choice(s: Studio) -> Pieces:
    bullet = s.ellipse(box(s.between(4, 12)), s.varying(s.any_color))
    lead = s.pick(tick_box(s), tick_box(s), bullet, count_badge(s), bare_icon(s))
    return s.folder(s.row([lead, s.label()], s.between(4, 14)), "item", 0.7)


def stepper(s: Studio) -> Pieces:
    less, more = s.repeated(lambda: icon(s, s.between(12, 22)), 2)
    return s.folder(s.row([less, s.number(), more], s.between(6, 24)), "field")


def tooltip(s: Studio) -> Pieces:
    bubble = padded(s, s.text(width=160), 10, 6)
    tail = aligned(
        s.path("caret", box(12, 7), bubble[0].color), bounds(bubble).grown(6), s.rng.random(), s.pick(0, 1)
    )
    return s.folder(s.folder(s.stacked([bubble[:1], tail]), "plate", 0.4) + bubble[1:], "item")


def swatches(s: Studio) -> Pieces:
    size, draw = s.size(14, 80), s.pick(s.ellipse, s.rectangle)
    colors = s.repeated(lambda: draw(box(size), s.varying(s.any_color)), s.count(3, 8))
    return s.folder(s.row(colors, s.pick(0, s.between(4, 20))), "table")


def skeleton(s: Studio) -> Pieces:
    """Grey bars that stand for text in a wireframe."""
    width, height = s.size(90, 320), s.between(6, 16)
    bars = s.repeated(
        lambda: s.rectangle(box(width * s.varying(s.rng.random) + 30, height), s.faint), s.count(2, 5)
    )
    return s.folder(s.column(bars, height), "item")


def component(s: Studio) -> Pieces:
    """An instance of some control, of which the network sees only the outside."""
    bitmap = s.artwork(s.pick("photo", "box", "logo")).flattened.bitmap
    role = s.pick("button", "field", "item", "bar", "switch")
    return s.shape(LayerType.INSTANCE, box(s.size(50, 360), s.size(20, 90)), CLEAR, role, bitmap=bitmap)


def placeholder(s: Studio) -> Pieces:
    """A box far too large or too wide to be the plate of the icon in its middle."""
    frame = s.pick(box(s.size(150, 340), s.size(110, 220)), box(s.size(120, 360), s.between(30, 52)))
    sign = aligned(bare_icon(s, frame.height * s.between(0.2, 0.6)), frame)
    return s.folder(panel(s, frame) + sign, s.pick("avatar", "button"))


def code_boxes(s: Studio) -> Pieces:
    """Keys, or the boxes of a code that is being typed."""
    frame = box(s.between(28, 60), s.between(36, 60))

    def key() -> Pieces:
        letter = s.text(s.varying(lambda: s.pick(*"QWERTYASDZXC0123456789")), s.pick(18, 24))
        caret = s.line(box(1, frame.height / 2), s.accent)
        inside = s.varying(lambda: s.pick(letter, letter, letter, letter, caret, []))
        return s.folder(panel(s, frame) + (inside and aligned(inside, frame)), "field", 0.7)

    return s.folder(s.row(s.repeated(key, s.count(3, 8)), s.between(4, 14)), "field")


def timeline(s: Studio) -> Pieces:
    step, size, count = s.between(30, 90), s.between(6, 16), s.count(2, 5)
    rule = s.line(around(0, step * (count - 1) / 2, s.pick(1, 2), step * (count - 1)), s.muted)
    stops = [s.ellipse(around(0, step * n, size), s.accent, stroke_width=n % 2) for n in range(count)]
    notes = [aligned(s.label(), around(24, step * n, 0), 0) for n in range(count)]
    return s.folder(s.folder(rule + s.stacked(stops), "slider", 0.6) + s.stacked(notes), "item")


CONTROLS: list[Callable[[Studio], Pieces]] = [
    *[button, field, choice, switch, avatar] * 2,
    *[
        tile,
        slider,
        page_dots,
        rating,
        avatars,
        count_badge,
        badged_icon,
        stepper,
        scroll_bar,
        tabs,
        card_stack,
    ],
    *[tooltip, swatches, skeleton, component, component, placeholder, code_boxes, timeline, rating],
]
