from random import Random

import pytest

from layerweld.training.artwork.library import build_library
from layerweld.training.compose import Stock, Studio, compose_screen
from layerweld.training.corpus import Corpus, PixelBank
from layerweld.training.network import PRESETS

_RING_AND_BAR = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><circle cx="10" cy="10" r="6"/>'
    '<path d="M15 15L21 21" stroke="red" fill="none"/></svg>'
)


@pytest.fixture(scope="session")
def corpus():
    """Composed screens stand in for real ones, and one icon for the icon sets."""
    bank = PixelBank(PRESETS["compact"])
    drawings = {"search": _RING_AND_BAR}
    library = build_library(bank, lambda prefix: drawings, lambda: drawings, variants=2)
    screens = [compose_screen(Studio(Stock(library, []), Random(n))) for n in range(6)]
    for n, screen in enumerate(screens):
        screen.source = f"team {n % 3}"
    return Corpus(screens, library, bank.pixels())
