"""Icons, in one leaf or many, bare or on a plate, and logos."""

from msgspec.structs import replace

from layerweld.design import Box, Kind, LayerType
from layerweld.design.style import Color
from layerweld.grouping.elements import CLEAR, Fill
from layerweld.training.compose.arranging import aligned, around, box, moved
from layerweld.training.compose.glyphs import GLYPHS
from layerweld.training.compose.studio import PHOTO_GREY, WHITE, Studio
from layerweld.training.compose.words import SIGNS
from layerweld.training.corpus import Artwork
from layerweld.training.pieces import Pieces, as_picture, bounds, changed, copied, fitted

_SIMPLE_SIGNS = ["caret", "check", "chevron", "chevron", "polygon", "slice", "star"]


def loose_parts(s: Studio, artwork: Artwork, frame: Box, color: Color | None = None) -> Pieces:
    """Library artwork as this designer's tool would import it."""
    parts = fitted(artwork.parts, frame)
    for part in parts:
        if part.type is LayerType.PATH and part.fill and s.chance(s.combining):
            part.type = LayerType.BOOLEAN
        part.name = s.name(part.type)
        part.color = color._replace(alpha=part.color.alpha) if color else part.color
    return parts


def single_leaf(s: Studio, artwork: Artwork, frame: Box, color: Color, layer_type: LayerType) -> Pieces:
    """Instances and images have boxes with a margin, and no colour of their own."""
    leaf = replace(artwork.flattened, type=layer_type, name=s.name(layer_type, artwork.name))
    if layer_type is LayerType.INSTANCE:
        return [replace(leaf, box=frame, color=CLEAR, fill=Fill.NONE)]
    if layer_type is LayerType.IMAGE:
        return [replace(leaf, box=frame, color=PHOTO_GREY, fill=Fill.IMAGE)]
    return fitted([replace(leaf, color=color, fill=Fill.SOLID)], frame)


def glyph(s: Studio, size: float, color: Color) -> Pieces:
    """One sign, not yet marked as a picture."""
    whole = s.pick(*[LayerType.BOOLEAN] * 3, *[LayerType.PATH, LayerType.INSTANCE] * 2, LayerType.IMAGE)
    has_bounds, is_tinted, is_typed = s.chance(0.15), s.chance(0.06), s.chance(0.04)

    def draw() -> Pieces:
        frame = box(size * s.pick(1, 1, s.between(0.75, 1)))
        artwork = _any_artwork(s)
        if is_typed:
            return s.text("\ue000", size, color)
        if is_tinted:
            mask = single_leaf(s, artwork, frame, color, s.pick(LayerType.PATH, LayerType.BOOLEAN))
            return s.masked(mask, s.pick(s.rectangle(frame, color), _tint_instance(s, frame)))
        if s.chance(s.fragmenting):
            name, parts = _fragments(s, artwork, frame, color)
        else:
            artwork = s.artwork(s.pick(*_SIMPLE_SIGNS)) if s.chance(0.2) else artwork
            name, parts = artwork.name, single_leaf(s, artwork, frame, color, whole)
        parts = s.unpainted(frame.grown(size / 10)) + parts if has_bounds else parts
        return s.folder(parts, s.pick("icon", name, f"ic_{name}", f"icon/{name}"), 1 if parts[1:] else 0.25)

    return s.varying(draw)


def _tint_instance(s: Studio, frame: Box) -> Pieces:
    return s.shape(LayerType.INSTANCE, frame, CLEAR, "color", bitmap=s.artwork("box").parts[0].bitmap)


def _any_artwork(s: Studio) -> Artwork:
    family = s.icon_family if s.chance(0.85) else s.pick("line", "solid", "colour", "emoji", "logo")
    return s.artwork(f"everyday {family}" if family in {"line", "solid"} and s.chance(0.5) else family)


def _fragments(s: Studio, artwork: Artwork, frame: Box, color: Color) -> tuple[str, Pieces]:
    real = s.stock.pictures[Kind.ICON]
    if s.chance(0.35):
        name = s.pick(*GLYPHS)
        return name, fitted(GLYPHS[name](s, color), frame)
    if real and s.chance(0.2) and bounds(parts := s.rng.choice(real)).width < 2 * bounds(parts).height:
        return "icon", fitted(parts, frame)
    if s.chance(0.1):  # A sign with a smaller one at its corner, or two things together.
        main, other = (loose_parts(s, each, box(20), color) for each in (artwork, _any_artwork(s)))
        corner = around(s.between(14, 22), s.between(0, 20), s.between(8, 16))
        return artwork.name, fitted(s.folder(main, "", 0.5) + s.folder(fitted(other, corner), "", 0.5), frame)
    is_plain = len({part.color[:3] for part in artwork.parts}) == 1
    return artwork.name, loose_parts(s, artwork, frame, color if is_plain else None)


def bare_icon(s: Studio, size: float = 0, color: Color | None = None) -> Pieces:
    return as_picture(glyph(s, size or s.icon_size, color or s.pick(s.ink, s.muted, s.accent)), Kind.ICON)


def plate(s: Studio, frame: Box, color: Color) -> Pieces:
    style = s.look({}, {}, {}, {"shadowed": True}, {"stroke_width": 1.0}, {"fill": Fill.GRADIENT})
    if frame.width == frame.height and s.chance(0.65):
        return s.ellipse(frame, color, "plate", **style)
    if s.chance(0.05):
        return s.path(s.pick("polygon", "blob"), frame, color, "plate", **style)
    return s.rectangle(frame, color, "plate", radius=frame.height * s.pick(0, 0.1, 0.2, 0.5), **style)


def plated_icon(s: Studio, size: float = 0) -> Pieces:
    size = size or s.size(16, s.pick(60, 60, 140))
    frame = box(size * s.pick(*[1] * 7, s.between(1, 1.8)), size)
    color, ink = s.pick(
        (s.accent, WHITE), (s.varying(s.any_color), WHITE), (s.faint, s.ink), (WHITE, s.accent)
    )
    under = plate(s, frame, color)
    if s.chance(0.12):
        step, faded = size * s.pick(0, *[s.between(0.03, 0.25)] * 3), color._replace(alpha=s.pick(0.2, 1))
        halos = [replace(under[0], box=frame.grown(n * step), color=faded) for n in s.pick([1], [1], [2, 1])]
        under = s.pick(halos + under, halos + under, under + halos)
    elif s.chance(0.06):  # Design systems colour a plate by masking a swatch with it.
        under = s.masked(under, _tint_instance(s, frame))
    inner = size * s.between(0.3, 0.72)
    sign = s.text(s.pick(*SIGNS), inner * 1.2, ink) if s.chance(0.1) else glyph(s, inner, ink)
    if sign[0].type in {LayerType.INSTANCE, LayerType.IMAGE} and s.chance(0.3):  # Its box has a margin.
        sign = fitted(sign, box(size * s.between(0.7, 1.08)))
    sign = moved(aligned(sign, frame), *(s.pick(0, 0, s.between(-0.04, 0.04)) * size for _ in "xy"))
    pieces = s.masked(under, sign) if s.chance(0.04) and len(under) == 1 else under + sign
    return s.folder(as_picture(pieces, Kind.ICON), s.pick("icon", "button"), 0.8)


def icon(s: Studio, size: float = 0) -> Pieces:
    return plated_icon(s, size * 1.5) if s.chance(0.25) else bare_icon(s, size)


def tick_box(s: Studio) -> Pieces:
    """A checkbox or radio button, which is a picture only when it is ticked."""
    size, is_round = s.between(14, 24), s.chance(0.5)
    draw = s.ellipse if is_round else s.rectangle
    empty, full = draw(box(size), s.muted, stroke_width=1), draw(box(size), s.accent)
    tick = s.path(
        "check", around(size / 2, size / 2, size * 0.6, size * 0.45), WHITE, stroke_width=s.pick(0, 2)
    )
    dot = s.ellipse(around(size / 2, size / 2, size * s.between(0.3, 0.7)), s.pick(s.accent, WHITE))
    ticked = s.pick(empty, full) + (dot if is_round and s.chance(0.7) else tick)
    ticked = s.folder(as_picture(ticked, Kind.ICON), s.pick("checkbox", "radio", "icon"), 0.6)
    return ticked if s.varying(lambda: s.chance(0.5)) else empty


def _lettering(s: Studio, height: float, color: Color) -> Pieces:
    """A word turned to outlines: one leaf, or a leaf to each letter."""
    if s.chance(0.35):
        layer_type = s.pick(LayerType.BOOLEAN, LayerType.BOOLEAN, LayerType.PATH, LayerType.INSTANCE)
        word = s.artwork("word")
        extent = word.flattened.box
        return single_leaf(s, word, box(height * extent.width / extent.height, height), color, layer_type)
    letters = [copied(s.artwork("letter").parts, height / 70) for _ in range(s.count(3, 12))]
    for (letter,) in letters:
        letter.type = LayerType.BOOLEAN if s.chance(0.3) else LayerType.PATH
        letter.name, letter.color = s.name(letter.type), color
    if s.chance(0.2):  # Or each letter is drawn in a few strokes.
        letters = [
            s.pick(each, loose_parts(s, s.artwork("everyday line"), bounds(each), color)) for each in letters
        ]
    return s.folder(s.row(letters, height * s.size(0.05, 0.7), 1), "logo", 0.6)


def logo(s: Studio, height: float = 0) -> Pieces:
    height, color = height or s.size(18, 70), s.pick(s.ink, s.accent, WHITE)
    real = s.stock.pictures[Kind.ICON]
    if real and s.chance(0.3) and bounds(parts := s.rng.choice(real)).width > 2 * bounds(parts).height:
        return fitted(parts, box(5 * height, height))
    mark = s.folder(loose_parts(s, s.artwork("logo"), box(s.pick(1, 1, 4) * height, height)), "logo", 0.6)
    if s.chance(0.25):
        layer_type = s.pick(LayerType.BOOLEAN, LayerType.PATH, LayerType.INSTANCE)
        mark = single_leaf(s, s.artwork(s.pick("logo", "solid")), box(height), color, layer_type)
    word = _lettering(s, height * s.between(0.3, 0.7), color)
    if s.chance(0.2):  # A byline, under the name or beyond a rule.
        byline = _lettering(s, height * s.between(0.12, 0.3), color)
        rule = s.line(box(1, height * 0.8), color)
        word = s.pick(s.column([word, byline], height / 10), s.row([word, rule, byline], height / 5))
    if s.chance(0.25):
        word = s.text(s.label()[0].name.split(" ")[0] or "Acme", max(height * s.between(0.6, 0.9), 20), color)
        if s.chance(0.35):
            word = s.column([word, s.label(word[0].font_size * s.pick(0.6, 1), color)], 0)
        if s.chance(0.3):  # Careful people differ over a name that is typed beside a mark.
            word = changed(word, ignored=True)
    shown = [mark, word] if s.chance(0.6) else [s.pick(mark, word)]
    whole = s.row(shown, height * s.between(0.1, 0.4)) if s.chance(0.8) else s.column(shown, height / 5, 0.5)
    return s.folder(as_picture(whole, Kind.ICON), "logo")
