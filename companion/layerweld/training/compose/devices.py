"""Drawings of phones and laptops, which are pictures, around screens, which are not part of them."""

from layerweld.design import Box, Kind
from layerweld.training.compose.arranging import aligned, around, box
from layerweld.training.compose.studio import Studio
from layerweld.training.pieces import Pieces, as_picture, bounds, changed, fitted


def _phone(s: Studio, body: Box) -> list[Pieces]:
    width, color = body.width, s.pick(s.muted, s.faint, s.ink)
    camera = s.ellipse(around(width * 0.35, width / 12, width / 30), color)
    speaker = s.line(around(width / 2, width / 12, width / 6, width / 90), color)
    notch = s.path("bust", around(width / 2, width / 30, width / 2.6, width / 16), color)
    home = s.ellipse(around(width / 2, body.y1 - width / 9, width / 7), color, stroke_width=s.pick(0, 1))
    places = [(-4, 0.3), (-4, 0.5), (width, 0.4)]
    keys = s.stacked([s.rectangle(box(4, width / 6, x, width * y), color) for x, y in places])
    return s.pick(
        [speaker, home], [speaker, home, camera], [keys], [keys, notch], [keys, speaker, home, camera]
    )


def _laptop(s: Studio, body: Box) -> list[Pieces]:
    width = body.width
    base = s.path("box", around(width / 2, body.y1 + width / 50, width * 1.15, width / 25), s.muted)
    grip = s.path("bust", around(width / 2, body.y1 + width / 100, width / 5, width / 60), s.faint)
    camera = s.ellipse(around(width / 2, width / 50, width / 90), s.muted)
    return s.pick([base], [base, grip], [base, grip], [base, grip, camera])


def _monitor(s: Studio, body: Box) -> list[Pieces]:
    width = body.width
    neck = s.path(s.pick("box", "slant"), box(width / 5, width / 9, width * 0.4, body.y1), s.muted)
    foot = s.line(around(width / 2, body.y1 + width / 9, width / 3, width / 70), s.faint)
    chin = s.path("box", box(width, width / 16, 0, body.y1 - width / 16), s.faint)
    return s.pick([neck, foot], [neck, foot, chin], [neck])


def devices(s: Studio) -> Pieces:
    """Two that overlap, as on a page that shows an app at several sizes."""
    large, height = device(s), s.between(0.4, 0.9)
    extent = bounds(large)
    small = fitted(device(s), box(extent.width, extent.height * height))
    both = large + aligned(small, extent.grown(bounds(small).width / 4), s.pick(0, 1), 1)
    return s.folder(as_picture(both, Kind.DECORATION), "device")


def device(s: Studio, content: Pieces | None = None) -> Pieces:
    is_phone = bounds(content).width < 450 if content else s.chance(0.7)
    width = max(bounds(content).width, 280) * 1.1 if content else s.size(120, 600)
    body = box(width, width * (s.between(1.9, 2.5) if is_phone else s.between(0.58, 0.75)))
    glass = body.grown(-width / 22)
    shell = s.rectangle(
        body, s.pick(s.ink, s.faint), "device", radius=width / 12, stroke_width=s.pick(0, 0, 3)
    )
    if s.chance(0.4):
        shell += s.rectangle(glass, s.paper, radius=s.pick(0, 9))
    details = s.stacked((_phone if is_phone else s.pick(_laptop, _laptop, _monitor))(s, body))
    if s.chance(0.25):  # Some drawings give each part a highlight or a rim.
        details = [
            p for part in details for p in (part, *changed([part], box=part.box.grown(1), color=s.faint))
        ]
    # Side keys and stands are as often drawn first, behind the body.
    is_body_first = s.chance(0.6)
    pieces = as_picture(shell + details if is_body_first else details + shell, Kind.DECORATION)
    # Careful people differ over whether a picture on the glass is part of the drawing.
    shown = (
        aligned(content, glass, 0.5, 0.1) if content else s.pick([], changed(s.photo(glass), ignored=True))
    )
    if shown and not is_body_first and s.chance(0.4):
        return s.folder(pieces[:-1] + s.masked(pieces[-1:], shown), "device")
    if shown and is_body_first and s.chance(0.5):
        return s.folder(pieces[: len(shell)] + shown + pieces[len(shell) :], "device")
    return s.folder(s.stacked([s.folder(pieces, "device", 0.7), shown]), "device", 0.7)
