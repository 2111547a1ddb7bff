import json
import random
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import ImageOps

from layerweld.analysis import draw_bitmaps
from layerweld.design import Artboard
from layerweld.errors import LayerweldError
from layerweld.formats import read_design
from layerweld.grouping import Grouper
from layerweld.grouping.bitmaps import Bitmap
from layerweld.grouping.config import SHIPPED_MODEL
from layerweld.grouping.elements import describe
from layerweld.inference import Network
from layerweld.sample import SAMPLE
from support import sketch_files
from support.corpus import DATA, ROOT, needs_data
from support.layers import artboard, ellipse, rectangle, text, triangle

# Of each input for the sample, without bitmaps, as Layerweld 0.1.0 computed them.
FORMAT_1_SUMS = {
    "bitmaps": 0.0,
    "bitmap_rows": 0.0,
    "names": 581585.0,
    "colors": 336.26,
    "frames": 240.89,
    "classes": 211.0,
    "positions": 6555.0,
    "traits": 1470.94,
    "boxes": 10842.7,
    "identities": 14392.0,
    "neighbours": 128302.0,
    "ancestors": 36.0,
    "folder_names": 7704.0,
    "folder_spans": 522.0,
    "folder_traits": 12.78,
}


@pytest.fixture(scope="module")
def grouper():
    return Grouper()


@pytest.fixture(scope="module")
def sample():
    return read_design(SAMPLE)[0]


def members(groups):
    return {frozenset(group.layers) for group in groups}


def agreement(one, other):
    return 2 * len(one & other) / (len(one) + len(other))


def rows(count, scale=1):
    """A list whose rows each hold a glyph on a plate, a label and a rule."""

    def row(n):
        y = 100 + 56 * n
        yield ellipse(f"Oval {n}", 16 * scale, y * scale, 36 * scale, 36 * scale)
        yield triangle(f"Path {n}", 26 * scale, (y + 10) * scale, 16 * scale, 16 * scale)
        yield text(f"Episode {n}", 68 * scale, (y + 8) * scale, 120 * scale, 20 * scale, 15 * scale)
        yield rectangle(f"Rectangle {n}", 68 * scale, (y + 46) * scale, 307 * scale, scale)

    layers = [layer for n in range(count) for layer in row(n)]
    return artboard(*layers, width=375 * scale, height=(700 + 56 * count) * scale)


def test_it_finds_the_pictures_of_the_sample_which_it_never_saw(grouper, sample):
    groups = json.loads((ROOT / "assets/sample/groups.json").read_bytes())
    true = {frozenset(group["layers"]) for group in groups}
    found = members(grouper.group(sample, draw_bitmaps(sample)))
    assert agreement(found, true) > 0.8


def test_it_does_not_depend_on_who_drew_the_bitmaps(grouper, sample):
    ours = draw_bitmaps(sample)
    padded_at_2x = {key: Bitmap(ImageOps.expand(ImageOps.scale(b.image, 2), 5)) for key, b in ours.items()}
    assert agreement(members(grouper.group(sample, ours)), members(grouper.group(sample, padded_at_2x))) > 0.9


def test_it_works_with_no_bitmaps(grouper):
    assert members(grouper.group(rows(4), {})) == {frozenset({f"Oval {n}", f"Path {n}"}) for n in range(4)}


def test_a_design_at_3x_gives_the_groups_of_1x(grouper):
    at_1x, at_3x = (grouper.group(design, draw_bitmaps(design)) for design in (rows(5), rows(5, scale=3)))
    assert len(members(at_1x)) == 5
    assert members(at_3x) == members(at_1x)


@needs_data
def test_real_screens_at_3x_give_the_groups_of_1x(grouper, tmp_path):
    def groups(file, ids):
        boards = (board for board in read_design(file) if board.id in ids)
        return {group for board in boards for group in members(grouper.group(board, draw_bitmaps(board)))}

    at_1x, at_3x = set(), set()
    screens = json.loads((ROOT / "labels/dev.json").read_bytes())
    for file in sorted({screen["file"] for screen in screens}):
        if tripled := sketch_files.scaled(DATA / file, 3, tmp_path / "3x.sketch"):
            ids = {screen["artboard"] for screen in screens if screen["file"] == file}
            at_1x |= groups(DATA / file, ids)
            at_3x |= groups(tripled, ids)
    assert len(at_1x) > 50
    assert agreement(at_1x, at_3x) > 0.95


def test_a_model_of_format_1_still_gets_the_inputs_that_it_was_trained_on(tmp_path, sample):
    folder = shutil.copytree(SHIPPED_MODEL, tmp_path / "model")
    config = json.loads((folder / "config.json").read_bytes())
    (folder / "config.json").write_text(json.dumps(config | {"format": 1}))
    inputs = Grouper(folder).encode(sample.root.own_box, describe(sample), {})
    assert {name: float(values.sum()) for name, values in inputs._asdict().items()} == pytest.approx(
        FORMAT_1_SUMS, abs=0.05
    )


def test_an_artboard_longer_than_one_window_loses_no_group_at_the_seams(grouper):
    design = rows(600)
    assert len(grouper.group(design, draw_bitmaps(design))) == 600


@pytest.mark.parametrize("count", [608, 609, 1025, 1100, 1536])
def test_each_leaf_has_all_its_neighbours_in_its_window(grouper, count):
    chance = random.Random(count)
    design = artboard(
        *(ellipse(str(n), chance.uniform(0, 900), chance.uniform(0, 900)) for n in range(count))
    )
    inputs = grouper.encode(design.root.own_box, describe(design), {})
    [seen] = grouper._in_windows(inputs, lambda window: [window.boxes[window.neighbours]])
    assert (seen == inputs.boxes[inputs.neighbours]).all()


def with_one_widened(design, at):
    layers = list(design.root.children)
    layers[at] = replace(layers[at], width=layers[at].width + 5)
    return Artboard(replace(design.root, children=layers))


def test_after_an_edit_only_its_window_goes_through_the_network(monkeypatch):
    runs, run = [], Network.run
    monkeypatch.setattr(Network, "run", lambda *arguments: runs.append(1) or run(*arguments))
    grouper, design = Grouper(), rows(400)
    counts = []
    for each in (design, design, with_one_widened(design, 801)):
        grouper.group(each, draw_bitmaps(each))
        counts.append(len(runs))
    assert counts == [4, 4, 5]


@settings(max_examples=8)
@given(st.sampled_from([5, 160]), st.integers(0, 639))
def test_groups_do_not_depend_on_what_was_asked_before(grouper, count, at):
    design = rows(count)
    edited = with_one_widened(design, at % (4 * count))
    grouper.group(design, draw_bitmaps(design))
    assert grouper.group(edited, draw_bitmaps(edited)) == Grouper().group(edited, draw_bitmaps(edited))


@pytest.mark.parametrize("layers", [[], [ellipse("Alone")], [text("One"), text("Two", y=300)]])
def test_an_artboard_with_no_artwork_has_no_groups(grouper, layers):
    assert grouper.group(artboard(*layers), {}) == []


@pytest.mark.parametrize(
    ("file", "contents", "message"),
    [
        ("config.json", None, "not a model folder"),
        ("config.json", b"{", "not a model's settings"),
        ("config.json", b'{"format": 99}', "newer Layerweld"),
        ("network.onnx", b"cut off", "not a usable ONNX model"),
    ],
)
def test_a_broken_model_folder_is_named(tmp_path, file, contents, message):
    folder = shutil.copytree(SHIPPED_MODEL, tmp_path / "model")
    (folder / file).unlink()
    if contents:
        (folder / file).write_bytes(contents)
    with pytest.raises(LayerweldError, match=message):
        Grouper(folder)
