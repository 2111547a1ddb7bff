"""What a plugin sends: hosts' exports, and pictures of their layers. A made-up layer's id is its name."""

import hashlib
import json
import math
import zipfile
from io import BytesIO

from PIL import Image

from layerweld.formats import read_design
from layerweld.render import draw
from layerweld.sample import SAMPLE

BLACK = [{"type": "SOLID", "color": {"r": 0, "g": 0, "b": 0, "a": 1}}]


def node(type, name, x=0, y=0, width=10, height=10, **fields):
    box = {"x": x, "y": y, "width": width, "height": height}
    return {"id": name, "name": name, "type": type, "absoluteBoundingBox": box, "fills": BLACK, **fields}


def icon(name, x=0, y=0):
    """Two vectors that overlap."""
    return [node("VECTOR", f"{name}-back", x, y), node("VECTOR", f"{name}-front", x + 4, y + 4)]


def design(*children, shapes=None, **fields):
    """Each vector has a shape of its own, unless `shapes` says otherwise."""
    root = node("FRAME", "Screen", 0, 0, 375, 667, children=list(children), **fields)
    nodes = [root]
    for each in nodes:
        nodes += each.get("children", ())
    digests = {each["id"]: each["id"] for each in nodes if each["type"] == "VECTOR"}
    return {"host": "figma", "json": {"document": root}, "shapes": digests if shapes is None else shapes}


def icons(count, prefix="icon"):
    return design(
        *(part for n in range(count) for part in icon(f"{prefix}{n}", 30 * (n % 12), 30 * (n // 12)))
    )


def nested(depth):
    layers = icon("deep")
    for level in range(depth):
        layers = [node("GROUP", f"folder{level}", 0, 0, 14, 14, children=layers)]
    return design(*layers)


def sketch_designs(path):
    """By id, each artboard of a file as the Sketch plugin sends it."""
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if name.startswith("pages/") and name.endswith(".json")]
        pages = [json.loads(archive.read(name)) for name in names]
    return {
        layer["do_objectID"]: {"host": "sketch", "json": layer, "shapes": _instance_digests(layer, path)}
        for page in pages
        for layer in page["layers"]
        if layer["_class"] in ("artboard", "group", "symbolMaster")
    }


def _layers(artboard):
    layers = [artboard]
    for layer in layers:
        layers += layer.get("layers", ())
    return layers


def _instance_digests(artboard, path):
    """Here no master is edited, so its file and id stand for its contents."""
    return {
        layer["do_objectID"]: hashlib.sha256(f"{path}{layer['symbolID']}".encode()).hexdigest()[:32]
        for layer in _layers(artboard)
        if layer["_class"] == "symbolInstance"
    }


def sample_design():
    return next(iter(sketch_designs(SAMPLE).values()))


def tiled_sample(leaves):
    """At least that many. Each copy's layers are a hair wider than the last's, so that no look repeats."""
    design = sample_design()
    text, board = json.dumps(design["json"]), design["json"]
    board["layers"] = []
    copies = math.ceil(leaves / len(read_design(SAMPLE)[0].leaves))
    for number in range(copies):
        copy = json.loads(text.replace('"do_objectID": "', f'"do_objectID": "{number}-'))
        for layer in _layers(copy):
            layer["frame"]["width"] += number / 1000
        copy["frame"] |= {"x": 0, "y": number * board["frame"]["height"]}
        board["layers"].append(copy | {"_class": "group"})
    board["frame"]["height"] *= copies
    return design


def resize_layer(design, id_):
    """With all that it holds, as Sketch does. A shape's wrapper alone would change nothing."""
    (resized,) = (layer for layer in _layers(design["json"]) if layer.get("do_objectID") == id_)
    for layer in _layers(resized):
        layer["frame"]["width"] += 1


def png(image):
    stream = BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()


def draw_as_a_host(artboard, layers, size):
    """As a design app does and the command line does not: one by one, with shadows, blur and real text."""
    drawings = {layer: draw(artboard, [layer], 1) for layer in layers}
    return {
        layer: png(drawing.image(size / max(drawing.box.width, drawing.box.height)))
        for layer, drawing in drawings.items()
        if drawing.body
    }


def draw_distinct(layers, size):
    """Nothing is saved by two being equal."""
    colours = (f"#{number:06x}" for number in range(len(layers)))
    return dict(zip(layers, (png(Image.new("RGBA", (size, size), c)) for c in colours), strict=True))


def draw_squares(layers, size):
    return dict.fromkeys(layers, png(Image.new("RGBA", (size, size), "black")))
