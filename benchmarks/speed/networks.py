"""What runs in torch: the paper's network, which is the yardstick, and training."""

from contextlib import redirect_stderr
from functools import cache
from io import StringIO
from itertools import islice

import numpy as np
from measuring import heading, ms, row, seconds

from support.corpus import DATA

_ROUNDS = {1: 5, 2: 5, 4: 5, 8: 5, 20: 3, 80: 3, 200: 3, 1000: 2}


def paper(_):
    """one forward pass of the paper's network, in torch on all cores, at its fastest"""
    heading("Leaves", *(f"{leaves:,}" for leaves in _ROUNDS))
    row("Time", *map(ms, _measured_passes()))


def paper_seconds(leaves):
    """Between the measured sizes it is interpolated, and past them taken as linear, which flatters it."""
    largest = max(_ROUNDS)
    return np.interp(leaves, [0, *_ROUNDS], [0, *_measured_passes()]) * max(leaves / largest, 1)


@cache
def _measured_passes():
    import torch

    from layerweld.training.network import PRESETS, Egfe

    config = PRESETS["paper"]
    network = torch.inference_mode()(Egfe(config).eval())

    def one_pass(leaves):
        inputs = {
            "bitmaps": torch.randint(256, (leaves, config.bitmap_size, config.bitmap_size, 4)).byte(),
            "bitmap_rows": torch.arange(leaves),
            "names": torch.randint(config.vocabulary, (leaves, config.name_length)),
            "colors": torch.rand(leaves, 4),
            "frames": torch.rand(leaves, 4),
            "classes": torch.zeros(leaves).long(),
            "positions": torch.arange(leaves),
        }
        return seconds(network, inputs)

    one_pass(8)
    return [min(one_pass(leaves) for _ in range(rounds)) for leaves, rounds in _ROUNDS.items()]


def training(scratch):
    """the shipped recipe's steps on the CPU, with making the batches, from ten real screens"""
    import torch

    from layerweld.grouping.tokens import load_tokenizer
    from layerweld.training.corpus import Corpus, PixelBank
    from layerweld.training.examples import Examples
    from layerweld.training.labels import labelled_screens
    from layerweld.training.network import PRESETS, Egfe
    from layerweld.training.recipe import Recipe
    from layerweld.training.trainer import fit

    config = PRESETS["compact"]
    bank = PixelBank(config)
    screens = list(islice(labelled_screens([DATA / "labels" / "train.json"], DATA, bank), 10))
    recipe = Recipe(steps=40, folds=0)
    examples = Examples(Corpus(screens, {}, bank.pixels()), recipe, config, load_tokenizer(config, scratch))
    leaves = sum(len(examples[step]["tags"]) for step in range(recipe.steps))
    with redirect_stderr(StringIO()):
        fit(Egfe(config), [], examples, Recipe(steps=1), scratch / "warm-up.pt", torch.device("cpu"))
        taken = seconds(fit, Egfe(config), [], examples, recipe, scratch / "timed.pt", torch.device("cpu"))
    print(f"{leaves / taken:,.0f} leaves a second, or {ms(taken / recipe.steps)} a step")
