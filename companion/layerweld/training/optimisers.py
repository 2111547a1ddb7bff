"""Muon for a network's matrices and AdamW for the rest, which here learns several times faster than AdamW."""

import torch
from torch import nn

from layerweld.training.muon import Muon

_NARROWEST = 16  # Narrower matrices take in raw numbers or give out logits, and Muon does not suit those.


def optimisers_for(networks: nn.Module, rate: float, decay: float) -> list[torch.optim.Optimizer]:
    matrices = [
        layer.weight
        for layer in networks.modules()
        if isinstance(layer, nn.Linear | nn.Conv2d) and min(layer.weight.flatten(1).shape) >= _NARROWEST
    ]
    taken = set(matrices)
    others = [weights for weights in networks.parameters() if weights not in taken]
    adam = torch.optim.AdamW(others, rate, betas=(0.9, 0.98), weight_decay=decay, fused=True)
    return [Muon(matrices, rate, decay), adam]
