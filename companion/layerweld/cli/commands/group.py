from functools import cache
from pathlib import Path

import click

from layerweld.cli.batch import Batch
from layerweld.cli.options import device_option, files_argument, model_option, sketch_output_option
from layerweld.inference import Device


@click.command()
@files_argument
@click.option("--json", "as_json", is_flag=True, help="Print the groups as JSON.")
@sketch_output_option
@click.option("--symbols", is_flag=True, help="Edit symbol masters too, and so all their instances.")
@click.option("--mark-for-export", is_flag=True, help="Give each group an SVG export format.")
@click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    metavar="P",
    help="Take groups at least this likely to be right, from 0 to 1. Lower finds more.",
)
@model_option
@device_option
def command(
    files: tuple[Path, ...],
    as_json: bool,
    output: str | None,
    symbols: bool,
    mark_for_export: bool,
    min_confidence: float | None,
    model: Path | None,
    device: Device,
) -> None:
    """Find the loose layers that make one picture, and group them.

    FILE is a .sketch file, a .fig file or Figma's JSON. Without -o, nothing is written.
    """
    from layerweld.analysis import Analyser
    from layerweld.cli import report
    from layerweld.cli.deciding import decide_each
    from layerweld.design import Artboard
    from layerweld.edits import Decision, Options, find_twins
    from layerweld.grouping import CONFIDENT

    batch = Batch(files, output)
    load_analyser = cache(lambda: Analyser(model, device))
    floor = CONFIDENT if min_confidence is None else min_confidence
    reports: list[list[report.ArtboardReport]] = []
    for file in batch.files:
        if (artboards := batch.read(file)) is None:
            continue
        options = {
            artboard: Options(symbols=symbols, export=mark_for_export, twins=twins)
            for artboard, twins in find_twins(artboards).items()
        }
        found: dict[Artboard, list[Decision]] = {artboard: [] for artboard in artboards}
        found.update(decide_each(load_analyser(), options, file, batch, floor))
        reports.append([report.of_artboard(file, *entry) for entry in found.items()])
        if not as_json:
            click.echo(report.as_text(file, reports[-1]))
        batch.write(file, {a: [d.step for d in decisions if d.step] for a, decisions in found.items()})
    if as_json and reports:
        click.echo(report.as_json([entry for entries in reports for entry in entries], batch.errors))
    batch.finish()
