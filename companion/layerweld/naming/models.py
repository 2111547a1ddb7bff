"""The files of the naming models. Labels and thresholds are shipped with the weights that they belong to."""

from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from layerweld.small_network import SmallNetwork

SHIPPED = Path(__file__).parent / "model"


class Card(Struct, frozen=True, kw_only=True):
    format: int = 1
    classes: list[str]
    sure: float  # The least probability at which the network's answer stands.
    tokens: list[str] = []


class Classifier:
    """Safe to call from several threads."""

    def __init__(self, folder: Path, name: str) -> None:
        self._network = SmallNetwork(folder / f"{name}.onnx", "cpu")
        self.card = msgspec.json.decode((folder / f"{name}.json").read_bytes(), type=Card)

    def probabilities(self, rows: NDArray[Any]) -> NDArray[np.float32]:
        batches = np.split(rows, range(256, len(rows), 256))  # Which bounds the memory.
        return np.concatenate([self._network.run({"rows": rows}, ["probabilities"])[0] for rows in batches])
