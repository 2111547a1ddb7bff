"""Transformer encoders over a batch of artboards laid end to end."""

import math

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, scaled_dot_product_attention

from layerweld.grouping.config import Config
from layerweld.grouping.neighbours import NEIGHBOURS


def _feed_forward(config: Config) -> nn.Module:
    return nn.Sequential(
        nn.Linear(config.width, config.feed_forward),
        nn.ReLU(),
        nn.Dropout(config.dropout),
        nn.Linear(config.feed_forward, config.width),
    )


def sinusoids(positions: Tensor, width: int) -> Tensor:
    rates = torch.exp(torch.arange(0, width, 2, device=positions.device) * (-math.log(10000) / width))
    angles = positions[:, None] * rates
    return torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(1)


class FullAttention(nn.Module):
    """The paper's post-norm layer, in which every leaf attends to its whole artboard."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.heads = config.heads
        self.project = nn.Linear(config.width, 3 * config.width)
        self.merge = nn.Linear(config.width, config.width)
        self.feed_forward = _feed_forward(config)
        self.attention_norm, self.feed_forward_norm = nn.LayerNorm(config.width), nn.LayerNorm(config.width)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, leaves: Tensor, same_artboard: Tensor) -> Tensor:
        query, key, value = self.project(leaves).unflatten(1, (3, 1, self.heads, -1)).permute(1, 2, 3, 0, 4)
        attended = scaled_dot_product_attention(query, key, value, same_artboard)[0].transpose(0, 1)
        leaves = self.attention_norm(leaves + self.dropout(self.merge(attended.flatten(1))))
        encoded: Tensor = self.feed_forward_norm(leaves + self.dropout(self.feed_forward(leaves)))
        return encoded


class PairUpdate(nn.Module):
    """Refines the state of each pair of a leaf and its neighbour, from what both ends now know."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(config.width)
        self.own = nn.Linear(config.width, config.pair_width)
        self.other = nn.Linear(config.width, config.pair_width, bias=False)
        self.pair = nn.Linear(config.pair_width, config.pair_width, bias=False)

    def forward(self, leaves: Tensor, pairs: Tensor, neighbours: Tensor) -> Tensor:
        leaves = self.norm(leaves)
        both_ends = embedding(neighbours, self.other(leaves)) + self.own(leaves)[:, None]
        return torch.addmm(both_ends.flatten(0, 1), pairs, self.pair.weight.T).relu()


class NeighbourAttention(nn.Module):
    """A pre-norm layer whose keys and values are pair states, so that attention sees relative geometry."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.heads = config.heads
        self.scale = 0.5 / math.sqrt(config.pair_width)
        self.update = PairUpdate(config)
        self.query = nn.Linear(config.width, config.heads * config.pair_width)
        self.merge = nn.Linear(config.heads * config.pair_width, config.width)
        self.feed_forward = _feed_forward(config)
        self.attention_norm, self.feed_forward_norm = nn.LayerNorm(config.width), nn.LayerNorm(config.width)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, leaves: Tensor, pairs: Tensor, neighbours: Tensor) -> tuple[Tensor, Tensor]:
        pairs = pairs + self.update(leaves, pairs, neighbours)
        query = self.query(self.attention_norm(leaves)).unflatten(1, (self.heads, -1))
        by_leaf = pairs.unflatten(0, (-1, NEIGHBOURS))
        weights = (query @ by_leaf.transpose(1, 2) * self.scale).softmax(-1)
        leaves = leaves + self.dropout(self.merge((weights @ by_leaf).flatten(1)))
        return leaves + self.dropout(self.feed_forward(self.feed_forward_norm(leaves))), pairs
