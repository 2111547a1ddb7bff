"""Keeping what overflows a drawing within resvg's means.

It allocates a filter's whole area, and drops nested groups that start far above or left of the picture.
"""

from layerweld.design import Box
from layerweld.render.markup import filter_region


def surroundings(view: Box) -> Box:
    """The view, and as much again on each side for what blurs or casts a shadow into it."""
    return Box(view.x0 - view.width, view.y0 - view.height, view.x1 + view.width, view.y1 + view.height)


def marked(markup: str, box: Box, view: Box | None) -> str:
    """With an inert class if it starts before the surroundings. Empty if it ends there too."""
    if view is None or (box.x0 >= (near := surroundings(view)).x0 and box.y0 >= near.y0):
        return markup
    return f'<g class="overflow">{markup}</g>' if markup and box.overlaps(near) else ""


def cropping(view: Box) -> str:
    """Markup that crops the marked pieces. To resvg, only a filter makes a group smaller."""
    crop = f'<filter id="crop"{filter_region(surroundings(view))}><feOffset/></filter>'
    return f"{crop}<style>.overflow{{filter:url(#crop)}}</style>"
