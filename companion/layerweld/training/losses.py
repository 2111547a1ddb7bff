"""How wrong a network is about a batch."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from layerweld.training.batches import UNSCORED
from layerweld.training.network import Tensors

_SMOOTHING = 0.002  # Labels are not perfect, and a network that is never in doubt ranks its groups badly.


def total_loss(outputs: Tensors, batch: Tensors, weights: Tensor) -> Tensor:
    """Leaves with no weight teach nothing."""
    tags, kinds = (
        cross_entropy(outputs[head], batch[head], ignore_index=UNSCORED, reduction="none")
        for head in ("tags", "kinds")
    )
    loss = ((tags + 0.3 * kinds) * weights).sum()
    if "links" in outputs:
        loss = loss + _link_loss(outputs["links"], batch, weights)
        loss = loss + 0.3 * _link_loss(outputs["draft_links"], batch, weights)
    return loss / weights.sum().clamp(min=1)


def _link_loss(links: Tensor, batch: Tensors, weights: Tensor) -> Tensor:
    neighbours, pictures = batch["neighbours"], batch["pictures"]
    own, other = weights[:, None], weights[neighbours]
    is_pair = neighbours != torch.arange(len(links), device=links.device)[:, None]
    pair_weights = torch.maximum(own, other) * (is_pair & (own > 0) & (other > 0))
    together = (pictures[neighbours] == pictures[:, None]) & (pictures[:, None] != UNSCORED)
    targets = together * (1 - _SMOOTHING)
    return binary_cross_entropy_with_logits(links, targets, pair_weights, reduction="sum") / 2
