"""What a model folder says about its network. Weights and thresholds are versioned together."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from layerweld.errors import LayerweldError
from layerweld.files import write_whole

FORMAT = 2
SHIPPED_MODEL = Path(__file__).parent / "model"
CONFIG_FILE = "config.json"
NETWORK_FILE = "network.onnx"
TOKENIZER_FILE = "tokenizer.json"


class Config(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    backbone: Literal["small", "resnet50"]
    bitmap_size: int
    bitmap_mode: Literal["LA", "RGBA"]
    tokenizer: Literal["hashed", "bert"]
    vocabulary: int
    name_length: int
    width: int
    depth: int
    heads: int
    feed_forward: int
    dropout: float
    pair_width: int  # Zero for the paper's network, which attends to all leaves and only gives tags.
    calibration: tuple[float, ...] = ()  # Logistic weights over a candidate's evidence.

    def save(self, folder: Path) -> None:
        write_whole(folder / CONFIG_FILE, msgspec.json.format(msgspec.json.encode(self)) + b"\n")


class _Versioned(Struct):
    format: int


def load_config(folder: Path) -> Config:
    path = folder / CONFIG_FILE
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
            raise LayerweldError(f"{folder}: this model was trained by a newer Layerweld; upgrade to use it")
        return msgspec.json.decode(data, type=Config)
    except OSError as error:
        raise LayerweldError(f"{folder}: not a model folder: {CONFIG_FILE}: {error.strerror}") from error
    except msgspec.DecodeError as error:
        raise LayerweldError(f"{path}: not a model's settings: {error}") from error
