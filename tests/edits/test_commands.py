import json
import zipfile
from pathlib import Path

import pytest

from layerweld import analysis
from layerweld.cli import deciding
from layerweld.errors import LayerweldError
from layerweld.formats import read_design
from layerweld.limits import MAX_NESTING
from layerweld.sample import SAMPLE
from support.documents import (
    figma_folder,
    figma_shape,
    save_sketch,
    sketch_artboard,
    sketch_group,
    sketch_members,
    sketch_page,
    sketch_shape,
)

LAYERS = sketch_shape("A"), sketch_shape("B", 5, 5), sketch_shape("C", 100, 0)
SCREEN = sketch_artboard(*LAYERS)


def files():
    return sorted(str(path.as_posix()) for path in Path().rglob("*"))


def test_json_has_the_promised_fields_and_nothing_is_written(layerweld):
    done = layerweld("group", save_sketch("a.sketch", SCREEN), "--json")
    [artboard] = json.loads(done.stdout)["artboards"]
    expected = {
        "layers": ["A", "B"],
        "kind": "icon",
        "name": "icon",
        "confidence": 0.2,
        "action": "wrap",
        "reason": None,
    }
    assert (artboard["id"], artboard["name"]) == ("Screen", "Screen")
    assert expected.items() <= artboard["groups"][0].items()
    assert (done.exit_code, done.stderr, files()) == (0, "", ["a.sketch"])


def test_workers_give_what_one_process_gives_and_report_an_artboard_that_fails(layerweld, monkeypatch):
    def group(self, artboard, *_, group=analysis.Grouper.group):
        if artboard.name == "7":
            raise LayerweldError("it is odd")
        return group(self, artboard, {})

    monkeypatch.setattr(analysis.Grouper, "group", group)
    file = save_sketch("a.sketch", *(SCREEN | {"do_objectID": str(n), "name": str(n)} for n in range(30)))
    alone = layerweld("group", file, "--json")
    monkeypatch.setattr(deciding, "_WORTH_WORKERS", 0)
    shared = layerweld("group", file, "--json")
    assert (shared.exit_code, shared.stdout) == (1, alone.stdout)
    assert shared.stderr == "Error: a.sketch: artboard '7': it is odd\n"
    assert [len(each["groups"]) for each in json.loads(shared.stdout)["artboards"]] == [
        n != 7 for n in range(30)
    ]


def test_the_sample_is_grouped_once_and_ungrouped(layerweld):
    original = SAMPLE.read_bytes()
    assert "to wrap" in layerweld("group", SAMPLE, "-o", "once.sketch", "--mark-for-export").stdout
    assert "to wrap" not in layerweld("group", "once.sketch", "-o", "twice.sketch").stdout
    layerweld("group", SAMPLE, "-o", "again.sketch", "--mark-for-export")
    layerweld("ungroup", "once.sketch", "-o", "back.sketch")
    assert (
        Path("once.sketch").read_bytes()
        == Path("twice.sketch").read_bytes()
        == Path("again.sketch").read_bytes()
    )
    assert b"#merge#" not in json.dumps(sketch_members("back.sketch"), default=repr).encode()
    assert SAMPLE.read_bytes() == original


def test_symbols_are_edited_only_when_asked_for(layerweld):
    save_sketch("a.sketch", sketch_artboard(*LAYERS, kind="symbolMaster"))
    assert "in a component" in layerweld("group", "a.sketch", "-o", "b.sketch").stdout
    layerweld("group", "a.sketch", "-o", "c.sketch", "--symbols")
    assert [len(sketch_page(name)[0]["layers"]) for name in ("b.sketch", "c.sketch")] == [3, 2]


def _zip_of_something_else(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("notes.txt", "")


BAD_FILES = {
    "empty": Path.touch,
    "cut off": lambda path: path.write_bytes(SAMPLE.read_bytes()[:3000]),
    "not a .sketch": lambda path: path.write_bytes(b"%PDF-1.7"),
    "zip archive": _zip_of_something_else,
    "No such file": lambda path: None,
    "folder": Path.mkdir,
}


@pytest.mark.parametrize("command", [["group", "--json"], ["ungroup"]])
@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_gets_one_line_and_no_output(layerweld, command, cause):
    BAD_FILES[cause](Path("bad.sketch"))
    done = layerweld(*command, "bad.sketch", "-o", "out.sketch")
    [line] = done.stderr.splitlines()
    assert "bad.sketch" in line
    assert cause in line
    assert (done.exit_code, done.stdout, Path("out.sketch").exists()) == (1, "", False)


def test_a_bad_file_or_artboard_does_not_stop_a_batch(layerweld):
    huge = sketch_artboard(sketch_shape("Z", 1e12), name="Huge")
    inputs = "gone.sketch", save_sketch("mixed.sketch", huge, SCREEN), save_sketch("good.sketch", SCREEN)
    done = layerweld("group", *inputs, "-o", "out", "--json")
    report = json.loads(done.stdout)
    assert [artboard["file"] for artboard in report["artboards"]] == ["mixed.sketch", "good.sketch"]
    assert ["gone.sketch" in report["errors"][0], "'Huge'" in report["errors"][1], done.exit_code] == [
        True,
        True,
        1,
    ]
    untouched, grouped = sketch_page("out/mixed.sketch")
    assert (untouched, grouped["layers"][0]["name"]) == (huge, "#merge#icon")


@pytest.mark.parametrize("output", ["a.sketch", ".", "sub/../a.sketch", "link.sketch"])
def test_the_input_is_never_overwritten(layerweld, output):
    source = Path(save_sketch("a.sketch", SCREEN))
    Path("sub").mkdir()
    Path("link.sketch").hardlink_to(source)
    original = source.read_bytes()
    done = layerweld("group", source, "-o", output)
    assert (done.exit_code, "never overwritten" in done.stderr, source.read_bytes()) == (1, True, original)


def test_inputs_of_one_name_do_not_overwrite_each_other(layerweld):
    Path("sub").mkdir()
    done = layerweld(
        "group", save_sketch("a.sketch", SCREEN), save_sketch("sub/A.sketch", SCREEN), "-o", "out"
    )
    assert (done.exit_code, "several inputs" in done.stderr, Path("out").exists()) == (1, True, False)


def test_a_closing_slash_makes_the_output_a_folder(layerweld):
    layerweld("group", save_sketch("a.sketch", SCREEN), "-o", "out/")
    assert files() == ["a.sketch", "out", "out/a.sketch"]


def test_the_deepest_design_is_written_and_read_again(layerweld):
    layers = list(LAYERS)
    for level in range(MAX_NESTING - 1):
        layers = [sketch_group(f"G{level}", layers)]
    save_sketch("a.sketch", sketch_artboard(*layers))
    assert "1 to wrap" in layerweld("group", "a.sketch", "-o", "b.sketch").stdout
    assert layerweld("ungroup", "b.sketch", "-o", "c.sketch").exit_code == 0
    assert [len(read_design(Path(f"{name}.sketch"))[0].placed) for name in "abc"] == [203, 204, 203]


def test_an_output_that_cannot_be_written_is_named(layerweld):
    done = layerweld("group", save_sketch("a.sketch", SCREEN), "-o", "nowhere/b.sketch")
    assert (done.exit_code, "b.sketch: cannot be written" in done.stderr, files()) == (1, True, ["a.sketch"])


def test_figma_files_are_analysed_but_not_written(layerweld):
    frame = figma_folder("FRAME", "Screen", figma_shape("A"), figma_shape("B"), figma_shape("C", 100))
    Path("a.json").write_text(json.dumps({"nodes": {"Screen": {"document": frame}}}))
    assert "1 to wrap" in layerweld("group", "a.json").stdout
    done = layerweld("group", "a.json", "-o", "b.json")
    assert (done.exit_code, "use the plugin" in done.stderr, files()) == (1, True, ["a.json"])


def test_names_cannot_command_the_terminal(layerweld):
    done = layerweld("group", save_sketch("a.sketch", sketch_artboard(*LAYERS, name="x\x1b]0;t\x07\ny 图")))
    assert done.stdout.startswith("Page / x ]0;t  y 图: 3 layers")
