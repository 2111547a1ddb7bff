"""The settings of one training run. The defaults made the shipped network."""

from msgspec import Struct
from msgspec.structs import replace


class Recipe(Struct, frozen=True, kw_only=True):
    preset: str = "compact"
    pretraining_steps: int = 2200  # On composed screens alone, before any real one is seen.
    steps: int = 800
    batch_leaves: int = 1000
    pretraining_rate: float = 1e-2
    learning_rate: float = 7e-3
    weight_decay: float = 0.05
    composed_share: float = 0.55
    vary: bool = True
    folds: int = 3  # Networks that each miss one fold train alongside, and calibrate the confidence.
    seed: int = 0

    def pretraining(self) -> "Recipe":
        steps, rate = self.pretraining_steps, self.pretraining_rate
        return replace(self, steps=steps, learning_rate=rate, composed_share=1, folds=0)


RECIPES = {
    "compact": Recipe(),
    # A post-norm Transformer needs a lower rate than a pre-norm one.
    "paper": Recipe(
        preset="paper", pretraining_steps=0, steps=6000, learning_rate=2e-3, weight_decay=1e-5, folds=0
    ),
}

FINE_TUNING = Recipe(pretraining_steps=0, steps=300, learning_rate=2e-3, weight_decay=0, folds=0)
