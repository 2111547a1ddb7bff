"""How each leaf stands to each of its neighbours: on the canvas, in layer order and among folders.

Measures lie along the first axis. Along the last they would make rows of one to four numbers, which
ONNX Runtime goes through several times more slowly.
"""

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
        neighbours = inputs["neighbours"]
        climbs, shared_folder = _shared_folder(inputs)
        facts = [inputs["positions"][:, None], inputs["colors"], inputs["identities"]]
        own, other = ends(torch.cat([fact.float() for fact in facts], dim=1), neighbours)
        steps, colors, identities = torch.split(other - own, [1, 4, IDENTITIES])
        color_gap = colors.abs().sum(0, keepdim=True)
        order = _squash(steps)
        measures = [
            geometry(*ends(inputs["boxes"], neighbours)),
            order,
            order.abs(),
            steps.abs() == 1,
            color_gap,
            color_gap < 0.01,
            identities == 0,
            climbs == 0,
            climbs / 2,
        ]
        measured = self.measures(torch.cat([measure.float() for measure in measures]).T)
        return self.mix(measured + embedding(shared_folder, folders)), shared_folder


def ends(rows: Tensor, neighbours: Tensor) -> tuple[Tensor, Tensor]:
    """A column for each pair, from the row of its leaf, and from that of its neighbour."""
    own = torch.arange(neighbours.shape[0], device=neighbours.device)[:, None].expand_as(neighbours)
    return embedding(own.flatten(), rows).T, embedding(neighbours.flatten(), rows).T


def _squash(values: Tensor) -> Tensor:
    return values.sign() * values.abs().log1p() / 2


def geometry(own: Tensor, other: Tensor) -> Tensor:
    """For columns of boxes, how the `other` lies, in a column of `GEOMETRY` numbers."""
    (own_low, own_high), (other_low, other_high) = own.chunk(2), other.chunk(2)
    own_size, other_size = own_high - own_low + 0.05, other_high - other_low + 0.05
    lengths = own_size.amax(0, keepdim=True), other_size.amax(0, keepdim=True)
    larger, smaller = torch.maximum(*lengths), torch.minimum(*lengths)
    offsets = other - own
    off_centre = torch.add(*offsets.chunk(2)) / larger
    gap = torch.maximum(own_low, other_low) - torch.minimum(own_high, other_high)
    shared_area = _area((0.05 - gap).relu())
    growth = (other_size / own_size).log()
    distances = [offsets * 4, offsets / larger * 8, off_centre * 4, gap * 8, gap / smaller * 4]
    shifts, gaps = torch.split(_squash(torch.cat(distances)), [10, 4])
    measures = [
        shifts,
        (-20 * off_centre.abs()).exp(),
        gaps,
        growth / 2,
        (-20 * growth.abs()).exp(),
        (own_size + other_size + gap).clamp(min=0.05).log() / 2,
        shared_area / _area(own_size),
        shared_area / _area(other_size),
        (gap.amax(0, keepdim=True) < 0.02).float(),
    ]
    return torch.cat(measures)


def _area(size: Tensor) -> Tensor:
    return torch.mul(*size.chunk(2))


def _shared_folder(inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
    """How many folders a leaf must climb out of to meet a neighbour, and the folder where they meet."""
    ancestors, neighbours = inputs["ancestors"], inputs["neighbours"]
    spans = embedding(ancestors[:, :-1], inputs["folder_spans"].float())
    starts, stops = spans.permute(2, 1, 0)[..., None]
    climbs = ((neighbours.float() < starts) | (neighbours.float() >= stops)).float().sum(0)
    return climbs.view(1, -1), ancestors.gather(1, climbs.long()).flatten()
