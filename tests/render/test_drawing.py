from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from layerweld.design import Box, LayerType, Matrix
from layerweld.design.style import Color, Gradient, ImagePaint, Shadow, Solid, Stroke, Style
from layerweld.errors import LayerweldError
from layerweld.formats import read_design
from layerweld.render import Gap, draw, draw_elements, painted_box, to_image, to_svg
from layerweld.sample import SAMPLE
from support.layers import artboard, ellipse, filled, folder, layer, rectangle, triangle
from support.pixels import BLACK, BLUE, CLEAR, RED, WHITE, pixels
from support.sketch_files import dot_image

R, B, K = Color(1, 0, 0), Color(0, 0, 1), Color(0, 0, 0)
RED_TO_BLUE = ((0.4, R), (0.6, B))


def screen(*children, **fields):
    return artboard(*children, width=100, height=100, **fields)


@pytest.mark.parametrize("shape", [rectangle, triangle])
@pytest.mark.parametrize(
    ("align", "rows"), [("inside", (72, 80)), ("center", (76, 84)), ("outside", (80, 88))]
)
def test_a_border_lies_where_it_is_aligned(shape, align, rows):
    image = to_image(screen(shape("a", 20, 20, 60, 60, style=Style(strokes=(Stroke(Solid(R), 8, align),)))))
    assert image.crop((50, 60, 51, 100)).getbbox()[1::2] == (rows[0] - 60, rows[1] - 60)


@pytest.mark.parametrize(
    ("operation", "shown"),
    [
        ("union", [BLACK, BLACK, BLACK]),
        ("subtract", [BLACK, CLEAR, CLEAR]),
        ("intersect", [CLEAR, BLACK, CLEAR]),
        ("exclude", [BLACK, CLEAR, BLACK]),
    ],
)
def test_combined_shapes(operation, shown):
    operands = [rectangle("a", 0, 0, 20), rectangle("b", 10, 0, 20, operation=operation)]
    combined = layer(LayerType.BOOLEAN, "both", 0, 0, 30, 10, children=operands, style=filled())
    assert pixels(screen(combined), (5, 5), (15, 5), (25, 5)) == shown


@pytest.mark.parametrize(
    ("shape", "placement", "red", "blue"),
    [
        ("linear", Matrix(), (10, 50), (90, 50)),
        ("radial", Matrix(0.5, 0, 0, 0.5, 0.5, 0.5), (50, 50), (90, 50)),
        ("angular", Matrix(0.5, 0, 0, 0.5, 0.5, 0.5), (18, 73), (18, 26)),
    ],
)
def test_gradients(shape, placement, red, blue):
    style = Style(fills=(Gradient(shape, RED_TO_BLUE, placement),))
    first, second = pixels(screen(rectangle("a", 0, 0, 100, 100, style=style)), red, blue)
    assert (first, second) == (pytest.approx(RED, abs=8), pytest.approx(BLUE, abs=8))


@pytest.mark.parametrize(
    ("fit", "ink"),
    [
        ("stretch", (0, 0, 40, 20)),
        ("fit", (20, 0, 40, 20)),
        ("fill", (0, 0, 40, 20)),
        ("tile", (0, 0, 60, 20)),
    ],
)
def test_image_fits(fit, ink):
    image = to_image(
        screen(rectangle("a", 0, 0, 80, 40, style=Style(fills=(ImagePaint("a", dot_image, fit),))))
    )
    assert image.getchannel("A").point(lambda alpha: alpha // 128).getbbox() == ink


@pytest.mark.parametrize(
    "paint", [ImagePaint("a", dot_image, "tile", tile_scale=9000), Gradient("angular", RED_TO_BLUE, Matrix())]
)
def test_a_vast_paint_does_not_exhaust_memory(paint):
    style = Style(fills=(paint,), strokes=(Stroke(paint, 1),))
    assert to_image(screen(rectangle("a", 0, 0, 10**6, 10**6, style=style))).size == (100, 100)


def test_a_mask_reaches_to_the_next_break():
    mask = ellipse("mask", 0, 0, 40, 40, mask="outline")
    masked, free = rectangle("a", 0, 0, 40, 40, style=filled(R)), rectangle("b", 50, breaks_mask=True)
    assert pixels(screen(mask, masked, free), (20, 20), (1, 1), (55, 5)) == [RED, CLEAR, BLACK]


def test_an_instance_masks_with_its_whole_box():
    phone = layer(LayerType.INSTANCE, "phone", 0, 0, 40, 40, children=[rectangle("notch")], mask="outline")
    assert pixels(screen(phone, rectangle("a", 0, 0, 60, 60)), (30, 30), (50, 50)) == [BLACK, CLEAR]


def test_an_alpha_mask_passes_on_its_opacity():
    mask = rectangle("mask", style=filled(opacity=0.2), mask="alpha")
    assert pixels(screen(mask, rectangle("a", 0, 0, 40, 40)), (5, 5), (20, 20)) == [(0, 0, 0, 51), CLEAR]


def test_a_blend_mode_sees_through_a_clip_but_not_through_opacity():
    def blended(**fields):
        ink = rectangle("ink", 0, 0, 50, 50, style=filled(Color(1, 1, 1), blend="multiply"))
        return pixels(screen(folder("f", [ink], 0, 0, 20, 20, **fields), style=filled(R)), (5, 5))

    assert blended(type=LayerType.FRAME, clips=True) == [RED]
    assert blended(style=Style(opacity=0.999)) == [WHITE]


def test_a_shadow_is_not_seen_through_its_shape():
    style = filled(Color(1, 1, 1, 0), shadows=(Shadow(B, 10, 0, 0),))
    assert pixels(screen(rectangle("a", 0, 0, 20, style=style)), (15, 5), (25, 5)) == [CLEAR, BLUE]


def test_a_groups_shadow_spreads_both_ways():
    shaded = folder("f", [rectangle("a", 40, 40)], style=Style(shadows=(Shadow(B, 0, 0, 0, spread=10),)))
    assert to_image(screen(shaded)).getbbox() == pytest.approx((30, 30, 60, 60), abs=2)


def peephole(*layers):
    """The pixel in the middle of a small mask over these layers."""
    board = screen(ellipse("mask", 0, 0, 20, 20, mask="outline"), *layers)
    drawing = draw(board, [leaf.layer.id for leaf in board.leaves[1:]])
    assert drawing.svg.isprintable() and "crop" not in drawing.svg
    return drawing.image().getpixel((10, 10))


CROPPED_PHOTO = ImagePaint("dot", dot_image, placement=Matrix(100, 0, 0, 100, -20, -20))


@pytest.mark.parametrize("depth", range(4))
@pytest.mark.parametrize(
    "large",
    [
        rectangle("large", -900, -900, 2000, 2000, style=filled(R)),
        rectangle("zoomed", 0, 0, 20, 20, style=Style(fills=(CROPPED_PHOTO,))),
    ],
)
def test_a_small_crop_of_a_large_picture_shows_however_many_faded_folders_hold_it(large, depth):
    for level in range(depth):
        large = folder(f"faded {level}", [large], style=Style(opacity=0.99))
    assert peephole(large) == pytest.approx(RED, abs=10)


@pytest.mark.parametrize("inner", [False, True])
def test_a_small_crop_of_a_vast_groups_shadow_is_drawn(inner):
    vast = rectangle("vast", -1e6, -1e6, 2e6, 2e6, style=filled(R))
    assert peephole(folder("f", [vast], style=Style(shadows=(Shadow(B, 1, 1, 2, inner=inner),)))) == RED


def test_a_groups_inner_shadow_lies_inside_its_edge():
    style = Style(shadows=(Shadow(B, 5, 0, 0, inner=True),))
    shaded = folder("f", [rectangle("a", 40, 40, 20, 20, style=filled(R))], style=style)
    assert pixels(screen(shaded), (38, 50), (42, 50), (50, 50)) == [CLEAR, BLUE, RED]


def test_a_tint_recolours_a_bitmap():
    photo = rectangle("a", 0, 0, 40, 40, style=Style(fills=(ImagePaint("dot", dot_image),)))
    tinted = folder("f", [photo], style=Style(tint=Color(0, 0.4, 1)))
    assert pixels(screen(tinted), (10, 10), (30, 30)) == [(0, 102, 255, 255), CLEAR]


def test_a_background_blur_softens_what_lies_behind():
    glass = rectangle("glass", 0, 0, 100, 50, style=Style(backdrop_blur=5))
    blurred, sharp = pixels(screen(rectangle("a", 0, 0, 50, 100), glass, style=filled(R)), (48, 25), (48, 75))
    assert 50 < blurred[0] < 200
    assert sharp == BLACK


def test_chosen_layers_keep_their_mask_and_opacity_but_not_the_backdrop():
    layers = [
        rectangle("mask", 10, 10, mask="outline", mask_is_drawn=True),
        rectangle("a", 15, 15, style=filled(R)),
    ]
    drawing = draw(screen(folder("f", layers, style=Style(opacity=0.2)), style=filled(B)), ["a"])
    assert drawing.box == Box(15, 15, 20, 20)
    assert drawing.image().getcolors() == [(25, (255, 0, 0, 51))]


def test_a_box_replaces_the_crop():
    image = draw(screen(rectangle("a", 20, 20)), ["a"], box=Box(18, 16, 42, 40)).image(2)
    assert (image.size, image.getbbox()) == ((48, 48), (4, 8, 24, 28))


def test_equal_artwork_gives_equal_svg_wherever_it_stands():
    both = screen(triangle("a", 1.25, 3), folder("f", [triangle("b", 7, 0.1)], 30, 40.7))
    assert to_svg(both, ["a"]) == to_svg(both, ["b"])
    assert not ElementTree.fromstring(to_svg(both, ["a"])).findall("{*}g")


def test_a_picture_that_is_too_large_is_refused():
    with pytest.raises(LayerweldError, match="too large to draw"):
        to_image(artboard(width=9000, height=9000))


def test_a_blend_mode_is_a_gap_in_a_vector_picture():
    assert draw(screen(rectangle("a", style=filled(blend="screen")))).gaps == {Gap.BACKDROP}


lengths = st.integers(0, 6)


@given(
    st.sampled_from([rectangle, ellipse, triangle]),
    st.integers(0, 359),
    st.builds(Stroke, st.just(Solid(K)), st.integers(1, 6), st.sampled_from(["inside", "center", "outside"])),
    st.builds(Shadow, st.just(K), st.integers(-6, 6), st.integers(-6, 6), lengths, st.integers(-2, 3)),
    lengths,
)
def test_the_painted_box_holds_all_the_ink(shape, angle, stroke, shadow, blur):
    style = filled(strokes=(stroke,), shadows=(shadow,), blur=blur / 2)
    turned = shape(
        "a", 0, 0, 16, 12, style=style, transform=Matrix.translation(50, 50) @ Matrix.rotation(angle)
    )
    board = screen(turned)
    ink = to_image(board).getchannel("A").point(lambda alpha: alpha // 8).getbbox()
    assert painted_box(board.placed["a"]).grown(1).contains(Box(*ink))


def test_elements_are_drawn_alone_fitted_and_turned():
    upright = rectangle("b", 0, 0, 200, 100, style=filled(B), transform=Matrix(0, 1, -1, 0))
    shaded = rectangle("a", 0, 0, 8, 4, style=filled(R, shadows=(Shadow(K, 9, 9, 9),)))
    first, second, third = draw_elements(screen(shaded, upright, rectangle("c", style=Style())).leaves, 32)
    assert (first.size, first.getcolors()) == ((32, 16), [(512, RED)])
    assert (second.size, second.getcolors()) == ((16, 32), [(512, BLUE)])
    assert third is None


def test_an_element_is_the_same_in_any_company():
    triangles = screen(*(triangle(f"{n}", n, n, 10 + n, 20) for n in range(150)))
    for leaves in (triangles.leaves, read_design(SAMPLE)[0].leaves):
        assert draw_elements(leaves, 32) == [draw_elements([leaf], 32)[0] for leaf in leaves]
