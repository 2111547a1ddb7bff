"""A trained network as the folder that `--model` takes."""

from pathlib import Path

import torch

from layerweld.files import replacing, write_whole
from layerweld.grouping.config import NETWORK_FILE, Config, load_config
from layerweld.training.network import Egfe, Tensors
from layerweld.training.onnx_export import as_onnx

WEIGHTS_FILE = "weights.pt"


def save_model(network: Egfe, config: Config, example: Tensors, folder: Path) -> None:
    """ONNX to run it, and the weights again for torch, to train it further."""
    network = network.cpu().eval()
    with replacing(folder / WEIGHTS_FILE) as stream:
        torch.save(
            {k: v.half() if v.is_floating_point() else v for k, v in network.state_dict().items()}, stream
        )
    rows = {name: torch.export.Dim(name) for name in ("bitmaps", "folders", "leaves")}
    tables = {name: "folders" if name.startswith("folder_") else name for name in example}
    shapes = {name: {0: rows.get(table, rows["leaves"])} for name, table in tables.items()}
    names = {"input_names": list(example), "output_names": list(network(example))}
    write_whole(folder / NETWORK_FILE, as_onnx(network, example, dynamic_shapes=(shapes,), **names))
    config.save(folder)


def load_network(folder: Path) -> Egfe:
    network = Egfe(load_config(folder))
    network.load_state_dict(torch.load(folder / WEIGHTS_FILE, "cpu"))
    return network
