"""Halfway through, the network looks at whole candidates: each folder, and a first draft of each group."""

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, pad

from layerweld.grouping.config import Config
from layerweld.training.network.relations import GEOMETRY, ends, geometry

_HOPS = 4  # How many links away a leaf can see the edge of its group.


class FolderContents(nn.Module):
    """A vector for each folder, from the mean of its leaves."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(2 * config.pair_width, config.width),
            nn.ReLU(),
            nn.Linear(config.width, config.pair_width),
        )

    def forward(self, inputs: dict[str, Tensor], gists: Tensor, folders: Tensor) -> Tensor:
        totals = pad(gists.cumsum(0), (0, 0, 1, 0))
        starts, stops = inputs["folder_spans"].clamp(0, gists.shape[0]).unbind(1)
        sizes = (stops - starts).clamp(min=1)[:, None]
        means = (embedding(stops, totals) - embedding(starts, totals)) / sizes
        is_artboard = inputs["folder_traits"][:, :1]
        contents: Tensor = self.layers(torch.cat([means * (1 - is_artboard), folders], dim=1))
        return contents


class Draft(nn.Module):
    """Guesses the links, and tells each leaf and pair about the groups that those would make."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.link = nn.Linear(config.pair_width, 1)
        self.between = nn.Linear(GEOMETRY, config.pair_width)
        self.within = nn.Sequential(
            nn.Linear(GEOMETRY + 2 + config.pair_width, config.width),
            nn.ReLU(),
            nn.Linear(config.width, config.width),
        )

    def forward(
        self, inputs: dict[str, Tensor], gists: Tensor, pairs: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The links' logits, and what to add to the leaves and to the pairs."""
        neighbours, boxes = inputs["neighbours"], inputs["boxes"]
        own = torch.arange(neighbours.shape[0], device=neighbours.device)[:, None]
        links = self.link(pairs).view_as(neighbours)
        chances = links.detach().float().sigmoid() * (neighbours != own)
        extents = _extents(boxes, torch.where(chances > 0.5, neighbours, own))
        total = 1 + chances.sum(1, keepdim=True)
        for _ in range(2):
            gists = (gists + (chances[:, None] @ embedding(neighbours, gists.to(links.dtype)))[:, 0]) / total
        size = (extents[:, 2:] - extents[:, :2] + 0.05).log() / 2
        within = self.within(torch.cat([geometry(boxes.T, extents.T).T, size, gists], dim=1))
        return links, within, self.between(geometry(*ends(extents, neighbours)).T)


def _extents(boxes: Tensor, linked: Tensor) -> Tensor:
    """The box around each leaf and all that it is linked to."""
    outwards = boxes.new_tensor([-1, -1, 1, 1])
    reach = boxes * outwards
    for _ in range(_HOPS):
        reach = torch.maximum(reach, embedding(linked.T, reach).amax(0))
    return reach * outwards
