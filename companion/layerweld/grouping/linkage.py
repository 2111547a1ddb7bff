"""Average linkage over the network's links, in a few rounds of array operations."""

import numpy as np
from numpy.typing import NDArray

_Indices = NDArray[np.int64]
_HOPELESS = -3.85  # The log odds of 2%.


class Linkage:
    """Clusters, each known by one of its leaves, and the mean chance of the links between any two."""

    # For each two clusters that have links between them: which they are, and those links' chances and number.
    _ends: _Indices
    _totals: NDArray[np.float64]
    _counts: NDArray[np.float64]

    def __init__(self, logits: NDArray[np.float32], neighbours: _Indices, painted: NDArray[np.bool_]) -> None:
        self._leaves = np.arange(len(neighbours))
        self.cluster_of = self._leaves
        self.weakest_join = np.ones(len(neighbours))  # By cluster.
        own = np.broadcast_to(self._leaves[:, None], neighbours.shape)
        hopeful = painted & ((logits > _HOPELESS) & (neighbours != own)).any(axis=1)
        usable = hopeful[own] & hopeful[neighbours]
        self._gather(np.stack([own[usable], neighbours[usable]]), logits[usable], np.ones(usable.sum()))
        # Both ends of a link may have judged it. Their mean logit counts, once.
        mean_logits = self._totals / self._counts
        self._totals, self._counts = 0.5 + 0.5 * np.tanh(mean_logits / 2), np.ones_like(mean_logits)

    def sizes(self) -> _Indices:
        return np.bincount(self.cluster_of, minlength=len(self._leaves))

    def strongest_pulls(self) -> NDArray[np.float64]:
        """By cluster, its highest chance of belonging with another."""
        pulls = np.zeros(len(self._leaves))
        np.maximum.at(pulls, self._ends.ravel(), np.tile(self._chances(), 2))
        return pulls

    def join_above(self, threshold: float, among: NDArray[np.bool_]) -> None:
        """In each round, each cluster joins the one that it most likely belongs with."""
        while len(strong := np.flatnonzero((self._chances() >= threshold) & among[self._ends].all(axis=0))):
            chances = self._chances()
            ranked = strong[np.argsort(chances[strong], kind="stable")]
            best = np.full(len(self._leaves), -1)
            np.maximum.at(best, self._ends[:, ranked].ravel(), np.tile(np.arange(len(ranked)), 2))
            joining = np.flatnonzero(best >= 0)
            links = ranked[best[joining]]
            roots = self._roots(joining, self._ends[:, links].sum(axis=0) - joining)
            weakest = np.minimum(chances[links], self.weakest_join[joining])
            np.minimum.at(self.weakest_join, roots[joining], weakest)
            self.cluster_of = roots[self.cluster_of]
            self._gather(roots[self._ends], self._totals, self._counts)

    def _chances(self) -> NDArray[np.float64]:
        return self._totals / self._counts

    def _roots(self, joining: _Indices, joined: _Indices) -> _Indices:
        """Following the joins from any cluster ends at two that chose each other."""
        parents = self._leaves.copy()
        parents[joining] = joined
        roots = np.where(parents[parents] == self._leaves, np.minimum(parents, self._leaves), parents)
        while (roots[roots] != roots).any():
            roots = roots[roots]
        return roots

    def _gather(self, ends: _Indices, totals: NDArray[np.floating], counts: NDArray[np.floating]) -> None:
        apart = ends[0] != ends[1]
        keys = np.minimum(*ends) * len(self._leaves) + np.maximum(*ends)
        pairs, pair_of = np.unique(keys[apart], return_inverse=True)
        self._ends = np.stack(np.divmod(pairs, len(self._leaves)))
        self._totals = np.bincount(pair_of, totals[apart]).astype(np.float64)
        self._counts = np.bincount(pair_of, counts[apart]).astype(np.float64)
