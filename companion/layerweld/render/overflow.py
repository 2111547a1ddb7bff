"""Keeping what overflows a drawing within resvg's means.

It allocates a filter's whole area, and drops nested groups that start far above or left of the picture.
"""

from layerweld.design import Box
from layerweld.render.markup import crop_filter

_START, _END = "\x01", "\x02"  # `escape` keeps these out of a design's text.


def surroundings(view: Box) -> Box:
    """The view, and as much again on each side for what blurs or casts a shadow into it."""
    return Box(view.x0 - view.width, view.y0 - view.height, view.x1 + view.width, view.y1 + view.height)


def marked(markup: str, box: Box, view: Box | None) -> str:
    """Between marks if it starts before the surroundings, and empty if it also ends before them."""
    if view is None or (box.x0 >= (near := surroundings(view)).x0 and box.y0 >= near.y0):
        return markup
    return f"{_START}{markup}{_END}" if markup and box.overlaps(near) else ""


def unmarked(body: str) -> str:
    return body.replace(_START, "").replace(_END, "")


def cropped_at_marks(body: str, view: Box) -> str:
    """To resvg, only a filter makes a group smaller."""
    crop = crop_filter("crop", surroundings(view))
    return crop + body.replace(_START, '<g filter="url(#crop)">').replace(_END, "</g>")
