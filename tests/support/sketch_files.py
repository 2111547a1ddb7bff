"""Short ways to write Sketch's JSON and files. Each layer's id is its name."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

SQUARE = [(0, 0), (1, 0), (1, 1), (0, 1)]


def color(red=0, green=0, blue=0, alpha=1):
    return {"red": red, "green": green, "blue": blue, "alpha": alpha}


def fills(*channels, **style):
    return {"fills": [{"color": color(*channels)}], **style}


def node(kind, name, x=0, y=0, width=10, height=10, **keys):
    frame = {"x": x, "y": y, "width": width, "height": height}
    return {"_class": kind, "do_objectID": name, "name": name, "frame": frame, **keys}


def shape(name, *frame, corners=SQUARE, **keys):
    points = [{"point": f"{{{x}, {y}}}"} for x, y in corners]
    return node("shapePath", name, *frame, **{"points": points, "style": fills(), **keys})


def text(name, *frame, **keys):
    return node("text", name, *frame, attributedString={"string": name}, **keys)


def board(*layers, name="Screen", width=100, height=100, **keys):
    return node("artboard", name, 0, 0, width, height, layers=list(layers), **keys)


def master(name, *layers, width=10, height=10, **keys):
    return node("symbolMaster", name, 0, 0, width, height, symbolID=name, layers=list(layers), **keys)


def instance(name, of, *frame, overrides=None, **keys):
    values = [{"overrideName": key, "value": value} for key, value in (overrides or {}).items()]
    return node("symbolInstance", name, *frame, symbolID=of, overrideValues=values, **keys)


def nested(depth, inner, **keys):
    for level in range(depth):
        inner = node("group", f"level {level}", layers=[inner], **keys)
    return inner


def png(image):
    stream = io.BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()


def dot_image():
    """Red in its top left quarter, and otherwise clear."""
    image = Image.new("RGBA", (40, 40))
    image.paste("red", (0, 0, 20, 20))
    return png(image)


def write(path, *layers, version=146, members=None):
    page = node("page", "Page", layers=list(layers))
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        contents = {
            "document.json": json.dumps({"pages": [{"_ref": "pages/a"}]}),
            "meta.json": json.dumps({"version": version}),
            "pages/a.json": json.dumps(page),
        }
        for name, data in (contents | (members or {})).items():
            archive.writestr(name, data)
    return path


_LENGTHS = {"x", "y", "width", "height", "size", "kerning", "maximumLineHeight", "minimumLineHeight"}
_LENGTHS |= {"thickness", "cornerRadius", "radius", "blurRadius", "offsetX", "offsetY", "spread"}


def scaled(source, factor, path):
    """A copy with every length multiplied. None if its fonts are stored in the old way, as archives."""

    def scale(record):
        numbers = (key for key in record.keys() & _LENGTHS if isinstance(record[key], int | float))
        return record | {key: record[key] * factor for key in numbers}

    with ZipFile(source) as old, ZipFile(path, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if b'"archivedAttributedString"' in data:
                return None
            is_design = name == "document.json" or (name.startswith("pages/") and name.endswith(".json"))
            new.writestr(name, json.dumps(json.loads(data, object_hook=scale)) if is_design else data)
    return path
