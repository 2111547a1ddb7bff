"""Chooses artwork from the icon sets and draws its bitmaps."""

import re
import string
from collections.abc import Callable, Iterator
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps
from tqdm import tqdm

from layerweld.design import Artboard, Box, Layer, LayerType
from layerweld.grouping.bitmaps import BITMAP_SIZE
from layerweld.grouping.elements import Fill
from layerweld.training.artwork.icon_sets import load_icon_set
from layerweld.training.artwork.illustrations import load_illustrations
from layerweld.training.artwork.shapes import FILLED, STROKED, shape_svg
from layerweld.training.artwork.svg_layers import svg_layers
from layerweld.training.corpus import Artwork, PixelBank
from layerweld.training.pieces import Piece, bounds, lifted, shared_folders

# The family that each set joins, and how many of its icons to take.
_SELECTION = {
    "tabler": ("line", 500),
    "lucide": ("line", 500),
    "ion": ("line", 400),
    "icon-park": ("line", 600),
    "iconoir": ("line", 250),
    "ic": ("solid", 900),
    "ant-design": ("solid", 300),
    "carbon": ("solid", 300),
    "ph": ("solid", 600),
    "flat-color-icons": ("colour", 300),
    "fluent-color": ("colour", 120),
    "fluent-emoji-flat": ("emoji", 500),
    "noto": ("emoji", 200),
    "logos": ("logo", 500),
}
_EVERYDAY = re.compile(
    r"^(baseline-|outline-|round-|twotone-)?(search|menu|close|x|add|plus|minus|more|dots|home|house|user|person|"
    r"settings|bell|notifications|heart|share|camera|mail|chat|message|calendar|clock|arrow-(left|right|back|forward)|"
    r"check|info|help|lock|edit|trash|delete|filter|list|grid|download|upload|map-pin|shopping-cart|phone|wifi|"
    r"battery|play|pause|eye|image|file|refresh|mic|volume|logout|send|wallet)(-[a-z]+)?$"
)
_UNSUPPORTED = re.compile(r"<mask|<filter|<image|<pattern")
_LONGEST_ICON = 14_000
_LONGEST_ILLUSTRATION = 40_000


def build_library(
    bank: PixelBank,
    icon_set: Callable[[str], dict[str, str]] = load_icon_set,
    illustrations: Callable[[], dict[str, str]] = load_illustrations,
    variants: int = 30,
) -> dict[str, list[Artwork]]:
    """Artwork by family. Each generated shape is a family of its own."""
    rng = Random(0)
    library: dict[str, list[Artwork]] = {}
    for prefix, (family, count) in tqdm(_SELECTION.items(), "Icon sets", disable=None):
        for name, svg in _chosen(icon_set(prefix), count, rng):
            if artwork := _drawn(name, svg_layers(svg, split=rng.random() < 0.8), bank):
                library.setdefault(family, []).append(artwork)
                if _EVERYDAY.match(name):
                    library.setdefault(f"everyday {family}", []).append(artwork)
    library["illustration"] = [
        artwork
        for name, svg in tqdm(illustrations().items(), "Illustrations", disable=None)
        if _is_usable(svg, _LONGEST_ILLUSTRATION)
        and (artwork := _drawn(name.split()[0], svg_layers(svg, split=False), bank))
    ]
    for name in [*FILLED, *STROKED]:
        drawings = (svg_layers(shape_svg(name, rng), split=False) for _ in range(variants))
        library[name] = [artwork for layers in drawings if (artwork := _drawn(name, layers, bank))]
    library["photo"] = [_photo(bank, np.random.default_rng(n)) for n in range(4 * variants)]
    library["letter"] = [_typed(bank, c, weight) for c in string.ascii_letters for weight in (0, 2, 5)]
    words = ("".join(rng.sample(string.ascii_lowercase, rng.randint(3, 9))) for _ in range(4 * variants))
    library["word"] = [_typed(bank, rng.choice([w, w.title(), w.upper()]), rng.randrange(6)) for w in words]
    return library


def _is_usable(svg: str, longest: int) -> bool:
    return len(svg) < longest and not _UNSUPPORTED.search(svg)


def _chosen(icons: dict[str, str], count: int, rng: Random) -> Iterator[tuple[str, str]]:
    names = [name for name, svg in icons.items() if _is_usable(svg, _LONGEST_ICON)]
    names = [
        name for name in names if "skin-tone" not in name and not re.search(r"-(light|dark|medium)$", name)
    ]
    rng.shuffle(names)
    everyday = [name for name in names if _EVERYDAY.match(name)][: count // 3]
    return ((name, icons[name]) for name in list(dict.fromkeys([*everyday, *names]))[:count])


def _drawn(name: str, layers: list[Layer], bank: PixelBank) -> Artwork | None:
    if not layers:
        return None
    whole = Layer("whole", name, LayerType.INSTANCE, 1, 1, children=layers)
    *parts, flattened = bank.pieces(Artboard(Layer("", "", LayerType.FRAME, 1, 1, children=[*layers, whole])))
    if len(parts) > 120:
        return None
    flattened.box, flattened.color, flattened.fill = bounds(parts), parts[0].color, parts[0].fill
    return Artwork(name, lifted(parts, len(shared_folders(parts))), flattened)


def _photo(bank: PixelBank, rng: np.random.Generator) -> Artwork:
    """At this size a photograph is an opaque rectangle of blotches."""
    blotches = rng.normal(128, rng.uniform(0, 70), (*rng.integers(2, 12, 2), 3)).clip(0, 255).astype(np.uint8)
    image = Image.fromarray(blotches).resize((32, 32), Image.Resampling.BICUBIC).convert("RGBA")
    piece = Piece(LayerType.IMAGE, Box(0, 0, *image.size), bitmap=bank.add(image))
    return Artwork("photo", [piece], piece)


def _typed(bank: PixelBank, text: str, weight: int) -> Artwork:
    """Text turned to one outline."""
    image = Image.new("RGBA", (140 * len(text), 140))
    ImageDraw.Draw(image).text((10, 10), text, "black", ImageFont.load_default(100), stroke_width=weight)
    ink = image.getbbox()
    assert ink
    drawn = ImageOps.contain(image.crop(ink), (BITMAP_SIZE, BITMAP_SIZE))
    piece = Piece(LayerType.PATH, Box(*ink), fill=Fill.SOLID, bitmap=bank.add(drawn))
    return Artwork(text, [piece], piece)
