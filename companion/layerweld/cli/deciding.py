"""The decisions for a whole file, on several cores where it is large."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from layerweld.analysis import Analyser
from layerweld.cli.batch import Batch
from layerweld.cli.report import progress
from layerweld.cores import in_processes
from layerweld.design import Artboard
from layerweld.edits import Decision, Options
from layerweld.errors import LayerweldError
from layerweld.grouping import CONFIDENT

_ARTBOARD_AS_LEAVES = 10  # What an artboard costs before its first leaf.
_WORTH_WORKERS = 2000  # Leaves. With fewer, forking costs what it saves.


def decide_each(
    analyser: Analyser,
    artboards: Mapping[Artboard, Options],
    file: Path,
    batch: Batch,
    min_confidence: float = CONFIDENT,
) -> Iterator[tuple[Artboard, list[Decision]]]:
    """In order. An artboard that fails is reported and left out."""

    def decide(artboard: Artboard) -> list[Decision] | LayerweldError:
        try:
            return analyser.decide(artboard, None, artboards[artboard], min_confidence)
        except LayerweldError as error:
            return error

    is_large = sum(len(artboard.leaves) + _ARTBOARD_AS_LEAVES for artboard in artboards) > _WORTH_WORKERS
    outcomes = (in_processes if is_large and analyser.grouper.uses_one_core else map)(decide, list(artboards))
    for artboard, outcome in zip(progress(artboards, file), outcomes, strict=True):
        if isinstance(outcome, LayerweldError):
            batch.fail(f"{file}: artboard {artboard.name!r}: {outcome}")
        else:
            yield artboard, outcome
