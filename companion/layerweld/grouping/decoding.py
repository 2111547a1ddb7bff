"""From the network's answers to groups of leaves."""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from layerweld.design import Kind
from layerweld.grouping.elements import Element
from layerweld.grouping.linkage import Linkage

KINDS = tuple(Kind)

_LIKELY = (0.95, 0.75, 0.5)  # The surest joins are made first, so that doubtful ones are judged as wholes.
_POSSIBLE = 0.15


class Tag(IntEnum):
    NON_MERGE = 0
    START = 1
    MERGE = 2


class Prediction(NamedTuple):
    """Logits, a row for each leaf."""

    tags: NDArray[np.float32]
    kinds: NDArray[np.float32]
    links: NDArray[np.float32] | None = None  # That a leaf and each of its neighbours are in one group.


class Candidate(NamedTuple):
    members: list[int]
    kind: Kind
    evidence: tuple[float, ...]  # The first is its log odds before calibration.

    def confidence(self, calibration: Sequence[float]) -> float:
        """Evidence is only ever added at the end, so an older model's calibration weighs its first terms."""
        weights = calibration or (1,)
        return sigmoid(float(np.dot(weights, self.evidence[: len(weights)])))


def decode(
    prediction: Prediction, neighbours: NDArray[np.int64], elements: Sequence[Element]
) -> list[Candidate]:
    """Disjoint candidates of two or more painted leaves, in layer order."""
    painted = np.array([element.is_painted for element in elements])
    odds = np.exp(prediction.tags - prediction.tags.max(axis=1, keepdims=True))
    chances = odds / odds.sum(axis=1, keepdims=True)
    if prediction.links is None:
        found = _tagged_runs(chances, painted)
    else:
        found = _linked_clusters(
            Linkage(prediction.links, neighbours, painted), 1 - chances[:, Tag.NON_MERGE]
        )
    return sorted(
        Candidate(members, KINDS[prediction.kinds[members].sum(axis=0).argmax()], evidence)
        for members, evidence in found
    )


def runs_of(tags: Sequence[int]) -> list[list[int]]:
    """The paper's rule: a group runs from a start through later merges, passing over non-merges."""
    runs: list[list[int]] = []
    for position, tag in enumerate(tags):
        if tag == Tag.START:
            runs.append([position])
        elif tag == Tag.MERGE and runs:
            runs[-1].append(position)
    return runs


def sigmoid(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


def _log_odds(chance: float) -> float:
    return math.log((chance + 1e-3) / (1 - chance + 1e-3))


_Found = Iterator[tuple[list[int], tuple[float, ...]]]


def _tagged_runs(chances: NDArray[np.float32], painted: NDArray[np.bool_]) -> _Found:
    for run in runs_of(chances.argmax(axis=1).tolist()):
        members = [leaf for leaf in run if painted[leaf]]
        if len(members) > 1:
            yield members, (_log_odds(chances[members].max(axis=1).mean()), 1)


def _linked_clusters(linkage: Linkage, merged: NDArray[np.float32]) -> _Found:
    for threshold in _LIKELY:
        linkage.join_above(threshold, among=np.ones(len(merged), bool))
    # What is left over may still be worth a place in a review.
    linkage.join_above(_POSSIBLE, among=linkage.sizes() == 1)
    sizes, pulls = linkage.sizes(), linkage.strongest_pulls()
    by_cluster, stops = np.argsort(linkage.cluster_of, kind="stable").tolist(), sizes.cumsum()
    for cluster in np.flatnonzero(sizes > 1):
        members = by_cluster[stops[cluster] - sizes[cluster] : stops[cluster]]
        whole = _log_odds(linkage.weakest_join[cluster] * (1 - pulls[cluster]))
        size = math.log(len(members))
        # The weakest of very many joins is always weak, so past a dozen leaves size speaks for a group.
        bulk = max(size - math.log(12), 0)
        yield members, (whole, 1, _log_odds(pulls[cluster]), _log_odds(merged[members].mean()), size, bulk)
