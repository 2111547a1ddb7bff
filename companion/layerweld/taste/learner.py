"""Keeps the head in step with the corrections and the weights, and says how things stand."""

import logging
import threading

from layerweld import __version__
from layerweld.errors import LayerweldError
from layerweld.grouping import Grouper
from layerweld.taste import store
from layerweld.taste.settings import settings
from layerweld.taste.summaries import Standing
from layerweld.taste.trial import FEWEST_SCREENS, Trial, learn

log = logging.getLogger(__name__)

_OFF = Standing(
    "off",
    "Layerweld can learn your taste",
    "It would keep each review that you apply, on this computer only, and adapt to your corrections.",
)
_UNSUPPORTED = Standing(
    "unsupported", "This model cannot adapt", "Your reviews are kept for when the usual model runs again."
)


class Learner:
    """Safe to call from several threads. Another process may change the store at any time."""

    def __init__(self, grouper: Grouper) -> None:
        self._grouper = grouper
        self._fitting = threading.Lock()
        self._fit: store.Fit | None = None

    def adapted(self) -> Grouper | None:
        """A grouper with the user's taste, if they want one and it has proved itself."""
        try:
            fit = (self._stand_in() or self._current_fit()) if settings().enabled else None
        except LayerweldError as error:
            log.warning("%s", error)  # Damaged settings are no reason not to group.
            return None
        return self._grouper.adjusted(fit.head.adjust) if fit and fit.head else None

    def standing(self) -> Standing:
        if not settings().enabled:
            return _OFF
        fit = self._current_fit()
        return _standing(fit.trial) if fit else _UNSUPPORTED

    def _stand_in(self) -> store.Fit | None:
        """A search need not wait while new corrections are learned, but must while old ones are unlearned."""
        fit = self._fit if self._fitting.locked() else None
        return fit if fit and fit.basis.corrections <= self._basis().corrections else None

    def _current_fit(self) -> store.Fit | None:
        if not self._grouper.config.pair_width:
            return None
        with self._fitting:
            basis = self._basis()
            if not (self._fit and self._fit.basis == basis):
                stored = store.last_fit()
                self._fit = stored if stored and stored.basis == basis else self._refit(basis)
            return self._fit

    def _refit(self, basis: store.Basis) -> store.Fit:
        fit = store.Fit(basis, *learn(store.lessons(), self._grouper))
        try:
            if fit.trial.screens and basis == self._basis():  # A correction may have been deleted meanwhile.
                store.keep(fit)
        except LayerweldError as error:
            log.warning("%s", error)  # It can be fitted again.
        return fit

    def _basis(self) -> store.Basis:
        network = f"{__version__} {self._grouper.saved_at} {self._grouper.config}"
        return store.Basis(network, frozenset(store.ids()))


def _standing(trial: Trial) -> Standing:
    if trial.screens < FEWEST_SCREENS:
        return Standing(
            "collecting",
            "Collecting your corrections",
            f"Review and apply {FEWEST_SCREENS} different screens or more. So far: {trial.screens}.",
        )
    score = (
        f"Tested on screens that it had not learned from, it matched {trial.after} of your {trial.verdicts} "
        f"choices, against {trial.before} without learning."
    )
    if trial.passed:
        return Standing("adapted", "Adapted to your taste", score)
    return Standing("unproven", "Not adapted yet", f"{score} It is used once it is clearly ahead.")
