"""The loop that all the naming networks learn by, and how they are saved."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec
import torch
from torch import Tensor, nn
from tqdm import tqdm

from layerweld.files import write_whole
from layerweld.naming.models import Card
from layerweld.training.onnx_export import as_onnx


def steps(count: int, title: str) -> Iterable[float]:
    """Progress from 0 to 1."""
    return (step / count for step in tqdm(range(count), title, disable=None, leave=False))


def minimise(
    network: nn.Module, loss: Callable[[float], Tensor], schedule: Iterable[float], rate: float
) -> None:
    """`loss` takes the progress, and draws a batch of its own."""
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    torch.set_flush_denormal(True)  # Decayed weights would slow a CPU down severalfold.
    network.train()
    for progress in schedule:
        optimiser.param_groups[0]["lr"] = rate * min(progress * 30, (1 + math.cos(math.pi * progress)) / 2)
        optimiser.zero_grad()
        torch.autograd.backward(loss(progress))
        optimiser.step()
    network.eval()


def save_classifier(network: nn.Module, example: Tensor, card: Card, folder: Path, name: str) -> None:
    model = as_onnx(
        nn.Sequential(network, nn.Softmax(1)),
        example.cpu(),
        input_names=["rows"],
        output_names=["probabilities"],
        dynamic_shapes=({0: torch.export.Dim("count")},),
    )
    write_whole(folder / f"{name}.onnx", model)
    write_whole(folder / f"{name}.json", msgspec.json.encode(card) + b"\n")
