"""The Muon optimiser (Jordan et al., 2024). Torch's own takes no convolutions."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.9


class Muon(torch.optim.Optimizer):
    def __init__(self, kernels: Iterable[Tensor], rate: float, decay: float) -> None:
        super().__init__(kernels, {"lr": rate, "decay": decay})

    def step(self, closure: Any = None) -> Any:
        [group] = self.param_groups
        for kernel in group["params"]:
            momentum = self.state[kernel].setdefault("momentum", torch.zeros_like(kernel))
            momentum.lerp_(kernel.grad, 1 - _MOMENTUM)
            update = _orthogonal(kernel.grad.lerp(momentum, _MOMENTUM).flatten(1).bfloat16())
            size = 0.2 * max(update.shape) ** 0.5  # That of a step of Adam's.
            kernel.data.mul_(1 - group["lr"] * group["decay"]).sub_(
                update.reshape(kernel.shape), alpha=group["lr"] * size
            )


def _orthogonal(matrix: Tensor) -> Tensor:
    """Roughly, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (torch.linalg.matrix_norm(matrix) + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix
