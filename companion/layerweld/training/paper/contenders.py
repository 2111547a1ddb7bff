"""The models that the experiment compares."""

from typing import Any, NamedTuple

from torch import nn

from layerweld.design import Box, LayerType
from layerweld.grouping.decoding import KINDS, Tag
from layerweld.grouping.elements import CLEAR, Fill
from layerweld.training.network import Egfe, Tensors
from layerweld.training.recipe import RECIPES

_BLANKS: dict[str, dict[str, Any]] = {
    "image": {"bitmap": None},
    "name": {"name": ""},
    "class": {"type": LayerType.UNKNOWN},
    "frame": {"box": Box(0, 0, 1, 1)},
    "colour": {"color": CLEAR, "fill": Fill.NONE},
}


class Contender(NamedTuple):
    preset: str
    learning_rate: float
    blanked: dict[str, Any] = {}  # noqa: RUF012  Fields of each element, in training and in testing.
    has_context: bool = True


_COMPACT = Contender("compact", RECIPES["compact"].pretraining_rate)

CONTENDERS = {
    "paper": Contender("paper", RECIPES["paper"].learning_rate),
    "image-classifier": Contender("paper", 1e-3, has_context=False),
    "compact": _COMPACT,
    **{f"compact-no-{name}": _COMPACT._replace(blanked=fields) for name, fields in _BLANKS.items()},
}


class ImageClassifier(nn.Module):
    """Tags each layer from its own bitmap alone: the first and last layers of `network`, and no more."""

    def __init__(self, network: Egfe) -> None:
        super().__init__()
        self.layers = nn.Sequential(network.backbone, network.bitmap, network.head)

    def forward(self, inputs: Tensors) -> Tensors:
        logits = self.layers(inputs["bitmaps"])[inputs["bitmap_rows"]]
        tags, kinds = logits.split([len(Tag), len(KINDS)], dim=1)
        return {"tags": tags, "kinds": kinds}
