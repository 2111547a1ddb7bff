"""Export from a plugin, over the real socket."""

import json

from support.requests import design, icon, node, sample_design

IMAGE = [{"type": "IMAGE", "scaleMode": "FILL", "imageRef": "abc"}]


async def ask(client, screen, *groups, **fields):
    answer = await client.request("export", design=screen, groups=[{"layers": g} for g in groups], **fields)
    [artboard] = json.loads(answer["files"]["manifest.json"])["artboards"]
    return {picture.pop("file"): picture for picture in answer["pictures"]}, artboard, answer["files"]


async def test_loose_layers_are_listed_for_the_host_to_draw(client):
    pictures, artboard, files = await ask(client, design(*icon("a", 20, 30)), ["a-back", "a-front"])
    assert pictures == {
        "assets/icon.svg": {
            "scale": 1,
            "layers": ["a-back", "a-front"],
            "box": [20, 30, 34, 44],
            "opacity": 1,
            "masks": {},
        }
    }
    assert artboard["pictures"][0]["files"] == {"1": "assets/icon.svg"} and list(files) == ["manifest.json"]


async def test_a_folder_is_drawn_whole_unless_its_paint_would_come_along(client):
    clear = node("FRAME", "clear", 0, 0, 24, 24, children=icon("a"), fills=[])
    black = node("FRAME", "black", 50, 0, 24, 24, children=icon("b", 50))
    pictures, *_ = await ask(client, design(clear, black))
    assert pictures["assets/clear.svg"] == {
        "scale": 1,
        "layers": ["clear"],
        "box": [0, 0, 24, 24],
        "opacity": 1,
        "masks": {},
    }
    assert pictures["assets/black.svg"]["layers"] == ["b-back", "b-front"]


async def test_repeats_are_asked_for_once_also_inside_instances(client):
    def row(name, y):
        children = [node("VECTOR", f"I{name};star", 0, y), node("RECTANGLE", f"I{name};bar", 20, y)]
        return node("INSTANCE", name, 0, y, 300, 40, children=children, componentId=name)

    shapes = {"Ia;star": "star", "Ib;star": "star", "Ic;star": "moon"}
    pictures, artboard, _ = await ask(client, design(row("a", 0), row("b", 50), row("c", 100), shapes=shapes))
    assert [picture["layers"] for picture in pictures.values()] == [["Ia;star"], ["Ic;star"]]
    assert len(artboard["pictures"]) == 3


async def test_a_photo_comes_after_its_mask_at_each_scale(client):
    layers = [
        node("ELLIPSE", "mask", 0, 0, 40, 40, isMask=True),
        node("RECTANGLE", "face", 0, 0, 80, 80, fills=IMAGE),
    ]
    pictures, *_ = await ask(client, design(*layers))
    assert list(pictures) == ["assets/face.png", "assets/face@2x.png", "assets/face@3x.png"]
    assert pictures["assets/face@3x.png"] == {
        "scale": 3,
        "layers": ["mask", "face"],
        "box": [0, 0, 40, 40],
        "opacity": 1,
        "masks": {"face": ["mask"]},
    }


async def test_each_layer_lists_all_the_masks_that_reach_it_and_no_other(client):
    def masked(name, *layers):
        mask = node("ELLIPSE", f"{name}-mask", 0, 0, 14, 14, isMask=True)
        return node("GROUP", name, 0, 0, 14, 14, children=[mask, *layers])

    inner = masked("inner", node("VECTOR", "deep"), node("VECTOR", "other", 4, 4))
    screen = design(masked("outer", inner), node("VECTOR", "free", 2, 2))
    pictures, *_ = await ask(client, screen, ["deep", "free"])
    [picture] = (each for each in pictures.values() if "deep" in each["layers"])
    assert picture["layers"] == ["outer-mask", "inner-mask", "deep", "free"]
    assert picture["masks"] == {"deep": ["outer-mask", "inner-mask"]}


async def test_a_frames_image_is_drawn_only_where_nothing_lies_on_it(client):
    bare = node("FRAME", "bare", 0, 0, 90, 90, fills=IMAGE)
    hero = node("FRAME", "hero", 0, 100, 90, 90, fills=IMAGE, children=[node("RECTANGLE", "button", 0, 100)])
    pictures, artboard, _ = await ask(client, design(bare, hero))
    assert {tuple(picture["layers"]) for picture in pictures.values()} == {("bare",)}
    assert [entry["reason"] for entry in artboard["left_out"]] == ["frame-fill"]


async def test_a_folders_opacity_is_passed_on_and_its_blur_is_a_reason(client):
    def card(name, y, **look):
        layers = [node("RECTANGLE", f"{name}-plate", 0, y, 300, 40), node("VECTOR", name, 5, y + 5)]
        return node("GROUP", f"{name}-card", 0, y, 300, 40, children=layers, fills=[], **look)

    blur = [{"type": "LAYER_BLUR", "radius": 4, "visible": True}]
    cards = card("sun", 0), card("moon", 50, opacity=0.5), card("fog", 100, effects=blur)
    pictures, artboard, _ = await ask(client, design(*cards, shapes=dict.fromkeys(["sun", "moon"], "disc")))
    assert {file: p["opacity"] for file, p in pictures.items()} == {
        "assets/sun.svg": 1,
        "assets/moon.svg": 0.5,
    }
    assert [(entry["name"], entry["reason"]) for entry in artboard["left_out"]] == [("fog", "folder-effect")]


async def test_a_selection_limits_the_pictures(client):
    pictures, *_ = await ask(
        client, design(node("VECTOR", "sun"), node("VECTOR", "moon", 50)), selection=["moon"]
    )
    assert list(pictures) == ["assets/moon.svg"]


async def test_code_refers_to_the_planned_files(client):
    pictures, _, files = await ask(client, sample_design(), code="html")
    code = "".join(text for name, text in files.items() if name != "manifest.json")
    assert pictures and all(file in code for file in pictures)
