import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image, ImageOps

from layerweld.analysis import draw_bitmaps
from layerweld.design import Matrix
from layerweld.design.style import Color, Solid, Stroke, Style
from layerweld.grouping.bitmaps import Bitmap, bitmap_key
from layerweld.naming.composing import SIZE, compose
from layerweld.render import draw
from support.layers import BLACK, artboard, ellipse, filled, folder, rectangle, text, triangle

RED = Color(1, 0, 0)


def composed(board, bitmaps=None):
    image = compose(board.leaves, draw_bitmaps(board) if bitmaps is None else bitmaps)
    return image and np.frombuffer(image, np.uint8).reshape(SIZE, SIZE, 4).astype(int)


def outlined(align):
    return Style(strokes=(Stroke(Solid(BLACK), 3, align),))


@pytest.mark.parametrize(
    "layers",
    [
        [ellipse("plate", 0, 0, 40, 40), triangle("glyph", 10, 8, 20, 20, style=filled(RED))],
        [rectangle("card", 0, 0, 40, 24, radii=(12, 0, 4, 0)), ellipse("dot", 20, 8, style=filled(RED))],
        [ellipse("ring", 5, 5, 20, 20, style=outlined("outside")), rectangle("bar", 24, 14, 14, 3)],
        [rectangle("frame", 5, 5, 30, 20, style=outlined("inside")), rectangle("bar", 15, 28, 10, 3)],
        [
            rectangle("one", width=30, height=4, transform=Matrix.translation(22, 20) @ Matrix.rotation(45)),
            rectangle("two", width=30, height=4, transform=Matrix.translation(19, 41) @ Matrix.rotation(-45)),
        ],
        [
            triangle("shape", 0, 0, 30, 30, mask="outline", mask_is_drawn=True),
            rectangle("tint", 0, 0, 30, 30, style=filled(RED)),
        ],
    ],
)
def test_it_looks_like_the_real_drawing(layers):
    board = artboard(folder("icon", layers, 10, 10))
    real = draw(board, [leaf.layer.id for leaf in board.leaves], 8).image(8)
    expected = np.asarray(ImageOps.pad(real.crop(real.getbbox()).convert("RGBa"), (SIZE, SIZE)))
    assert abs(composed(board) - expected).mean() < 10


def test_a_plugin_gives_the_same_picture_as_a_file():
    shape = triangle("glyph", 10, 8, 20, 20, style=filled(RED))
    in_file = artboard(ellipse("plate", 0, 0, 40, 40), shape)
    in_plugin = artboard(ellipse("plate", 0, 0, 40, 40), replace(shape, outlines=None))
    (bitmap,) = draw_bitmaps(in_file).values()
    assert (composed(in_plugin, {bitmap_key(in_plugin.leaves[1]): bitmap}) == composed(in_file)).all()


def test_a_letter_on_a_plate_shows():
    plate = ellipse("plate", 0, 0, 20, 20, style=filled(RED))
    assert (composed(artboard(plate, text("?", 0, 0, 20, 20))) != composed(artboard(plate))).any()


def test_without_ink_there_is_no_picture():
    assert composed(artboard(rectangle("bounds", style=Style()))) is None
    assert composed(artboard(rectangle("point", width=0, height=0))) is None


lengths = st.sampled_from([0, 1e-9, 0.5, 24, 1e6, 1e12])


@given(
    st.lists(
        st.tuples(st.sampled_from([rectangle, ellipse, triangle, text]), *[lengths] * 5),
        min_size=1,
        max_size=3,
    )
)
def test_any_sizes_give_a_picture_or_none(parts):
    board = artboard(
        *(
            make(
                f"{number}", x, -y, width, height, style=filled(strokes=(Stroke(Solid(RED), edge, "inside"),))
            )
            for number, (make, x, y, width, height, edge) in enumerate(parts)
        )
    )
    bitmaps = {bitmap_key(leaf): Bitmap(Image.new("RGBA", (32, 1), "red")) for leaf in board.leaves}
    image = compose(board.leaves, bitmaps)
    assert image is None or len(image) == SIZE * SIZE * 4
