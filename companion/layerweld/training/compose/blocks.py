"""The bars, lists and cards that fill the width of a screen."""

from collections.abc import Callable

from layerweld.design import Kind, LayerType
from layerweld.training.compose import glyphs
from layerweld.training.compose.annotations import specification
from layerweld.training.compose.arranging import aligned, box, in_grid
from layerweld.training.compose.backdrops import backdrop
from layerweld.training.compose.charts import CHARTS
from layerweld.training.compose.controls import (
    CONTROLS,
    avatar,
    badged_icon,
    button,
    field,
    padded,
    page_dots,
    panel,
    switch,
)
from layerweld.training.compose.devices import device, devices
from layerweld.training.compose.icons import bare_icon, icon, logo, plated_icon, single_leaf, tick_box
from layerweld.training.compose.scenery import illustration
from layerweld.training.compose.studio import Studio
from layerweld.training.pieces import Pieces, as_picture, bounds, copied, fitted

Block = Callable[[Studio, float], Pieces]


def _across(s: Studio, width: float, height: float, parts: dict[float, Pieces]) -> Pieces:
    """Each part at its share of the way along a bar, which may have a box or a rule behind it."""
    frame = box(width, height)
    inner = box(width - 24, height, 12)
    under = s.pick([], panel(s, frame), s.line(box(width, 1, 0, height), s.faint))
    return under + s.stacked([aligned(part, inner, across) for across, part in parts.items() if part])


def status_bar(s: Studio, width: float) -> Pieces:
    def indicator(name: str, draw: glyphs.Glyph) -> Pieces:
        parts = draw(s, s.ink)
        if s.chance(0.15 if name == "Battery" else 0.5):
            return single_leaf(s, s.artwork("everyday solid"), bounds(parts), s.ink, LayerType.BOOLEAN)
        return s.folder(as_picture(parts, Kind.ICON), name)

    signal, wifi = indicator("Signal", glyphs.signal), indicator("Wifi", glyphs.wifi)
    battery, time = indicator("Battery", glyphs.battery), s.text("9:41 AM", 12)
    level = s.pick([], s.text("100%", 12))
    if s.chance(0.3):
        left, middle, right = [], [], s.row([plain_icons(s, 14, s.between(0, 6)), time], 5)
    elif s.chance(0.5):
        left, middle = s.row([signal, s.text("Carrier", 12), wifi], 4), time
        right = s.row([s.pick([], bare_icon(s, 10, s.ink)), level, battery], 4)
    else:
        left, middle, right = time, [], s.row([signal, wifi, level, battery], s.between(3, 7))
    parts = {0: s.folder(left, "bar", 0.5), 0.5: middle, 1: s.folder(right, "bar", 0.5)}
    return s.folder(_across(s, width, s.pick(20, 24, 44), parts), "bar")


def plain_icons(s: Studio, size: float = 0, gap: float = 0) -> Pieces:
    """Icons of one leaf each, side by side, which are easily taken for the letters of a logo."""
    size, family = size or s.size(12, 36), s.pick("everyday solid", "everyday solid", "everyday line", "logo")
    color, arrange = s.pick(s.ink, s.muted, s.accent), s.pick(s.row, s.row, s.row, s.column)

    def one() -> Pieces:
        artwork = s.artwork(s.pick(family, family, family, "caret", "slice", "box"))
        return single_leaf(s, artwork, box(size), color, s.pick(LayerType.PATH, LayerType.BOOLEAN))

    icons = [one() for _ in range(s.count(2, 6))]
    return s.folder(s.row(icons, gap) if gap else arrange(icons, size * s.size(0.25, 3)), "bar", 0.8)


def icon_row(s: Studio, most: int = 6) -> Pieces:
    if s.chance(0.3):
        return plain_icons(s)
    make = s.pick(bare_icon, bare_icon, bare_icon, plated_icon)
    return s.folder(s.row(s.repeated(lambda: make(s), s.count(2, most)), s.size(5, 36)), "bar", 0.7)


def top_bar(s: Studio, width: float) -> Pieces:
    left = s.one_of(icon, icon, logo, lambda s: s.row([bare_icon(s), s.label()], 6))
    links = s.row(s.repeated(s.label, 4), 24) if width > 700 else s.label(17)
    right = s.one_of(
        icon, badged_icon, button, lambda s: icon_row(s, 3), lambda s: avatar(s, 32), lambda _: []
    )
    parts = {0: left, 0.5: s.pick(links, links, [], field(s) if width > 500 else []), 1: right}
    return s.folder(_across(s, width, s.between(44, 72), parts), "bar")


def captioned_icon(s: Studio) -> Pieces:
    sign = badged_icon(s) if s.varying(lambda: s.chance(0.05)) else icon(s, s.pick(0, 0, s.size(24, 64)))
    return s.folder(
        s.column([sign, s.label(11) if s.chance(0.75) else []], s.between(1, 10), 0.5), "item", 0.7
    )


def tab_bar(s: Studio, width: float) -> Pieces:
    count = s.pick(3, 4, 4, 5, 5)
    tabs = s.repeated(lambda: captioned_icon(s), count)
    if count % 2 and s.chance(0.3):
        tabs[count // 2] = plated_icon(s, 52)
    spare = min(width, 500) - sum(bounds(tab).width for tab in tabs)
    row = s.row(tabs, max(spare / count, 6))
    return s.folder(_across(s, width, bounds(row).height + 12, {0.5: row}), "bar")


def icon_grid(s: Studio, width: float) -> Pieces:
    columns = s.count(3, int(min(width / 70, 9)))
    cells = s.repeated(lambda: captioned_icon(s), columns * s.count(1, 3))
    return s.folder(s.stacked(in_grid(cells, columns, s.size(6, 40))), "item")


def listing(s: Studio, width: float) -> Pieces:
    def item() -> Pieces:
        lead = s.one_of(icon, icon, icon, tick_box, lambda s: avatar(s, s.between(28, 56)), lambda _: [])
        words = s.column([s.label(), s.text(width=width / 2) if s.chance(0.4) else []], 3)
        left = s.row([lead, s.folder(words, "", 0.3)], s.between(6, 20))
        right = s.one_of(
            icon, bare_icon, switch, tick_box, s.pick(*CONTROLS), lambda s: s.label(), lambda _: []
        )
        height = bounds(left + right).height / 2 + s.between(20, 44)
        return s.folder(_across(s, width, height, {0: left, 1: right}), "item")

    return s.folder(s.column(s.repeated(item, s.count(2, 6)), s.pick(0, 0, 10)), "item", 0.6)


def _media(s: Studio, width: float) -> Pieces:
    frame = box(width, min(width, 500) * s.between(0.4, 0.9))
    pieces = s.masked(s.rectangle(frame, s.faint), s.photo(frame)) if s.chance(0.5) else s.photo(frame)
    if s.chance(0.3):
        pieces += s.rectangle(frame, s.ink._replace(alpha=0.4))
    if s.chance(0.15):
        pieces += aligned(s.line(box(width, s.between(2, 6)), s.accent), frame, 0, s.pick(0, 1))
    over = s.pick([], plated_icon(s), bare_icon(s), s.label(), page_dots(s))
    across, down = s.pick((0.5, 0.5), (1, 0), (1, 1), (0, 0), (0.5, 1))
    return s.folder(pieces + (over and aligned(over, frame.grown(-8), across, down)), "avatar", 0.7)


def cards(s: Studio, width: float) -> Pieces:
    count = s.count(1, 2 if width < 600 else 4)
    inner = width / count - 40

    def card() -> Pieces:
        size = min(inner, 200) * s.between(0.4, 1)
        head = s.one_of(
            lambda s: s.varying(lambda: illustration(s, size)),
            lambda s: icon(s, s.size(24, 80)),
            lambda s: _media(s, inner),
            lambda s: s.one_of(*CHARTS),
            lambda s: [],
        )
        foot = s.one_of(s.pick(*CONTROLS), icon_row, lambda _: [])
        content = s.column([head, s.label(17), s.text(width=inner), foot], s.between(6, 18), s.pick(0, 0.5))
        if s.chance(0.12):
            return s.folder(backdrop(s, bounds(content).grown(14)) + content, "item")
        return s.folder(padded(s, content, 14, 14) if s.chance(0.7) else content, "item")

    return s.row(s.repeated(card, count), s.between(10, 30), 0)


def hero(s: Studio, width: float) -> Pieces:
    art = s.one_of(
        *[illustration] * 4, logo, logo, device, s.pick(device, devices), lambda s: icon(s, s.size(50, 130))
    )
    words = s.column([s.label(s.between(20, 40)), s.text(), s.pick(button(s), page_dots(s), [])], 14, 0.5)
    content = s.row([words, art], 50) if width > 700 else s.column([art, words], s.between(10, 50), 0.5)
    frame = box(width, bounds(content).height + 60)
    under = s.pick([], [], panel(s, frame), backdrop(s, frame))
    return s.folder(under + aligned(content, frame), "item", 0.6)


def form(s: Studio, width: float) -> Pieces:
    designs = range(s.count(1, 4))
    parts = [part for _ in designs for part in s.repeated(lambda: s.one_of(*CONTROLS), s.count(1, 3))]
    return s.folder(s.pick(s.column, s.column, s.row)(parts, s.size(6, 30)), "item", 0.5)


def logos(s: Studio, width: float) -> Pieces:
    height = s.size(20, 50)
    return s.folder(s.row([logo(s, height) for _ in range(s.count(1, 4))], s.between(24, 70)), "logo", 0.6)


def gallery(s: Studio, width: float) -> Pieces:
    """Illustrations side by side, with no text between them."""
    size = s.size(60, 200)
    return s.row([illustration(s, size) for _ in range(s.pick(2, 2, 3))], size * s.between(0.15, 0.6))


def mockup(s: Studio, width: float) -> Pieces:
    contents: list[Block] = [listing, cards, hero, icon_grid]
    shown = s.pick(s.pick(*contents)(s, s.pick(320, 375, 375, 900)), [], [])
    return s.row(s.repeated(lambda: device(s, copied(shown)), 1 if shown else s.count(1, 3)), s.size(20, 90))


def borrowed(s: Studio, width: float) -> Pieces:
    """A folder or a picture from a real screen."""
    pictures = s.stock.pictures[s.pick(Kind.ICON, Kind.ICON, Kind.DECORATION)]
    if pictures and s.chance(0.3):
        parts = s.rng.choice(pictures)
        return s.column([fitted(parts, bounds(parts)), s.label()], s.size(8, 30), 0.5)
    return copied(s.rng.choice(s.stock.blocks)) if s.stock.blocks else form(s, width)


BLOCKS: list[Block] = [
    *[listing, cards, hero, form, borrowed] * 3,
    *[gallery, mockup, specification, icon_grid, logos, tab_bar, top_bar, _media],
    lambda s, width: icon_row(s, 9),
    lambda s, width: plain_icons(s),
    lambda s, width: s.one_of(*CHARTS),
    lambda s, width: s.one_of(*CHARTS),
    lambda s, width: s.column([s.label(22), s.text(width=width - 40)], 8),
]
