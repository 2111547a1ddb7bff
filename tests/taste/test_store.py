import copy
import os
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numpy as np
import pytest
from msgspec.structs import replace

from layerweld.analysis import draw_bitmaps
from layerweld.formats import read_design
from layerweld.grouping.elements import describe
from layerweld.sample import SAMPLE
from layerweld.taste import learner, store
from layerweld.taste.learner import Learner
from layerweld.taste.lesson import lesson_of
from layerweld.taste.settings import change_settings
from layerweld.taste.trial import Trial
from support.plated import review


@pytest.fixture
def taught():
    change_settings(enabled=True)
    return [store.add(f"Screen {seed}", review(seed)) for seed in range(4)]


@pytest.fixture
def fits(monkeypatch):
    """Grows by one with each fit."""
    calls, learn = [], learner.learn
    monkeypatch.setattr(learner, "learn", lambda *arguments: (calls.append(1), learn(*arguments))[1])
    return calls


def test_a_stored_lesson_gives_the_network_the_same_inputs_as_its_artboard(grouper):
    artboard = read_design(SAMPLE)[0]
    bitmaps = draw_bitmaps(artboard)
    store.add("Sample", lesson_of(artboard, bitmaps, [], []))
    (lesson,) = store.lessons()
    stored = grouper.encode(lesson.canvas, lesson.elements, lesson.bitmaps)
    np.testing.assert_equal(stored, grouper.encode(artboard.root.own_box, describe(artboard), bitmaps))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_only_the_user_can_read_it(taught, grouper):
    Learner(grouper).standing()
    assert store.folder().stat().st_mode & 0o777 == 0o700
    assert [path.stat().st_mode & 0o777 for path in store.folder().iterdir()] == [0o600] * 5


def test_a_head_outlives_a_restart_but_not_its_weights(taught, grouper, fits):
    assert Learner(grouper).adapted()
    assert Learner(grouper).adapted()
    assert len(fits) == 1
    retrained = copy.copy(grouper)
    retrained.saved_at += 1
    assert Learner(retrained).adapted()
    assert len(fits) == 2


def test_what_another_process_deletes_is_unlearned(taught, grouper):
    running = Learner(grouper)
    assert running.adapted()
    store.delete(taught[:2])
    assert store.last_fit() is None
    assert running.adapted() is None


def test_a_search_does_not_wait_for_new_corrections_to_be_learned(taught, grouper, monkeypatch):
    running, started, release = Learner(grouper), Event(), Event()
    running.standing()
    store.add("Another", review(9))
    monkeypatch.setattr(learner, "learn", lambda *_: (started.set(), release.wait(10), (Trial(), None))[-1])
    with ThreadPoolExecutor(1) as thread:
        thread.submit(running.standing)
        started.wait(10)
        assert running.adapted()
        release.set()
    assert running.adapted() is None


def test_a_model_without_links_is_left_as_it_is(taught, grouper):
    papers = copy.copy(grouper)
    papers.config = replace(grouper.config, pair_width=0)
    assert (Learner(papers).adapted(), Learner(papers).standing().state) == (None, "unsupported")


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[::-1]])
def test_a_damaged_file_is_listed_and_passed_over(taught, grouper, damage):
    Learner(grouper).standing()
    for path in (store.folder() / f"{taught[0]}.correction", store.folder() / "fit"):
        path.write_bytes(damage(path.read_bytes()))
    assert [entry.name for entry in store.entries()] == ["Screen 3", "Screen 2", "Screen 1", "Unreadable"]
    assert Learner(grouper).adapted()


def test_a_newer_format_is_not_misread(taught, monkeypatch):
    monkeypatch.setattr(store, "FORMAT", 0)
    assert not list(store.lessons())


def test_the_oldest_make_room(taught, monkeypatch):
    monkeypatch.setattr(store, "MOST_CORRECTIONS", 4)
    newest = store.add("Newest", review(9))
    assert [entry.id for entry in store.entries()] == [newest, *taught[:0:-1]]
