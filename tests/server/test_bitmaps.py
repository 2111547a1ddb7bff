import pytest
from PIL import Image

from layerweld.server import bitmap_cache, limits
from support.client import refused
from support.requests import design, draw_squares, icon, icons, node, png, sample_design
from support.rule import SURE, UNSURE

RED = [{"type": "SOLID", "color": {"r": 1, "g": 0, "b": 0, "a": 1}}]


async def asked(client, screen, draw=draw_squares):
    await client.request("analyse", draw, design=screen)
    return client.asked


async def test_none_is_asked_for_text_plain_shapes_or_hidden_layers(client):
    plain = [node(type, type) for type in ("TEXT", "RECTANGLE", "ELLIPSE")]
    screen = design(*plain, node("VECTOR", "hidden", visible=False), node("VECTOR", "shown"))
    assert await asked(client, screen) == ["shown"]


async def test_a_repeat_is_drawn_once(client):
    dots = [node("VECTOR", f"dot{n}", 20 * n) for n in range(5)]
    assert len(await asked(client, design(*dots, shapes={dot["id"]: "round" for dot in dots}))) == 1


@pytest.mark.parametrize("screen", [lambda: icons(3), sample_design])
@pytest.mark.parametrize("draw", [draw_squares, lambda layers, size: {}], ids=["drawn", "undrawable"])
async def test_an_unchanged_second_run_asks_for_none(client, screen, draw):
    assert await asked(client, screen(), draw)
    assert await asked(client, screen(), draw) == []


async def test_after_an_edit_only_what_looks_different_is_drawn(client):
    names = ("moved", "resized", "recoloured", "reshaped")
    shapes = {name: name for name in names}
    await asked(client, design(*(node("VECTOR", name) for name in names)))
    edited = design(
        node("VECTOR", "moved", 100),
        node("VECTOR", "resized", width=20),
        node("VECTOR", "recoloured", fills=RED),
        node("VECTOR", "reshaped"),
        shapes=shapes | {"reshaped": "another"},
    )
    assert await asked(client, edited) == ["resized", "recoloured", "reshaped"]


async def test_an_edit_inside_an_instance_is_noticed(client):
    def screen(shape):
        return design(node("INSTANCE", "button", children=[node("VECTOR", "glyph")]), shapes={"glyph": shape})

    assert [await asked(client, screen(shape)) for shape in "aab"] == [["button"], [], ["button"]]


async def test_a_shape_without_a_digest_is_never_taken_for_known(client):
    for _ in range(2):
        assert await asked(client, design(node("VECTOR", "mystery"), shapes={})) == ["mystery"]


@pytest.fixture
def room_for_four(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CACHED_BITMAPS", 4)


async def test_the_cache_drops_the_oldest(room_for_four, client):
    counts = [len(await asked(client, design(*icon(name)))) for name in "abacab"]
    assert counts == [2, 2, 0, 2, 0, 2]


async def test_an_artboard_too_large_for_the_cache_leaves_it_alone(room_for_four, client):
    designs = design(*icon("small")), icons(3), design(*icon("small"))
    assert [len(await asked(client, each)) for each in designs] == [2, 6, 0]


async def test_bitmaps_may_come_in_batches(client):
    request = await client.start("analyse", design=icons(2))
    while (await client.receive())["type"] != "draw":
        pass
    await client.send_bitmaps(request, draw_squares(["icon0-back", "never-asked-for"], 32), more=True)
    await client.send_bitmaps(request, draw_squares(["icon1-back", "icon0-back"], 32))
    assert [group["confidence"] for group in (await client.finish(request))["groups"]] == [SURE, SURE]


@pytest.mark.parametrize(
    "bad", [b"", b"GIF89a", png(Image.new("RGBA", (9, 9)))[:45], png(Image.new("1", (600, 600)))], ids=len
)
async def test_a_bad_bitmap_costs_only_itself(client, bad):
    result = await client.request(
        "analyse", lambda layers, size: dict.fromkeys(layers, bad), design=icons(1), doubtful=True
    )
    assert result["groups"][0]["confidence"] == UNSURE


def test_a_thin_line_keeps_a_row_of_pixels():
    assert bitmap_cache._thumbnail(png(Image.new("RGBA", (33, 1), "red"))).image.size == (32, 1)


async def test_bitmaps_that_never_come_end_the_request(client, monkeypatch):
    monkeypatch.setattr(limits, "BITMAP_SECONDS", 0.05)
    await client.start("analyse", design=icons(1))
    with refused("timeout"):
        while await client.receive():
            pass
    monkeypatch.undo()
    assert len(await asked(client, icons(1))) == 2
