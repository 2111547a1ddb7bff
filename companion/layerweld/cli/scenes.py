"""What `preview`, `export` and `demo` share: going through one design's scenes."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import click

from layerweld.analysis import Analyser
from layerweld.cli.batch import Batch, printable
from layerweld.cli.deciding import decide_each
from layerweld.design import Artboard
from layerweld.edits import Options, find_twins
from layerweld.errors import LayerweldError
from layerweld.export import PictureFinder, Scene
from layerweld.inference import Device

T = TypeVar("T")


class Scenes:
    """An artboard that fails is reported and left out, and `batch.finish` then ends with an error."""

    def __init__(self, file: Path, wanted: Sequence[str], model: Path | None, device: Device) -> None:
        self.source = click.format_filename(file, shorten=True)
        self.batch = Batch([file], None)
        self._file = file
        artboards = self.batch.read(file)
        if artboards is None:
            raise click.exceptions.Exit(1)
        twins = find_twins(artboards)
        self._artboards = {each: Options(twins=twins[each]) for each in _select(artboards, wanted, file)}
        self._analyser = Analyser(model, device)

    def each(self, work: Callable[[Scene], T]) -> Iterator[T]:
        finder = PictureFinder(self._analyser.decide, self._analyser.name)
        failures = len(self.batch.errors)
        for artboard, decisions in decide_each(self._analyser, self._artboards, self._file, self.batch):
            with self.batch.attempt(f"{self._file}: artboard {artboard.name!r}"):
                yield work(finder.survey(artboard, decisions))
        if len(self.batch.errors) - failures == len(self._artboards):
            raise click.exceptions.Exit(1)


def say(line: str, *, err: bool = False) -> None:
    click.echo(printable(line), err=err)


def _select(artboards: Sequence[Artboard], wanted: Sequence[str], file: Path) -> Sequence[Artboard]:
    if not artboards:
        raise LayerweldError(f"{file}: it has no artboards or frames")
    labels = {artboard: {artboard.id, artboard.name, artboard.page} for artboard in artboards}
    if unknown := set(wanted).difference(*labels.values()):
        raise LayerweldError(f"{file}: no artboard or page is called {min(unknown)!r}")
    return [artboard for artboard in artboards if not wanted or labels[artboard].intersection(wanted)]
