"""The training loop, which runs for a set time and is meant for one CPU core.

The backbone stays frozen, so a picture's features are worked out once and then replayed several times.
"""

import copy
import random
import time
from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from layerweld.training.detector.batches import Batches, Targets
from layerweld.training.detector.loss import losses
from layerweld.training.detector.network import DetectorNetwork
from layerweld.training.muon import Muon

_SIZE = 384, 640
_BATCH = 8
_POOL = (150, 700, 4500)  # Pictures at the start, until it grows slowly, and at most. Each takes 1.4 MB.
_VARIED_FROM = 900  # Earlier pictures are hardly augmented, since most are seen for the first time.
_KERNEL_RATE, _OTHER_RATE = 4e-3, 6e-3
_WARM_UP_STEPS = 30
_REPORT_STEPS = 50


class _Seen(NamedTuple):
    features: list[Tensor]
    targets: Targets


def fit(network: DetectorNetwork, batches: Batches, seconds: float) -> Iterator[tuple[str, DetectorNetwork]]:
    """Yields a line of progress and the running average of the weights, now and then and at the end."""
    network.backbone.requires_grad_(False).eval()
    average = copy.deepcopy(network).eval()
    averaged, current = (
        [value for value in each.state_dict().values() if value.is_floating_point()]
        for each in (average, network)
    )
    optimisers = _optimisers(network)
    pool = [_look(network, batches, 0) for _ in range(_POOL[0])]
    started, step, progress = time.monotonic(), 0, 0.0
    while progress < 1:
        step += 1
        for _ in range(3 if len(pool) < _POOL[1] else len(pool) < _POOL[2]):
            pool.append(_look(network, batches, len(pool)))
        parts = _losses(network, random.sample(pool, _BATCH))
        network.zero_grad()
        torch.autograd.backward(torch.stack(list(parts.values())).sum())
        torch.nn.utils.clip_grad_norm_(network.parameters(), 10)
        for optimiser in optimisers:
            pace = min(step / _WARM_UP_STEPS, 1) * min((1 - progress) / 0.7 + 0.02, 1)
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * pace
            optimiser.step()
        torch._foreach_lerp_(averaged, current, max(10 / (step + 9), 0.01))
        progress = (time.monotonic() - started) / seconds
        if step % _REPORT_STEPS == 0 or progress >= 1:
            yield f"step {step}: " + ", ".join(f"{k} {v.item():.3f}" for k, v in parts.items()), average


@torch.no_grad()
def _look(network: DetectorNetwork, batches: Batches, number: int) -> _Seen:
    pixels, targets = batches.sample(1, *_SIZE, strength=0.2 if number < _VARIED_FROM else 0.45)
    with torch.autocast(pixels.device.type, torch.bfloat16):
        features = [level.bfloat16() for level in network.features(pixels)]
    count = max(int((targets.boxes[0, :, 2] > 0).sum()), 1)
    return _Seen(features, Targets(targets.boxes[0, :count], targets.labels[0, :count], targets.drawn))


def _losses(network: DetectorNetwork, batch: list[_Seen]) -> dict[str, Tensor]:
    features = [torch.cat(level) for level in zip(*(each.features for each in batch), strict=True)]
    boxes, labels, drawn = map(list, zip(*(each.targets for each in batch), strict=True))
    with torch.autocast(features[0].device.type, torch.bfloat16):
        proposals = network.propose(features)
    return losses(proposals, Targets(pad_sequence(boxes, True), pad_sequence(labels, True), torch.cat(drawn)))


def _optimisers(network: DetectorNetwork) -> list[torch.optim.Optimizer]:
    kernels: list[Tensor] = []
    others: list[Tensor] = []
    for name, weights in network.named_parameters():
        if weights.requires_grad:
            is_output = name.endswith(("what.1.weight", "where.1.weight"))
            (kernels if weights.ndim == 4 and not is_output else others).append(weights)
    return [
        Muon(kernels, _KERNEL_RATE, 0.05),
        torch.optim.AdamW(others, _OTHER_RATE, (0.9, 0.99), weight_decay=0),
    ]
