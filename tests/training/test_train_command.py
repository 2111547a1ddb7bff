import json

import pytest
from click.testing import CliRunner

from layerweld.cli import main
from layerweld.grouping.config import SHIPPED_MODEL, load_config
from layerweld.sample import SAMPLE
from layerweld.training.corpus import PixelBank
from layerweld.training.labels import tagged_screens
from layerweld.training.pieces import members_by_picture
from support.corpus import DATA, ROOT, needs_data


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def tagged(tmp_path_factory):
    path = tmp_path_factory.mktemp("designs") / "tagged.sketch"
    run("group", SAMPLE, "-o", path)
    return path


def groups(*options):
    (artboard,) = json.loads(run("group", SAMPLE, "--json", *options).stdout)["artboards"]
    return {frozenset(group["layers"]) for group in artboard["groups"]}


def test_tagged_folders_are_the_labels_and_their_tags_are_hidden(tagged):
    (screen,) = tagged_screens([tagged], PixelBank(load_config(SHIPPED_MODEL)))
    assert len(members_by_picture(screen.pieces)) == len(groups())
    assert not any("merge" in folder.name for piece in screen.pieces for folder in piece.folders)


def test_a_model_fine_tuned_on_tagged_designs_loads_and_keeps_its_settings(tagged, tmp_path):
    assert run("train", "--from", tagged, "-o", tmp_path, "--steps", 2, "--batch-leaves", 1).exit_code == 0
    assert len(groups("--model", tmp_path) & groups()) > 10
    assert str(ROOT).encode() not in (tmp_path / "network.onnx").read_bytes()
    other = run("train", "--from", tagged, "-o", tmp_path, "--steps", 3)
    assert "holds a run with other settings" in other.stderr


def test_designs_with_no_tags_are_refused(tmp_path):
    result = run("train", "--from", SAMPLE, "-o", tmp_path)
    assert result.exit_code == 1
    assert "holds a #merge# group" in result.stderr


def test_a_label_file_that_is_not_one_is_named():
    result = run("evaluate", SAMPLE)
    assert result.exit_code == 1
    assert f"{SAMPLE}: not a label file" in result.stderr


@needs_data
def test_the_shipped_model_holds_its_accuracy_on_real_files():
    figures = json.loads(run("evaluate", ROOT / "labels/dev.json", "--data", DATA).stdout)
    assert figures["as_designed"]["exact"]["f1"] >= 0.88
    assert figures["loose"]["exact"]["f1"] >= 0.83


def test_no_evaluation_repository_is_trained_on():
    def owners(*names):
        entries = (entry for name in names for entry in json.loads((ROOT / "labels" / name).read_bytes()))
        return {entry["file"].split("/")[-1].split("__")[0] for entry in entries}

    assert owners("train.json", "train-more.json").isdisjoint(owners("dev.json"))
