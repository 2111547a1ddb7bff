"""How each leaf stands to each of its neighbours: on the canvas, in layer order and among folders."""

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding

from layerweld.grouping.features import IDENTITIES

GEOMETRY = 25
_RELATIONS = GEOMETRY + 7 + IDENTITIES


class Relations(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.measures = nn.Linear(_RELATIONS, width)
        self.mix = nn.Sequential(nn.ReLU(), nn.Linear(width, width))

    def forward(self, inputs: dict[str, Tensor], folders: Tensor) -> tuple[Tensor, Tensor]:
        """The pairs' first states, and the row in `folders` of the innermost folder that each pair shares."""
        neighbours, colors, identities = inputs["neighbours"], inputs["colors"], inputs["identities"]
        climbs, shared_folder = _shared_folder(inputs)
        positions = inputs["positions"].float()
        steps = (positions[neighbours] - positions[:, None])[..., None]
        color_gap = (embedding(neighbours, colors) - colors[:, None]).abs().sum(-1, keepdim=True)
        differences = identities[neighbours] - identities[:, None]
        measures = [
            geometry(inputs["boxes"][:, None], embedding(neighbours, inputs["boxes"])),
            _squash(steps),
            _squash(steps.abs()),
            steps.abs() == 1,
            color_gap,
            color_gap < 0.01,
            differences == 0,
            climbs == 0,
            climbs / 2,
        ]
        measured = self.measures(torch.cat([measure.float() for measure in measures], dim=-1))
        return self.mix(measured + embedding(shared_folder, folders)), shared_folder


def _squash(values: Tensor) -> Tensor:
    return values.sign() * values.abs().log1p() / 2


def geometry(own: Tensor, other: Tensor) -> Tensor:
    """How the `other` boxes lie, in `GEOMETRY` numbers each."""
    own_size, other_size = own[..., 2:] - own[..., :2] + 0.05, other[..., 2:] - other[..., :2] + 0.05
    larger = torch.maximum(own_size, other_size).amax(-1, keepdim=True)
    smaller = torch.minimum(own_size.amax(-1, keepdim=True), other_size.amax(-1, keepdim=True))
    offsets = other - own
    off_centre = (offsets[..., :2] + offsets[..., 2:]) / larger
    gap = torch.maximum(own[..., :2], other[..., :2]) - torch.minimum(own[..., 2:], other[..., 2:])
    shared = (0.05 - gap).relu()
    shared_area = shared[..., :1] * shared[..., 1:]
    growth = (other_size / own_size).log()
    measures = [
        _squash(offsets * 4),
        _squash(offsets / larger * 8),
        _squash(off_centre * 4),
        (-20 * off_centre.abs()).exp(),
        _squash(gap * 8),
        _squash(gap / smaller * 4),
        growth / 2,
        (-20 * growth.abs()).exp(),
        (own_size + other_size + gap).clamp(min=0.05).log() / 2,
        shared_area / (own_size[..., :1] * own_size[..., 1:]),
        shared_area / (other_size[..., :1] * other_size[..., 1:]),
        (gap.amax(-1, keepdim=True) < 0.02).float(),
    ]
    return torch.cat(measures, dim=-1)


def _shared_folder(inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
    """How many folders a leaf must climb out of to meet a neighbour, and the folder where they meet."""
    ancestors, neighbours = inputs["ancestors"], inputs["neighbours"][..., None]
    spans = inputs["folder_spans"][ancestors[:, None, :-1]]
    climbs = ((neighbours < spans[..., 0]) | (neighbours >= spans[..., 1])).sum(-1)
    return climbs[..., None], ancestors.gather(1, climbs)
