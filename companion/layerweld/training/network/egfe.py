"""Five summed embeddings, a Transformer over the leaves, and heads for tags, kinds and links."""

from torch import Tensor, nn
from torch.nn.functional import embedding

from layerweld.grouping.config import Config
from layerweld.grouping.decoding import KINDS, Tag
from layerweld.grouping.features import CLASSES, TRAITS
from layerweld.grouping.folders import FOLDER_TRAITS
from layerweld.grouping.neighbours import NEIGHBOURS
from layerweld.training.network.backbones import ResNet50, SmallBackbone
from layerweld.training.network.encoders import FullAttention, NeighbourAttention, PairUpdate, sinusoids
from layerweld.training.network.relations import Relations
from layerweld.training.network.second_look import Draft, FolderContents

Tensors = dict[str, Tensor]


class Egfe(nn.Module):
    """Takes the fields of `Inputs`, and gives logits by name."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        backbone = ResNet50() if config.backbone == "resnet50" else SmallBackbone()
        self.backbone: nn.Module = backbone
        self.bitmap = nn.Linear(backbone.features, config.width)
        self.name = nn.Embedding(config.vocabulary, config.width, padding_idx=0)
        self.color = nn.Linear(4, config.width)
        self.frame = nn.Linear(4, config.width)
        self.layer_class = nn.Embedding(len(CLASSES), config.width)
        self.encoder = _RelationalEncoder(config) if config.pair_width else _SequenceEncoder(config)
        self.head = nn.Sequential(
            nn.Linear(config.width, config.width), nn.ReLU(), nn.Linear(config.width, len(Tag) + len(KINDS))
        )
        nn.init.normal_(self.name.weight[1:], std=0.02)
        nn.init.normal_(self.layer_class.weight, std=0.3)

    def forward(self, inputs: Tensors) -> Tensors:
        leaves = (
            embedding(inputs["bitmap_rows"], self.bitmap(self.backbone(inputs["bitmaps"])))
            + self.name(inputs["names"]).sum(1)
            + self.color(inputs["colors"])
            + self.frame(inputs["frames"])
            + self.layer_class(inputs["classes"])
        )
        leaves, extras = self.encoder(leaves, inputs, self.name)
        tags, kinds = self.head(leaves).split([len(Tag), len(KINDS)], dim=1)
        return {"tags": tags, "kinds": kinds, **extras}


class _SequenceEncoder(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.layers = nn.ModuleList(FullAttention(config) for _ in range(config.depth))

    def forward(self, leaves: Tensor, inputs: Tensors, _: nn.Embedding) -> tuple[Tensor, Tensors]:
        artboard = (inputs["positions"] == 0).long().cumsum(0)
        leaves = leaves + sinusoids(inputs["positions"], leaves.shape[1])
        for layer in self.layers:
            leaves = layer(leaves, artboard[:, None] == artboard)
        return leaves, {}


class _RelationalEncoder(nn.Module):
    """Positions are relative, and a link head says which neighbours belong together."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.traits = nn.Linear(TRAITS, config.width)
        self.folder_traits = nn.Linear(FOLDER_TRAITS, config.width)
        self.folder = nn.Sequential(nn.ReLU(), nn.Linear(config.width, config.pair_width))
        self.parent = nn.Linear(config.pair_width, config.width)
        self.relations = Relations(config.pair_width)
        self.early = nn.ModuleList(NeighbourAttention(config) for _ in range(config.depth // 2))
        self.gist = nn.Sequential(
            nn.LayerNorm(config.width), nn.Linear(config.width, config.pair_width), nn.ReLU()
        )
        self.contents = FolderContents(config)
        self.parent_contents = nn.Linear(config.pair_width, config.width)
        self.draft = Draft(config)
        self.late = nn.ModuleList(NeighbourAttention(config) for _ in range(config.depth - len(self.early)))
        self.norm = nn.LayerNorm(config.width)
        self.pair_states = PairUpdate(config)
        self.link = nn.Linear(config.pair_width, 1)

    def forward(self, leaves: Tensor, inputs: Tensors, name: nn.Embedding) -> tuple[Tensor, Tensors]:
        folders = self.folder(
            self.folder_traits(inputs["folder_traits"]) + name(inputs["folder_names"]).sum(1)
        )
        neighbours, parents = inputs["neighbours"], inputs["ancestors"][:, 0]
        leaves = leaves + self.traits(inputs["traits"]) + embedding(parents, self.parent(folders))
        pairs, shared_folders = self.relations(inputs, folders)
        for layer in self.early:
            leaves, pairs = layer(leaves, pairs, neighbours)

        gists = self.gist(leaves).float()
        contents = self.contents(inputs, gists, folders)
        pairs = pairs + embedding(shared_folders, contents)
        draft_links, within, between = self.draft(inputs, gists, pairs)
        leaves, pairs = leaves + embedding(parents, self.parent_contents(contents)) + within, pairs + between

        for layer in self.late:
            leaves, pairs = layer(leaves, pairs, neighbours)
        states = self.pair_states(leaves, pairs, neighbours).unflatten(0, (-1, NEIGHBOURS))
        links = self.link(states).squeeze(-1)
        return self.norm(leaves), {"links": links, "draft_links": draft_links, "pair_states": states}
