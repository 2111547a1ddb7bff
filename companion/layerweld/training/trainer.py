"""The training loop. Several networks can learn from one stream of batches, each blind to one fold."""

import math
import os
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import affine_grid, grid_sample
from torch.utils.data import DataLoader, Dataset
from tqdm import tqdm

from layerweld.files import replacing
from layerweld.training.losses import total_loss
from layerweld.training.network import Tensors
from layerweld.training.optimisers import optimisers_for
from layerweld.training.recipe import Recipe

_CHECKPOINT_SECONDS = 60


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def fit(
    network: nn.Module,
    blind: Sequence[nn.Module],
    examples: Dataset[Tensors],
    recipe: Recipe,
    checkpoint: Path,
    device: torch.device,
) -> None:
    """`blind[n]` learns nothing from fold `n`. It carries on from `checkpoint`, if there is one."""
    torch.set_float32_matmul_precision("high")
    together = nn.ModuleList([network, *blind]).to(device).train()
    optimisers = optimisers_for(together, recipe.learning_rate, recipe.weight_decay)
    first = _restore(checkpoint, together, optimisers) if checkpoint.exists() else 0
    steps = range(first, recipe.steps)
    workers = 0 if device.type == "cpu" else min((os.cpu_count() or 1) - 1, 15)
    batches = DataLoader(examples, None, sampler=steps, num_workers=workers, pin_memory=device.type == "cuda")
    progress = tqdm(batches, "Training", total=recipe.steps, initial=first, mininterval=5)
    saved = time.monotonic()
    for step, batch in zip(steps, progress, strict=True):
        torch.manual_seed(recipe.seed * 1_000_003 + step)
        batch = {name: values.to(device, non_blocking=True) for name, values in batch.items()}
        if recipe.vary:
            batch["bitmaps"] = _as_drawn_elsewhere(batch["bitmaps"])
        loss = _learn(network, batch, batch["weights"])
        for fold, each in enumerate(blind):
            _learn(each, batch, batch["weights"] * (batch["folds"] != fold))
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = recipe.learning_rate * _pace(step, recipe.steps)
            optimiser.step()
            optimiser.zero_grad()
        if step % 50 == 0:
            progress.set_postfix(loss=loss.item(), refresh=False)
        if time.monotonic() - saved > _CHECKPOINT_SECONDS or step == steps[-1]:
            with replacing(checkpoint) as stream:
                torch.save(
                    (step + 1, together.state_dict(), [each.state_dict() for each in optimisers]), stream
                )
            saved = time.monotonic()
    together.eval()


def _learn(network: nn.Module, batch: Tensors, weights: Tensor) -> Tensor:
    with torch.autocast(weights.device.type, torch.bfloat16, enabled=_has_bfloat16(weights.device)):
        outputs = network(batch)
    loss = total_loss(
        {head: logits.float() for head, logits in outputs.items() if logits.ndim == 2}, batch, weights
    )
    torch.autograd.backward(loss)
    nn.utils.clip_grad_norm_(network.parameters(), 1)
    return loss.detach()


@cache
def _has_bfloat16(device: torch.device) -> bool:
    """In hardware, since it is slower than float32 where emulated."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def _restore(checkpoint: Path, networks: nn.Module, optimisers: Sequence[torch.optim.Optimizer]) -> int:
    step, weights, moments = torch.load(checkpoint, "cpu")
    networks.load_state_dict(weights)
    for optimiser, state in zip(optimisers, moments, strict=True):
        optimiser.load_state_dict(state)
    return int(step)


def _pace(step: int, steps: int) -> float:
    """A short warm-up, and then half a cosine."""
    return min((step + 1) / (0.04 * steps + 1), 0.5 + 0.5 * math.cos(math.pi * step / steps))


def _as_drawn_elsewhere(bitmaps: Tensor) -> Tensor:
    """Other renderers put edges a little differently, and any shape might have been flipped."""
    pixels = bitmaps.permute(0, 3, 1, 2).float()
    chances = torch.rand(len(pixels), 2, 4, device=pixels.device)
    scales = (0.94 + 0.16 * chances[..., 0]) * torch.where(chances[..., 1] < 0.2, -1, 1)
    placements = torch.cat([scales.diag_embed(), 0.08 * chances[..., 2:3] - 0.04], dim=2)
    grid = affine_grid(placements, list(pixels.shape), align_corners=False)
    return grid_sample(pixels, grid, align_corners=False).permute(0, 2, 3, 1)
