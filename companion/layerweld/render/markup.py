"""The small pieces of SVG text."""

import re
from functools import lru_cache

from layerweld.design import Box, Matrix
from layerweld.design.style import Color

# Regrouping changes coordinates in their last bits. This keeps round numbers off the rounding edge,
# so that the text, and with it every pixel, stays the same.
_NUDGE = 1.37e-7
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


@lru_cache(maxsize=8192)
def number(value: float, places: int = 3) -> str:
    text = f"{value + _NUDGE:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def escape(text: str) -> str:
    return _NOT_XML.sub("", text).translate(_ENTITIES)


def transform(matrix: Matrix, name: str = "transform") -> str:
    """An attribute with its leading space, like all attributes here, or nothing for the identity."""
    a, b, c, d, e, f = matrix
    offset = f"{number(e)} {number(f)}"
    if a == d == 1 and b == c == 0:
        return "" if offset == "0 0" else f' {name}="translate({offset})"'
    return f' {name}="matrix({number(a, 6)} {number(b, 6)} {number(c, 6)} {number(d, 6)} {offset})"'


def region(box: Box) -> str:
    x, y, width, height = map(number, (box.x0, box.y0, box.width, box.height))
    return f' x="{x}" y="{y}" width="{width}" height="{height}"'


def filter_region(box: Box) -> str:
    return f'{region(box)} filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB"'


def crop_filter(name: str, box: Box) -> str:
    """It changes no pixel, but has resvg draw a group apart, on a picture no larger than `box`."""
    return f'<filter id="{name}"{filter_region(box)}><feOffset/></filter>'


@lru_cache(maxsize=2048)
def color(value: Color, name: str = "fill", opacity_name: str = "") -> str:
    red, green, blue = (min(max(round(channel * 255), 0), 255) for channel in value[:3])
    opacity = f' {opacity_name or name + "-opacity"}="{number(value.alpha)}"' if value.alpha < 1 else ""
    return f' {name}="#{red:02x}{green:02x}{blue:02x}"{opacity}'


def recoloring(value: Color) -> str:
    """For an `feColorMatrix` that keeps only the shape."""
    red, green, blue, alpha = map(number, value)
    return f' values="0 0 0 0 {red} 0 0 0 0 {green} 0 0 0 0 {blue} 0 0 0 {alpha} 0"'


class Definitions:
    """The `<defs>` of one document. Equal definitions share an id."""

    def __init__(self) -> None:
        self._ids: dict[tuple[str, str, str], str] = {}

    def add(self, tag: str, attributes: str, content: str = "") -> str:
        return self._ids.setdefault((tag, attributes, content), f"{tag[0]}{len(self._ids)}")

    def markup(self) -> str:
        items = "".join(
            f'<{tag} id="{name}"{attributes}>{content}</{tag}>'
            if content
            else f'<{tag} id="{name}"{attributes}/>'
            for (tag, attributes, content), name in self._ids.items()
        )
        return f"<defs>{items}</defs>" if items else ""


def document(body: str, width: float, height: float, scale: float = 1) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{number(width)}" height="{number(height)}"'
        f' viewBox="0 0 {number(width / scale)} {number(height / scale)}">{body}</svg>'
    )
