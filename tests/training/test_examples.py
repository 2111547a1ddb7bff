from itertools import groupby
from random import Random

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from layerweld.errors import LayerweldError
from layerweld.grouping.tokens import load_tokenizer
from layerweld.training.compose import Stock, Studio, compose_screen, redrawn
from layerweld.training.examples import Examples
from layerweld.training.network import PRESETS
from layerweld.training.pieces import members_by_picture
from layerweld.training.recipe import Recipe
from layerweld.training.variations import LONGEST_SCREEN, varied

seeds = st.integers(0, 10**6)


@pytest.fixture(scope="module")
def stock(corpus):
    return Stock(corpus.library, corpus.screens)


def examples(corpus, **settings):
    config = PRESETS["compact"]
    return Examples(corpus, Recipe(batch_leaves=150, **settings), config, load_tokenizer(config, None))


def assert_is_a_layer_tree(pieces):
    for folder in {folder for piece in pieces for folder in piece.folders}:
        assert sum(inside for inside, _ in groupby(folder in piece.folders for piece in pieces)) == 1


@given(seeds)
def test_composed_screens_are_layer_trees_whose_groups_have_two_painted_leaves(stock, seed):
    pieces = compose_screen(Studio(stock, Random(seed))).pieces
    assert_is_a_layer_tree(pieces)
    assert np.isfinite([piece.box for piece in pieces]).all()
    for members in members_by_picture(pieces).values():
        assert sum(pieces[member].is_painted for member in members) >= 2


@given(seeds)
def test_variations_keep_every_true_group(stock, seed):
    screen = compose_screen(Studio(stock, Random(seed)))
    pieces = screen.pieces[:LONGEST_SCREEN]
    other = varied(pieces, screen.canvas, Random(seed))
    assert_is_a_layer_tree(other)
    sizes = [{picture: len(m) for picture, m in members_by_picture(p).items()} for p in (pieces, other)]
    assert sizes[0].keys() == sizes[1].keys()
    assert all(min(size, 6) <= sizes[1][picture] <= size for picture, size in sizes[0].items())


@given(seeds)
def test_redrawing_keeps_the_live_text_of_a_screen(corpus, stock, seed):
    screen = corpus.screens[seed % len(corpus.screens)]
    kept = {id(piece) for piece in redrawn(screen, Studio(stock, Random(seed)))}
    assert all(id(piece) in kept for piece in screen.pieces if piece.font_size and not piece.picture)


def test_a_batch_depends_only_on_the_seed_and_the_step(corpus):
    batch, again, other = examples(corpus)[7], examples(corpus)[7], examples(corpus, seed=1)[7]
    assert all(torch.equal(batch[name], again[name]) for name in batch)
    assert not torch.equal(batch["boxes"], other["boxes"])


def test_folds_keep_each_source_whole(corpus):
    assert [{screen.source for screen in fold} for fold in corpus.folds(3)] == [
        {f"team {n}"} for n in range(3)
    ]
    with pytest.raises(LayerweldError, match="4 folds need screens from 4 sources"):
        corpus.folds(4)
